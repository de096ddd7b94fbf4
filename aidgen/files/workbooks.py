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
from aidgen.files.spreadsheet_rows import SheetRow, Unreadable, Worksheet, too_many_cells
from aidgen.problems import InputError, Place, Problem, refusal

_PROGRAM = Path(__file__).with_name("workbook_process.py")
_TOO_LARGE = 3
_ODS = "content.xml"
_MERGED_DOWN = re.compile(rb'number-rows-spanned="(?!1")')  # calamine gives no merged cells for ods.
# A formula with no result beside it, as scripts write them. calamine gives such a cell as empty.
_UNWORKED = re.compile(
    rb'<c r="([A-Z]{1,2})(\d{1,7})"(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def parse_workbook(data: bytes, file: str) -> tuple[list[Worksheet], list[Problem]]:
    place = Place(file)
    try:
        members = _unpacked(data, place) if data.startswith(b"PK") else {}
    except _ZIP_FAULTS as error:
        raise _damaged(place) from error
    sheets = [
        Worksheet(name, [SheetRow(number, number, list(map(_cell, cells))) for number, cells in rows], hidden)
        for name, rows, hidden in _cells(data, place, merges=_ODS not in members)
    ]
    for index, sheet in enumerate(sheets, 1):
        _mark_unworked(sheet, members.get(f"xl/worksheets/sheet{index}.xml", b""))
    if _MERGED_DOWN.search(members.get(_ODS, b"")):
        message = "in ods, a cell that is merged down several rows counts for its first row only"
        return sheets, [
            Problem(place, "merged-cells", message, "fill in each row, or save it as xlsx", "warning")
        ]
    return sheets, []


def _unpacked(data: bytes, place: Place) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise _too_large(place)
        wanted = (name for name in archive.namelist() if name == _ODS or name.startswith("xl/worksheets/"))
        return {name: archive.open(name).read(limits.FILE_BYTES) for name in wanted}


def _mark_unworked(sheet: Worksheet, xml: bytes) -> None:
    rows = {row.number: row.cells for row in sheet.rows}
    for letters, number in _UNWORKED.findall(xml) if b"</f>" in xml else ():
        cells = rows.get(int(number), [])
        column = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1
        if column < len(cells) and not cells[column]:
            cells[column] = _cell(["=", "formula"])


def _cells(data: bytes, place: Place, merges: bool) -> Any:
    settings = map(str, (limits.CELLS, limits.WORKBOOK_MEMORY, int(merges)))
    command = [sys.executable, "-P", str(_PROGRAM), *settings]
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
