"""A ship's picture: its own `image`, or one that is drawn from its side's family and the game's formulas."""

from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import Group, Placed, Undrawable
from aidgen.drawing.silhouettes.families import family_named, family_of_side
from aidgen.drawing.silhouettes.family_file import ShipFamily
from aidgen.drawing.silhouettes.picture import ShipLook, ship_picture
from aidgen.drawing.theme import Theme
from aidgen.files.pictures import Picture
from aidgen.fleet.side_families import SIDE_FAMILY, SideFamily
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError
from aidgen.problems import refusal
from aidgen.rules.schema.pieces import PictureSpec

_FAR_PAST_ANY = 1000  # A formula's result may be too large for a float.


class Portrait(NamedTuple):
    """What stands for one ship, at any size."""

    shown: Picture | ShipLook
    colour: str
    theme: Theme

    @property
    def is_drawn(self) -> bool:
        """Whether it is our drawing, which unlike a user's picture may be turned."""
        return isinstance(self.shown, ShipLook)

    def within(self, width: float, height: float, to_scale: bool = False, bow_right: bool = False) -> Group:
        """A group of this size with the ship in its middle. A user's picture fills it, and stays upright."""
        if isinstance(self.shown, ShipLook):
            return ship_picture(
                self.shown, self.colour, self.theme, width, height, to_scale=to_scale, bow_right=bow_right
            )
        picture = picture_within(self.theme.printable(self.shown), width, height)
        return Group(width, height, [picture.centred(width / 2, height / 2)])

    def shrunk(self, width: float, height: float, scale: float, bow_right: bool = False) -> Group:
        """The picture for this size, drawn at a scale near 1. Every try at fitting a sheet then shares it."""
        whole = self.within(round(width, 1), round(height, 1), bow_right=bow_right)
        return Group(whole.width * scale, whole.height * scale, [Placed(whole, scale=scale)])


def portrait(ship: Names, evaluator: Evaluator) -> Portrait | None:
    """None if the ship has no `image`, and its game has no `picture` or the theme turns those off."""
    spec, theme = evaluator.rules.game.picture, evaluator.theme
    if ship["image"]:
        return Portrait(ship["image"], ship["side_colour"], theme)
    if spec is None or not theme.spec.pictures:
        return None
    family = ship[SIDE_FAMILY]
    seed = family.seed_of(ship["name"], ship["ship_class"])
    build = family.build or evaluator.shared(id(spec), partial(build_of, spec=spec))(ship)
    look = ShipLook(family_of(family, theme), seed, *build)
    return Portrait(look, ship["side_colour"], theme)


def build_of(ship: Names, spec: PictureSpec) -> tuple[float, int, int]:
    """The size, guns and engines that the game's formulas give a ship. The size is in whole hundredths."""
    size, guns, engines = (
        _number(spec.size, ship, 0.5),
        _number(spec.guns, ship, 0),
        _number(spec.engines, ship, 2),
    )
    return round(size, 2), round(guns), round(engines)


def game_portrait(scope: Names, evaluator: Evaluator) -> Portrait | None:
    """The picture where no block asks for one. A game without `picture` has left no room for it there."""
    return portrait(scope, evaluator) if evaluator.has_ship and evaluator.rules.game.picture else None


@lru_cache(maxsize=256)
def family_of(side: SideFamily, theme: Theme) -> ShipFamily:
    """Raises `InputError` at the line that names a family which the theme lacks."""
    own = theme.spec.families
    try:
        return family_named(side.name or family_of_side(side.turn, side.taken, theme.spec), own)
    except Undrawable as error:
        raise refusal(side.place, error.code, str(error), error.hint) from error


def _number(formula: Formula | None, ship: Names, usual: float) -> float:
    """A formula that gives nothing, as an optional stat may, counts as absent."""
    value = formula(ship) if formula else None
    if formula is None or value is None:
        return usual
    if not isinstance(value, int | Fraction):
        raise formula.failure(FormulaError("this must give a number"))
    return float(min(_FAR_PAST_ANY, max(0, value)))
