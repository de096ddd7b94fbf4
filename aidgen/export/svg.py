"""SVG in millimetres: of a page, of one block for a document to embed, and of the cuts alone."""

import base64
from html import escape

from aidgen.drawing.fonts import Face
from aidgen.drawing.items import POINT, DrawnPath, Group, Image, Item, Placed, TextRun
from aidgen.drawing.shapes import Outline
from aidgen.files.pictures import Picture
from aidgen.paper.pages import Page

CUT_COLOUR = "#FF0000"  # What laser cutters take for a cut.
_ENLARGED = 100  # Browsers round small font sizes, which left a line 0.7% short. So text is scaled down.


def _n(number: float) -> str:
    return f"{number:.4f}".rstrip("0").rstrip(".")


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def picture_url(picture: Picture) -> str:
    return data_url(picture.media_type, picture.data)


def family(face: Face) -> str:
    """The CSS family that stands for one face."""
    return "".join(letter if letter.isalnum() else "-" for letter in face.path.stem)


def font_face(face: Face, text: str) -> str:
    """A CSS rule that carries the face, cut down to this text."""
    return f"@font-face{{font-family:'{family(face)}';src:url({data_url('font/ttf', face.subset(text))})}}"


def _d(shape: Outline) -> str:
    return "".join(
        f"M{_n(n[0])} {_n(n[1])}h{_n(n[2])}v{_n(n[3])}h{_n(-n[2])}Z"
        if kind == "R"
        else kind + " ".join(map(_n, n))
        for kind, *n in shape.segments
    )


def _opening(width: float, height: float, overhang: float = 0) -> str:
    wide, tall = _n(width + 2 * overhang), _n(height + 2 * overhang)
    box = f"{_n(-overhang)} {_n(-overhang)} {wide} {tall}"
    size = f'width="{wide}mm" height="{tall}mm" viewBox="{box}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-miterlimit="10">'  # The limit that PDF has.
    )


class SvgWriter:
    """Writes groups, and notes the characters that each face sets, for whoever supplies the fonts."""

    def __init__(self) -> None:
        self.letters: dict[Face, set[str]] = {}
        self._written: dict[Group, str] = {}

    def block(self, group: Group, overhang: float = 0.3) -> str:
        """For a document that has the fonts. `overhang` keeps strokes on the group's edge whole."""
        return f"{_opening(group.width, group.height, overhang)}{self.inner(group)}</svg>"

    def font_faces(self) -> str:
        return "".join(font_face(face, "".join(sorted(used))) for face, used in self.letters.items())

    def inner(self, group: Group) -> str:
        if group not in self._written:
            name = f"clip{len(self._written)}"
            self._written[group] = ""
            inner = "".join(map(self._item, group.items))
            if group.clip:
                clip = f'<clipPath id="{name}"><path d="{_d(group.clip)}"/></clipPath>'
                inner = f'{clip}<g clip-path="url(#{name})">{inner}</g>'
            self._written[group] = inner
        return self._written[group]

    def _item(self, item: Item) -> str:
        match item:
            case Placed(group, x, y, turn, scale) if inner := self.inner(group):
                more = (f" rotate({_n(turn)})" if turn else "") + (
                    f" scale({_n(scale)})" if scale != 1 else ""
                )
                return (
                    f'<g transform="translate({_n(x)} {_n(y)}){more}">{inner}</g>'
                    if x or y or more
                    else inner
                )
            case DrawnPath():
                return _path(item)
            case TextRun():
                return self._text(item)
            case Image(x, y, width, height, picture):
                box = f'x="{_n(x)}" y="{_n(y)}" width="{_n(width)}" height="{_n(height)}"'
                return f'<image {box} preserveAspectRatio="none" href="{picture_url(picture)}"/>'
        return ""

    def _text(self, text: TextRun) -> str:
        em, words, at = text.size * POINT, escape(text.text), f"translate({_n(text.x)} {_n(text.y)})"
        if text.glyphs:
            look = f'fill="{text.colour}" aria-label="{words}"'
            return f'<path transform="{at} scale({_n(em)})" d="{_d(text.glyphs)}" {look}/>'
        self.letters.setdefault(text.face, set()).update(text.text)
        families = f"'{family(text.face)}', '{text.face.family}', sans-serif"
        spacing = f' letter-spacing="{_n(text.tracking * _ENLARGED)}"' if text.tracking else ""
        return (
            f'<text transform="{at} scale({1 / _ENLARGED})" font-family="{families}" '
            f'font-size="{_n(em * _ENLARGED)}" fill="{text.colour}"{spacing} '
            f'xml:space="preserve">{words}</text>'
        )


def _path(path: DrawnPath) -> str:
    look = f'fill="{path.fill or "none"}"' + ' fill-rule="evenodd"' * path.even_odd
    if path.stroke:
        look += f' stroke="{path.stroke}" stroke-width="{_n(path.weight)}"'
        look += ' stroke-linecap="round" stroke-linejoin="round"' * path.rounded
        look += f' stroke-dasharray="{" ".join(map(_n, path.dash))}"' if path.dash else ""
    return f'<path d="{_d(path.outline)}" {look}/>'


# The display list is measured with no kerning or ligatures, so a viewer must add none.
TEXT_STYLE = (
    "text{font-kerning:none;font-variant-ligatures:none;white-space:pre;text-rendering:geometricPrecision}"
)


def to_svg(page: Group, title: str) -> bytes:
    """A page that stands alone, with its fonts in it."""
    writer = SvgWriter()
    inner = writer.inner(page)
    head = f"<title>{escape(title)}</title><style>{writer.font_faces()}{TEXT_STYLE}</style>"
    paper = f'<rect width="{_n(page.width)}" height="{_n(page.height)}" fill="#FFFFFF"/>'
    return f"{_opening(page.width, page.height)}{head}{paper}{inner}</svg>\n".encode()


def cut_outlines(page: Page) -> bytes:
    """Closed outlines at true size, without bleed, where the pieces lie on the printed page."""
    paths = (
        f'<path transform="translate({_n(x)} {_n(y)})" d="{_d(piece.edge)}"/>\n' for piece, x, y in page.spots
    )
    turn = f' transform="translate(0 {_n(page.drawing.height)}) rotate(-90)"' if page.turned else ""
    group = f'<g fill="none" stroke="{CUT_COLOUR}" stroke-width="0.1"{turn}>\n{"".join(paths)}</g>'
    return f"{_opening(page.drawing.width, page.drawing.height)}{group}</svg>\n".encode()
