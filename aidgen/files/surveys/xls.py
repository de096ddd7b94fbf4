"""The survey of an xls file: how far its sheets reach, and which formulas were never worked out.

The file holds a stream of records, each a type, a length and that many bytes. Microsoft's [MS-XLS] has them
under the names used here.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from struct import unpack_from

from olefile import OleFileIO

from aidgen.files.spreadsheet_rows import column_letters
from aidgen.files.surveys.findings import UNWORKED, WorkbookSurvey

STREAM_NAMES = ("Workbook", "Book")

_BOF, _EOF, _CONTINUE = 0x809, 0x0A, 0x3C
_FILE_PASS, _BOUND_SHEET, _SST, _DIMENSIONS = 0x2F, 0x85, 0xFC, 0x200
_FORMULA, _LABEL_SST, _MUL_RK = 0x06, 0xFD, 0xBD
_CELLS = {_FORMULA, _LABEL_SST, _MUL_RK, 0xD6, 0x203, 0x204, 0x205, 0x27E}
_MOST_ROWS, _MOST_COLUMNS = 65_536, 256
_WIDE_LETTERS, _PHONETIC, _STYLED = 1, 4, 8  # The flags of a shared text.
# A formula's tokens: PtgArea and its corners, and then SUM as either PtgAttrSum or PtgFuncVar.
_SUM = re.compile(rb"[\x25\x45\x65](.{8})(?:\x19\x10..|[\x22\x42\x62]\x01\x04\x00)", re.DOTALL)


def survey_xls(container: "OleFileIO[str]", survey: WorkbookSurvey) -> None:
    """Adds each of the workbook's tabs to the survey."""
    name = next(filter(container.exists, STREAM_NAMES))
    survey.count_read(container.get_size(name))
    stream = container.openstream(name).read()
    # Spreadsheet programs save the document's properties. Scripts, which cannot work formulas out, do not.
    by_script = not container.exists("\x05SummaryInformation")
    shared = list(_records(stream, 0))
    if any(kind == _FILE_PASS for kind, _ in shared):
        raise ValueError("the rest of the file is encrypted")
    text_lengths = _shared_text_lengths(shared, survey)
    starts = [unpack_from("<I", body)[0] for kind, body in shared if kind == _BOUND_SHEET]
    unread = len(stream)
    for start in starts:
        survey.start_sheet()
        for kind, body in _records(stream, start):
            unread -= 4 + len(body)
            if kind == _DIMENSIONS:
                _check_dimensions(body)
            elif kind in _CELLS:
                _note_cell(kind, body, text_lengths, by_script, survey)
        if unread < 0:
            raise ValueError("several tabs share their records")


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """The type and body of each record of the section that starts here, with any charts within it."""
    depth = 0
    while at < len(stream):
        kind, length = unpack_from("<HH", stream, at)
        yield kind, stream[at + 4 : at + 4 + length]
        at += 4 + length
        if kind == _BOF:
            depth += 1
        elif kind == _EOF:
            depth -= 1
            if depth <= 0:
                return


def _check_dimensions(body: bytes) -> None:
    """calamine makes room for all the cells that this record claims."""
    top, below, left, beyond = unpack_from("<IIHH" if len(body) > 10 else "<HHHH", body)
    if below and beyond and not (top < below <= _MOST_ROWS and left < beyond <= _MOST_COLUMNS + 1):
        raise ValueError("no sheet has these dimensions")


def _note_cell(
    kind: int, body: bytes, text_lengths: list[int], by_script: bool, survey: WorkbookSurvey
) -> None:
    row, column = unpack_from("<HH", body)
    survey.reach(row + 1, column)
    if kind == _MUL_RK:  # A run of numbers, which ends with its last column.
        survey.reach(row + 1, unpack_from("<H", body, len(body) - 2)[0])
    elif kind == _LABEL_SST:
        survey.count_text(text_lengths[unpack_from("<I", body, 6)[0]])
    elif kind == _FORMULA and by_script and _is_zero_or_blank(body[6:14]):
        survey.sheets[-1].unreadable[row + 1, column] = UNWORKED
    elif kind == _FORMULA:
        survey.sheets[-1].note_formula(row + 1, column, _sum_as_text(body[22:]))


def _sum_as_text(tokens: bytes) -> str:
    """A formula as it was typed if it is the sum of one range, and otherwise nothing."""
    found = _SUM.fullmatch(tokens)
    if not found:
        return ""
    top, bottom, left, right = unpack_from("<HHBxBx", found[1])
    return f"SUM({column_letters(left)}{top + 1}:{column_letters(right)}{bottom + 1})"


def _is_zero_or_blank(result: bytes) -> bool:
    return result == bytes(8) or (result.startswith(b"\x03") and result.endswith(b"\xff\xff"))


def _shared_text_lengths(records: list[tuple[int, bytes]], survey: WorkbookSurvey) -> list[int]:
    """The length of each text that is stored once for all the cells that show it."""
    bodies: list[bytes] = []
    for kind, body in records:
        if kind == _SST or (bodies and kind == _CONTINUE):
            bodies.append(body)
        elif bodies:
            break
    if not bodies:
        return []
    table, ends = b"".join(bodies), list(accumulate(map(len, bodies)))
    survey.check_claim(unpack_from("<I", table, 4)[0])
    lengths, at = [], 8
    while at + 3 <= len(table):
        lengths.append(unpack_from("<H", table, at)[0])
        at = _after_text(table, ends, at)
    return lengths


def _after_text(table: bytes, ends: list[int], at: int) -> int:
    """Where the next shared text starts. One that runs on into the next record repeats its flags there."""
    letters, flags = unpack_from("<HB", table, at)
    at, trailing = at + 3, 0
    if flags & _STYLED:
        at, trailing = at + 2, 4 * unpack_from("<H", table, at)[0]
    if flags & _PHONETIC:
        at, trailing = at + 4, trailing + unpack_from("<I", table, at)[0]
    while True:
        width = 2 if flags & _WIDE_LETTERS else 1
        end = ends[bisect_left(ends, at)]
        if at + letters * width <= end:
            return int(at + letters * width + trailing)
        letters -= (end - at) // width
        flags, at = table[end], end + 1
