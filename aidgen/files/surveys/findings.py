"""What is learnt from a workbook before its cells are read.

calamine lays each sheet out in full, and copies a text into each cell that shows it, before any size can be
asked. So a few bytes can claim gigabytes. It also says nothing of formulas, nor of merged cells in ods.
A survey passes once over the file, keeps no values, and finds out these things.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from xml.parsers.expat import ParserCreate

from aidgen import limits
from aidgen.files.spreadsheet_rows import MergedCells, SummingCell, Unreadable, column_letters, too_many_cells
from aidgen.problems import InputError, Place, refusal

UNWORKED = Unreadable("=", "formula")
_DEEPEST_XML = 200
# As xlsx has it, SUM(B2:B9), or as ods does, of:=SUM([.B2:.B9]).
_SUM = re.compile(
    r"(?:of:)?=?(?:SUM\(|AVERAGE\(|SUBTOTAL\(\d+[,;] ?)\[?\.?([A-Z]+)(\d+):\.?([A-Z]+)(\d+)\]?\)"
)

XmlAttributes = dict[str, str]


def too_much_unpacked(place: Place) -> InputError:
    """The refusal of a workbook that is small only because it is packed."""
    message = f"unpacked, this file is over the limit of {limits.FILE_BYTES >> 20} MB"
    return refusal(place, "too-large", message, "remove pictures and unused sheets, or save it as CSV")


@dataclass
class SheetSurvey:
    """One sheet's extent, and what calamine leaves out of it. Rows count from 1, and columns from 0."""

    height: int = 0
    width: int = 0
    unreadable: dict[tuple[int, int], Unreadable] = field(default_factory=dict)
    merges: list[MergedCells] = field(default_factory=list)
    sums: list[SummingCell] = field(default_factory=list)

    def note_formula(self, row: int, column: int, formula: str) -> None:
        """Notes a cell if its formula is just a sum along its own column or row."""
        found = _SUM.fullmatch(formula[:100].replace("$", ""))
        if not found:
            return
        left, top, right, bottom = found.groups()
        if left == right == column_letters(column):
            self.sums.append(SummingCell(row, column, sums_column=True))
        elif top == bottom == str(row):
            self.sums.append(SummingCell(row, column, sums_column=False))


class WorkbookSurvey:
    """The sheets found so far. Each method raises `InputError` as soon as the file is past a limit."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.sheets: list[SheetSurvey] = []
        self._cells = self._letters = self._bytes = 0

    def start_sheet(self) -> None:
        """Begins the workbook's next tab."""
        self.sheets.append(SheetSurvey())

    def reach(self, row: int, column: int) -> None:
        """Notes that the present sheet has something in this cell."""
        sheet = self.sheets[-1]
        if row < 1 or column < 0:
            raise ValueError("a cell lies outside its sheet")
        if row > sheet.height or column >= sheet.width:
            self._cells -= sheet.height * sheet.width
            sheet.height, sheet.width = max(sheet.height, row), max(sheet.width, column + 1)
            self._cells += sheet.height * sheet.width
            self.check_claim(self._cells)

    def check_claim(self, count: int) -> None:
        """Checks a number of cells or texts, for which calamine will make room before it reads any."""
        if count > limits.CELLS:
            raise too_many_cells(self.place)

    def count_text(self, letters: int) -> None:
        """Counts text that is stored once, for each cell that shows it."""
        self._letters += letters
        if self._letters > limits.FILE_BYTES:
            raise too_much_unpacked(self.place)

    def count_read(self, size: int) -> None:
        """Counts the bytes of a part each time that it is read, since many tabs can name one part."""
        self._bytes += size
        if self._bytes > limits.FILE_BYTES:
            raise too_much_unpacked(self.place)


def walk_xml(
    xml: bytes,
    starts: Mapping[str, Callable[[XmlAttributes], object]],
    ends: Mapping[str, Callable[[], object]],
    on_text: Callable[[str], object] | None = None,
) -> None:
    """Calls a function as each tag of these names opens or closes, whatever its prefix. Builds no tree."""
    depth = 0

    def start(tag: str, attributes: XmlAttributes) -> None:
        nonlocal depth
        depth += 1
        if depth > _DEEPEST_XML:
            raise ValueError("the XML is nested too deeply")
        handler = starts.get(tag.rpartition(":")[2])
        if handler:
            handler(attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        handler = ends.get(tag.rpartition(":")[2])
        if handler:
            handler()

    def refuse_entity(*_: object) -> None:
        raise ValueError("the XML declares an entity")

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = on_text, refuse_entity
    parser.Parse(xml.lstrip(), True)
