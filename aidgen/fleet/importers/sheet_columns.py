"""The columns under one set of headings, and the cells of a row as the keys of a ship."""

import re
from bisect import bisect_right

from aidgen import limits
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold, typed_number
from aidgen.files.spreadsheet_rows import CellFault, SheetRow, Unreadable
from aidgen.fleet.importers.heading_rows import Heading
from aidgen.fleet.importers.heading_words import HeadingWords, one_line
from aidgen.fleet.importers.sheet_table import ShipTable
from aidgen.fleet.importers.state_columns import other_words, record_column
from aidgen.fleet.importers.unknown_columns import doubt_about
from aidgen.fleet.report import Report
from aidgen.problems import Place, Problem, quoted
from aidgen.rules.schema.ships import GridStat

_ROWS_SAMPLED = 200  # How far down a column with an unknown heading is looked at.
_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!)|Err:\d+")
_RECALCULATE = (
    "open the file in a spreadsheet program, recalculate it (Ctrl+Shift+F9 in LibreOffice) and save it"
)
_FAULTS: dict[CellFault, tuple[str, str]] = {
    "date": ("a date or a time, {cell}", "format the column as text, and type it again"),
    "error": ("a formula's error, {cell}", "mend the formula"),
    "formula": ("a formula that was never worked out", _RECALCULATE),
}


def fault_of(cell: str) -> CellFault | None:
    """Why a cell's text cannot be trusted, if it cannot."""
    if isinstance(cell, Unreadable):
        return cell.fault
    return "error" if _ERROR.fullmatch(cell) else None


