"""Standees: a strip for each ship that folds into a tent, with the ship on both sides.

From the top, a strip is a flap, a face, a face and a flap. The flaps fold under and are glued together.
"""

from collections.abc import Iterator
from functools import lru_cache

from aidgen.aids.piece import Job, Piece, drawing
from aidgen.aids.portrait import Portrait, portrait
from aidgen.drawing.items import DrawnPath, Group, Item, Placed
from aidgen.drawing.paint import swatch
from aidgen.drawing.shapes import polygon, polyline, rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import fitted, phrase, shrunk
from aidgen.fleet.model import Ship

WIDTH, PICTURE_HEIGHT, FLAP = 38, 19, 14  # Millimetres, before the theme's `token_scale`.
SAFE = 1.2
BOW = 3  # The room for the arrowhead.
PATTERN_STRIP = 1.3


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
    """The tag and the name on the side's colour. It grows for a long name."""
    theme, colour = style.theme, ship.scope["side_colour"]
    ink = theme.text_on(colour)
    tag = phrase(ship.tag, shrunk(ship.tag, style.pen(11, "heavy", ink), width * 0.3))
    left, pen = SAFE + tag.width + 1.5, style.pen(8, "bold", ink, label=True)._replace(breaks=True)
    name = fitted(ship.name, pen, width - left - SAFE, least=pen.floor)
    strip = PATTERN_STRIP if theme.line_only else 0
    height = strip + max(tag.height, name.height) + 1
    middle = (strip + height) / 2
    ground = swatch(rectangle(-bleed, 0, width + 2 * bleed, strip or height), colour, theme)
    words = Placed(tag, SAFE, middle - tag.height / 2), Placed(name, left, middle - name.height / 2)
    return Group(width, height, [*ground, *words])


@lru_cache(maxsize=256)
def _marks(width: float, tall: float, flap: float, ridge: float, colour: str, style: Style) -> Group:
    """The folds, what to do with the flaps, and an arrowhead at the bow of each face."""
    theme, tip = style.theme, width - SAFE
    items: list[Item] = [
        DrawnPath(polyline((0, y), (width, y)), None, theme.muted, 0.15, dash=(1.2, 0.8))
        for y in (flap, ridge, 2 * ridge - flap)
    ]
    fill = theme.ink if theme.line_only else theme.colour(colour)
    for y in (ridge - tall / 2, ridge + tall / 2):
        arrow = polygon((tip, y), (tip - 2.4, y + 3.4), (tip - 1.7, y), (tip - 2.4, y - 3.4))
        items.append(DrawnPath(arrow, fill, theme.ink, 0.15, rounded=True))
    for words, y in (("Fold under", flap / 2), ("Glue to the other flap", 2 * ridge - flap / 2)):
        items.append(fitted(words, style.label, width - 2 * SAFE, "centre").centred(width / 2, y))
    return Group(width, 2 * ridge, items)
