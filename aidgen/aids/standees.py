"""Standees: strips that fold into a tent, with a ship or a token's figure on both sides.

From the top, a strip is a flap, a face, a face and a flap. The flaps fold under and are glued together.
"""

from collections.abc import Iterator
from functools import lru_cache

from aidgen.aids.piece import Job, Piece, drawing
from aidgen.aids.portrait import Portrait, portrait
from aidgen.aids.token_words import Token
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import icon, swatch
from aidgen.drawing.shapes import polygon, polyline, rectangle
from aidgen.drawing.style import Pen, Style
from aidgen.drawing.typeset import fitted, phrase, shrunk, widest_name
from aidgen.files.sizes import Size
from aidgen.fleet.model import Ship

WIDTH, PICTURE_HEIGHT, FLAP = 38, 19, 14  # Millimetres, before the theme's `token_scale`.
SAFE = 1.2
BOW = 3  # The room for the arrowhead.
PATTERN_STRIP = 1.3
WIDEST = 2  # How many times its own width a token's strip may grow to, to keep a word whole.


def standees(job: Job) -> Iterator[Piece]:
    """One for each ship, whether or not its game has counters."""
    for ship in job.ships:
        place = ship.data.at("name")
        with drawing("its standee", place, ship):
            face = _strip(ship, job)
        piece = Piece(f"{ship.tag} {ship.name}", face, bleed=job.settings.bleed[1], ships=[ship])
        yield job.checked(piece, place)


def _strip(ship: Ship, job: Job) -> Group:
    style, bleed = job.style, job.settings.bleed[1]
    width, tall, flap = (each * style.theme.sizes.token_scale for each in (WIDTH, PICTURE_HEIGHT, FLAP))
    band = _band(ship, width, bleed, style)
    ridge = flap + band.height + tall
    room = width - 2 * SAFE - BOW, tall - 2 * SAFE
    picture = portrait(ship.scope, job.evaluator)
    art, x = _artwork(ship, picture, *room, style), SAFE + room[0] / 2
    # The far face is upside down on the paper, but its bow must point the same way as the near one's.
    far_turn = 0 if picture and picture.is_drawn else 180
    items = [
        Placed(_marks(width, tall, flap, ridge, ship.scope["side_colour"], style)),
        band.centred(width / 2, flap + band.height / 2, 180),
        art.centred(x, ridge - tall / 2, far_turn),
        art.centred(x, ridge + tall / 2),
        Placed(band, 0, ridge + tall),
    ]
    return Group(width, 2 * ridge, items)


def _artwork(ship: Ship, picture: Portrait | None, width: float, height: float, style: Style) -> Group:
    if picture:
        return picture.within(width, height, bow_right=True)
    return phrase(ship.tag, shrunk(ship.tag, style.pen(28, "heavy"), width))


def _band(ship: Ship, width: float, bleed: float, style: Style) -> Group:
    """The tag and the name on the side's colour. It grows for a long name, and a long word goes below."""
    theme, colour = style.theme, ship.scope["side_colour"]
    ink = theme.text_on(colour)
    tag = phrase(ship.tag, shrunk(ship.tag, style.pen(11, "heavy", ink), width * 0.3))
    left, pen = SAFE + tag.width + 1.5, style.pen(8, "bold", ink, label=True).breaking()
    strip = PATTERN_STRIP if theme.line_only else 0
    if width - left - SAFE < widest_name(ship.name, pen.sized(0)) <= width - 2 * SAFE:
        name = fitted(ship.name, pen, width - 2 * SAFE, least=pen.floor)
        height = strip + tag.height + name.height + 1
        words = Placed(tag, SAFE, strip + 0.3), Placed(name, SAFE, strip + 0.3 + tag.height)
    else:
        name = fitted(ship.name, pen, width - left - SAFE, least=pen.floor)
        height = strip + max(tag.height, name.height) + 1
        middle = (strip + height) / 2
        words = Placed(tag, SAFE, middle - tag.height / 2), Placed(name, left, middle - name.height / 2)
    ground = swatch(rectangle(-bleed, 0, width + 2 * bleed, strip or height), colour, theme)
    return Group(width, height, [*ground, *words])


