"""PDF, through ReportLab. A group that is placed often is written once, as a form XObject."""

import io
import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path as File
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from aidgen.drawing.colours import channels
from aidgen.drawing.fonts import Face
from aidgen.drawing.items import POINT, Field, Group, Image, Path, Place, Text, leaves
from aidgen.drawing.shapes import Outline
from aidgen.drawing.theme import Theme
from aidgen.paper.pages import Page

rl_config.useA85 = 0
FORM_COST = 1200  # A form must save this many bytes of operators to be worth its object.
_OPERATORS = {"M": "m", "L": "l", "C": "c", "R": "re", "Z": "h"}
_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), 40, 41, 92, *range(127, 256))}

# A group as operators, between which stand the forms (by number) and pictures that it places.
Program = list[str | int | Image]


def to_pdf(
    pages: Sequence[Page],
    title: str,
    theme: Theme,
    fillable: bool = False,
    progress: Callable[[int], None] | None = None,
) -> bytes:
    output = io.BytesIO()
    # Without an initial font of our own, ReportLab lists Helvetica, which it does not embed.
    first = _font(_embedded(theme.faces["regular"], theme).path).fontName
    canvas = Canvas(output, invariant=True, pageCompression=1, initialFontName=first, lang="en")
    canvas.setTitle(title)
    canvas.setCreator("aidgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    writer = _Writer(canvas, [page.drawing for page in pages], theme)
    for number, page in enumerate(pages, 1):
        writer.page(page.drawing)
        for index, name in enumerate(page.bookmarks):
            # ReportLab keeps one title for each key, so every bookmark needs a key of its own.
            canvas.bookmarkPage(key := f"{number}-{index}")
            canvas.addOutlineEntry(name, key)
        if fillable:
            _tick_boxes(canvas, page.drawing, number)
        canvas.showPage()
        if progress:
            progress(1)
    canvas.save()
    return output.getvalue()


@cache
def _font(path: File) -> Any:
    font = TTFont(f"aidgen-{path}", str(path))
    pdfmetrics.registerFont(font)
    return pdfmetrics.getFont(font.fontName)


def _embedded(face: Face, theme: Theme) -> Face:
    """Outlined text still needs some embedded face to carry it for search."""
    return face if face.embeddable else theme.supplied


def _n(number: float, places: int = 2) -> str:
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


@cache
def _colour(colour: str) -> str:
    return " ".join(_n(channel, 3) for channel in channels(colour))


@lru_cache(maxsize=8192)
def _outline(shape: Outline) -> str:
    places = 4 if shape.bounds[3] - shape.bounds[1] <= 2 else 2  # Icons and glyphs are drawn one unit high.
    return " ".join(
        " ".join([*(_n(n, places) for n in numbers), _OPERATORS[kind]]) for kind, *numbers in shape.segments
    )


def _path(path: Path) -> str:
    state = f"{_colour(path.fill)} rg " if path.fill else ""
    if path.stroke:
        state += f"{_colour(path.stroke)} RG {_n(path.weight, 4)} w "
    paint = ("B" if path.stroke else "f") + "*" * path.even_odd if path.fill else "S" if path.stroke else "n"
    drawn = f"{state}{_outline(path.outline)} {paint}"
    if path.stroke and (path.dash or path.rounded):
        return f"q [{' '.join(map(_n, path.dash))}] 0 d {path.rounded:d} J {path.rounded:d} j {drawn} Q"
    return drawn


@lru_cache(maxsize=16384)
def _placing(x: float, y: float, turn: float, scale: float) -> str:
    if not turn and scale == 1:
        return f"q 1 0 0 1 {_n(x, 3)} {_n(y, 3)} cm"
    sin, cos = math.sin(math.radians(turn)) * scale, math.cos(math.radians(turn)) * scale
    return f"q {_n(cos, 5)} {_n(sin, 5)} {_n(-sin, 5)} {_n(cos, 5)} {_n(x, 3)} {_n(y, 3)} cm"


class _Writer:
    def __init__(self, canvas: Any, pages: Sequence[Group], theme: Theme) -> None:
        self.canvas, self.theme = canvas, theme
        self.uses = _uses(pages)
        self.programs: dict[Group, Program] = {}
        self.forms = 0
        self.pictures = cache(lambda picture: ImageReader(io.BytesIO(picture.data)))

    def page(self, drawing: Group) -> None:
        program = self.program(drawing)
        self.canvas.setPageSize((drawing.width / POINT, drawing.height / POINT))
        self.play(
            [f"q {1 / POINT:.7f} 0 0 {-1 / POINT:.7f} 0 {drawing.height / POINT:.4f} cm", *program, "Q"]
        )

    def play(self, program: Program) -> None:
        for step in program:
            if type(step) is str:
                self.canvas.addLiteral(step)
            elif isinstance(step, Image):
                self.canvas.drawImage(self.pictures(step.picture), 0, 0, 1, 1)
            else:
                self.canvas.doForm(str(step))

    def program(self, group: Group) -> Program:
        if (known := self.programs.get(group)) is not None:
            return known
        program: Program = [f"q {_outline(group.clip)} W n"] if group.clip else []
        for item in group.items:
            if type(item) is Place:
                if inner := self.program(item.group):
                    program += (_placing(*item[1:]), *inner, "Q") if item[1:] != (0, 0, 0, 1) else inner
            elif type(item) is Text:
                program.append(self.text(item))
            elif type(item) is Path:
                program.append(_path(item))
            elif type(item) is Image:
                x, y, width, height, _ = item
                program += (f"q {_n(width)} 0 0 {_n(-height)} {_n(x)} {_n(y + height)} cm", item, "Q")
        program += ["Q"] if group.clip else []
        if (uses := self.uses[group]) > 1:
            size = sum(len(step) if isinstance(step, str) else 24 for step in program)
            program = self.programs[group] = (
                self.form(program) if (uses - 1) * (size - 60) > FORM_COST else program
            )
        return program

    def form(self, program: Program) -> Program:
        self.forms += 1
        self.canvas.beginForm(str(self.forms), -1300, -1300, 1300, 1300)
        self.play(program)
        self.canvas.endForm()
        return [self.forms]

    def text(self, text: Text) -> str:
        em, ink = text.size * POINT, f"{_colour(text.colour)} rg"
        at = f"{_n(text.x)} {_n(text.y)}"
        if text.glyphs is None:
            spacing = f"{_n(text.tracking, 3)} Tc " if text.tracking else ""
            shown = self.shown(text.text, text.face, em)
            return f"BT {ink} 1 0 0 -1 {at} Tm {spacing}{shown}{' 0 Tc' if spacing else ''} ET"
        carrier = self.shown(" ", _embedded(text.face, self.theme), em)
        return (
            f"q {ink} {_n(em, 4)} 0 0 {_n(em, 4)} {at} cm {_outline(text.glyphs)} f Q "
            f"/Span <</ActualText <FEFF{text.text.encode('utf-16-be').hex()}>>> BDC "
            f"BT 1 0 0 -1 {at} Tm {carrier} ET EMC"
        )

    def shown(self, text: str, face: Face, em: float) -> str:
        font, document = _font(face.path), self.canvas._doc
        return " ".join(
            f"{font.getSubsetInternalName(subset, document)} {em:.4f} Tf "
            f"({codes.decode('latin-1').translate(_ESCAPES)}) Tj"
            for subset, codes in font.splitString(text, document)
        )


def _uses(pages: Sequence[Group]) -> Counter[Group]:
    """How often each group is placed, counting each group that holds it once."""
    uses: Counter[Group] = Counter()
    waiting = list(pages)
    for group in waiting:
        for item in group.items:
            if type(item) is Place:
                count = uses[item.group] = uses.get(item.group, 0) + 1
                if count == 1:
                    waiting.append(item.group)
    return uses


def _tick_boxes(canvas: Any, drawing: Group, page: int) -> None:
    """Forms cannot hold annotations, so these are laid over the page."""
    fields = ((item, at) for item, at in leaves(drawing) if isinstance(item, Field))
    for number, (field, at) in enumerate(fields, 1):
        left, _, _, bottom = at.bounds((field.x, field.y, field.x + field.side, field.y + field.side))
        canvas.acroForm.checkbox(
            name=f"box-{page}-{number}",
            x=left / POINT,
            y=(drawing.height - bottom) / POINT,
            size=round(field.side / POINT, 2),
            buttonStyle="cross",
            borderWidth=0,
            fillColor=None,
            borderColor=None,
            fieldFlags="",
        )
