"""A ship's tag, name and subtitle."""

from dataclasses import dataclass
from functools import lru_cache

from typing_extensions import override

from aidgen.aids.blocks.base import Block
from aidgen.aids.evaluator import Evaluator
from aidgen.aids.portrait import Portrait, game_portrait
from aidgen.drawing.arranging import stacked
from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import ground, rule
from aidgen.drawing.shapes import polygon, rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.theme import Theme
from aidgen.drawing.typeset import baseline, fitted, measure, phrase, shrunk
from aidgen.fleet.model import Ship
from aidgen.formulas.formula import Names
from aidgen.rules.schema.blocks import HeaderBlock

# The badge's side in millimetres, and the sizes of the tag, the name and the subtitle.
_SIZES = {"large": (14, 15, 23, 9.5), "normal": (10, 11, 16, 7.8), "line": (5.6, 9, 11, 7)}
_PICTURE_LENGTHS = (2.2, 1.6, 1.1)  # In badges. A picture is as long as the words beside it allow.


def bind(spec: HeaderBlock, scope: Names, evaluator: Evaluator) -> Block:
    """The ship's header or, on a blank sheet, room to write one."""
    if not evaluator.has_ship:
        return Header(
            "", "", "", evaluator.say(spec.subtitle, scope) if evaluator.shipless else "", spec.style
        )
    subtitle = evaluator.say(spec.subtitle, scope, mark=True)
    picture = game_portrait(scope, evaluator) if spec.picture is None or spec.picture(scope) else None
    return Header(scope["tag"], scope["side_colour"], scope["name"], subtitle, spec.style, picture)


def continued(ship: Ship) -> Block:
    """The head of a further sheet or strip."""
    return Header(ship.tag, ship.scope["side_colour"], ship.name, "continued", "line")


@lru_cache(maxsize=256)
def _badge_ground(colour: str, width: float, height: float, theme: Theme) -> tuple[Item, ...]:
    cut, rim = height * 0.25, min(1.3, height * 0.1)
    shape = polygon((0, 0), (width, 0), (width, height - cut), (width - cut, height), (0, height))
    if not colour:
        return (DrawnPath(shape, None, theme.rule),)
    return tuple(ground(shape, rectangle(rim, rim, width - 2 * rim, height - 2 * rim, cut), colour, theme))


def badge(tag: str, colour: str, side: float, pen: Pen) -> Group:
    """A square with a clipped corner, which widens for a long tag."""
    pen = pen.inked(pen.theme.text_on(colour)) if colour else pen
    words = phrase(tag, shrunk(tag, pen, side * 0.76, pen.size * 0.7))
    height = max(side, words.height + 1.2)
    width = max(height, round(words.width + side * 0.24 + 0.5))
    return Group(
        width,
        height,
        [*_badge_ground(colour, width, height, pen.theme), words.centred(width / 2, height / 2)],
    )


@dataclass(eq=False)
class Header(Block):
    """A badge with the tag, beside the name and subtitle, and then the picture."""

    tag: str
    colour: str
    name: str
    subtitle: str
    look: str
    picture: Portrait | None = None

    @property
    @override
    def first_words(self) -> str:
        return self.name

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        side, tag_size, name_size, subtitle_size = _SIZES[self.look]
        side *= style.scale * style.theme.sizes.type_scale
        mark = badge(self.tag, self.colour, side, style.pen(tag_size, "heavy", label=True))
        logo = _logo(style.theme, side, width / 4) if self.look != "line" else EMPTY
        left = mark.width + side * 0.26
        room = width - left - (logo.width and logo.width + 2)
        pens = style.pen(name_size, "heavy"), style.pen(subtitle_size, colour=style.theme.muted)
        picture = self._picture(side, room - self._wanted(*pens), room, style.scale)
        words = self._words(room - (picture.width and picture.width + 1.5), *pens)
        height = max(mark.height, words.height)
        items = [
            Placed(mark),
            Placed(words, left, (height - words.height) / 2),
            Placed(picture, left + room - picture.width),
            Placed(logo, width - logo.width),
        ]
        return Group(width, height, items)

    def _wanted(self, name: Pen, subtitle: Pen) -> float:
        """The width in which the words take their fewest lines."""
        widths = measure(self.name, name), measure(self.subtitle, subtitle)
        return sum(widths) + 3 if self.look == "line" else max(widths)

    def _picture(self, side: float, spare: float, room: float, scale: float) -> Group:
        """It lies bow to the right, and leaves a narrow header to the name."""
        if self.picture is None or room < 2.5 * side:
            return EMPTY
        lengths = [side * times for times in _PICTURE_LENGTHS]
        length = next((each for each in lengths if each + 1.5 <= spare), lengths[-1])
        return self.picture.shrunk(length / scale, side / scale, scale, bow_right=True)

    def _words(self, room: float, name: Pen, subtitle: Pen) -> Group:
        if not self.name:
            line = Group(room, name.line + 2, [rule(0, name.line + 2, room, name.theme.rule)])
            return stacked([line, fitted(self.subtitle, subtitle, room)], room) if self.subtitle else line
        if self.look == "line" and measure(self.name, name) + 3 + measure(self.subtitle, subtitle) <= room:
            aside = phrase(self.subtitle, subtitle)
            at = Placed(aside, room - aside.width, baseline(name) - baseline(subtitle))
            return Group(room, name.line, [Placed(phrase(self.name, name)), at])
        title = fitted(self.name, name, room, least=round(name.size * 0.62))
        return stacked([title, fitted(self.subtitle, subtitle, room, least=subtitle.size * 0.85)], room)


def _logo(theme: Theme, height: float, widest: float) -> Group:
    return picture_within(theme.logo, widest, height) if theme.logo else EMPTY
