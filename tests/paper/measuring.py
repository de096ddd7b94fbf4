"""Plain pieces that can be told apart in a PDF by their colours, and a printer to put them through."""

import io
from typing import NamedTuple

import pdfplumber

from aidgen.aids.piece import Piece
from aidgen.drawing.items import DrawnPath, Group
from aidgen.drawing.shapes import cut_line, rectangle
from aidgen.drawing.style import Style
from aidgen.export.pdf import to_pdf
from aidgen.files.workspace import DiskWorkspace
from aidgen.paper.footer import Footer
from aidgen.paper.pages import impose
from aidgen.paper.printer import offset_for
from aidgen.print_options import PrintOptions
from tests.drawing.making import default_theme
from tests.reading_back import MM

POKER = 63.5, 88.9
FRONT, BACK = 10, 20
BODY, CORNER = 30, 40


def face(number, side, size, shape="square"):
    """Its body, and a spot in its top left corner that shows which way up it lies."""
    parts = {BODY: cut_line(shape, *size), CORNER: rectangle(1, 1, 2, 2)}
    return Group(
        *size, [DrawnPath(line, f"#{side:02X}{number:02X}{part:02X}") for part, line in parts.items()]
    )


def cards(count, size=POKER, **more):
    return [Piece(f"Card {n}", face(n, FRONT, size), face(n, BACK, size), **more) for n in range(count)]


def imposed(pieces, **options):
    settings, theme = PrintOptions.of(None, options), default_theme()
    return impose(
        pieces, settings, Footer("A test · core rules", Style(theme)), offset_for(DiskWorkspace(), settings)
    )


def pages_of(pieces, **options):
    pdf = to_pdf(imposed(pieces, **options), "Test", default_theme())
    return pdfplumber.open(io.BytesIO(pdf)).pages


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, found):
        return cls(*(found[key] / MM for key in ("x0", "top", "x1", "bottom")))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def moved(self, move):
        xs, ys = zip(move(self.left, self.top), move(self.right, self.bottom), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))


def size_of(page):
    return page.width / MM, page.height / MM


def found(page, side, part=BODY):
    """Where that part of each piece lies, by the piece's number."""
    filled = (each for each in (*page.rects, *page.curves) if each["fill"])
    colours = (([round(n * 255) for n in each["non_stroking_color"]], each) for each in filled)
    return {rgb[1]: Box.of(each) for rgb, each in colours if rgb[::2] == [side, part]}


def strokes(page, weight):
    """The straight lines of about this weight in millimetres."""
    return [Box.of(line) for line in page.lines if abs(line["linewidth"] / MM - weight) < 0.005]


class Printer(NamedTuple):
    """It feeds sheets upright, and misplaces each back by `drift`, as seen looking at that back."""

    flip: str
    drift: tuple[float, float] = (0, 0)
    clockwise: bool = False  # Which way it turns a landscape page.

    def lands(self, page, back=False):
        """From a point of the page to where it is seen through the sheet, from the front."""
        width, height = size_of(page)
        short, long = sorted((width, height))

        def move(x, y):
            if width > height:
                x, y = (height - y, x) if self.clockwise else (y, width - x)
            if not back:
                return x, y
            x, y = x + self.drift[0], y + self.drift[1]
            return (short - x, y) if self.flip == "long-edge" else (x, long - y)

        return move

    def worst_miss(self, pages):
        misses = []
        for front, back in zip(pages[::2], pages[1::2], strict=True):
            fronts, backs = found(front, FRONT), found(back, BACK)
            assert fronts and fronts.keys() == backs.keys()
            for number, box in fronts.items():
                one, other = box.moved(self.lands(front)), backs[number].moved(self.lands(back, True))
                misses += (abs(a - b) for a, b in zip(one, other, strict=True))
        return max(misses)
