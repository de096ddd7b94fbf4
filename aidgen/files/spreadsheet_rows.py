"""A spreadsheet as rows of text, and how delimited text becomes that."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from aidgen import limits
from aidgen.files.located_data import empty_file
from aidgen.problems import InputError, Place, refusal

SEPARATORS = ",;\t|"
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's own first line.

CellFault = Literal["date", "error", "formula"]
"""A date or a time, a formula's error, or a formula that was never worked out."""


class Unreadable(str):
    """A cell whose text is not what was typed, and why."""

    fault: CellFault

    def __new__(cls, text: str, fault: CellFault) -> "Unreadable":
        """Marks a cell's text with its fault."""
        cell = super().__new__(cls, text)
        cell.fault = fault
        return cell


class SheetRow(NamedTuple):
    """One row. It may stop short of the sheet's last column."""

    line: int
    number: int  # Less than its line, in text where a cell above holds several lines.
    cells: list[str]

    def cell(self, column: int) -> str:
        """The text in a column, which is empty past the row's end."""
        return self.cells[column] if column < len(self.cells) else ""

    def put(self, column: int, text: str) -> None:
        """Sets a cell, lengthening the row if need be."""
        self.cells.extend([""] * (column + 1 - len(self.cells)))
        self.cells[column] = text


class MergedCells(NamedTuple):
    """Cells that show as one, whose text is in the first. Rows count from 1, and columns from 0."""

    top: int
    left: int
    bottom: int
    right: int


class SummingCell(NamedTuple):
    """A cell whose formula sums or averages the cells above it, or else those to its left."""

    row: int
    column: int
    sums_column: bool


class Worksheet(NamedTuple):
    """One sheet of a workbook. That of a text file has no name."""

    name: str
    rows: list[SheetRow]  # Those that hold something.
    hidden: bool = False
    merges: Sequence[MergedCells] = ()
    sums: Sequence[SummingCell] = ()


def too_many_cells(place: Place) -> InputError:
    """The refusal of a spreadsheet that reaches too far."""
    message = f"the sheets cover more than the limit of {limits.CELLS:,} cells"
    return refusal(place, "too-large", message, "delete stray cells far from the ships, and unused sheets")


@lru_cache(maxsize=limits.KEYS)
def column_letters(index: int) -> str:
    """A column as a spreadsheet heads it: 0 is A, and 26 is AA."""
    first = column_letters(index // 26 - 1) if index >= 26 else ""
    return first + chr(ord("A") + index % 26)


class TextTable:
    """Delimited text. Which separator it uses is for whoever knows the headings to say."""

    def __init__(self, text: str, file: str) -> None:
        if not text.strip():
            raise empty_file(file)
        self.file, self.text, self.separators = file, text, SEPARATORS
        named = _NAMED_SEPARATOR.match(text)
        if named:
            self.text = "\n" + text[named.end() :]
        if named and named[1] != '"':
            self.separators = named[1]

    def rows(self, separator: str, strict: bool = True) -> Iterator[SheetRow]:
        """Each row that holds something. Unless `strict`, the rows just end at a fault."""
        if strict and self.text.count(separator) + self.text.count("\n") > limits.CELLS:
            raise too_many_cells(Place(self.file))
        # The csv module takes a space after a closing quote for a fault, and people leave them.
        text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', self.text, flags=re.MULTILINE)
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for number, cells in enumerate(reader, 1):
                if "".join(cells).strip():
                    yield SheetRow(line, number, cells)
                line = reader.line_num + 1
        except csv.Error as error:
            if strict:
                message = "a cell of this row opens a quote and does not close it, or is far too long"
                hint = 'close it at the end of the cell, and write a " within it as ""'
                raise refusal(Place(self.file, line), "syntax", message, hint) from error
