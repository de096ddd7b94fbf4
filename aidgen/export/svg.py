"""SVG in millimetres: of a page, of one block for a document to embed, and of the cuts alone."""

from html import escape

from aidgen.drawing.artwork import picture_at
from aidgen.drawing.cuts import cuts_round
from aidgen.drawing.fonts import Face
from aidgen.drawing.items import POINT, DrawnPath, Group, Image, Item, Placed, TextRun
from aidgen.drawing.svg_elements import path_data, path_element, svg_number, svg_opening
from aidgen.files.bitmaps import data_url
from aidgen.files.pictures import Picture
from aidgen.paper.pages import Page

CUT_COLOUR = "#FF0000"  # What laser cutters take for a cut.
CUT_WEIGHT = 0.025  # Their drivers engrave a thicker line, and do not cut it.
_PAGE_WIDTH = 200  # Millimetres: how large a template may show a picture.
_ENLARGED = 100  # Browsers round small font sizes, which left a line 0.7% short. So text is scaled down.


def picture_url(picture: Picture) -> str:
    """An address that holds the picture. For an SVG, that is our own drawing of it, at the same size."""
    if not picture.svg:
        return data_url(picture.media_type, picture.data)
    scale = _PAGE_WIDTH / max(picture.width, picture.height)
    drawn = picture_at(picture, picture.width * scale, picture.height * scale)
    size = f'viewBox="0 0 {svg_number(drawn.width)} {svg_number(drawn.height)}"'
    if picture.has_size:
        size += f' width="{svg_number(picture.width)}" height="{svg_number(picture.height)}"'
    return data_url("image/svg+xml", f"{svg_opening(size)}{SvgWriter().inner(drawn)}</svg>".encode())


def family(face: Face) -> str:
    """The CSS family that stands for one face."""
    return "".join(letter if letter.isalnum() else "-" for letter in face.name)


def font_face(face: Face, text: str) -> str:
    """A CSS rule that carries the face, cut down to this text."""
    return f"@font-face{{font-family:'{family(face)}';src:url({data_url('font/ttf', face.subset(text))})}}"


def _opening(width: float, height: float, overhang: float = 0) -> str:
    wide, tall = svg_number(width + 2 * overhang), svg_number(height + 2 * overhang)
    box = f"{svg_number(-overhang)} {svg_number(-overhang)} {wide} {tall}"
    return svg_opening(f'width="{wide}mm" height="{tall}mm" viewBox="{box}"')


class SvgWriter:
    """Writes groups, and notes the characters that each face sets, for whoever supplies the fonts."""

    def __init__(self) -> None:
        self.letters: dict[Face, set[str]] = {}
        self._written: dict[Group, str] = {}

    def block(self, group: Group, overhang: float = 0.3) -> str:
        """For a document that has the fonts. `overhang` keeps strokes on the group's edge whole."""
        return f"{_opening(group.width, group.height, overhang)}{self.inner(group)}</svg>"

    def font_faces(self) -> str:
        """CSS that carries each face that has been used, with only the characters that it set."""
        return "".join(font_face(face, "".join(sorted(used))) for face, used in self.letters.items())

    def inner(self, group: Group) -> str:
        """The elements that draw a group's items."""
        if group not in self._written:
            name = f"clip{len(self._written)}"
            self._written[group] = ""
            inner = "".join(map(self._item, group.items))
            if group.clip:
                clip = f'<clipPath id="{name}"><path d="{path_data(group.clip)}"/></clipPath>'
                inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
            self._written[group] = inner
        return self._written[group]

    def _item(self, item: Item) -> str:
        match item:
            case Placed():
                return self._placed(item)
            case DrawnPath():
                return path_element(item)
            case TextRun():
                return self._text(item)
            case Image():
                return self._image(item)
        return ""

    def _placed(self, placed: Placed) -> str:
        group, x, y, turn, scale = placed
        inner = self.inner(group)
        if not inner or not (x or y or turn or scale != 1):
            return inner
        transform = f"translate({svg_number(x)} {svg_number(y)})"
        if turn:
            transform += f" rotate({svg_number(turn)})"
        if scale != 1:
            transform += f" scale({svg_number(scale)})"
        return f'<g transform="{transform}">{inner}</g>'

    def _image(self, image: Image) -> str:
        x, y, width, height, picture = image
        box = f'x="{svg_number(x)}" y="{svg_number(y)}"'
        box += f' width="{svg_number(width)}" height="{svg_number(height)}"'
        return f'<image {box} preserveAspectRatio="none" href="{picture_url(picture)}"/>'

    def _text(self, text: TextRun) -> str:
        em, words, at = (
            text.size * POINT,
            escape(text.text),
            f"translate({svg_number(text.x)} {svg_number(text.y)})",
        )
        if text.glyphs:
            look = f'fill="{text.colour}" aria-label="{words}"'
            return f'<path transform="{at} scale({svg_number(em)})" d="{path_data(text.glyphs)}" {look}/>'
        self.letters.setdefault(text.face, set()).update(text.text)
        families = f"'{family(text.face)}', '{escape(text.face.family)}', sans-serif"
        spacing = f' letter-spacing="{svg_number(text.tracking * _ENLARGED)}"' if text.tracking else ""
        return (
            f'<text transform="{at} scale({1 / _ENLARGED})" font-family="{families}" '
            f'font-size="{svg_number(em * _ENLARGED)}" fill="{text.colour}"{spacing} '
            f'xml:space="preserve">{words}</text>'
        )


# The display list is measured with no kerning or ligatures, so a viewer must add none.
TEXT_STYLE = (
    "text{font-kerning:none;font-variant-ligatures:none;white-space:pre;text-rendering:geometricPrecision}"
)


def to_svg(page: Group, title: str) -> bytes:
    """A page that stands alone, with its fonts in it."""
    writer = SvgWriter()
    inner = writer.inner(page)
    head = f"<title>{escape(title)}</title><style>{writer.font_faces()}{TEXT_STYLE}</style>"
    paper = f'<rect width="{svg_number(page.width)}" height="{svg_number(page.height)}" fill="#FFFFFF"/>'
    return f"{_opening(page.width, page.height)}{head}{paper}{inner}</svg>\n".encode()


def cut_outlines(page: Page) -> bytes:
    """Cuts at true size, without bleed, where the pieces lie on the printed page.

    A piece that stands apart has a closed outline. Pieces that touch have one between them, round the block.
    """
    paths, rectangles = [], []
    for piece, x, y in page.spots:
        if piece.shape == "square":
            rectangles.append((x, y, x + piece.front.width, y + piece.front.height))
        else:
            moved = f"translate({svg_number(x)} {svg_number(y)})"
            paths.append(f'<path transform="{moved}" d="{path_data(piece.edge)}"/>\n')
    paths += [f'<path d="{path_data(cut)}"/>\n' for cut in cuts_round(rectangles)]
    turn = f' transform="translate(0 {svg_number(page.drawing.height)}) rotate(-90)"' if page.turned else ""
    group = f'<g fill="none" stroke="{CUT_COLOUR}" stroke-width="{CUT_WEIGHT}"{turn}>\n{"".join(paths)}</g>'
    return f"{_opening(page.drawing.width, page.drawing.height)}{group}</svg>\n".encode()
