"""The survey of an xlsx file: how far its sheets reach, and which formulas were never worked out."""

import posixpath
from functools import lru_cache
from zipfile import ZipFile

from aidgen.files.scalars import number
from aidgen.files.surveys.findings import UNWORKED, WorkbookSurvey, XmlAttributes, walk_xml

_ON, _OFF = ("1", "true"), ("0", "false")
_LONGEST_COLUMN_NAME = 7


def survey_xlsx(archive: ZipFile, survey: WorkbookSurvey) -> None:
    """Adds each of the workbook's tabs to the survey."""
    package = _Package(archive, survey)
    tabs: list[XmlAttributes] = []
    calculation: XmlAttributes = {}
    walk_xml(package.read(package.workbook), {"sheet": tabs.append, "calcPr": calculation.update}, {})
    # A script cannot work formulas out. It stores 0 for each, and asks whoever opens the file to do so.
    # If it turns calculation off instead, it still lacks the list of formulas that Excel would have saved.
    zeros_are_stand_ins = calculation.get("fullCalcOnLoad") in _ON or (
        calculation.get("calcOnSave") in _OFF and not package.has("calcChain.xml")
    )
    text_lengths = _shared_text_lengths(package, survey)
    targets = package.targets()
    for tab in tabs:
        survey.start_sheet()
        link = next((value for name, value in tab.items() if name.endswith(":id")), "")
        if package.has(targets.get(link, "")):
            _SheetWalk(survey, text_lengths, zeros_are_stand_ins).walk(package.read(targets[link]))


class _Package:
    """The parts of the zip file, by paths that are relative to the workbook's own folder."""

    def __init__(self, archive: ZipFile, survey: WorkbookSurvey) -> None:
        self.archive, self.survey = archive, survey
        self.members = {
            "/" + member.filename.replace("\\", "/").lower(): member for member in archive.filelist
        }
        self.workbook = max(path for path in self.members if path.endswith("/workbook.xml"))

    def _whole(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.workbook), path.lower()))

    def has(self, path: str) -> bool:
        return self._whole(path) in self.members

    def read(self, path: str) -> bytes:
        member = self.members[self._whole(path)]
        self.survey.count_read(member.file_size)
        return self.archive.open(member).read(member.file_size)

    def targets(self) -> dict[str, str]:
        """The path of each part that the workbook links to, by the link's id."""
        links: list[XmlAttributes] = []
        walk_xml(self.read("_rels/workbook.xml.rels"), {"Relationship": links.append}, {})
        paths = {link["Id"]: link["Target"] for link in links}
        return {key: f"/{path}" if path.startswith("xl/") else path for key, path in paths.items()}


def _shared_text_lengths(package: _Package, survey: WorkbookSurvey) -> list[int]:
    """The length of each text that is stored once for all the cells that show it."""
    lengths: list[int] = []

    def start_table(attributes: XmlAttributes) -> None:
        claimed = attributes.get("uniqueCount", "")
        survey.check_claim(int(claimed) if claimed.isdigit() else 0)

    def add_text(text: str) -> None:
        if lengths:
            lengths[-1] += len(text)

    if package.has("sharedStrings.xml"):
        starts = {"sst": start_table, "si": lambda _: lengths.append(0)}
        walk_xml(package.read("sharedStrings.xml"), starts, {}, add_text)
    return lengths


class _SheetWalk:
    """Follows one sheet's XML. A row or cell that gives no address comes next after the one before."""

    def __init__(self, survey: WorkbookSurvey, text_lengths: list[int], zeros_are_stand_ins: bool) -> None:
        self.survey, self.text_lengths, self.zeros_are_stand_ins = survey, text_lengths, zeros_are_stand_ins
        self.row, self.column = 0, -1
        self.cell_row, self.cell_type, self.has_formula = 0, "n", False
        self.value: list[str] | None = None  # The pieces of the cell's stored value, once that has begun.
        self.formula = ""

    def walk(self, xml: bytes) -> None:
        starts = {"row": self.start_row, "c": self.start_cell, "f": self.start_formula}
        starts |= {"v": self.start_value, "is": self.start_value}
        walk_xml(xml, starts, {"c": self.end_cell}, self.add_text)

    def start_row(self, attributes: XmlAttributes) -> None:
        self.row, self.column = int(attributes.get("r", self.row + 1)), -1

    def start_cell(self, attributes: XmlAttributes) -> None:
        self.cell_type, self.has_formula, self.value = attributes.get("t", "n"), False, None
        address = attributes.get("r")
        if address:
            letters = address.rstrip("0123456789")
            self.cell_row, self.column = int(address[len(letters) :]), _column_index(letters)
        else:
            self.cell_row, self.column = self.row, self.column + 1

    def start_formula(self, _: XmlAttributes) -> None:
        self.has_formula, self.formula = True, ""

    def start_value(self, _: XmlAttributes) -> None:
        self.value = []

    def add_text(self, text: str) -> None:
        if self.value is not None:
            self.value.append(text)
        elif self.has_formula and not self.formula:
            self.formula = text.strip()

    def end_cell(self) -> None:
        stored = "".join(self.value or ()).strip()
        if self.has_formula or self.value is not None:
            self.survey.reach(self.cell_row, self.column)
        if self.has_formula:
            self.survey.sheets[-1].note_formula(self.cell_row, self.column, self.formula)
        if self.has_formula and not self.is_worked_out(stored):
            self.survey.sheets[-1].unreadable[self.cell_row, self.column] = UNWORKED
        if self.cell_type == "s" and stored:
            self.survey.count_text(self.text_lengths[int(stored)])
        self.value = None

    def is_worked_out(self, stored: str) -> bool:
        if not stored:  # Only a formula whose result is text can rightly come to nothing.
            return self.cell_type == "str" and self.value is not None and not self.zeros_are_stand_ins
        return not (self.zeros_are_stand_ins and self.cell_type != "b" and number(stored[:30]) == 0)


@lru_cache(maxsize=1024)
def _column_index(letters: str) -> int:
    if len(letters) > _LONGEST_COLUMN_NAME:
        raise ValueError("no column has so long a name")
    count = 0
    for letter in letters.replace("$", "").upper():
        count = count * 26 + ord(letter) - ord("A") + 1
    return count - 1
