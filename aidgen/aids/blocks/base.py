"""What every bound block can do, and the heading that any of them may have."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar, cast

from typing_extensions import override

from aidgen import markup
from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import EMPTY, Group, Item, Placed
from aidgen.drawing.paint import rule
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import baseline, fitted, measure, paragraph, phrase
from aidgen.rules.schema.places import DiagramPlace

UNDER_HEADING = 1.1


class Block:
    """Words and numbers ready to draw. Ships that agree on a block share the object, and so its layouts."""

    _layouts: dict[tuple[float, Style, float | None], Group]
    _heights: dict[tuple[float, Style], float]

    def __new__(cls, *_: Any, **__: Any) -> Self:
        """Gives each block its own layouts, which a copy made by `replace` must not share."""
        block = super().__new__(cls)
        block._layouts, block._heights = {}, {}
        return block

    @property
    def grows(self) -> bool:
        """Whether it takes spare height."""
        return False

    @property
    def rank(self) -> int:
        """1 for the first optional block to give way, 2 for the next; 0 if it never does."""
        return 0

    @property
    def length(self) -> int:
        """How many rows, lines or levels it has, between which it can continue elsewhere."""
        return 1

    @property
    def first_words(self) -> str:
        """Something by which a user will know the block, if it has any."""
        return ""

    @property
    def has_headings(self) -> bool:
        """Whether it has column headings, which may stand on its title's line."""
        return False

    def narrowest(self, style: Style) -> float:
        """The width under which it is of no use, even if it could be drawn."""
        return 2

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        """`height` is None for the least height, and is given only to blocks that grow."""
        raise NotImplementedError

    def part(self, start: int, stop: int) -> "Block":
        """A block of only these of its rows, lines or levels."""
        return self

    def unwrapped(self) -> Sequence["Block"]:
        """Smaller blocks that say the same, for when it cannot stand whole."""
        return ()

    def measure(self, width: float, style: Style) -> float:
        """Its least height. Blocks that are costly to draw work this out without drawing."""
        return self.laid(width, style).height

    def laid(self, width: float, style: Style, height: float | None = None) -> Group:
        """It drawn at this width, once for all the ships that share it."""
        key = width, style, height if height and self.grows else None
        if (group := self._layouts.get(key)) is None:
            group = self._layouts[key] = self.draw(*key)
        return group

    def least(self, width: float, style: Style) -> float:
        """Its least height at this width, worked out once."""
        key = width, style
        if (least := self._heights.get(key)) is None:
            least = self._heights[key] = self.measure(width, style)
        return least

    def beside_title(
        self, width: float, style: Style, taken: float, height: float | None
    ) -> tuple[Group, Group] | None:
        """Column headings that fit on the title's own line, and the block without them."""
        return None


B = TypeVar("B", bound=Block)


def alike(kind: type[B], *fields: Hashable) -> B:
    """The block with these fields. Ships that differ often come to equal blocks, which then share layouts."""
    return cast(B, _recent(kind, *fields))


@drawing_cache(2048)
def _recent(kind: Callable[..., Block], *fields: Hashable) -> Block:
    return kind(*fields)


def capitals(words: str) -> str:
    """In capitals, unless they hold the name of an icon."""
    return words if markup.ICON_OPEN in words else words.upper()


@drawing_cache(4096)
def heading(title: str, note: str, width: float, style: Style) -> Group:
    """A title over a rule, with its note at the right or, if that is too long, under it."""
    words = capitals(title)
    pen, taken = style.heading, measure(words, style.heading)
    head = fitted(words, pen, width, least=pen.size)
    items: list[Item] = [Placed(head)]
    y = max(head.height, pen.line) + 0.35
    items.append(rule(0, y, width, style.theme.ink, 0.25))
    if note and taken + 1.5 + measure(note, style.note) <= width:
        aside = phrase(note, style.note)
        items.append(Placed(aside, width - aside.width, baseline(pen) - baseline(style.note)))
    elif note:
        under = paragraph(note, style.note, width)
        items.append(Placed(under, 0, y + 0.5))
        y += under.height
    return Group(width, y + UNDER_HEADING, items)


@dataclass(eq=False)
class Titled(Block):
    """Another block under a heading, with its width, its place on a diagram and its turn to give way."""

    body: Block
    title: str = ""
    note: str = ""
    optional: int = 0
    width: float | None = None
    spot: DiagramPlace | None = None
    narrows: bool = False  # It keeps to its width by itself, as no row holds it.

    @property
    @override
    def first_words(self) -> str:
        return self.title or self.body.first_words

    @override
    def narrowest(self, style: Style) -> float:
        return self.body.narrowest(style)

    def _own(self, width: float, style: Style) -> float:
        return min(width, self.width * style.theme.sizes.type_scale) if self.narrows and self.width else width

    @property
    @override
    def grows(self) -> bool:
        return self.body.grows

    @property
    @override
    def rank(self) -> int:
        return self.optional

    @property
    @override
    def length(self) -> int:
        return self.body.length

    @override
    def part(self, start: int, stop: int) -> Block:
        return replace(self, body=self.body.part(start, stop))

    @override
    def unwrapped(self) -> Sequence[Block]:
        inner = self.body.unwrapped()
        return [replace(self, body=inner[0]), *inner[1:]] if inner else ()

    def _head(self, width: float, style: Style) -> Group:
        return heading(self.title, self.note, width, style) if self.title or self.note else EMPTY

    def _beside_title(self, width: float, style: Style, height: float | None) -> tuple[Group, Group] | None:
        if not self.body.has_headings:
            return None
        taken = measure(self.title.upper(), style.heading) if self.title and not self.note else width
        return self.body.beside_title(width, style, taken, height)

    @override
    def measure(self, width: float, style: Style) -> float:
        if not self.grows or self.body.has_headings:
            return super().measure(width, style)
        width = self._own(width, style)
        body = self.body.least(width, style)
        return body and body + self._head(width, style).height

    @override
    def draw(self, width: float, style: Style, height: float | None) -> Group:
        width = self._own(width, style)
        head = self._head(width, style)
        room = height and max(0.01, height - head.height)
        columns, body = self._beside_title(width, style, room) or (EMPTY, self.body.laid(width, style, room))
        if head is EMPTY or not body.height:
            return body
        items = [Placed(head), Placed(body, 0, head.height)]
        if columns.items:
            items.insert(1, Placed(columns, 0, baseline(style.heading) - baseline(style.label)))
        return Group(width, head.height + body.height, items)
