"""The one reader of a workbook's cells, which is calamine.

It may run in a process of its own. It imports nothing of aidgen, so that the process starts quickly.
"""

import io
from typing import Literal, TypedDict

from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

PlainCell = str | tuple[str, Literal["date", "error"]]
"""A cell's text, or its text and why that is not what was typed."""


class DamagedWorkbook(Exception):
    """calamine cannot read the file."""


class PlainSheet(TypedDict):
    """One sheet. `index` is its place among all the workbook's tabs, of which some may be charts."""

    index: int
    name: str
    hidden: bool
    rows: list[tuple[int, list[PlainCell]]]
    merges: list[tuple[tuple[int, int], tuple[int, int]]]


def read_sheets(data: bytes, most_cells: int, with_merges: bool) -> list[PlainSheet]:
    """Each worksheet. Raises `MemoryError` if together they cover too many cells, or `DamagedWorkbook`."""
    try:
        return _sheets(data, most_cells, with_merges)
    except (MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in Rust is no `Exception`, and its class cannot be imported.
        raise DamagedWorkbook from error


def _sheets(data: bytes, most_cells: int, with_merges: bool) -> list[PlainSheet]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets, covered = [], 0
    for index, tab in enumerate(workbook.sheets_metadata):
        if tab.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(tab.name, load_merged_cells=with_merges)
        last_row, last_column = sheet.end or (0, 0)
        covered += (last_row + 1) * (last_column + 1)
        if covered > most_cells:
            raise MemoryError
        hidden = tab.visible != SheetVisibleEnum.Visible
        merges = sheet.merged_cell_ranges if with_merges else []
        sheets.append(PlainSheet(index=index, name=tab.name, hidden=hidden, rows=_rows(sheet), merges=merges))
    return sheets


def _rows(sheet: CalamineSheet) -> list[tuple[int, list[PlainCell]]]:
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    filled = []
    for index in range(len(rows)):
        if rows[index].count("") < len(rows[index]):
            filled.append((index + 1, list(map(_plain, rows[index]))))
    return filled


def _plain(value: object) -> PlainCell:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:.15g}"  # The digits that spreadsheets keep, so that 0.1 * 30 is 3.
    return (value.value, "error") if isinstance(value, CellError) else (str(value), "date")
