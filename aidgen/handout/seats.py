"""Who gets a pack, and what each may know."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from aidgen import markup
from aidgen.files.located_data import place_of
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.scenario import Orders, Scenario, Story
from aidgen.formulas.values import Record
from aidgen.handout.own_pieces import player_of
from aidgen.html.context import TemplateContext
from aidgen.problems import COMMAND_LINE, Place, Problem, stop_on_errors

ORDERS = tuple(Orders.model_fields)
ORDERS_INDENT = 25  # The millimetres of a page's width that a label and a frame may take from orders.


class Seat(NamedTuple):
    """Whoever gets one pack."""

    name: str  # The player, or the side of ships that have none. Empty if they have neither.
    fleet: Fleet  # Its own ships and its own part of the scenario, and nothing else.

    @property
    def reader(self) -> str:
        """As in "Pack for Ann"."""
        return self.name or "the players"


def seats(fleet: Fleet) -> list[Seat]:
    """Each of the fleet's seats. Raises `InputError` if one would get two sides' secrets by mistake."""
    leaks = [_across_sides(name, ships, fleet) for name, ships in fleet.seats.items()]
    stop_on_errors([problem for problem in leaks if problem])
    return [Seat(name, _known_to(name, ships, fleet)) for name, ships in fleet.seats.items()]


def _across_sides(player: str, ships: list[Ship], fleet: Fleet) -> Problem | None:
    """The error of a seat whose pack would hold the orders, sheets and notes of two named sides."""
    ship_on = {ship.side: ship for ship in ships if ship.side}
    orders = fleet.scenario.story.players.get(player) if fleet.scenario else None
    if len(ship_on) < 2 or (orders and set(orders.sides).issuperset(ship_on)):
        return None
    *others, last = ship_on
    sides = f"{', '.join(map(repr, others))} and {last!r}"
    message = f"player {player!r} has ships on sides {sides}, so one pack would hold the secrets of each"
    names = json.dumps(list(ship_on), ensure_ascii=False)
    rename = "give each person a name of their own"
    hint = f"{rename}; or, if one plays them all, add `sides: {names}` under scenario > players > {player}"
    return Problem(ship_on[last].data.at("player"), "player-on-two-sides", message, hint, form_hint=rename)


def _known_to(seat: str, ships: list[Ship], fleet: Fleet) -> Fleet:
    scenario = fleet.scenario
    if scenario:
        story, sides = scenario.story, {ship.side for ship in ships}
        player = seat if ships[0].players else None  # A side's seat may be named like a player who is away.
        own = {
            "sides": {name: orders for name, orders in story.sides.items() if name in sides},
            "players": {name: orders for name, orders in story.players.items() if name == player},
        }
        scenario = scenario._replace(story=story.model_copy(update=own))
    without_notes = [replace(ship, gm_notes="") if ship.gm_notes else ship for ship in ships]
    return replace(fleet, ships=without_notes, scenario=scenario, classes={}, inactive=[], entries=[])


def _at(scenario: Scenario | None, *path: str) -> Place:
    return place_of(scenario.data, path) if scenario else COMMAND_LINE


def _played_parts(holder: Mapping[str, object], ship: Ship) -> Iterator[dict[str, str]]:
    """Each part of a ship, or within a part, that gives a player a seat."""
    lists = (value for value in holder.values() if isinstance(value, tuple))
    for part in chain.from_iterable(lists):
        if isinstance(part, Record):
            if player := player_of(part, ship):
                yield {"name": markup.plain(part["name"]), "player": player}
            yield from _played_parts(part, ship)


def _in_a_pack(ship: Ship, context: TemplateContext) -> dict[str, Any]:
    return context.ship(ship) | {
        "aboard": list(_played_parts(ship.scope["given"], ship)) if ship.aboard else []
    }


def scenario_names(context: TemplateContext, width: float, seat: str | None = None) -> dict[str, Any]:
    """The scenario, sides and players of this context's fleet, as a template has them.

    In a `seat`'s pack, no other player is among the players, even if they share a ship.
    """
    fleet = context.job.fleet
    scenario = fleet.scenario
    story = scenario.story if scenario else Story()

    def party(section: str, name: str, ships: list[Ship]) -> dict[str, Any]:
        orders = getattr(story, section).get(name, Orders())
        told = {
            key: context.markdown(
                getattr(orders, key), _at(scenario, section, name, key), width - ORDERS_INDENT
            )
            for key in ORDERS
        }
        first = context.ship(ships[0])
        return {
            "name": name,
            "side": first["side"],
            "colour": first["colour"],
            "ships": [context.ship(ship) for ship in ships],
            "flagship": context.ship(max(ships, key=lambda ship: ship.cost or 0)),
            **told,
        }

    players: dict[str, list[Ship]] = {}
    for ship in fleet.ships:
        for name in ship.players:
            players.setdefault(name, []).append(ship)
    return {
        "scenario": {
            "event": story.event,
            "picture": context.picture(scenario.picture if scenario else None),
            **{
                key: context.markdown(getattr(story, key), _at(scenario, key), width)
                for key in ("briefing", "setup")
            },
        },
        "sides": [party("sides", name, ships) for name, ships in fleet.sides.items()],
        "players": [party("players", name, ships) for name, ships in players.items() if seat in (None, name)],
        "ships": [_in_a_pack(ship, context) for ship in context.job.ships],
    }
