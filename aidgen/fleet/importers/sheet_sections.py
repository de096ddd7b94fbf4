"""Rows that head the ships under them, and the notes that people leave in a table."""

import re
from collections.abc import Collection
from typing import NamedTuple

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold, typed_number
from aidgen.files.spreadsheet_rows import SheetRow
from aidgen.fleet.importers.heading_words import HeadingWords, one_line
from aidgen.fleet.importers.sheet_columns import SheetColumns, fault_of
from aidgen.fleet.importers.sheet_table import ShipTable
from aidgen.problems import Place, Problem, quoted

_SECTION_KEYS = ("side", "player", "class")
# A footnote, a note that says it is one, a sentence, or more words than a name has.
_PROSE = re.compile(r"[*†].*|(?i:notes?|nb)\b.*|(\S+ ){2,}\S+[.!?]|(\S+ ){5,}\S+")
_LABEL = re.compile(r".*:|[-=~].*[-=~]")  # "Escorts:", or "-- Escorts --".


class SheetSections:
    """The keys that rows such as "Side: Red" give to the ships under them."""

    def __init__(self, table: ShipTable, words: HeadingWords) -> None:
        self.table, self.words = table, words
        self.given = Map(Place(table.file))

    def named_by(self, row: SheetRow) -> tuple[str, str] | None:
        """The key and value of such a row, which may be in one cell or two."""
        cells = [cell for cell in row.cells if cell]
        most_cells = 2 if cells[0].endswith(":") else 1
        if ":" not in cells[0] or len(cells) > most_cells:
            return None
        heading, _, value = one_line(" ".join(cells)).partition(":")
        key = self.words.key(heading)
        return (key, value.strip()) if key in _SECTION_KEYS and value.strip() else None

    def start(self, row: SheetRow, key: str, value: str) -> None:
        """Begins a section. A new side also ends any player who was named within the last one."""
        keys = list(self.given)
        if key in keys:
            self.given = self.given.only(keys[: keys.index(key)])
        self.given.put(key, value, self.table.place(row))

    def start_from_titles(self, titles: list[SheetRow], body: list[SheetRow], keys: Collection[str]) -> None:
        """A title such as "Side: Red" above the headings begins the first section.

        It does so if there are more like it further down, or if no column among `keys` says whose ships are.
        """
        for row in titles:
            named = self.named_by(row)
            if named is None:
                continue
            is_only_owner = named[0] != "class" and "side" not in keys and named[0] not in keys
            if is_only_owner or any(later and later[0] == named[0] for later in map(self.named_by, body)):
                self.start(row, *named)


class LoneCell(NamedTuple):
    """A row with one piece of text. It is a heading if ships follow it, and a note if none do."""

    row: SheetRow
    text: str
    may_be_name: bool  # Nothing in its look or position says that it is not an unfinished ship.

    def as_note(self, place: Place) -> Problem:
        """The warning that this row is left out."""
        message = f"{quoted(self.text)} is taken for a note or a heading"
        hint = "if it is a ship, give it its stats; if not, '# ' in front of it stops this warning"
        return Problem(place, "unread-row", message, hint, "warning")

    def as_heading(self, place: Place, side: str | None) -> Problem | None:
        """What to say of it above a ship of this side. A heading that may be the side is not guessed at."""
        label = self.text.strip(":-=~ ")
        if side and fold(label) == fold(side):
            return None
        if _PROSE.fullmatch(self.text) or (side is not None and not self.may_be_name):
            return self.as_note(place)
        message = f"{quoted(self.text)} stands alone, and could be a side, some other heading or a ship"
        hint = f"for a side, write 'Side: {label}'; to leave it out, write '# {label}'; give a ship its stats"
        return Problem(place, "unclear-row", message, hint)


def lone_cell(
    row: SheetRow, typed: dict[int, str], columns: SheetColumns, follows_gap: bool, is_whole_ship: bool
) -> LoneCell | None:
    """The row as a lone cell, if it is one. `is_whole_ship` says that it has every key that a ship needs."""
    at, cell = next(iter(typed.items()))
    key, text = columns.keys.get(at), one_line(cell)
    if not _stands_alone(cell, len(typed), follows_gap):
        return None
    is_heading = (row.number, at) in columns.table.merged_across or _LABEL.fullmatch(text)
    if is_heading or key not in ("name", *columns.words.stats):
        return LoneCell(row, text, may_be_name=False)
    is_prose = _PROSE.fullmatch(text) is not None
    if key == "name" and not is_whole_ship:
        return LoneCell(row, text, may_be_name=not (follows_gap or is_prose))
    return LoneCell(row, text, may_be_name=False) if follows_gap and is_prose else None


def _stands_alone(first_cell: str, cells: int, follows_gap: bool) -> bool:
    if fault_of(first_cell) or typed_number(first_cell[:40]) is not None:
        return False
    return cells == 1 or (cells == 2 and follows_gap and first_cell.endswith(":"))  # "Updated:", and a date.
