"""A program of its own: a workbook on standard input, and its cells as JSON on standard output.

calamine lays a sheet out in full before its size can be asked, so a few bytes can claim gigabytes, and a
damaged file can abort it. Here neither can harm the command. It imports nothing of aidgen, to start quickly.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

TOO_LARGE = 3


def text_of(value: Any) -> str | list[str]:
    """A cell as text, or as its text and why that cannot be trusted."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:.15g}"  # The digits that spreadsheets keep, so that 0.1 * 30 is 3.
    return [value.value, "error"] if isinstance(value, CellError) else [str(value), "date"]


def rows_of(sheet: Any, merges: bool) -> list[tuple[int, list[Any]]]:
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges if merges else ():
        for row in rows[top + 1 : bottom + 1]:  # A cell merged down several rows belongs to each of them.
            row[left : left + 1] = rows[top][left : left + 1]
    return [(n, [text_of(cell) for cell in row]) for n, row in enumerate(rows, 1) if row.count("") < len(row)]


def sheets_of(data: bytes, cells: int, merges: bool) -> list[Any]:
    workbook, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=merges)
            last_row, last_column = sheet.end or (0, 0)
            if (cells := cells - (last_row + 1) * (last_column + 1)) < 0:
                raise MemoryError
            sheets.append((about.name, rows_of(sheet, merges), about.visible != SheetVisibleEnum.Visible))
    return sheets


def main(cells: int, memory: int, merges: int) -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every system can bound a process's memory.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        sys.stdout.write(json.dumps(sheets_of(sys.stdin.buffer.read(), cells, bool(merges))))
    except (MemoryError, CalamineError) as error:
        sys.exit(TOO_LARGE if isinstance(error, MemoryError) or "limit" in str(error) else 1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
