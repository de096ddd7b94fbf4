"""The regions of the After the game tab."""

from collections.abc import Iterable
from pathlib import Path

from aidgen.campaign.steps import in_words
from aidgen.fleet.damage_state import ShipTallies
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Ship
from aidgen.problems import InputError, errors
from aidgen.studio.after.fates import STATUS_WORDS, fate_controls, record_controls
from aidgen.studio.after.marking import track_rows
from aidgen.studio.after.next_fleet import NextPlan
from aidgen.studio.after.paper import marking_region
from aidgen.studio.after.ticked_pdfs import TicksReport
from aidgen.studio.obstacles import obstacles
from aidgen.studio.problem_words import shown
from aidgen.studio.rendering import rendered
from aidgen.studio.ships.listing import ship_list
from aidgen.studio.ships.problems_by_ship import problems_by_ship
from aidgen.studio.ships.selection import shown_entry
from aidgen.studio.ships.single_ships import copy_in_view, may_change
from aidgen.studio.visit import Visit

COPIES_LISTED = 12
MOST_REPORTED = 30


def regions(visit: Visit) -> dict[str, str]:
    """The ships, and either one of them with its paper or the way on to the next game."""
    entry, on = shown_entry(visit), visit.view.get("on")
    if entry is None:
        return {"form": rendered("after/no_ships", visit)}
    visit.go(on=on if on in ("next", "made") else None, which=None)
    ship = copy_in_view(visit, visit.opened.ships_of(entry))
    earlier = _in_the_folder(visit, visit.fleet.follows)
    listed = rendered(
        "after/list",
        visit,
        listed=ship_list(visit),
        chosen=None if "on" in visit.view else ship or entry,
        state_of=_state_in_words,
        most_copies=COPIES_LISTED,
        earlier=earlier,
    )
    if on == "next":
        filled = {"form": _next_form(visit)}
    elif on == "made":
        filled = {"form": rendered("after/made", visit, earlier=earlier, fleet=visit.fleet)}
    else:
        filled = _of_a_ship(visit, entry, ship)
    return {"list": listed, "dialog": _dialog(visit), **filled}


def _in_the_folder(visit: Visit, files: Iterable[Path]) -> list[str]:
    workspace, folder = visit.opened.workspace, visit.folder
    there = (file for file in files if workspace.is_file(file) and folder.holds(file))
    return [workspace.real(file).relative_to(workspace.real(folder.root)).as_posix() for file in there]


def _state_in_words(ship: Ship) -> str:
    if ship.status != "active" or ship.destroyed:
        return "Destroyed" if ship.status == "active" else STATUS_WORDS[ship.status]
    tallies = ShipTallies(ship.scope).values() if ship.data.get("damage") else ()
    return "; ".join(in_words(each, each.taken) for each in tallies if each.taken.worst)


def _of_a_ship(visit: Visit, entry: ShipEntry, ship: Ship | None) -> dict[str, str]:
    may_edit = may_change(visit, entry)
    wrong = [shown(each) for each in errors(problems_by_ship(visit.opened).of(entry))]
    if ship is None:
        return {"form": rendered("after/unread_ship", visit, entry=entry, problems=wrong, may_edit=may_edit)}
    form = rendered(
        "after/ship",
        visit,
        ship=ship,
        copies=visit.opened.ships_of(entry),
        most_copies=COPIES_LISTED,
        problems=wrong,
        may_edit=may_edit,
        fate=fate_controls(visit, ship),
        record=record_controls(visit, ship),
        tracks=track_rows(ship),
    )
    return {"form": form, "paper": marking_region(visit, ship, may_edit)}


def _next_form(visit: Visit) -> str:
    try:
        plan = NextPlan(visit)
    except InputError as error:
        return rendered("after/next", visit, plan=None, obstacles=obstacles(visit, error.problems))
    return rendered(
        "after/next",
        visit,
        plan=plan,
        name=visit.folder.name_of(plan.game.files[0].path),
        later=_in_the_folder(visit, plan.later_files),
        warnings=[shown(each) for each in plan.game.warnings],
    )


def _dialog(visit: Visit) -> str:
    if visit.view.get("dialog") == "columns":
        return rendered("after/columns", visit, columns=visit.fleet.record_columns)
    if visit.view.get("dialog") != "ticks":
        return ""
    report = visit.session.kept(TicksReport)
    return rendered(
        "after/ticks",
        visit,
        ships=report.ships,
        failed=bool(errors(report.problems)),
        problems=[(each, shown(each)) for each in report.problems[:MOST_REPORTED]],
    )
