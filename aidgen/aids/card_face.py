"""Drawing a card: its head, its body, and its back."""

from collections.abc import Sequence
from typing import NamedTuple

from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.flow import attempts, fits, last_resorts, run_on
from aidgen.drawing.arranging import stacked
from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import EMPTY, DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.paint import ground, rule, square_icon, swatch
from aidgen.drawing.shapes import circle, polygon, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import fitted, measure, paragraph, phrase
from aidgen.files.sizes import Size

SAFE = 3.6
CARD_SCALE = 9 / 7.8  # Rule text is 9 pt on a card.
SHRINKING = (1, 0.94, 0.88, 0.82, 0.775)
ENLARGING = (1.45, 1.3, 1.15)  # A card in a colour lies on the table, and is read from further off.
PLAIN = "tint"


class Card(NamedTuple):
    """What one card says."""

    title: str
    kicker: str
    corner: str
    colour: str
    icon: str
    pips: int
    blocks: Sequence[Block]
    optional: int
    foot: str


class CardMaker:
    """Draws cards of one size."""

    def __init__(self, size: Size, bleed: float, in_force: str, game: str, style: Style) -> None:
        (self.width, self.height), self.bleed, self.game = size, bleed, game
        self.room, self.theme = self.width - 2 * SAFE, style.theme
        self.style = style.tighter(CARD_SCALE * max(1, min(self.width / 63.5, self.height / 88.9)), 0)
        pen = style.pen(6, colour=style.theme.muted, label=True).breaking()
        brief = in_force.removeprefix(f"{game} · ")  # On a narrow card the game goes without saying.
        self.footer = paragraph(in_force if measure(in_force, pen) <= self.room else brief, pen, self.room)
        self.bottom = self.height - 3 - self.footer.height - 0.8

    def faces(self, card: Card) -> list[Group]:
        """One face if it can be made to fit, and otherwise as few as it needs."""
        whole, styles = BlockColumn(card.blocks), attempts(self.style, card.optional, SHRINKING)
        try:
            head = self._head(card, "", self.style)
            for style in (*self._enlarged(card), *styles):
                foot = self._foot(card, min(style, self.style, key=lambda each: each.scale))
                if fits(whole, self.room, self.bottom - head.height - foot.height, style):
                    return [self._face(head, whole, foot, style)]
            return self._run_on(card, styles[-2])
        except NoRoom:
            return self._run_on(card, last_resorts(styles[-1], card.optional)[0], plain=True)

    def _enlarged(self, card: Card) -> list[Style]:
        return [self.style.tighter(scale, 0) for scale in ENLARGING] if card.colour else []

    def _run_on(self, card: Card, style: Style, plain: bool = False) -> list[Group]:
        head_style = style if plain else self.style
        height = self.bottom - self._head(card, "88/88", head_style).height
        if plain and height < self.height / 2:  # On a small card in large type, the title alone must do.
            moved = " · ".join(filter(None, (card.kicker, card.corner)))
            card = card._replace(kicker="", corner="", blocks=[*_small(moved), *card.blocks])
            height = self.bottom - self._head(card, "88/88", head_style).height
        columns = run_on([*card.blocks, *_small(card.foot)], self.room, [height], style) or [BlockColumn([])]
        counts = (f"{number}/{len(columns)}" if columns[1:] else "" for number in range(1, len(columns) + 1))
        heads = (self._head(card, count, head_style) for count in counts)
        return [self._face(head, column, EMPTY, style) for head, column in zip(heads, columns, strict=True)]

    def _face(self, head: Group, body: BlockColumn, foot: Group, style: Style) -> Group:
        drawn = body.draw(self.room, style, self.bottom - head.height - foot.height)
        items = [
            Placed(head),
            Placed(drawn, SAFE, head.height),
            Placed(foot, SAFE, self.bottom - foot.height),
        ]
        return Group(self.width, self.height, [*items, Placed(self.footer, SAFE, self.bottom + 0.8)])

    def _foot(self, card: Card, style: Style) -> Group:
        if not card.foot:
            return EMPTY
        words = paragraph(card.foot, style.small, self.room)
        items: list[Item] = [rule(0, 1.2, self.room, self.theme.rule), Placed(words, 0, 2)]
        return Group(self.room, words.height + 2.3, items)

    def _head(self, card: Card, count: str, style: Style) -> Group:
        """A band of colour that runs off the top and sides, with the gap under it."""
        colour = card.colour or PLAIN
        ink = self.theme.text_on(colour)
        small = style.caption.inked(ink)
        corner = " · ".join(filter(None, (card.corner, count)))
        kicker, aside = card.kicker.upper(), phrase(corner, small._replace(tracking=0))
        if measure(kicker, small) + 2 + aside.width <= self.room:
            line = [Placed(phrase(kicker, small)), Placed(aside, self.room - aside.width)]
            top = Group(self.room, small.line * bool(kicker or corner), line)
        else:
            top = paragraph(f"{card.kicker} · {corner}".strip(" ·"), small._replace(tracking=0), self.room)
        pen = style.pen(14.5 if card.colour else 12, "heavy", ink)
        marks = self._marks(card, pen.em, ink)
        title = fitted(card.title, pen, self.room - (marks.width and marks.width + 1.5), least=pen.size * 0.7)
        row = max(title.height, marks.height)
        items = [
            Placed(title, 0, (row - title.height) / 2),
            Placed(marks, self.room - marks.width, (row - marks.height) / 2),
        ]
        words = stacked([top, Group(self.room, row, items)], self.room)
        tall, out, notch = 3 + words.height + 1.4, self.bleed, 2.2
        right = self.width + out
        band = polygon(
            (-out, -out), (right, -out), (right, tall - notch - out), (self.width - notch, tall), (-out, tall)
        )
        if self.theme.line_only:
            painted = swatch(rectangle(SAFE, tall - 1, self.room, 1.6), card.colour or "grey", self.theme)
        else:
            painted = swatch(band, colour, self.theme)
        return Group(self.width, tall + 2.4, [*painted, Placed(words, SAFE, 3)])

    def _marks(self, card: Card, em: float, ink: str) -> Group:
        """Pips for a level, or else the card's icon."""
        if card.pips:
            pitch = min(3.4, self.room / 3 / card.pips)
            dots = (
                DrawnPath(circle((n + 0.5) * pitch, pitch / 2, pitch * 0.4), ink) for n in range(card.pips)
            )
            return Group(card.pips * pitch, pitch, dots)
        if card.icon and self.room > 9 * em:
            return square_icon(card.icon, em * 1.1, self.theme, ink)
        return EMPTY

    def back(self, card: Card) -> Group:
        """Its edge is one flat colour, so that a printer's drift does not show."""
        theme, colour, out = self.theme, card.colour or PLAIN, self.bleed
        ink, inset = theme.text_on(colour), 5.0
        inner = rectangle(inset, inset, self.width - 2 * inset, self.height - 2 * inset, 2.5)
        whole = rectangle(-out, -out, self.width + 2 * out, self.height + 2 * out)
        border = rectangle(3, 3, self.width - 6, self.height - 6, 4)
        if theme.line_only:
            items = ground(border, inner, card.colour or "grey", theme)
        else:
            items = ground(whole, inner, colour, theme)
        room = self.width - 2 * inset - 3
        emblem, pen = self._emblem(card, room, ink), self.style.pen(13, "heavy", ink).breaking()
        title = fitted(card.kicker or card.title, pen, room, "centre", 12)
        game = paragraph(self.game, self.style.body.inked(ink).breaking(), room, "centre")
        centred = Group(room, emblem.height, [emblem.centred(room / 2, emblem.height / 2)])
        words = stacked([centred, stacked([title, game], room)], room, 3)
        items += [DrawnPath(inner, None, ink, 0.3), words.centred(self.width / 2, self.height / 2)]
        return Group(self.width, self.height, items)

    def _emblem(self, card: Card, room: float, ink: str) -> Group:
        """The theme's logo, or else the card's icon."""
        side = min(self.width, self.height) * 0.32
        if self.theme.logo:
            return picture_within(self.theme.logo, room, side)
        return square_icon(card.icon, side, self.theme, ink) if card.icon else EMPTY


def _small(text: str) -> list[Block]:
    return [Paragraphs([text], "small")] if text else []
