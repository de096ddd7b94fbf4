"""The regions of the Scenario tab."""

from functools import partial
from typing import NamedTuple

from aidgen.fleet.parties import identity
from aidgen.fleet.scenario import Orders
from aidgen.studio.controls import Control
from aidgen.studio.problem_words import shown
from aidgen.studio.rendering import calling, rendered
from aidgen.studio.scenario import orders, seating
from aidgen.studio.scenario.fields import (
    notes_control,
    order_controls,
    other_problems,
    problems_under,
    story_controls,
)
from aidgen.studio.scenario.orders import SECTIONS, Party
from aidgen.studio.scenario.packs import download_dialog, pack_region
from aidgen.studio.ships.listing import ship_list
from aidgen.studio.ships.single_ships import may_change
from aidgen.studio.visit import Visit

MOST_SEATS_LISTED = 200
MOST_BERTHS_OFFERED = 200


class PartyRow(NamedTuple):
    """A side or a seat in the list."""

    party: Party
    name: str
    has_orders: bool
    sides: list[str]  # A seat's.
    is_wrong: bool


def regions(visit: Visit) -> dict[str, str]:
    """Everyone who reads something, the texts of whoever is chosen, and a pack."""
    if not visit.opened.editable_files:
        form = rendered("scenario/not_ours", visit)
        return {"form": form, "paper": pack_region(visit), "dialog": _dialog(visit)}
    form = _form(visit)
    return {"list": _list(visit), "form": form, "paper": pack_region(visit), "dialog": _dialog(visit)}


def _list(visit: Visit) -> str:
    sides_of = seating.sides_by_player(visit)
    seats = orders.players(visit)
    return rendered(
        "scenario/list",
        visit,
        sides=[_row(visit, "side", name, []) for name in orders.parties(visit, "side")],
        seats=[_row(visit, "seat", name, sides_of[name]) for name in seats[:MOST_SEATS_LISTED]],
        more_seats=max(0, len(seats) - MOST_SEATS_LISTED),
        strays=orders.stray_orders(visit),
        story_is_wrong=bool(_story_problems(visit)),
        has_ships=bool(visit.fleet.entries),
    )


def _story_problems(visit: Visit) -> list[object]:
    keys = ("event", "briefing", "setup", "picture")
    return [*other_problems(visit), *(each for key in keys for each in problems_under(visit, key))]


def _row(visit: Visit, party: Party, name: str, sides: list[str]) -> PartyRow:
    has_orders = any(orders.text_at(visit, SECTIONS[party], name, key) for key in Orders.model_fields)
    is_wrong = bool(problems_under(visit, SECTIONS[party], name)) or not _may_play(visit, name, sides)
    return PartyRow(party, name, has_orders, sides, is_wrong)


def _may_play(visit: Visit, player: str, sides: list[str]) -> bool:
    """Whether the player has one side, or is said to play each of theirs."""
    if len(sides) < 2:
        return True
    return set(map(identity, sides)).issubset(map(identity, orders.stated_sides(visit, player)))


def _form(visit: Visit) -> str:
    """It also settles the view on something that is there."""
    on, which = visit.view.get("on"), visit.view.get("which", "")
    if on == "seating" and visit.fleet.entries:
        return _seating_form(visit)
    if on == "notes" and visit.fleet.entries:
        names = {"control_of": notes_control, "may_edit": partial(may_change, visit)}
        return rendered("scenario/notes", visit, listed=ship_list(visit), **names)
    for party in SECTIONS:
        if on == party and (form := _party_form(visit, party, which)):
            return form
    visit.go(on=None, which=None)
    return rendered(
        "scenario/story",
        visit,
        controls=story_controls(visit),
        picture=orders.text_at(visit, "picture"),
        picture_problems=[shown(each) for each in problems_under(visit, "picture")],
        problems=other_problems(visit),
    )


def _party_form(visit: Visit, party: Party, which: str) -> str | None:
    if (party, which) in orders.stray_orders(visit):
        return _stray_form(visit, party, which)
    for name in orders.parties(visit, party):
        if identity(name) == identity(which):
            visit.go(which=name)
            return _side_form(visit, name) if party == "side" else _seat_form(visit, name)
    return None


def _seating_form(visit: Visit) -> str:
    sides_of = seating.sides_by_player(visit)
    strays = [name for party, name in orders.stray_orders(visit) if party == "seat"]
    return rendered(
        "scenario/seating",
        visit,
        listed=ship_list(visit),
        berths_of=partial(seating.berths_of, visit),
        may_edit=partial(may_change, visit),
        seats=[*sides_of, *strays],
        on_two_sides={name: sides for name, sides in sides_of.items() if not _may_play(visit, name, sides)},
    )


def _side_form(visit: Visit, side: str) -> str:
    seats = [seat for seat, ships in visit.fleet.seats.items() if any(ship.side == side for ship in ships)]
    return rendered(
        "scenario/side",
        visit,
        side=side,
        readers=seats,
        controls=order_controls(visit, "side", side),
        problems=other_problems(visit, "sides", side),
    )


def _seat_form(visit: Visit, seat: str) -> str:
    sides = seating.sides_by_player(visit)[seat]
    return rendered(
        "scenario/seat",
        visit,
        seat=seat,
        name=Control("seat-name", "Name", "name", calling("scenario.seating.rename", name=seat), seat),
        berths=seating.berths_played_by(visit, seat, most=MOST_BERTHS_OFFERED),
        sides=sides,
        stated=bool(orders.stated_sides(visit, seat)),
        may_play=_may_play(visit, seat, sides),
        has_a_pack=seat in visit.fleet.seats,
        controls=order_controls(visit, "seat", seat),
        problems=other_problems(visit, "players", seat),
    )


def _stray_form(visit: Visit, party: Party, name: str) -> str:
    return rendered(
        "scenario/stray",
        visit,
        party=party,
        name=name,
        others=orders.parties(visit, party),
        texts=[each for each in order_controls(visit, party, name) if each.value],
    )


def _dialog(visit: Visit) -> str:
    asked, entries = visit.view.get("dialog"), visit.fleet.entries
    if asked == "packs" and visit.fleet.ships:
        return download_dialog(visit)
    if asked != "seat" or not entries:
        return ""
    free_first = sorted(range(len(entries)), key=lambda position: bool(entries[position].player))
    offered = (
        each for at in sorted(free_first[:MOST_BERTHS_OFFERED]) for each in seating.berths_of(visit, at)
    )
    return rendered(
        "scenario/new_seat",
        visit,
        name=seating.next_seat(visit),
        berths=[each for each in offered if may_change(visit, each.entry)],
    )
