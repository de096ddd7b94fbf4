"""A spreadsheet as a fleet file: one ship a row, under headings that name the game's stats."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from aidgen import limits, markup
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.files.spreadsheet_rows import SheetRow, TextTable, Unreadable, Worksheet, column_letters
from aidgen.fleet.report import Report, too_many_keys, too_many_ships
from aidgen.fleet.ships import ship_keys
from aidgen.problems import InputError, Place, Problem, nearest, quoted, suggestion
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import ListStat

_ROWS_ABOVE = 50  # How far down the headings are looked for.
_MOST_ROWS = 3 * limits.SHIPS  # Room for titles, totals and rules between the ships.
_ALSO = {"ship": "name", "ship_name": "name", "ship_class": "class", "note": "notes"}
_ALSO |= {"quantity": "count", "qty": "count", "faction": "side", "team": "side", "owner": "player"}
_COMMON = ("Class", "Side", "Player", "Count", "Damage")
_TRIMMING = re.compile(r"\([^()]*\)|\[[^][]*\]|[:*?.#]")  # As in "Speed (inches):".
_TOTALS = re.compile(r"(.+_)?(sub)?totals?|sum|totals?_(for|of)_.+")  # But "Total Eclipse" is a ship.
_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|CALC!)|Err:\d+")
_REASONS = {
    "date": ("a date or a time", "format the column as text, and type it again"),
    "error": ("a formula's error", "mend the formula"),
    "formula": ("a formula that was never worked out", "open the file in a spreadsheet program and save it"),
}


def table_document(
    table: TextTable | list[Worksheet], file: str, rules: Rules, report: Report, only: str
) -> Map:
    """The ships of each sheet that has headings, or of the one named `only`."""
    headings, ships, errors = Headings(rules), Seq(Place(file)), report.errors
    sheets = [headings.split(table)] if isinstance(table, TextTable) else table
    if only and not (chosen := [sheet for sheet in sheets if fold(sheet.name) == fold(only)]):
        hint = suggestion(only, [sheet.name for sheet in sheets if sheet.name])
        report.error(Place(file), "unknown-choice", f"there is no sheet {quoted(only)}", hint)
    skipped = []
    for sheet in chosen if only else sheets:
        top = headings.find(sheet.rows)[1]
        if top is not None and (only or not sheet.hidden):
            for ship in Columns(sheet, top, file, headings, report).ships():
                ships.add(ship, ship.place)
                if len(ships) > limits.SHIPS:
                    raise too_many_ships(ship.place)
        elif sheet.rows:
            why = "it is hidden" if top is not None else "it has no row of headings"
            message, hint = f"sheet {sheet.name!r} is left out: {why}", "ships need a Name column, on show"
            skipped.append(Problem(Place(file), "unread-sheet", message, hint, "warning"))
    if ships:
        report.add(*skipped)
    elif report.errors == errors:
        hint = f"put one ship a row, under headings such as {', '.join(headings.usual)}"
        what = "no row of headings has a Name column" if skipped else "there are no ships here"
        report.error(Place(file), "no-ships", what, hint)
    document = Map(ships.place)
    document.put("ships", ships, ships.place)
    return document


class Headings:
    def __init__(self, rules: Rules) -> None:
        stats = rules.game.stats
        self.keys = _ALSO | ship_keys(rules)
        self.usual = ["Name", *map(rules.label, stats)]
        self.lists = {key for key, stat in stats.items() if isinstance(stat, ListStat)}
        self.keys = {fold(getattr(stats[key], "of", key)): key for key in self.lists} | self.keys
        self.loose = _ALSO.keys() - ship_keys(rules).keys()
        self.worked_out = {fold(word) for key in rules.game.values for word in (key, rules.label(key))}

    def key(self, heading: str) -> str | None:
        """What a heading means. A list may be spread over numbered columns."""
        bare = fold(_TRIMMING.sub(" ", heading[:100]))
        listed = self.keys.get(bare.rstrip("0123456789_"))
        return (
            self.keys.get(fold(heading)) or self.keys.get(bare) or (listed if listed in self.lists else None)
        )

    def keys_of(self, titles: list[str]) -> list[str | None]:
        """A loose heading such as "Ship" gives way to a column that has the proper one."""
        proper = [None if fold(title) in self.loose else self.key(title) for title in titles]
        loose = [None if (key := self.key(title)) in proper else key for title in titles]
        return [key or other for key, other in zip(proper, loose, strict=True)]

    def find(self, rows: Iterable[SheetRow]) -> tuple[int, int | None]:
        """How many keys the row of headings names, and which row it is. Those above it are titles."""
        best: tuple[int, int | None] = (0, None)
        for index, row in enumerate(islice(rows, _ROWS_ABOVE)):
            keys = {self.key(cell) for cell in row.cells[: limits.KEYS] if cell} - {None}
            if "name" in keys and len(keys) > max(best[0], 1):
                best = len(keys), index
                if len(keys) > 2:
                    break
        return best

    def split(self, table: TextTable) -> Worksheet:
        separator = max(table.separators, key=lambda each: self.find(table.rows(each, strict=False))[0])
        return Worksheet("", list(islice(table.rows(separator), _MOST_ROWS + 1)))

    def nearly(self, heading: str, present: Sequence[str | None]) -> str | None:
        """The key that a heading was probably meant to be. One that has no column is the likelier."""
        word = fold(heading)
        absent = [name for name, key in self.keys.items() if key not in present and name not in self.loose]
        alike = (n for n in absent if sorted(n) == sorted(word) or (len(word) > 2 and n.startswith(word)))
        near = (
            nearest(word, self.keys.keys() - self.loose, 0.8)
            or nearest(word, absent, 0.75)
            or next(alike, None)
        )
        return self.keys[near] if near and word not in self.worked_out | self.loose else None


class Columns:
    """One sheet, below its row of headings."""

    def __init__(self, sheet: Worksheet, top: int, file: str, headings: Headings, report: Report) -> None:
        self.sheet, self.file, self.headings, self.report = sheet, file, headings, report
        self.top, self.rows = sheet.rows[top], sheet.rows[top + 1 :]
        if len(sheet.rows) > _MOST_ROWS:
            raise too_many_ships(Place(file, sheet.rows[_MOST_ROWS].line))
        if any(self.top.cells[limits.KEYS :]):
            raise InputError(too_many_keys(Place(file, self.top.line)))
        self.titles = [_one_line(cell) for cell in self.top.cells[: limits.KEYS]]
        self.keys = headings.keys_of(self.titles)
        self.named = f"sheet {sheet.name!r}, " if sheet.name else ""
        self.columns: dict[int, str] = {}
        self.unheaded: set[int] = set()
        for index, key in enumerate(self.keys):
            if key and (key in headings.lists or key not in self.columns.values()):
                self.columns[index] = key
            elif self.titles[index]:
                self.refuse(index, key)

    def place(self, row: SheetRow, index: int | None = None) -> Place:
        column = "" if index is None else f", column {column_letters(index)}"
        return Place(self.file, row.line, f"{self.named}row {row.number}{column}")

    def refuse(self, index: int, key: str | None) -> None:
        place, title = self.place(self.top, index), self.titles[index]
        if key:
            hint = f"it is also column {column_letters(self.keys.index(key))}; keep one"
            self.report.error(place, "repeated-key", f"{key!r} is given twice", hint)
        elif near := self.headings.nearly(title, self.keys):
            hint = f"did you mean {near!r}? If not, give it a name that is less alike"
            self.report.error(place, "unknown-key", f"unknown column {title!r}", hint)
            if near not in self.keys:  # Or else every row would be missing it too.
                self.columns[index] = near
        else:
            known = ", ".join([*self.headings.usual, *_COMMON])
            hint = f"to print it, put it under Notes; this game has {known}"
            self.report.add(Problem(place, "unknown-column", f"column {title!r} is ignored", hint, "warning"))

    def ships(self) -> Iterator[Map]:
        name_at = self.keys.index("name")
        for row in self.rows:
            filled = [cell.strip() for cell in row.cells if _says_something(cell)]
            if not filled or row.cells == self.top.cells or (len(filled) == 1 and filled[0].startswith("# ")):
                continue
            name = _one_line(row.cells[name_at]) if name_at < len(row.cells) else ""
            if _TOTALS.fullmatch(fold((name or filled[0]).rstrip(":"))):
                message, hint = "this row is taken for totals", "if it is a ship, give it another name"
                self.report.add(Problem(self.place(row), "unread-row", message, hint, "warning"))
            elif ship := self.ship(row, Report(self.report.problems, name or None)):
                yield ship

    def ship(self, row: SheetRow, report: Report) -> Map | None:
        ship = Map(self.place(row))
        self.check_strays(row, report)
        for index, key in self.columns.items():
            cell, place = row.cells[index] if index < len(row.cells) else "", self.place(row, index)
            reason = "error" if _ERROR.fullmatch(cell) else getattr(cell, "reason", "")
            if reason and (key, reason) != ("notes", "date"):
                what, hint = _REASONS[reason]
                shown = "" if reason == "formula" else f", {quoted(cell)}"
                report.error(place, "wrong-type", f"{key} holds {what}{shown}", hint)
            elif not _says_something(cell):
                ship.places.setdefault(key, place)
            elif key in self.headings.lists:
                ship.setdefault(key, Seq(place)).add(cell.strip(), place)
                ship.places[key] = ship[key].place
            else:
                ship.put(key, cell.strip(), place)
        self.report.errors += report.errors
        return None if report.errors else ship

    def check_strays(self, row: SheetRow, report: Report) -> None:
        """Cells under no heading. In text, one past the end means that the cells before it have shifted."""
        for index, cell in enumerate(row.cells):
            if not cell or (index < len(self.titles) and self.titles[index]) or not cell.strip():
                continue
            place, message = self.place(row, index), f"{quoted(cell.strip())} is under no heading"
            if not self.sheet.name and not any(self.titles[index:]):
                report.error(place, "ragged-row", message, "put quotes round a cell that holds the separator")
                return
            if index not in self.unheaded:
                self.unheaded.add(index)
                hint = "give the column a heading"
                report.add(Problem(place, "unknown-column", f"{message}, and is ignored", hint, "warning"))


def _one_line(cell: str) -> str:
    return " ".join(markup.clean(cell[:100]).split())


def _says_something(cell: str) -> bool:
    """People put a dash for nothing, and rule rows off with dashes."""
    return isinstance(cell, Unreadable) or bool(cell.strip(" \t\n\xa0\u200b\u3000-–—=_"))