class SheetColumns:
    """Which key each column holds. Making one reports the headings that are unknown or repeated."""

    def __init__(
        self, table: ShipTable, headings: list[Heading], words: HeadingWords, report: Report
    ) -> None:
        self.table, self.words = table, words
        self.headings = headings
        self.titles = [heading.title for heading in self.headings]
        self.keys: dict[int, str] = {}
        """The key of each column that is read."""
        self._warned_of: set[int] = set()
        self._joints = _joints(words)
        self.keys_that_run_on = {*words.lists, *self._joints}
        """Those that a ship's next row can add to, such as its weapons and notes."""
        meant = words.keys_of(self.titles)
        for at, key in enumerate(meant):
            if warning := self._not_statuses(at, key):
                report.add(warning)
            elif key and (key in words.lists or key not in self.keys.values()):
                self.keys[at] = key
            elif self.titles[at] and not self.titles[at].startswith("# "):
                self._refuse(at, meant, report)
        self.column_of = {key: at for at, key in self.keys.items()}

    def _refuse(self, at: int, meant: list[str | None], report: Report) -> None:
        place, title, key = self.table.place(self.headings[at].row, at), self.titles[at], meant[at]
        column = f"{self.table.column_word} {title!r}"
        if key:
            hint = f"it is also {self.table.column_name(meant.index(key))}; keep one"
            report.error(place, "repeated-key", f"{key!r} is given twice", hint)
        elif near := self.words.nearly(title, meant):
            hint = f"did you mean {near!r}? If not, give it a name that is less alike"
            report.error(place, "unknown-key", f"unknown {column}", hint)
            if near not in meant:  # Or else every row would be missing it too.
                self.keys[at] = near
        elif doubt := doubt_about(title, self._cells_under(at), meant, self.words):
            hint = f"{doubt.remedy}; to leave it out, head it '# {title}'"
            report.error(place, "unclear-column", f"{column} may hold {doubt.holds}", hint)
        elif not self.table.is_title(at):
            hint = f"to print it, put it under Notes; this game has {self.words.known}"
            report.add(Problem(place, "unknown-column", f"{column} is ignored", hint, "warning"))

    def _not_statuses(self, at: int, key: str | None) -> Problem | None:
        if key != self.words.state.status:
            return None
        column = f"{self.table.column_word} {self.titles[at]!r}"
        cells = self._cells_under(at, len(self.table.rows))
        return other_words(column, cells, self.table.place(self.headings[at].row, at))

    def _cells_under(self, at: int, most: int = _ROWS_SAMPLED) -> list[str]:
        last_heading = max(heading.row.number for heading in self.headings)
        first = bisect_right(self.table.rows, last_heading, key=lambda row: row.number)
        cells = (row.cell(at) for row in self.table.rows[first : first + most])
        return [cell for cell in cells if cell != self.titles[at]]

    def whole_cell(self, row: SheetRow, key: str) -> str:
        """A row's own cell for a key, which is empty if no column has that key."""
        return row.cell(self.column_of[key]) if key in self.column_of else ""

    def cell(self, row: SheetRow, key: str) -> str:
        """The start of a row's own cell for a key, on one line."""
        return one_line(self.whole_cell(row, key))

    def typed_in(self, row: SheetRow) -> dict[int, str]:
        """The cells that someone filled in, as against those that a template has in every row."""
        return {at: cell for at, cell in enumerate(row.cells) if cell and not self._is_filler(at, cell)}

    def _is_filler(self, at: int, cell: str) -> bool:
        key, fault = self.keys.get(at), fault_of(cell)
        if fault == "error":
            return key != "name"
        if fault == "formula":
            return key != "name" and key not in self.keys_that_run_on
        amount = typed_number(cell[:40])
        if amount is not None:
            is_typed_in = key is not None and key not in self.words.worked_out - self.words.required
            return not is_typed_in or amount == 0 or (key, amount) == ("count", 1)
        default = getattr(self.words.stats.get(key or ""), "default", None)
        return fold(cell[:100]) in ("false", default)

    def fill(self, ship: Map, row: SheetRow, cells: dict[int, str], report: Report) -> None:
        """Adds these cells of a row to a ship, which may have some keys from its earlier rows."""
        self._check_strays(row, report)
        for at, key in self.keys.items():
            cell, place = cells.get(at, ""), self.table.place(row, at, (*ship.place.path, key))
            fault = fault_of(cell)
            column = record_column(key, self.words.state)
            if fault and not (fault == "date" and (column or key in ("notes", self.words.state.gm_notes))):
                what, hint = _FAULTS[fault]
                report.error(place, "wrong-type", f"{key} holds {what.format(cell=quoted(cell))}", hint)
            elif column:
                self._add_to_record(ship, column, str(cell), place)
            elif not cell:
                ship.places.setdefault(key, place)
            elif key in self.words.lists:
                self._add_part(ship, at, cells, place)
            elif key not in ship:
                ship.put(key, str(cell), place)
            else:
                self._add_more(ship, key, cell, place, report)

    def _add_to_record(self, ship: Map, column: str, cell: str, place: Place) -> None:
        key = self.words.state.record
        if cell:
            ship.put(key, ship.get(key, Map(place)), place)
            ship[key].put(column, f"{ship[key].get(column, '')} {cell}".strip(), place)

    def _add_part(self, ship: Map, at: int, cells: dict[int, str], place: Place) -> None:
        key, field = self.keys[at], self.headings[at].part_field
        if key not in ship:
            ship.put(key, Seq(place), place)
        if not field:
            ship[key].add(cells[at], place)
            return
        part_at = next(left for left in range(at, -1, -1) if not self.headings[left].part_field)
        if part_at in cells and ship[key]:
            ship[key][-1] += f" {_field_in_words(field, cells[at])}"
        elif not self._is_filler(at, cells[at]):
            ship[key].add(cells[at], place)  # It will be reported as naming no part.

    def _add_more(self, ship: Map, key: str, cell: str, place: Place, report: Report) -> None:
        if key in self._joints:
            if len(ship[key]) <= limits.TEXT_LENGTH:  # Past that, it will be refused whatever is added.
                ship[key] += self._joints[key] + cell
        elif cell != ship[key] or key == "count":
            message = f"{key} is given twice for one ship, as {quoted(ship[key])} and {quoted(cell)}"
            hint = "give each ship a name cell of its own, and write two of a part as x2 after its name"
            report.error(place, "repeated-key", message, hint)

    def _check_strays(self, row: SheetRow, report: Report) -> None:
        """Cells under no heading. In text, one past the end means that the cells before it have shifted."""
        for at, cell in enumerate(row.cells):
            if not cell or (at < len(self.titles) and self.titles[at]):
                continue
            place, message = self.table.place(row, at), f"{quoted(cell)} is under no heading"
            if self.table.may_be_ragged and not any(self.titles[at:]):
                report.error(place, "ragged-row", message, "put quotes round a cell that holds the separator")
                return
            if at not in self._warned_of:
                self._warned_of.add(at)
                hint = f"give the {self.table.column_word} a heading"
                report.add(Problem(place, "unknown-column", f"{message}, and is ignored", hint, "warning"))


def _joints(words: HeadingWords) -> dict[str, str]:
    """For each key whose text can go on in a ship's next row, what comes between the pieces."""
    joints = {"notes": "\n", words.state.gm_notes: "\n", "damage": "; "}
    for key, stat in words.stats.items():
        if isinstance(stat, GridStat):
            joints[key] = "\n"
        else:
            joints.pop(key, None)  # The game has a stat of its own by that name.
    return joints


def _field_in_words(field: str, cell: str) -> str:
    """A part's field as it is written after the part's type, as in `gun dice 3 x2`."""
    if field == "count":
        return f"x{cell}"
    return f'"{cell}"' if field == "name" else f"{field.replace('_', ' ')} {cell}"
