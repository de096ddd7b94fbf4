"""The controls that change what is shown and no file: the preview's switches, and a reprint."""

from pathlib import Path

from aidgen.fleet.model import Fleet
from aidgen.print_options import OPTIONS, PrintOptions
from aidgen.studio.controls import Control
from aidgen.studio.printing.choices import TRIED, PrintChoices, ships_to_reprint
from aidgen.studio.printing.fleet_drawing import called
from aidgen.studio.printing.option_form import choice_words
from aidgen.studio.rendering import calling
from aidgen.studio.visit import Visit

LONGEST_MENU = 300  # Ships. One of a larger fleet is typed.
_CHOOSE = "printing.choices.choose"


def tried_controls(visit: Visit, choices: PrintChoices) -> list[Control]:
    """The preview's theme and paper."""
    opened = visit.opened
    given, _ = PrintOptions.read(opened.last_read.print if opened.last_read else None, opened.launch.printing)
    theme = choice_words("theme", given.theme) if given.theme in TRIED["theme"] else Path(given.theme).name
    as_given, controls = {"theme": theme, "paper": given.paper_name}, []
    for name, values in TRIED.items():
        options = {"": f"As given: {as_given[name]}"} | {each: choice_words(name, each) for each in values}
        calls, chosen = calling(_CHOOSE, key=name), dict(choices.tried).get(name, "")
        controls.append(
            Control(f"try-{name}", OPTIONS[name].form.title, "choice", calls, chosen, "", options)
        )
    return controls


def reprint_controls(visit: Visit, choices: PrintChoices) -> list[Control]:
    """The choice of the whole fleet, one ship, or what has changed."""
    fleet = visit.opened.last_read
    controls = [_pieces_control(fleet, choices)] if fleet else []
    if fleet and choices.ship:
        controls.append(_ship_control(fleet, choices.ship))
    if choices.allows_illegal:
        label = "Print illegal ships, marked as such"
        controls.append(Control("print-illegal", label, "switch", calling(_CHOOSE, key="illegal"), True))
    return controls


def _pieces_control(fleet: Fleet, choices: PrintChoices) -> Control:
    options = {"": "The whole fleet", "ship": "One ship again"}
    if fleet.follows or choices.changed:
        options["changed"] = f"Changes since {called(fleet.follows) or 'the last game'}"
    chosen = "changed" if choices.changed else "ship" if choices.ship else ""
    return Control(
        "print-pieces", "Pieces for", "choice", calling(_CHOOSE, key="pieces"), chosen, "", options
    )


def _ship_control(fleet: Fleet, chosen: str) -> Control:
    control = Control("print-ship", "Ship", "name", calling(_CHOOSE, key="reprint"), chosen)
    if len(fleet.ships) > LONGEST_MENU:
        control.help = "Its name or its tag."
    else:
        ships = {key: f"{ship.tag} {ship.name}" for key, ship in ships_to_reprint(fleet).items()}
        control.kind, control.options = "choice", ships if chosen in ships else {chosen: chosen} | ships
    return control
