"""What a page has asked to see printed, beyond what the files say. It lives in the view, and in no file."""

from collections import Counter
from typing import Literal, NamedTuple

from aidgen.files import builtin
from aidgen.files.sizes import PAPERS
from aidgen.fleet.model import Fleet, Ship
from aidgen.studio.calls import action
from aidgen.studio.printing.variant_switches import switched_variants
from aidgen.studio.visit import Visit

TRIED = {"theme": list(builtin.themes()), "paper": list(PAPERS)}
"""The print options that the preview can try, and their values. The page can name no file."""


class PrintChoices(NamedTuple):
    """Two pages with the same choices are shown the same drawing."""

    fleet: str
    tried: tuple[tuple[str, str], ...] = ()
    variants: tuple[str, ...] = ()  # The keys of those that are switched the other way than given.
    allows_illegal: bool = False
    ship: str = ""  # The name of the one to reprint.
    changed: bool = False  # Only what differs from the fleet that this one follows.


def choices_in(visit: Visit) -> PrintChoices:
    """Those in the view. Switches are the preview's alone, since the studio saves its options."""
    view, is_preview = visit.view, not visit.editable
    return PrintChoices(
        view["fleet"],
        tuple((name, view[name]) for name in TRIED if is_preview and view.get(name) in TRIED[name]),
        switched_variants(visit) if is_preview else (),
        allows_illegal="illegal" in view,
        ship=view.get("reprint", "") if view.get("pieces") == "ship" else "",
        changed=view.get("pieces") == "changed",
    )


@action
def choose(
    visit: Visit, key: Literal["theme", "paper", "pieces", "reprint", "illegal"], value: str | bool
) -> None:
    """Sets one of the choices. An empty value returns to what is given."""
    visit.go(**{key: "yes" if value is True else value or None})
    if key == "pieces" and value == "ship":
        ships, in_hand = ships_to_reprint(visit.fleet), (visit.view.get("at"), visit.view.get("name"))
        likely = (key for name in in_hand for key, ship in ships.items() if ship.name == name)
        visit.go(reprint=next(likely, next(iter(ships), None)))


def ships_to_reprint(fleet: Fleet) -> dict[str, Ship]:
    """Each under its name, which outlasts its tag, unless that could mean another too."""
    uses = Counter(word.casefold() for ship in fleet.roster for word in (ship.name, ship.tag))
    return {ship.name if uses[ship.name.casefold()] == 1 else ship.tag: ship for ship in fleet.ships}
