"""The rows under a sheet's headings: ships, their further rows, sections, totals, notes and spare rows."""

from collections.abc import Collection
from typing import NamedTuple

from aidgen import limits
from aidgen.files.located_data import Map
from aidgen.files.spreadsheet_rows import SheetRow
from aidgen.fleet.importers.heading_rows import HeadingRows, headings_at, joined_headings
from aidgen.fleet.importers.heading_words import HeadingWords, one_line
from aidgen.fleet.importers.sheet_columns import SheetColumns, fault_of
from aidgen.fleet.importers.sheet_owners import given_once
from aidgen.fleet.importers.sheet_sections import LoneCell, SheetSections, lone_cell
from aidgen.fleet.importers.sheet_table import Dash, ShipTable
from aidgen.fleet.importers.sheet_totals import SheetTotals, has_only_figures
from aidgen.fleet.report import Report, too_many_keys, too_many_ships
from aidgen.problems import InputError, KeysPlace, Problem

_DITTO = ('"', "''", "〃", "”", "ditto")


class SheetShip(NamedTuple):
    """A ship's keys, and the problems of its cells."""

    data: Map
    report: Report


class SheetShips:
    """Reads one sheet onto the end of `ships`. They will get the `supplied` keys from elsewhere."""

    def __init__(
        self,
        table: ShipTable,
        words: HeadingWords,
        supplied: Collection[str],
        ships: list[SheetShip],
        report: Report,
    ) -> None:
        self.table, self.words, self.supplied, self.ships, self.report = table, words, supplied, ships, report
        self.totals, self.sections = SheetTotals(), SheetSections(table, words)
        self.waiting: list[LoneCell] = []  # Those since the latest ship.
        self.open_ship: SheetShip | None = None  # The latest, until a row of another kind ends it.
        self.cells_above: dict[int, str] = {}  # Those of the latest ship's first row.
        self.follows_gap = False
        self.dashed: dict[str, set[int]] = {"side": set(), "player": set()}
        """For each of these keys, the indexes in `ships` of those whose cell for it holds a dash."""
        self.known_columns: dict[tuple[tuple[str, str], ...], SheetColumns] = {}

    def read(self, found: HeadingRows) -> None:
        """Goes down the rows under these headings."""
        rows, earlier_ships = self.table.rows, len(self.ships)
        self.columns = self._columns_under(found)
        self.sections.start_from_titles(rows[: found.start], rows[found.stop :], self.columns.column_of)
        titles = {tuple(row.cells) for row in rows[: found.start] if not self.sections.named_by(row)}
        index = found.stop
        while index < len(rows):
            self.follows_gap = rows[index].number > rows[index - 1].number + 1
            again = self._headings_again(index)
            if again is None and tuple(rows[index].cells) not in titles:
                self._read_row(rows[index])
            index = index + 1 if again is None else again.stop
        self._settle_last_rows(has_ships=len(self.ships) > earlier_ships)
        self._check_owners(earlier_ships)

    def _check_owners(self, first: int) -> None:
        """Asks what is meant by the empty side and player cells of the ships from this index on."""
        ships = [ship.data for ship in self.ships[first:]]
        for key, dashed in self.dashed.items():
            if key not in self.supplied:
                self.report.add(*given_once(ships, key, {index - first for index in dashed}))

    def _headings_again(self, index: int) -> HeadingRows | None:
        """The headings of another table that starts at this row, whose columns are then the ones in use."""
        cells = list(filter(None, self.table.rows[index].cells[: limits.KEYS]))
        if any(map(str.isdigit, cells)) or "name" not in map(self.words.key, cells):
            return None
        found = headings_at(self.table.rows, index, self.words)
        if found.strength < 2:
            return None
        columns = self._columns_under(found)
        if columns is not self.columns:
            self.columns, self.cells_above = columns, {}
        self.waiting = [lone._replace(may_be_name=False) for lone in self.waiting]
        self._end_group()
        return found

    def _columns_under(self, found: HeadingRows) -> SheetColumns:
        """The columns under some headings. Those that come again are worked out and reported only once."""
        headings = joined_headings(self.table, found, self.words)
        titles = tuple((heading.title, heading.part_field) for heading in headings)
        if titles not in self.known_columns:
            self.known_columns[titles] = SheetColumns(self.table, headings, self.words, self.report)
            if sum(map(len, self.known_columns)) > limits.KEYS:
                raise InputError(too_many_keys(self.table.place(headings[0].row)))
        return self.known_columns[titles]

    def _end_group(self) -> None:
        self.open_ship = None
        self.totals.end_group()

    def _read_row(self, row: SheetRow) -> None:
        if not self._is_filled_in(row):
            self._read_other_row(row)
        elif self._is_totals(row):
            self._end_group()
        else:
            self._settle_headings(self._start_ship(row))

    def _is_filled_in(self, row: SheetRow) -> bool:
        """A quick test that spares most rows the others: whether it has a name and every stat needed."""
        name = self.columns.whole_cell(row, "name")
        needed = [self.columns.whole_cell(row, key) for key in self.words.required]
        has_stats = bool(needed) and all(needed) and not name.endswith(":")
        return has_stats and name[:1].isalpha() and name not in _DITTO

    def _read_other_row(self, row: SheetRow) -> None:
        typed = self.columns.typed_in(row)
        if self._continues(row, typed):
            self._continue_ship(row, typed)
        elif self._is_spare(row, typed):
            return
        elif section := self.sections.named_by(row) or self._section_in_its_column(typed):
            self.sections.start(row, *section)
            self._end_group()
        elif self._is_totals(row):
            self._end_group()
        elif lone := lone_cell(row, typed, self.columns, self.follows_gap, self._is_whole_ship(row)):
            self.waiting.append(lone)
            self.open_ship = None
        else:
            self._settle_headings(self._start_ship(row))

    def _is_spare(self, row: SheetRow, typed: dict[int, str]) -> bool:
        """Whether nothing was typed that would be read, or the row is a comment."""
        if len(typed) != 1:
            return self.columns.keys.keys().isdisjoint(typed) and not self.sections.named_by(row)
        ((at, text),) = typed.items()
        may_be_heading = (
            at == 0 or (row.number, at) in self.table.merged_across or self.sections.named_by(row)
        )
        return text.startswith("# ") or not (at in self.columns.keys or may_be_heading)

    def _continues(self, row: SheetRow, typed: dict[int, str]) -> bool:
        """Whether a row holds more of the ship above: under its merged name, or as nothing but more parts."""
        if self.open_ship is None and not self.waiting:
            return False
        if self.columns.column_of.get("name") in self.table.merged_down.get(row.number, ()):
            return True
        keys = {self.columns.keys[at] for at in typed if at in self.columns.keys}
        others = keys - self.columns.keys_that_run_on
        if self.follows_gap or others == keys:
            return False
        if others:
            return self._repeats_the_name(row, others)
        return self.totals.judge(row, self.columns) != "totals"

    def _repeats_the_name(self, row: SheetRow, keys: set[str]) -> bool:
        """Whether these keys only say again which ship it is, without the stats that would make a second."""
        if self.open_ship is None or not keys <= {"name", "side", "player"}:
            return False
        ship = self.open_ship.data
        is_same = all(self.columns.cell(row, key) in (ship.get(key), *_DITTO) for key in keys)
        return is_same and not self._is_whole_ship(row)

    def _is_whole_ship(self, row: SheetRow) -> bool:
        """Whether a ship with only this row's keys would lack none that it needs."""
        merged = self.table.merged_down.get(row.number, ())
        own = (key for at, key in self.columns.keys.items() if row.cell(at) or at in merged)
        given = {*self.supplied, *self.sections.given, *own}
        return "class" in given or self.words.required <= given

    def _section_in_its_column(self, typed: dict[int, str]) -> tuple[str, str] | None:
        at, text = next(iter(typed.items()))
        key = self.columns.keys.get(at)
        return (key, one_line(text)) if len(typed) == 1 and key in ("side", "player") else None

    def _is_totals(self, row: SheetRow) -> bool:
        verdict = self.totals.judge(row, self.columns)
        for each in [*self.totals.exposed(), *([row] if verdict == "unclear" else [])]:
            message = f"{self.columns.cell(each, 'name')!r} could be a ship, or the totals of those above"
            hint = "if these are totals, call them just Total; if it is a ship, give it a 1 under Count"
            hint += "" if "count" in self.columns.column_of else " (add that heading)"
            self.report.error(self.table.place(each), "maybe-totals", message, hint)
        if verdict == "totals":
            message = f"this {self.table.row_word} is taken for totals"
            hint = "if it is a ship, give it another name, and no formula that adds up other ships"
            self.report.add(Problem(self.table.place(row), "unread-row", message, hint, "warning"))
        return verdict == "totals"

    def _settle_headings(self, ship: SheetShip) -> None:
        """Deals with the lone cells above a ship."""
        if not self.waiting:
            return
        side = ship.data.get("side", "" if "side" in self.supplied else None)
        problems = (lone.as_heading(self.table.place(lone.row), side) for lone in self.waiting)
        self.report.add(*filter(None, problems))
        self.waiting.clear()

    def _settle_last_rows(self, has_ships: bool) -> None:
        """Lone cells under the table are notes, from the first that does not look like a ship."""
        in_notes = False
        for lone in self.waiting:
            in_notes = in_notes or (has_ships and not lone.may_be_name)
            if in_notes:
                self.report.add(lone.as_note(self.table.place(lone.row)))
            else:
                self._start_ship(lone.row)

    def _start_ship(self, row: SheetRow) -> SheetShip:
        at = self.table.place(row)
        if len(self.ships) >= limits.SHIPS:
            raise too_many_ships(at)
        data = Map(KeysPlace(at.file, at.line, at.within, ("ships", len(self.ships))))
        name = None if fault_of(self.columns.whole_cell(row, "name")) else self.columns.cell(row, "name")
        self.open_ship = ship = SheetShip(data, Report(self.report.problems, name or None))
        self._note_dashes(row)
        self.ships.append(ship)
        if self._may_continue_by_ditto(row):
            message = "a ditto mark for the name could mean more of the ship above, or another like it"
            hint = "for more of it, leave its name and stats empty here; for another, write its name"
            self.report.error(at, "unclear-row", message, hint)
        self.cells_above = self._first_row_cells(row)
        self.columns.fill(data, row, self.cells_above, ship.report)
        for key in self.sections.given.keys() - data.keys():
            data.put(key, self.sections.given[key], self.sections.given.at(key))
        if not ("name" in data or "name" in self.supplied or ship.report.errors):
            self._refuse_bare_figures(row, ship)
        self.totals.add_ship(row, self.columns, data.get("side", ""))
        return ship

    def _note_dashes(self, row: SheetRow) -> None:
        for key, dashed in self.dashed.items():
            if isinstance(self.columns.whole_cell(row, key), Dash):
                dashed.add(len(self.ships))

    def _refuse_bare_figures(self, row: SheetRow, ship: SheetShip) -> None:
        if has_only_figures(row, self.columns):
            why = "its figures are not the sums of several ships above"
            message = f"this {self.table.row_word} has no name, and {why}"
            hint = "name the ship, or write Total there"
            ship.report.error(ship.data.at("name"), "missing-key", message, hint)

    def _may_continue_by_ditto(self, row: SheetRow) -> bool:
        """Whether a row has a ditto mark for its name, and of its own only parts, notes or the like."""
        if self.columns.whole_cell(row, "name") not in _DITTO:
            return False
        own = {at: key for at, key in self.columns.keys.items() if row.cell(at) not in ("", *_DITTO)}
        single = [at for at, key in own.items() if key not in self.columns.keys_that_run_on]
        return len(single) < len(own) and all(row.cell(at) == self.cells_above.get(at) for at in single)

    def _first_row_cells(self, row: SheetRow) -> dict[int, str]:
        """A row's cells, with those that it takes from above by a merge or a ditto mark."""
        cells = dict(self.table.merged_down.get(row.number, {}))
        for at, cell in enumerate(row.cells):
            if cell:
                cells[at] = self.cells_above.get(at, "") if cell in _DITTO else cell
        return cells

    def _continue_ship(self, row: SheetRow, typed: dict[int, str]) -> None:
        ship = self.open_ship
        if ship is None:  # Its first row had only its name.
            ship = self._start_ship(self.waiting.pop().row)
            self._settle_headings(ship)
        count_at = self.columns.column_of.get("count")
        cells = {
            at: cell
            for at, cell in enumerate(row.cells)
            if (at in typed or at == count_at or fault_of(cell) == "formula") and cell not in ("0", *_DITTO)
        }
        self.columns.fill(ship.data, row, cells, ship.report)
