"""The regions of the Ships tab."""

from aidgen.fleet.entries import ShipEntry
from aidgen.problems import InputError, Problem, errors
from aidgen.studio.obstacles import Obstacle, in_another_tab, unreadable
from aidgen.studio.problem_words import shown
from aidgen.studio.rendering import drawn_in_page, rendered
from aidgen.studio.ships.catalogue import offers
from aidgen.studio.ships.classes import ships_of_class
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.form import ShipForm
from aidgen.studio.ships.listing import ship_list
from aidgen.studio.ships.paper import aids_of, pieces_to_show, size_on_screen
from aidgen.studio.ships.parts import AddressedList
from aidgen.studio.ships.placeholder import placeholder_of
from aidgen.studio.ships.problems_by_ship import problems_by_ship
from aidgen.studio.ships.ready_made import ready_made
from aidgen.studio.ships.selection import shown_entry
from aidgen.studio.ships.side_forms import fleet_controls, side_controls
from aidgen.studio.ships.sides import side_names
from aidgen.studio.visit import Visit

MOST_PROBLEMS = 20


def regions(visit: Visit) -> dict[str, str]:
    """The list, the form of whatever is chosen in it, and a ship's paper."""
    design = _design_in_view(visit)
    problems = [each for each in problems_by_ship(visit.opened).of_the_fleet if each.code != "no-ships"]
    may_add = bool(visit.opened.editable_files)
    listed = rendered(
        "ships/list", visit, listed=ship_list(visit), fleet=visit.fleet, problems=problems, may_add=may_add
    )
    if visit.view.get("on") in ("side", "fleet") or design is None:
        form = _settings_form(visit, may_add, list(map(visit.told, problems[:MOST_PROBLEMS])))
    elif any(visit.told(each) is not each for each in errors(design.problems)):
        form, design = unreadable(visit, design.problems), None  # Its fields may hold the same words.
    else:
        users = ships_of_class(visit, design.subject) if isinstance(design.subject, str) else []
        form = rendered(
            "ships/form", visit, design=design, form=ShipForm(design), users=users, rules=design.rules
        )
    return {
        "list": listed,
        "form": form,
        "paper": paper_region(visit, design),
        "dialog": _dialog(visit, design),
    }


def _design_in_view(visit: Visit) -> Design | None:
    on, which, entry = visit.view.get("on"), visit.view.get("which", ""), shown_entry(visit)
    if on == "class" and which in visit.fleet.classes:
        return Design(visit, which)
    if on == "side" and which in side_names(visit):
        return Design(visit, _entry_on_side(visit, which, entry))
    visit.go(on="fleet" if on == "fleet" else None, which=None)
    return Design(visit, entry) if entry else None


def _entry_on_side(visit: Visit, side: str, in_view: ShipEntry | None) -> ShipEntry:
    """The one in view if it is on that side, and otherwise the side's first."""
    return next(each for each in (in_view, *visit.fleet.entries) if each and each.side == side)


def _settings_form(visit: Visit, may_edit: bool, problems: list[Problem]) -> str:
    if visit.view.get("on") == "side":
        side = visit.view.get("which", "")
        names = {"controls": side_controls(visit, side), "is_new": placeholder_of(visit, side) is not None}
        return rendered("ships/side", visit, side=side, may_edit=may_edit, **names)
    controls = fleet_controls(visit)
    at_fields = [each for control in controls for each in control.problems]
    others = [
        in_another_tab(visit, each) or Obstacle("", shown(each), {})
        for each in problems
        if shown(each) not in at_fields
    ]
    return rendered(
        "ships/fleet", visit, fleet=visit.fleet, controls=controls, obstacles=others, may_edit=may_edit
    )


def paper_region(visit: Visit, design: Design | None) -> str:
    """A ship's own pieces, of the aid that the view names."""
    aids = aids_of(visit.fleet.rules.game)
    aid = visit.one_of("show", aids)
    ships = design.ships if design else []
    pieces, faults = pieces_to_show(visit.opened, ships, aid) if aid else ([], [])
    fonts, drawings = drawn_in_page([piece.front for piece in pieces])
    return rendered(
        "ships/paper",
        visit,
        aids=aids,
        aid=aid,
        pieces=zip(pieces, map(size_on_screen, pieces), drawings, strict=True),
        faults=faults,
        fonts=fonts,
        design=design,
        wrong=len(errors(design.problems)) if design else 0,
        has_template=bool(visit.fleet.print and visit.fleet.print.get("template")),
    )


def _dialog(visit: Visit, design: Design | None) -> str:
    kind, _, address = visit.view.get("dialog", "").partition(":")
    if kind == "import":
        from aidgen.studio.start.page import import_dialog

        return import_dialog(visit)
    if kind == "ship":
        return rendered(
            "ships/new_ship",
            visit,
            classes=visit.fleet.classes,
            designs=ready_made(visit.opened),
            unit=ship_list(visit).unit,
        )
    if kind == "part" and design:
        try:
            found = AddressedList(design, address)
        except InputError:
            return ""
        listed = offers(design, found.parts, visit.view.get("find", ""))
        return rendered(
            "ships/catalogue", visit, address=address, noun=found.parts.name.replace("_", " "), offers=listed
        )
    return ""
