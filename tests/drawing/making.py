"""Small fonts and pictures, made for a test, and ways to see how they print."""

import io
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import DrawnPath, Group, Placed
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.theme import load_theme
from aidgen.export.raster import pictures_of
from aidgen.files.pictures import read_picture
from aidgen.files.workspace import DiskWorkspace, MemoryWorkspace
from aidgen.problems import Place
from aidgen.rules.loading import Named

GROUND = (255, 208, 160)
SIDE = 100


def svg(content, head='viewBox="0 0 10 10"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {head}>{content}</svg>"


def saved(image, kind="png", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain_png(colour):
    return saved(Image.new("RGB", (60, 30), colour))


def default_theme():
    """With the machine's fonts as spares."""
    return load_theme(DiskWorkspace(), Named("default"))


def theme_of(text, files=None):
    return load_theme(MemoryWorkspace({"t.yaml": text, **(files or {})}), Named("t.yaml"))


def picture(content):
    return read_picture(MemoryWorkspace({"art": content}), Path("art"), Place("f.yaml", 3))


def seen(group, ground="#FFD0A0"):
    """A group that is `SIDE` wide or less, printed on a ground, at one pixel to the millimetre."""
    page = Group(SIDE, SIDE, [DrawnPath(rectangle(0, 0, SIDE, SIDE), ground), Placed(group)])
    (large,) = pictures_of([page], theme_of("name: Plain"), 25.4 * 3)
    return large.convert("RGB").reduce(3)


def printed_picture(content):
    return seen(picture_within(picture(content), SIDE, SIDE))


def half_clear(mode="RGBA"):
    """Blue on the left, and on the right a red that has been rubbed out."""
    image = Image.new("RGBA", (40, 40), (255, 0, 0, 0))
    image.paste((0, 0, 255, 255), (0, 0, 20, 40))
    return image.convert(mode)


def bar_font(stem=100, weight=400, variable=False, cff=False):
    """A font whose H is a bar, `stem` thousandths of an em wide, or if variable as wide as its weight."""
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder([".notdef", "space", "H"])
    builder.setupCharacterMap({32: "space", ord("H"): "H"})
    pens = {
        name: T2CharStringPen(1000, None) if cff else TTGlyphPen(None) for name in (".notdef", "space", "H")
    }
    pens["H"].moveTo((0, 0))
    for point in ((0, 700), (stem, 700), (stem, 0)):
        pens["H"].lineTo(point)
    pens["H"].closePath()
    if cff:
        builder.setupCFF("Bars", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable(
        {"familyName": "Bars", "styleName": "Regular", "psName": "Bars", "fullName": "Bars"}
    )
    builder.setupOS2(usWeightClass=weight, fsType=0)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"H": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return _file_of(builder.font)


def web_font(data, flavour):
    font = TTFont(io.BytesIO(data))
    font.flavor = flavour
    return _file_of(font)


def collection(*members):
    fonts = TTCollection()
    fonts.fonts = [TTFont(io.BytesIO(member)) for member in members]
    return _file_of(fonts)


def _file_of(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
