"""Content streams for ReportLab's document. A group that is placed often is written once, as a form XObject.

ReportLab's canvas formats each resource name and each operator afresh, which would be most of a large
build's time. So streams and their resources are handed to its document already formatted.
"""

import io
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from aidgen.drawing.fonts import Face
from aidgen.drawing.items import POINT, DrawnPath, Group, Image, Placed, TextRun
from aidgen.drawing.theme import Theme
from aidgen.export import operators
from aidgen.export.operators import number
from aidgen.files.pictures import Picture

FORM_COST = 900  # A form must save this many bytes of operators to be worth its object.
_FORM = "/Type/XObject/Subtype/Form/BBox[-1300 -1300 1300 1300]/Resources"
_NONE: frozenset[int] = frozenset()


class Formatted(pdfdoc.PDFObject):
    """A PDF object that is already bytes."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: Any) -> bytes:
        """What ReportLab writes to the file."""
        return self.data


def stream(code: str, keys: str = "") -> Formatted:
    """A compressed stream object, with these further keys in its dictionary."""
    data = zlib.compress(code.encode("ascii"), 4)
    return Formatted(
        f"<<{keys}/Filter/FlateDecode/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream"
    )


@cache
def _font(path: Path) -> Any:
    font = TTFont(f"aidgen-{path}", str(path))
    pdfmetrics.registerFont(font)
    return pdfmetrics.getFont(font.fontName)


def font_of(face: Face, theme: Theme) -> Any:
    """Outlined text still needs some embedded face to carry it for search."""
    return _font((face if face.embeddable else theme.supplied).path)


class Streams:
    """Writes a document's pages from their display lists."""

    def __init__(self, canvas: Any, pages: Sequence[Group], theme: Theme) -> None:
        self.canvas, self.document, self.theme = canvas, canvas._doc, theme
        self.uses = _uses(pages)
        # For each group that is placed more than once: its operators, and the objects that they name.
        self.shared: dict[Group, tuple[str, frozenset[int]]] = {}
        self.fonts = self._number(pdfdoc.BasicFonts)
        self.picture, self.shown = cache(self._picture), cache(self._shown)

    def finish_page(self, drawing: Group) -> None:
        """Adds a page that shows this drawing, and is as large as it."""
        width, height = drawing.width / POINT, drawing.height / POINT
        code, placed = [f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {height:.4f} cm"], set[int]()
        self._write(drawing, code, placed)
        self.canvas.setPageSize((width, height))
        self.canvas.showPage()
        page = self.document.Pages.pages[-1]
        page.Contents = stream(" ".join([*code, "Q\n"]))
        page.Resources = self._resources(placed).encode()
        page.MediaBox = f"[0 0 {width:.4f} {height:.4f}]".encode()
        page.Trans = None

    def added(self, made: Formatted) -> int:
        """Adds an object to the document, and gives its number."""
        return self._number(self.document.Reference(made).name)

    def _number(self, name: str) -> int:
        return int(self.document.idToObjectNumberAndVersion[name][0])

    def _resources(self, placed: Iterable[int]) -> str:
        named = "".join([f"/X{each} {each} 0 R" for each in sorted(placed)])
        return f"<</Font {self.fonts} 0 R{named and f'/XObject<<{named}>>'}>>"

    def _write(self, group: Group, code: list[str], placed: set[int]) -> None:
        if group.clip:
            code.append(f"q {operators.outline(group.clip)} W n")
        for item in group.items:
            if type(item) is Placed:
                self._place(item, code, placed)
            elif type(item) is TextRun:
                code.append(self._text(item))
            elif type(item) is DrawnPath:
                code.append(operators.path(item))
            elif type(item) is Image:
                code.append(self._image(item, placed))
        if group.clip:
            code.append("Q")

    def _place(self, item: Placed, code: list[str], placed: set[int]) -> None:
        inner, x, y, turn, scale = item
        if not inner.items:
            return
        moved = x or y or turn or scale != 1
        if moved:
            code.append(operators.placing(x, y, turn, scale))
        if self.uses[inner] == 1:
            self._write(inner, code, placed)
        else:
            written, within = self.shared.get(inner) or self._share(inner)
            code.append(written)
            placed |= within
        if moved:
            code.append("Q")

    def _image(self, item: Image, placed: set[int]) -> str:
        x, y, width, height, picture = item
        form = self.picture(picture)
        placed.add(form)
        matrix = " ".join(map(number, (width, 0, 0, -height, x, y + height)))
        return f"q {matrix} cm /X{form} Do Q"

    def _share(self, group: Group) -> tuple[str, frozenset[int]]:
        code, placed = list[str](), set[int]()
        self._write(group, code, placed)
        written = " ".join(code)
        if (self.uses[group] - 1) * (len(written) - 50) > FORM_COST:
            form = self.added(stream(written, _FORM + self._resources(placed)))
            written, placed = f"/X{form} Do", {form}
        shared = self.shared[group] = written, frozenset(placed) if placed else _NONE
        return shared

    def _picture(self, picture: Picture) -> int:
        """A form that holds the picture, one unit square."""
        name = f"picture{self.document.objectcounter}"
        self.canvas.beginForm(name, 0, 0, 1, 1)
        self.canvas.drawImage(ImageReader(io.BytesIO(picture.data)), 0, 0, 1, 1)
        self.canvas.endForm()
        return self._number(self.document.getXObjectName(name))

    def _text(self, text: TextRun) -> str:
        ink, at = f"{operators.colour(text.colour)} rg", f"{number(text.x)} {number(text.y)}"
        if text.glyphs is None:
            shown = self.shown(text.text, text.face, text.size)
            spaced = f"{number(text.tracking, 3)} Tc {shown} 0 Tc" if text.tracking else shown
            return f"BT {ink} 1 0 0 -1 {at} Tm {spaced} ET"
        em = number(text.size * POINT, 4)
        return (
            f"q {ink} {em} 0 0 {em} {at} cm {operators.outline(text.glyphs)} f Q "
            f"/Span <</ActualText <FEFF{text.text.encode('utf-16-be').hex()}>>> BDC "
            f"BT 1 0 0 -1 {at} Tm {self.shown(' ', text.face, text.size)} ET EMC"
        )

    def _shown(self, text: str, face: Face, size: float) -> str:
        font, em = font_of(face, self.theme), f"{size * POINT + 0.00005:.4f}"  # Never a hair under its size.
        return " ".join(
            f"{font.getSubsetInternalName(subset, self.document)} {em} Tf {operators.string(codes)} Tj"
            for subset, codes in font.splitString(text, self.document)
        )


def _uses(pages: Sequence[Group]) -> dict[Group, int]:
    """How often each group is placed, counting each group that holds it once."""
    uses: dict[Group, int] = {}
    waiting = list(pages)
    for group in waiting:
        for item in group.items:
            if type(item) is Placed:
                inner = item[0]
                if inner in uses:
                    uses[inner] += 1
                else:
                    uses[inner] = 1
                    waiting.append(inner)
    return uses