@lru_cache(maxsize=256)
def _marks(width: float, tall: float, flap: float, ridge: float, colour: str, style: Style) -> Group:
    """The folds, what to do with the flaps, and an arrowhead at the bow of each face."""
    theme, tip = style.theme, width - SAFE
    items: list[Item] = []
    fill = theme.ink if theme.line_only else theme.colour(colour)
    for y in (ridge - tall / 2, ridge + tall / 2):
        arrow = polygon((tip, y), (tip - 2.4, y + 3.4), (tip - 1.7, y), (tip - 2.4, y - 3.4))
        items.append(DrawnPath(arrow, fill, theme.ink, 0.15, rounded=True))
    return Group(width, 2 * ridge, [*_folds(width, flap, ridge, style), *items])


def _folds(width: float, flap: float, ridge: float, style: Style) -> Iterator[Item]:
    """The three fold lines, and what to do with each flap."""
    for y in (flap, ridge, 2 * ridge - flap):
        yield DrawnPath(polyline((0, y), (width, y)), None, style.theme.muted, 0.15, dash=(1.2, 0.8))
    for words, y in (("Fold under", flap / 2), ("Glue to the other flap", 2 * ridge - flap / 2)):
        said = fitted(words, style.label.breaking(), width - 2 * SAFE, "centre")
        if said.height <= flap - SAFE:  # A very small standee goes without.
            yield said.centred(width / 2, y)


def standee_strip(token: Token, size: Size, bleed: float, style: Style, *, may_widen: bool) -> Group:
    """A token's strip, of which each face has this size. It is larger where a long label needs that."""
    needed = widest_name(token.label, _label_pen(token, style).sized(0)) + 2 * SAFE + 0.1
    width = needed if may_widen and size[0] < needed <= size[0] * WIDEST else size[0]
    band = _label_band(token, width, bleed, style)
    tall = max(size[1] - band.height, size[0] * 0.8)
    face = Group(width, tall + band.height, [*_figure(token, width, tall, style), Placed(band, 0, tall)])
    flap = min(FLAP, width * 0.65)
    ridge = flap + face.height
    faces = face.centred(width / 2, flap + face.height / 2, 180), Placed(face, 0, ridge)
    return Group(width, 2 * ridge, [*faces, *_folds(width, flap, ridge, style)])


def _figure(token: Token, width: float, tall: float, style: Style) -> Iterator[Item]:
    """The value in small type at the top, over the picture or the icon."""
    room, pen = width - 2 * SAFE, style.pen(7, "heavy", label=True).breaking()
    value = fitted(token.value, pen, room, "centre", pen.floor)
    height = tall - value.height - 2 * SAFE
    yield Placed(value, SAFE, SAFE)
    if height > 1 and token.picture:
        yield token.picture.within(room, height).centred(width / 2, tall - SAFE - height / 2)
    elif height > 1 and token.icon:
        side = min(room, height)
        yield icon(token.icon, width / 2, tall - SAFE / 2 - side / 2, side, style.theme)


def _label_pen(token: Token, style: Style) -> Pen:
    return style.pen(9, "heavy", style.theme.text_on(token.colour), label=True).breaking()


def _label_band(token: Token, width: float, bleed: float, style: Style) -> Group:
    theme, pen = style.theme, _label_pen(token, style)
    label = fitted(token.label, pen, width - 2 * SAFE, "centre", pen.floor)
    strip = PATTERN_STRIP if theme.line_only else 0
    height = strip + max(label.height, pen.line) + 1.4
    ground = swatch(rectangle(-bleed, 0, width + 2 * bleed, strip or height), token.colour, theme)
    return Group(width, height, [*ground, Placed(label, SAFE, (strip + height - label.height) / 2)])
