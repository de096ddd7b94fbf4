"""A worksheet with one ship to a row, even if it was typed with one to a column."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from aidgen import limits
from aidgen.files.spreadsheet_rows import (
    MergedCells,
    SheetRow,
    SummingCell,
    Unreadable,
    Worksheet,
    column_letters,
    too_many_cells,
)
from aidgen.fleet.report import too_many_keys, too_many_ships
from aidgen.problems import DataPath, InputError, Place

MOST_ROWS = 3 * limits.SHIPS  # Room for titles, totals and rules between the ships.
_NOTHING = " \t\n\xa0\u200b\u3000-–—=_"  # People put a dash for nothing, and rule rows off with dashes.


class Dash(str):
    """A cell that holds only a dash. It is empty, but was not left so by a merge or for brevity."""


def tidied(rows: Sequence[SheetRow]) -> list[SheetRow]:
    """A copy of the rows that say something, with no space round a cell and none that is only dashes."""
    copies = (row._replace(cells=[cell and _tidied(cell) for cell in row.cells]) for row in rows)
    return [row for row in copies if any(row.cells)]


def _tidied(cell: str) -> str:
    if isinstance(cell, Unreadable):
        return cell
    if cell.strip(_NOTHING):
        return cell.strip()
    return Dash() if cell.strip() else ""


def columns_as_rows(rows: Sequence[SheetRow], width: int) -> list[SheetRow]:
    """Each of the first so many columns that holds something, numbered from 1."""
    columns = ([row.cell(index) for row in rows] for index in range(width))
    return [SheetRow(0, number, cells) for number, cells in enumerate(columns, 1) if any(cells)]


class ShipTable:
    """The rows of one sheet. The cells that a merged one covers are empty here."""

    def __init__(self, sheet: Worksheet, file: str, ships_in_columns: bool = False) -> None:
        if len(sheet.rows) > MOST_ROWS:
            raise too_many_ships(Place(file, sheet.rows[MOST_ROWS].line))
        self.file, self.name = file, sheet.name
        self.rows = tidied(sheet.rows)
        self.merged_down: dict[int, dict[int, str]] = {}
        """By row number and then column: the text of a cell above that is merged down to here."""
        self.merged_across: dict[tuple[int, int], int] = {}
        """By row number and column: the last column that the cell there is merged across."""
        self.may_be_ragged = not sheet.name and not ships_in_columns
        """Whether a stray separator in a cell would push a ship's last cells past the headings."""
        self._typed_rows = self.rows if ships_in_columns else None
        self.row_word, self.column_word = ("column", "row") if ships_in_columns else ("row", "column")
        self._apply(self._turn(sheet.merges) if ships_in_columns else sheet.merges)
        self.summing = self._summing(sheet.sums)
        """By row number: the columns in which a formula adds up other ships' cells."""

    def _summing(self, sums: Sequence[SummingCell]) -> dict[int, set[int]]:
        if self._typed_rows is None:
            cells = [(cell.row, cell.column) for cell in sums if cell.sums_column]
        else:
            index = {row.number: at for at, row in enumerate(self._typed_rows)}
            cells = [(cell.column + 1, index.get(cell.row, -1)) for cell in sums if not cell.sums_column]
        summing: dict[int, set[int]] = {}
        for number, column in cells:
            summing.setdefault(number, set()).add(column)
        return summing

    def place(self, row: SheetRow, column: int | None = None, path: DataPath = ()) -> Place:
        """Where a row or one of its cells is, as the spreadsheet itself would say."""
        sheet = f"sheet {self.name!r}, " if self.name else ""
        if self._typed_rows is None:
            letters = "" if column is None else f", column {column_letters(column)}"
            return Place(self.file, row.line, f"{sheet}row {row.number}{letters}", path)
        typed = self._typed_rows[column or 0]
        number = "" if column is None else f"row {typed.number}, "
        return Place(self.file, typed.line, f"{sheet}{number}column {column_letters(row.number - 1)}", path)

    def column_name(self, column: int) -> str:
        """Such as "column C", or "row 3" if the ships are in columns."""
        if self._typed_rows is None:
            return f"column {column_letters(column)}"
        return f"row {self._typed_rows[column].number}"

    def is_title(self, column: int) -> bool:
        """Whether a heading is only a title among those that run down the sheet, with nothing beside it."""
        return self._typed_rows is not None and sum(map(bool, self._typed_rows[column].cells)) == 1

    def _turn(self, merges: Sequence[MergedCells]) -> list[MergedCells]:
        """Makes each column a row, and gives the merged cells as they then lie."""
        typed, width = self.rows, max(len(row.cells) for row in self.rows)
        if len(typed) > limits.KEYS:
            raise InputError(too_many_keys(Place(self.file, typed[limits.KEYS].line)))
        if width > MOST_ROWS:
            raise too_many_ships(Place(self.file))
        if width * len(typed) > limits.CELLS:
            raise too_many_cells(Place(self.file))
        self.rows = columns_as_rows(typed, width)
        index = {row.number: at for at, row in enumerate(typed)}
        numbers = list(index)
        return [
            MergedCells(left + 1, index[top], right + 1, bisect_right(numbers, bottom) - 1)
            for top, left, bottom, right in merges
            if top in index
        ]

    def _apply(self, merges: Sequence[MergedCells]) -> None:
        numbers = [row.number for row in self.rows]
        covered = 0
        for merge in merges:
            rows = self.rows[bisect_left(numbers, merge.top) : bisect_right(numbers, merge.bottom)]
            if rows and rows[0].number == merge.top and rows[0].cell(merge.left):
                covered += self._merge(rows, merge.left, merge.right)
            if covered > limits.CELLS:  # Only merged cells that overlap can come to so many.
                raise too_many_cells(Place(self.file))
        self.rows = [row for row in self.rows if any(row.cells)]

    def _merge(self, rows: list[SheetRow], left: int, right: int) -> int:
        """Notes one merged cell, and gives how many cells it covers."""
        first, text = rows[0], rows[0].cell(left)
        covered = sum(_clear(row, left, right) for row in rows)
        first.put(left, text)
        for row in rows[1:]:
            self.merged_down.setdefault(row.number, {})[left] = text
        if right > left:
            self.merged_across[first.number, left] = right
        return covered


def _clear(row: SheetRow, left: int, right: int) -> int:
    """Empties the cells that a merged one hides, which LibreOffice can leave filled. Gives how many, or 1."""
    count = len(row.cells[left : right + 1])
    row.cells[left : right + 1] = [""] * count
    return count or 1
