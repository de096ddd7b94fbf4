"""Collecting the problems of one ship, and matching keys as people spell them."""

from collections.abc import Mapping
from dataclasses import replace

from aidgen import limits
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.problems import InputError, Place, Problem, quoted, refusal, unknown


def spellings(entries: Mapping[str, object]) -> dict[str, str]:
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
    """The refusal of a fleet that is past the limit."""
    message = f"the fleet has more than the limit of {limits.SHIPS:,} ships"
    return refusal(place, "too-large", message, "build it in several parts")


def too_many_keys(place: Place) -> Problem:
    """The problem of a set of keys, or a row of headings, that is past the limit."""
    message = f"there are more keys or columns here than the limit of {limits.KEYS:,}"
    return Problem(place, "too-large", message, "remove those that aidgen does not read")


class Report:
    """Adds problems to a list, under a ship's name if it has one, and counts the errors that it added."""

    def __init__(self, problems: list[Problem], ship: str | None = None) -> None:
        self.problems, self.ship = problems, ship
        self.errors = 0

    def add(self, *problems: Problem) -> None:
        """Adds problems that were made elsewhere."""
        self.problems += (replace(problem, ship=self.ship) for problem in problems)
        self.errors += sum(problem.severity == "error" for problem in problems)

    def error(self, place: Place, code: str, message: str, hint: str = "") -> None:
        """Adds an error."""
        self.add(Problem(place, code, message, hint))

    def wrong_type(self, place: Place, what: str, expected: str, given: object, hint: str = "") -> None:
        """Adds the error of a value that is not of the kind expected."""
        found = f"not {quoted(given)}" if given not in ("", None) else "but it is blank"
        self.error(place, "wrong-type", f"{what} must be {expected}, {found}", hint)

    def pick(self, given: object, known: Mapping[str, str], place: Place, what: str, code: str) -> str | None:
        """The key that a word means, out of `spellings`."""
        key = known.get(fold(given)) if isinstance(given, str) else None
        if key is not None:
            return key
        choices = list(dict.fromkeys(known.values()))
        if isinstance(given, str):
            self.add(unknown(place, code, what, given, choices))
        else:
            self.wrong_type(place, what, "one word", given, f"choose from {', '.join(choices)}")
        return None

    def keyed(self, data: Map, known: Mapping[str, str], what: str = "key") -> Map:
        """The same entries under their proper keys."""
        if list(map(known.get, data)) == list(data):  # All are proper already, as they usually are.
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
