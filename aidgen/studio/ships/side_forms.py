"""The fields of a side, and of the fleet as a whole."""

from pathlib import Path

from aidgen.drawing.silhouettes.families import family_names
from aidgen.files.edits.plain_data import value_at
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.checks import OVER_LIMIT
from aidgen.fleet.side_colours import COLOUR_WORDS, colour_written
from aidgen.fleet.totals import cost_key
from aidgen.problems import COMMAND_LINE
from aidgen.studio.controls import Control, ControlKind
from aidgen.studio.problem_words import shown
from aidgen.studio.rendering import calling
from aidgen.studio.ships.sides import limit_place, limit_problems, settings_of
from aidgen.studio.visit import Visit


def side_controls(visit: Visit, side: str) -> list[Control]:
    """The name, colour, limit and pictures of a side."""
    fleet, name = visit.fleet, Control("side-name", "Name", "name", calling("ships.sides.rename"), side)
    if not side:
        name.help = "These ships have no side. Give them a name to make them one."
        return [name]
    given = settings_of(visit, side) or Map(COMMAND_LINE)

    def control(key: str, label: str, kind: ControlKind, usual: str, words: list[str]) -> Control:
        value = str(given.get(key) or "")
        made = Control(f"side-{key}", label, kind, calling("ships.sides.set_key", key=key), value, usual)
        chosen = [] if fold(value) in words else [value]
        made.options = {each: each.capitalize() or usual for each in dict.fromkeys(["", *words, *chosen])}
        made.value = fold(value) if fold(value) in words else value
        made.problems = [
            shown(visit.told(each))
            for each in fleet.problems
            if key in given and each.path == given.at(key).path
        ]
        return made

    controls = [name, control("colour", "Colour", "choice", "Chosen for you", _colours())]
    if fleet.rules.game.picture:
        families = family_names(visit.opened.theme.spec.families)
        controls.append(control("family", "Look of its ships", "choice", "Chosen for you", families))
    if cost_key(fleet.rules):
        usual = fleet.side_settings.limit
        controls.append(
            control(
                "limit", "Most that it may spend", "number", str(usual.amount) if usual else "No limit", []
            )
        )
        over = [shown(each) for each in fleet.problems if each.code == OVER_LIMIT and each.side == side]
        controls[-1].problems = controls[-1].problems or over
    return controls


def _colours() -> list[str]:
    """One word for each, in the order of the alphabet."""
    return sorted({colour_written(word): word for word in reversed(COLOUR_WORDS)}.values())


def fleet_controls(visit: Visit) -> list[Control]:
    """The fleet's title and limit."""
    fleet, key = visit.fleet, cost_key(visit.fleet.rules)
    title = Control(
        "fleet-title", "Title", "text", calling("ships.sides.set_fleet_key", key="title"), fleet.title
    )
    if key is None:
        return [title]
    calls = calling("ships.sides.set_fleet_key", key="limit")
    limit = Control(
        "fleet-limit", "Most that each side may spend", "number", calls, _written_limit(visit), "No limit"
    )
    limit.help = f"In {fleet.rules.label(key).lower()}. A side may have its own."
    limit.problems = [shown(visit.told(each)) for each in limit_problems(visit)]
    return [title, limit]


def _written_limit(visit: Visit) -> str:
    """One that cannot be read stays in its field, to be put right."""
    limit, place = visit.fleet.side_settings.limit, limit_place(visit)
    if limit or place is None or not visit.opened.may_edit(Path(place.file)):
        return str(limit.amount) if limit else ""
    return str(value_at(visit.saved_head(Path(place.file)), place.path))
