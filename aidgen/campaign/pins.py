"""Writing down what aidgen chose for a fleet, so that no loss or capture can change it."""

from aidgen.aids.portrait import build_of
from aidgen.drawing.silhouettes.families import family_of_side
from aidgen.drawing.theme import load_theme
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.side_colours import COLOUR_WORDS, colour_written
from aidgen.fleet.side_families import ANY_COPY, SIDE_FAMILY, SideFamily, side_families
from aidgen.print_options import PrintOptions
from aidgen.rules.loading import Named


class Pins:
    """A fleet's colours and pictures, as its theme settles them."""

    def __init__(self, fleet: Fleet, theme: str | None = None) -> None:
        """`theme` stands in place of the one that the fleet's `print` names."""
        options = PrintOptions.of(fleet.print, {"theme": theme} if theme else None)
        self.theme = load_theme(fleet.rules.workspace, Named(options.theme, options.place("theme")))
        self.settings, self.picture = fleet.side_settings, fleet.rules.game.picture
        self.key = state_keys(fleet.rules).silhouette
        self.colours = {ship.side: ship.scope["side_colour"] for ship in fleet.roster}
        self.families = side_families(list(self.colours), self.settings.families)

    def of_side(self, side: str) -> dict[str, str]:
        """The keys that a side lacks under `sides`."""
        pins = {}
        if side not in self.settings.colours:
            pins["colour"] = self._colour_word(self.theme.named(self.colours[side]))
        if self.picture and side not in self.settings.families:
            pins["family"] = self._family_name(self.families[side])
        return pins

    def of_ship(self, ship: Ship, shares_entry: bool) -> dict[str, str]:
        """Its `silhouette`, unless it has one in full or no picture is drawn for it."""
        family = ship.scope[SIDE_FAMILY]
        seed = _seed(ship, family, shares_entry)
        if self.picture is None or ship.scope["image"] or (family.build and seed == family.seed):
            return {}
        size, guns, engines = family.build or build_of(ship.scope, self.picture)
        look = f"{self._family_name(family)} {size:g} {guns} {engines}"
        return {self.key: f"{look} as {seed}" if seed else look}

    def _family_name(self, family: SideFamily) -> str:
        return family.name or family_of_side(family.turn, family.taken, self.theme.spec)

    def _colour_word(self, name: str) -> str:
        for word in COLOUR_WORDS:
            meant = colour_written(word)
            if meant and meant.colour == name:
                return word
        return self.theme.colour(name)


def _seed(ship: Ship, family: SideFamily, shares_entry: bool) -> str:
    """A ship with no class is drawn from its name, which must be written down to outlast a renaming."""
    if ship.scope["ship_class"] and not family.seed:
        return ""
    if shares_entry:
        return family.seed or ship.name.rpartition(" ")[0] + ANY_COPY
    return family.seed_of(ship.name, "")
