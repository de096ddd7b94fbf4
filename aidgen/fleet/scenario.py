"""A fleet file's `scenario`: what a convention pack says beside the ships."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aidgen import markup
from aidgen.files.located_data import Map, Seq, located
from aidgen.files.pictures import Picture
from aidgen.files.validation import Model, NameList, Plain, validated
from aidgen.files.workspace import Workspace
from aidgen.fleet.fields import picture_named
from aidgen.fleet.parties import Parties, identity, name_spellings
from aidgen.fleet.report import Report
from aidgen.fleet.several_files import merged, sections_of
from aidgen.problems import InputError, Place, unknown


class Orders(Model):
    """What one side or one player is told."""

    briefing: Plain = ""
    """Background for this side or player alone, in Markdown."""
    setup: Plain = ""
    """Their own set-up, in Markdown."""
    objective: Plain = ""
    """What they must do, in Markdown. Only they and the game master see it."""
    secret: Plain = ""
    """What only they and the game master know, in Markdown."""


class PlayerOrders(Orders):
    """What one player is told."""

    sides: NameList = ()
    """For someone who plays several sides: all of them. Their pack then holds the secrets of each."""


class Story(Model):
    """What the players are told, all together and each alone."""

    event: Plain = ""
    """When and where the game is."""
    briefing: Plain = ""
    """What everyone is told, in Markdown."""
    picture: Plain = ""
    """A picture in or under the fleet file's folder."""
    setup: Plain = ""
    """The table and the deployment, in Markdown."""
    sides: dict[Plain, Orders] = {}
    """Orders for each side."""
    players: dict[Plain, PlayerOrders] = {}
    """Orders for each player."""


class Scenario(NamedTuple):
    """A checked scenario. Its sides and players are spelt as the ships spell them."""

    story: Story
    picture: Picture | None
    data: Map  # As written, under its proper keys.


def read_scenario(
    documents: Sequence[Map], parties: Parties | None, workspace: Workspace, report: Report
) -> Scenario | None:
    """The scenario that these files give, if any. With no `parties`, any side or player may have orders."""
    sections = [_keyed(section, parties, report) for section in sections_of(documents, "scenario", report)]
    data = merged(sections, "scenario", report)
    if data is None:
        return None
    given = data.get("picture")
    name = markup.clean(given) if isinstance(given, str) else ""
    picture = picture_named(name, data.at("picture"), workspace, report) if name else None
    try:
        return Scenario(validated(Story, data), picture, data)
    except InputError as error:
        report.add(*error.problems)
        return None


def _keys_of(model: type[Model]) -> dict[str, str]:
    return {key: key for key in model.model_fields} | {"set_up": "setup"}


def _keyed(section: Map, parties: Parties | None, report: Report) -> Map:
    """One file's scenario under its proper keys, with names as the ships spell them."""
    story = report.keyed(section, _keys_of(Story))
    sides, players = (parties.sides, parties.players) if parties else (None, None)
    if isinstance(story.get("sides"), Map):
        story["sides"] = _each_ones_orders(story["sides"], "side", Orders, sides, report)
    if isinstance(story.get("players"), Map):
        story["players"] = _each_ones_orders(story["players"], "player", PlayerOrders, players, report)
        if parties:
            for player, orders in story["players"].items():
                _spell_sides(orders, player, parties, report)
    return story


def _each_ones_orders(
    given: Map, what: str, model: type[Orders], names: Mapping[str, str] | None, report: Report
) -> Map:
    named = given.copy()
    if names is not None:
        named = report.keyed(given, name_spellings(names, given), f"{what} (no ship has it)")
    for name, orders in named.items():
        if isinstance(orders, Map):
            named[name] = report.keyed(orders, _keys_of(model))
    return named


def _spell_sides(orders: object, player: str, parties: Parties, report: Report) -> None:
    """Respells the sides that a player is said to have. They must have a ship on each."""
    if not isinstance(orders, Map) or not isinstance(orders.get("sides"), str | Seq):
        return
    given, place = orders["sides"], orders.at("sides")
    written = given if isinstance(given, Seq) else [given]
    if all(isinstance(side, str) for side in written):
        sides = [_own_side(side, player, parties, place, report) for side in written]
        orders["sides"] = located(sides, place)


def _own_side(written: str, player: str, parties: Parties, place: Place, report: Report) -> str:
    side = parties.sides.get(identity(written))
    own = sorted(filter(None, parties.sides_of[player]))
    if side is None or side not in own:
        report.add(unknown(place, "unknown-choice", f"side (no ship of {player}'s has it)", written, own))
    return side or written
