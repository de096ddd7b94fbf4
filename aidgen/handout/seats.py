"""Who gets a pack, and what each may know."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from aidgen.files.located_data import place_of
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.scenario import Orders, Scenario, Story
from aidgen.html.context import TemplateContext
from aidgen.problems import COMMAND_LINE, Place, Problem, stop_on_errors

ORDERS = tuple(Orders.model_fields)


class Seat(NamedTuple):
    """Whoever gets one pack."""

    name: str  # The player, or the side of ships that have none. Empty if they have neither.
    fleet: Fleet  # Its own ships and its own part of the scenario, and nothing else.


def seats(fleet: Fleet) -> list[Seat]:
    """Each of the fleet's seats. Raises `InputError` if one would get two sides' secrets by mistake."""
    leaks = [_across_sides(ships, fleet) for ships in fleet.seats.values()]
    stop_on_errors([problem for problem in leaks if problem])
    return [Seat(name, _known_to(ships, fleet)) for name, ships in fleet.seats.items()]


def _across_sides(ships: list[Ship], fleet: Fleet) -> Problem | None:
    """The error of a seat whose pack would hold the orders, sheets and notes of two named sides."""
    player = ships[0].player
    ship_on = {ship.side: ship for ship in ships if ship.side}
    orders = fleet.scenario.story.players.get(player) if fleet.scenario else None
    if len(ship_on) < 2 or (orders and set(orders.sides).issuperset(ship_on)):
        return None
    *others, last = ship_on
    sides = f"{', '.join(map(repr, others))} and {last!r}"
    message = f"player {player!r} has ships on sides {sides}, so one pack would hold the secrets of each"
    names = json.dumps(list(ship_on), ensure_ascii=False)
    hint = (
        "give each person a name of their own; or, if one plays them all, "
        f"add `sides: {names}` under scenario > players > {player}"
    )
    return Problem(ship_on[last].data.at("player"), "player-on-two-sides", message, hint)


def _known_to(ships: list[Ship], fleet: Fleet) -> Fleet:
    scenario = fleet.scenario
    if scenario:
        story, sides = scenario.story, {ship.side for ship in ships}
        own = {
            "sides": {name: orders for name, orders in story.sides.items() if name in sides},
            "players": {name: orders for name, orders in story.players.items() if name == ships[0].player},
        }
        scenario = scenario._replace(story=story.model_copy(update=own))
    return replace(fleet, ships=ships, scenario=scenario, classes={})


def _at(scenario: Scenario | None, *path: str) -> Place:
    return place_of(scenario.data, path) if scenario else COMMAND_LINE


def scenario_names(context: TemplateContext, width: float) -> dict[str, Any]:
    """The scenario, sides and players of this context's fleet, as a template has them."""
    fleet = context.job.fleet
    scenario = fleet.scenario
    story = scenario.story if scenario else Story()

    def party(section: str, name: str, ships: list[Ship]) -> dict[str, Any]:
        orders = getattr(story, section).get(name, Orders())
        told = {
            key: context.markdown(getattr(orders, key), _at(scenario, section, name, key), width - 25)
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
        players.setdefault(ship.player, []).append(ship)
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
        "players": [party("players", name, ships) for name, ships in players.items() if name],
        "ships": [context.ship(ship) for ship in context.job.ships],
    }
