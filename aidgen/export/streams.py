"""Content streams for ReportLab's document. A group that is placed often is written once, as a form XObject.

ReportLab's canvas formats each resource name and each operator afresh, which would be most of a large
build's time. So pages, streams and their resources are handed to its document already formatted.
"""

import zlib
from collections.abc import Sequence, Set
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.fonts import Face
from aidgen.drawing.items import POINT, DrawnPath, Group, Image, Placed, TextRun
from aidgen.drawing.theme import Theme
from aidgen.export import operators
from aidgen.export.operators import number
from aidgen.export.pdf_fonts import embedded_font
from aidgen.export.underlay import PdfObject, Underlay
from aidgen.files.pictures import Picture

FORM_COST = 900  # A form must save this many bytes of operators to be worth its object.
_FORM = "/Type/XObject/Subtype/Form/BBox[-1300 -1300 1300 1300]/Resources"
_IMAGE = "/Type/XObject/Subtype/Image/Width {}/Height {}/ColorSpace/Device{}/BitsPerComponent 8"
_NONE: frozenset[int] = frozenset()


class Formatted(pdfdoc.PDFObject):
    """A PDF object that is already bytes."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: Any) -> bytes:
        """What ReportLab writes to the file."""
        return self.data


def stream(content: str | bytes, keys: str = "") -> Formatted:
    """A compressed stream object, with these further keys in its dictionary."""
    data = content.encode("ascii") if isinstance(content, str) else content
    return _raw_stream(zlib.compress(data, 4), f"{keys}/Filter/FlateDecode")


def _raw_stream(data: bytes, keys: str) -> Formatted:
    return Formatted(f"<<{keys}/Length {len(data)}>>\nstream\n".encode() + data + b"\nendstream")


def references(objects: Sequence[int]) -> str:
    """An array of the objects that have these numbers."""
    return f"[{' '.join([f'{number} 0 R' for number in objects])}]"


class Streams:
    """Writes a document's pages from their display lists."""

    def __init__(self, canvas: Any, pages: Sequence[Group], theme: Theme) -> None:
        self.document, self.theme = canvas._doc, theme
        self.uses = _uses(pages)
        # For each group that is placed more than once: its operators, and the objects that they name.
        self.shared: dict[Group, tuple[str, frozenset[int]]] = {}
        self.opacities: dict[float, int] = {}  # The object that sets each.
        self.fonts = self._number(pdfdoc.BasicFonts)
        self.page_tree = self.added(self.document.Pages)
        self.page_objects: list[int] = []
        self.picture, self.shown = cache(self._picture), cache(self._shown)
        self.copied = cache(self._copied)

    def finish_page(self, drawing: Group, under: Underlay | None = None) -> None:
        """Adds a page that shows this drawing, and is as large as it or as what lies `under` it."""
        width, height = drawing.width / POINT, drawing.height / POINT
        code, placed = [f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {height:.4f} cm"], set[int]()
        media_box = under.media_box if under else f"[0 0 {width:.4f} {height:.4f}]"
        if under:
            form = self.copied(under.form)
            placed.add(form)
            code.insert(0, f"/X{form} Do")
        self._write(drawing, code, placed)
        contents = self.added(stream(" ".join([*code, "Q\n"])))
        annotations = self._annotations(drawing)
        page = (
            f"<</Type/Page/Parent {self.page_tree} 0 R/MediaBox{media_box}"
            f"/Contents {contents} 0 R/Resources{self._resources(placed)}"
            f"{f'/Annots{references(annotations)}' if annotations else ''}>>"
        )
        made = Formatted(page.encode())
        self.document.addPage(made)
        self.page_objects.append(self.added(made))

    def _annotations(self, drawing: Group) -> Sequence[int]:
        """Adds the objects that lie over a page, and gives their numbers."""
        return ()

    def added(self, made: pdfdoc.PDFObject) -> int:
        """Adds an object to the document unless it is there, and gives its number."""
        return self._number(self.document.Reference(made).name)

    def _copied(self, original: PdfObject) -> int:
        parts = [
            part if isinstance(part, bytes) else b"%d 0 R" % self.copied(part) for part in original.parts
        ]
        return self.added(Formatted(b"".join(parts)))

    def _number(self, name: str) -> int:
        return int(self.document.idToObjectNumberAndVersion[name][0])

    def _resources(self, placed: Set[int]) -> str:
        """Each form lists its own, or it would lose its transparency."""
        states = placed & set(self.opacities.values())
        return (
            f"<</Font {self.fonts} 0 R{_listed('XObject', placed - states)}{_listed('ExtGState', states)}>>"
        )

    def _write(self, group: Group, code: list[str], placed: set[int]) -> None:
        if group.clip:
            code.append(f"q {operators.outline(group.clip)} W n")
        for item in group.items:
            if type(item) is Placed:
                self._place(item, code, placed)
            elif type(item) is TextRun:
                code.append(self._text(item))
            elif type(item) is DrawnPath:
                code.append(operators.path(item) if item.opacity == 1 else self._see_through(item, placed))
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
        image = self.picture(picture)
        placed.add(image)
        matrix = " ".join(number(each, 4) for each in (width, 0, 0, -height, x, y + height))
        return f"q {matrix} cm /X{image} Do Q"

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
        """An image object, with a soft mask if anything shows through it."""
        if picture.media_type == "image/jpeg":
            keys = _IMAGE.format(picture.width, picture.height, "RGB")
            return self.added(_raw_stream(picture.data, f"{keys}/Filter/DCTDecode"))
        width, height, colours, opacity, _ = picture.pixels()
        keys = _IMAGE.format(width, height, "RGB")
        if opacity:
            mask = self.added(stream(opacity, _IMAGE.format(width, height, "Gray")))
            keys += f"/SMask {mask} 0 R"
        return self.added(stream(colours, keys))

    def _see_through(self, path: DrawnPath, placed: set[int]) -> str:
        if path.opacity not in self.opacities:
            state = f"<</Type/ExtGState/ca {path.opacity}/CA {path.opacity}>>"
            self.opacities[path.opacity] = self.added(Formatted(state.encode()))
        placed.add(self.opacities[path.opacity])
        return f"q /X{self.opacities[path.opacity]} gs {operators.path(path)} Q"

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
        font, em = embedded_font(face), f"{size * POINT + 0.00005:.4f}"  # Never a hair under its size.
        return " ".join(
            f"{font.getSubsetInternalName(subset, self.document)} {em} Tf {operators.string(codes)} Tj"
            for subset, codes in font.splitString(text, self.document)
        )


def _listed(kind: str, objects: Set[int]) -> str:
    return f"/{kind}<<{''.join(map(_entry, sorted(objects)))}>>" if objects else ""


@drawing_cache(8192)
def _entry(number: int) -> str:
    return f"/X{number} {number} 0 R"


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
