"""Collecting the problems of one ship, and matching keys as people spell them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from aidgen import limits
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.problems import InputError, Place, Problem, quoted, refusal, unknown


def spellings(entries: Mapping[str, Any]) -> dict[str, str]:
    """Each entry's key under every folded spelling that means it: its key, name and aliases."""
    found = {}
    for key, entry in entries.items():
        name = getattr(entry, "name", None)
        for spelling in (
            getattr(name, "source", name),
            getattr(entry, "code", None),
            *getattr(entry, "aliases", ()),
        ):
            if spelling:
                found[fold(spelling)] = key
    return found | {fold(key): key for key in entries}


def too_many_ships(place: Place) -> InputError:
    message = f"the fleet has more than the limit of {limits.SHIPS:,} ships"
    return refusal(place, "too-large", message, "build it in several parts")


def too_many_keys(place: Place) -> Problem:
    message = f"there are more keys or columns here than the limit of {limits.KEYS:,}"
    return Problem(place, "too-large", message, "remove those that aidgen does not read")


class Report:
    def __init__(self, problems: list[Problem], ship: str | None = None) -> None:
        self.problems, self.ship = problems, ship
        self.errors = 0

    def add(self, *problems: Problem) -> None:
        self.problems += (replace(problem, ship=self.ship) for problem in problems)
        self.errors += sum(problem.severity == "error" for problem in problems)

    def error(self, place: Place, code: str, message: str, hint: str = "") -> None:
        self.add(Problem(place, code, message, hint))

    def wrong_type(self, place: Place, what: str, expected: str, given: Any, hint: str = "") -> None:
        found = f"not {quoted(given)}" if given not in ("", None) else "but it is blank"
        self.error(place, "wrong-type", f"{what} must be {expected}, {found}", hint)

    def pick(self, given: Any, known: Mapping[str, str], place: Place, what: str, code: str) -> str | None:
        """The key that a word means, out of `spellings`."""
        if not isinstance(given, str):
            self.wrong_type(
                place, what, "one word", given, f"choose from {', '.join(dict.fromkeys(known.values()))}"
            )
        elif (key := known.get(fold(given))) is None:
            self.add(unknown(place, code, what, given, list(dict.fromkeys(known.values()))))
        else:
            return key
        return None

    def keyed(self, data: Map, known: Mapping[str, str], what: str = "key") -> Map:
        """The same entries under their proper keys."""
        if all(known.get(given) == given for given in data):
            return data.copy()
        proper = Map(data.place)
        if len(data) > limits.KEYS:
            self.add(too_many_keys(data.place))
            return proper
        for given, value in data.items():
            place = data.places[given]
            key = known.get(given) or self.pick(given, known, place, what, "unknown-key")
            if key is not None and key in proper:
                self.error(
                    place, "repeated-key", f"{key!r} is given twice", f"it is also at {proper.at(key)}"
                )
            elif key is not None:
                proper.put(key, value, place)
        return proper
