"""Rows of cells, from delimited text."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from aidgen import limits
from aidgen.files.located_data import empty_file
from aidgen.problems import InputError, Place, refusal

SEPARATORS = ",;\t|"
_NAMED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)  # Excel's own first line.


class Unreadable(str):
    """A cell whose text is not what was typed. The reason is `date`, `error` or `formula`."""

    reason = ""


class SheetRow(NamedTuple):
    line: int
    number: int  # Less than its line, in text where a cell above holds several lines.
    cells: list[str]


class Worksheet(NamedTuple):
    name: str
    rows: list[SheetRow]  # Those that hold something.
    hidden: bool = False


def too_many_cells(place: Place) -> InputError:
    message = f"the sheets cover more than the limit of {limits.CELLS:,} cells"
    return refusal(place, "too-large", message, "delete stray cells far from the ships, and unused sheets")


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class TextTable:
    """Delimited text. Which separator it uses is for whoever knows the headings to say."""

    def __init__(self, text: str, file: str) -> None:
        if not text.strip():
            raise empty_file(file)
        named = _NAMED_SEPARATOR.match(text)
        self.file, self.text = file, f"\n{text[named.end() :]}" if named else text
        self.separators = named[1] if named and named[1] != '"' else SEPARATORS

    def rows(self, separator: str, strict: bool = True) -> Iterator[SheetRow]:
        """Each row that holds something."""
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
