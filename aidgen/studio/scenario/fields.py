"""The scenario's fields, each with its problems."""

from collections.abc import Mapping, Sequence

from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.parties import identity
from aidgen.fleet.ship_state import state_keys
from aidgen.problems import InputError, Problem
from aidgen.studio.calls import action
from aidgen.studio.controls import Control
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.rendering import calling
from aidgen.studio.scenario.orders import SECTIONS, Party, text_at
from aidgen.studio.ships.listing import listed_name
from aidgen.studio.ships.selection import gone
from aidgen.studio.ships.single_ships import change_entry
from aidgen.studio.visit import Visit

_ANY_WIDTH = 100  # Millimetres.
_FOR_EVERYONE = {
    "event": ("When and where", "Saturday, 10:00, table 4"),
    "briefing": ("Briefing", "What has happened, and what is at stake"),
    "setup": ("Set-up", "The table, and where each side starts"),
}
_FOR_SOME = {
    "briefing": ("Briefing", "How things look from here"),
    "setup": ("Set-up", "Where and when they come on"),
    "objective": ("Objective", "What they must do to win"),
    "secret": ("Secret", "What the others do not know"),
}


def problems_under(visit: Visit, *keys: str) -> list[Problem]:
    """The fleet's problems at or under these keys of the scenario."""
    wanted = [_alike(key) for key in ("scenario", *keys)]
    return [each for each in visit.fleet.problems if list(map(_alike, each.path[: len(wanted)])) == wanted]


def _alike(key: str | int) -> str:
    return "setup" if fold(str(key)) == "set_up" else identity(str(key))


def other_problems(visit: Visit, *keys: str) -> list[ShownProblem]:
    """Those under these keys that belong to no text, and to no side or seat within them."""
    elsewhere = {*_FOR_EVERYONE, "picture"} if not keys else set(_FOR_SOME)
    found = []
    for problem in problems_under(visit, *keys):
        steps = [_alike(step) for step in problem.path[len(keys) + 1 :]]
        is_a_partys = not keys and len(steps) > 1 and steps[0] in SECTIONS.values()
        if not (is_a_partys or elsewhere.intersection(steps[:1])):
            found.append(shown(problem))
    return found


def story_controls(visit: Visit) -> list[Control]:
    """The fleet's title, and the texts that everyone reads."""
    calls = calling("ships.sides.set_fleet_key", key="title")
    title = Control("story-title", "Title", "text", calls, visit.fleet.title)
    return [title, *_texts(visit, _FOR_EVERYONE, None)]


def order_controls(visit: Visit, party: Party, name: str) -> list[Control]:
    """The texts of one side or seat."""
    return _texts(visit, _FOR_SOME, party, SECTIONS[party], name)


def _texts(
    visit: Visit, words: Mapping[str, tuple[str, str]], party: Party | None, *under: str
) -> list[Control]:
    return [
        Control(
            f"{party or 'story'}-{key}",
            label,
            "text" if key == "event" else "lines",
            calling("scenario.orders.set_text", party=party, key=key),
            text_at(visit, *under, key).rstrip("\n"),
            example,
            problems=list(map(shown, problems_under(visit, *under, key) or _unprintable(visit, *under, key))),
        )
        for key, (label, example) in words.items()
    ]


def _unprintable(visit: Visit, *keys: str) -> Sequence[Problem]:
    """What only setting a text would find: a picture that cannot be had, or a letter that no font has."""
    text, scenario = text_at(visit, *keys), visit.fleet.scenario
    if scenario is None or (text.isascii() and "![" not in text):
        return ()
    from aidgen.html.context import TemplateContext

    try:
        TemplateContext(visit.opened.job([])).markdown(text, scenario.data.place, _ANY_WIDTH)
    except InputError as error:
        return error.problems
    return ()


def notes_control(position: int, entry: ShipEntry) -> Control:
    """The game master's notes on one entry."""
    calls = calling("scenario.fields.set_notes", position=position)
    return Control(f"notes-{position}", listed_name(entry), "lines", calls, entry.gm_notes)


@action
def set_notes(visit: Visit, *, position: int, value: str) -> None:
    """Sets what the game master alone reads of a ship."""
    if position not in range(len(visit.fleet.entries)):
        raise gone("ship")
    key = state_keys(visit.fleet.rules).gm_notes
    change_entry(visit, visit.fleet.entries[position], key, value.strip() or None)
