"""Noticing a sheet that is another draft of an earlier one, since both together would double the fleet."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.problems import Problem, quoted

_SHEETS_COMPARED = 20


def repeated_ships(sheets: Mapping[str, Sequence[Map]]) -> Iterator[Problem]:
    """An error for each sheet that largely repeats another, and a warning if it repeats only a few ships."""
    earlier: dict[str, dict[str, Map]] = defaultdict(dict)  # By a ship's name, and then by sheet.
    for sheet, ships in sheets.items():
        twins = list(_twins(ships, earlier))
        if twins:
            other, count = Counter(name for name, _ in twins).most_common(1)[0]
            is_copy = 2 * count >= min(len(ships), len(sheets[other])) or _named_alike(sheet, other)
            yield _problem(dict(reversed(twins))[other], other, sheet, is_copy)
        for ship in ships:
            earlier[fold(ship.get("name", ""))][sheet] = ship


def _twins(ships: Sequence[Map], earlier: Mapping[str, dict[str, Map]]) -> Iterator[tuple[str, Map]]:
    """Each ship that is also on an earlier sheet, after that sheet's name."""
    for ship in ships:
        namesakes = list(earlier[fold(ship["name"])].items()) if "name" in ship else []
        for sheet, namesake in namesakes[-_SHEETS_COMPARED:]:
            told_by = [key for key in ("side", "player", "tag") if key in ship and key in namesake]
            if all(fold(ship[key]) == fold(namesake[key]) for key in told_by):
                yield sheet, ship


def _named_alike(one: str, other: str) -> bool:
    """Whether one name is the other with more words, as "Fleet (old)" and "Copy of Fleet" are."""
    shorter, longer = sorted((f"_{fold(one)}_", f"_{fold(other)}_"), key=len)
    return shorter in longer


def _problem(ship: Map, first: str, second: str, is_copy: bool) -> Problem:
    place = ship.at("name")
    shared = "the same ships, such as" if is_copy else "a ship called"
    message = f"sheets {first!r} and {second!r} both hold {shared} {quoted(ship['name'])}"
    entry = f"{{from: {Path(place.file).name!r}, sheet: {first!r}}}"
    hint = (
        f"to choose one, hide the other, or list `{entry}` under a fleet file's ships;"
        " to have both, give their ships different sides"
    )
    return Problem(place, "repeated-ships", message, hint, "error" if is_copy else "warning")
