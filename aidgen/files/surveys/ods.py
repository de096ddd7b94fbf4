"""The survey of an ods file: its sheets' reach, merged cells, and formulas that have no true result."""

import re
from itertools import product
from zipfile import ZipFile

from aidgen.files.scalars import number
from aidgen.files.spreadsheet_rows import MergedCells, Unreadable
from aidgen.files.surveys.findings import UNWORKED, WorkbookSurvey, XmlAttributes, walk_xml

# The programs that work formulas out, as they sign a file. Google Sheets signs as LibreOffice.
_CALCULATES = re.compile(rb"<meta:generator>[^<]{0,40}?(Office|Collabora|gnumeric|Calligra)", re.IGNORECASE)
_VALUES = tuple(f"office:{kind}value" for kind in ("", "string-", "boolean-", "date-", "time-"))


def survey_ods(archive: ZipFile, survey: WorkbookSurvey) -> None:
    """Adds each of the workbook's sheets to the survey."""
    about = _member(archive, "meta.xml") if "meta.xml" in archive.namelist() else b""
    _ContentWalk(survey, zeros_are_stand_ins=not _CALCULATES.search(about)).walk(
        _member(archive, "content.xml")
    )


def _member(archive: ZipFile, name: str) -> bytes:
    return archive.open(name).read(archive.getinfo(name).file_size)


def _count(attributes: XmlAttributes, name: str) -> int:
    count = int(attributes.get(name, 1))
    if count < 0:
        raise ValueError("a count is less than none")
    return count


class _ContentWalk:
    """Follows the XML of all the sheets. One row or cell there may stand for a run of equal ones."""

    def __init__(self, survey: WorkbookSurvey, zeros_are_stand_ins: bool) -> None:
        self.survey, self.zeros_are_stand_ins = survey, zeros_are_stand_ins
        self.open_tables = 0  # A drawing in a cell can hold a table, which is no sheet.
        self.is_sheet = False
        self.rows, self.columns = range(1, 1), range(0)
        self.cell: XmlAttributes = {}
        self.shown: list[str] | None = None  # The pieces of the cell's text, once that has begun.
        self.spaces = 0

    def walk(self, xml: bytes) -> None:
        starts = {"table": self.start_table, "table-row": self.start_row}
        starts |= {"p": self.start_paragraph, "s": self.add_spaces}
        ends = {"table": self.end_table}
        for tag in ("table-cell", "covered-table-cell"):
            starts[tag], ends[tag] = self.start_cell, self.end_cell
        walk_xml(xml, starts, ends, self.add_text)

    @property
    def on_sheet(self) -> bool:
        return self.is_sheet and self.open_tables == 1

    def start_table(self, attributes: XmlAttributes) -> None:
        self.open_tables += 1
        if self.open_tables == 1:
            self.is_sheet = "table:name" in attributes
        if self.on_sheet:
            self.survey.start_sheet()
            self.rows = range(1, 1)

    def end_table(self) -> None:
        self.open_tables -= 1

    def start_row(self, attributes: XmlAttributes) -> None:
        if self.on_sheet:
            first = self.rows.stop
            self.rows = range(first, first + _count(attributes, "table:number-rows-repeated"))
            self.columns = range(0)

    def start_cell(self, attributes: XmlAttributes) -> None:
        if self.on_sheet:
            first = self.columns.stop
            self.columns = range(first, first + _count(attributes, "table:number-columns-repeated"))
            self.cell, self.shown, self.spaces = attributes, None, 0

    def start_paragraph(self, attributes: XmlAttributes) -> None:
        self.shown = self.shown or []

    def add_spaces(self, attributes: XmlAttributes) -> None:
        self.spaces += _count(attributes, "text:c")

    def add_text(self, text: str) -> None:
        if self.shown is not None:
            self.shown.append(text)

    def end_cell(self) -> None:
        is_filled = any(name in self.cell for name in ("office:value-type", "table:formula", *_VALUES))
        if not (self.on_sheet and is_filled):
            return
        self.survey.reach(self.rows.stop - 1, self.columns.stop - 1)
        shown = "".join(self.shown or ())
        stored = sum(len(self.cell.get(name, "")) for name in ("table:formula", *_VALUES))
        self.survey.count_text((max(len(shown), stored) + self.spaces) * len(self.rows) * len(self.columns))
        unreadable = self.unreadable(shown.strip())
        if unreadable:
            self.survey.sheets[-1].unreadable.update(
                dict.fromkeys(product(self.rows, self.columns), unreadable)
            )
        self.note_merge()
        if "table:formula" in self.cell:
            self.survey.sheets[-1].note_formula(
                self.rows.start, self.columns.start, self.cell["table:formula"]
            )

    def unreadable(self, shown: str) -> Unreadable | None:
        if self.cell.get("calcext:value-type") == "error":
            return Unreadable(shown or "#N/A", "error")
        if "table:formula" not in self.cell:
            return None
        stored = next((self.cell[name] for name in _VALUES if name in self.cell), shown)
        if stored and number(stored[:30]) != 0:
            return None
        # A spreadsheet program saves how each result shows, even one that shows as nothing.
        return UNWORKED if self.zeros_are_stand_ins or self.shown is None else None

    def note_merge(self) -> None:
        height = _count(self.cell, "table:number-rows-spanned")
        width = _count(self.cell, "table:number-columns-spanned")
        if height > 1 or width > 1:
            top, left = self.rows.start, self.columns.start
            self.survey.sheets[-1].merges.append(MergedCells(top, left, top + height - 1, left + width - 1))
