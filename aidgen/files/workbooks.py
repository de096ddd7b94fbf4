"""Rows of cells, from xlsx, xls and ods: first a survey that holds the file to the limits, then its cells."""

import io
import struct
import zipfile
import zlib
from contextlib import nullcontext
from xml.parsers.expat import ExpatError

from aidgen import limits
from aidgen.files.limited_process import Allowance, OverLimit, ProcessEnded, ThisProcess, limited_process
from aidgen.files.spreadsheet_rows import MergedCells, SheetRow, Unreadable, Worksheet, too_many_cells
from aidgen.files.surveys.findings import SheetSurvey, WorkbookSurvey, too_much_unpacked
from aidgen.files.workbook_cells import DamagedWorkbook, PlainCell, PlainSheet, read_sheets
from aidgen.problems import InputError, Place, refusal

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError)
_CONTENT_FAULTS = (ExpatError, struct.error, LookupError, TypeError, ValueError, OverflowError)
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"


def parse_workbook(data: bytes, file: str, in_own_process: bool) -> list[Worksheet] | None:
    """The sheets of a zip or Office file, or None if it is sound but no workbook.

    A process of its own is a second guard, against damage that stops calamine dead.
    """
    place = Place(file)
    survey = WorkbookSurvey(place)
    try:
        kind = _survey_zip(data, survey) if data.startswith(b"PK") else _survey_office_file(data, survey)
    except (*_ZIP_FAULTS, *_CONTENT_FAULTS) as error:
        raise _damaged(place) from error
    if kind is None or (kind == "xlsb" and not in_own_process):  # Only the process holds xlsb to the limits.
        return None
    surveys = dict(enumerate(survey.sheets))
    sheets = _read(data, kind != "ods", place, in_own_process)
    return [_worksheet(sheet, surveys.get(sheet["index"], SheetSurvey())) for sheet in sheets]


def _survey_zip(data: bytes, survey: WorkbookSurvey) -> str | None:
    """Surveys a zip file, and gives the kind of workbook that it is."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        kind = _kind_of_zip(archive)
        if kind and sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise too_much_unpacked(survey.place)
        if kind == "xlsx":
            from aidgen.files.surveys.xlsx import survey_xlsx

            survey_xlsx(archive, survey)
        elif kind == "ods":
            from aidgen.files.surveys.ods import survey_ods

            survey_ods(archive, survey)
    return kind


def _kind_of_zip(archive: zipfile.ZipFile) -> str | None:
    names = {name.replace("\\", "/").lower().rpartition("/")[2] for name in archive.namelist()}
    kinds = [kind for name, kind in (("workbook.xml", "xlsx"), ("workbook.bin", "xlsb")) if name in names]
    if "mimetype" in archive.namelist() and archive.open("mimetype").read(len(_ODS_TYPE)) == _ODS_TYPE:
        kinds.append("ods")
    if len(kinds) > 1:
        raise ValueError("calamine might read a part that was not surveyed")
    return kinds[0] if kinds else None


def _survey_office_file(data: bytes, survey: WorkbookSurvey) -> str | None:
    """Surveys the container of older Office files, in which newer ones also lie once they have a password."""
    from olefile import OleFileIO

    from aidgen.files.surveys.xls import STREAM_NAMES, survey_xls

    with OleFileIO(io.BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise _damaged(survey.place)
        if not any(map(container.exists, STREAM_NAMES)):
            return None
        survey_xls(container, survey)
    return "xls"


def _read(data: bytes, with_merges: bool, place: Place, in_own_process: bool) -> list[PlainSheet]:
    allowance = Allowance(limits.WORKBOOK_SECONDS, limits.WORKBOOK_MEMORY)
    try:
        with limited_process() if in_own_process else nullcontext(ThisProcess()) as process:
            return process.call(allowance, read_sheets, data, limits.CELLS, with_merges)
    except (MemoryError, OverLimit) as error:
        raise too_many_cells(place) from error
    except (DamagedWorkbook, ProcessEnded) as error:
        raise _damaged(place) from error


def _worksheet(sheet: PlainSheet, survey: SheetSurvey) -> Worksheet:
    rows = {number: SheetRow(number, number, list(map(_cell, cells))) for number, cells in sheet["rows"]}
    for (number, column), cell in survey.unreadable.items():
        rows.setdefault(number, SheetRow(number, number, [])).put(column, cell)
    merges = [
        MergedCells(top + 1, left, bottom + 1, right) for (top, left), (bottom, right) in sheet["merges"]
    ]
    return Worksheet(
        sheet["name"], sorted(rows.values()), sheet["hidden"], merges + survey.merges, survey.sums
    )


def _cell(value: PlainCell) -> str:
    return value if isinstance(value, str) else Unreadable(*value)


def _damaged(place: Place) -> InputError:
    message = "this is not a spreadsheet that can be read: it may be damaged, or have a password"
    return refusal(place, "bad-spreadsheet", message, "open it, and save it again as xlsx, ods or CSV")
