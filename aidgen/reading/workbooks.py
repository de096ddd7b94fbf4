"""Rows of cells, from xlsx, xls and ods."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path
from typing import Any

from aidgen import limits
from aidgen.problems import InputError, Place, refusal
from aidgen.reading.tables import Row, Sheet, Unreadable, too_many_cells

_PROGRAM = Path(__file__).with_name("workbook_process.py")
_TOO_LARGE = 3
_SHEET_FILE = re.compile(r"xl/worksheets/sheet(\d{1,4})\.xml")
# A formula with no result beside it, as scripts write them. calamine gives such a cell as empty.
_UNWORKED = re.compile(
    rb'<c r="([A-Z]{1,2})(\d{1,7})"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def parse_workbook(data: bytes, file: str) -> list[Sheet]:
    place = Place(file)
    try:
        unworked = _inspect(data, place) if data.startswith(b"PK") else {}
    except _ZIP_FAULTS as error:
        raise _damaged(place) from error
    sheets = [
        Sheet(name, [Row(number, number, list(map(_cell, cells))) for number, cells in rows], hidden)
        for name, rows, hidden in _cells(data, place)
    ]
    for index, sheet in enumerate(sheets, 1):
        for row in sheet.rows if index in unworked else ():
            for column in unworked[index].get(row.number, ()):
                row.cells.extend([""] * (column + 1 - len(row.cells)))
                row.cells[column] = row.cells[column] or _cell(["=", "formula"])
    return sheets


def _inspect(data: bytes, place: Place) -> dict[int, dict[int, list[int]]]:
    """Checks the unpacked size, and gives the columns of unworked formulas by sheet and row."""
    unworked: dict[int, dict[int, list[int]]] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise _too_large(place)
        for name in archive.namelist():
            if sheet := _SHEET_FILE.fullmatch(name):
                text = archive.open(name).read(limits.FILE_BYTES)
                for letters, row in _UNWORKED.findall(text) if b"</f>" in text else ():
                    column = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1
                    unworked.setdefault(int(sheet[1]), {}).setdefault(int(row), []).append(column)
    return unworked


def _cells(data: bytes, place: Place) -> Any:
    command = [sys.executable, "-P", str(_PROGRAM), str(limits.CELLS), str(limits.WORKBOOK_MEMORY)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=limits.WORKBOOK_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise _damaged(place) from error
    if done.returncode == _TOO_LARGE or b"memory allocation" in done.stderr:
        raise too_many_cells(place)
    if done.returncode:
        raise _damaged(place)
    if len(done.stdout) > 3 * limits.FILE_BYTES:  # One long text can fill any number of cells.
        raise _too_large(place)
    return json.loads(done.stdout)


def _cell(value: str | list[str]) -> str:
    if isinstance(value, str):
        return value
    cell = Unreadable(value[0])
    cell.reason = value[1]
    return cell


def _too_large(place: Place) -> InputError:
    message = f"unpacked, this file is over the limit of {limits.FILE_BYTES >> 20} MB"
    return refusal(place, "too-large", message, "remove pictures and unused sheets, or save it as CSV")


def _damaged(place: Place) -> InputError:
    message = "this is not a spreadsheet that can be read: it may be damaged, or have a password"
    return refusal(place, "bad-spreadsheet", message, "open it, and save it again as xlsx, ods or CSV")
