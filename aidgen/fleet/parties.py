"""The sides and players that ships name, each under one spelling."""

from collections.abc import Iterable, Mapping

from aidgen.files.scalars import fold
from aidgen.fleet.report import Report
from aidgen.problems import Place, Problem, nearest

_NAMES_COMPARED = 30


def identity(name: str) -> str:
    """What all spellings of a name share. A stray full stop makes no new side, but "..." is still a name."""
    return fold(name.rstrip(" .,;")) or name


def name_spellings(usual: Mapping[str, str], written: Iterable[str]) -> dict[str, str]:
    """The usual name for each spelling, given `Parties.sides` or `.players` and the names in a section."""
    known = {fold(name): name for name in usual.values() if name}
    return known | {name: usual[identity(name)] for name in written if usual.get(identity(name))}


class Parties:
    """A fleet's sides and players, spelt as they first were: "concord" is not a second side."""

    def __init__(self) -> None:
        self.sides: dict[str, str] = {}
        """Each side by its identity, in order. Ships that have no side are under the empty name."""
        self.players: dict[str, str] = {}
        """Each player by their identity."""
        self.sides_of: dict[str, set[str]] = {}
        """The sides on which each player has a ship."""
        self._spellings_of: dict[str, set[str]] = {}
        self._usual_sides: set[str] = set()

    def is_settled(self, side: str, player: str) -> bool:
        """Whether both are known in just these spellings, so that noting them again would change nothing."""
        if side not in self._usual_sides:
            return False
        return not player or (side in self.sides_of.get(player, ()) and len(self._spellings_of[player]) == 1)

    def side(self, name: str, place: Place, report: Report) -> str:
        """Notes a ship's side, and gives its usual spelling."""
        if _is_new(name, self.sides):
            for other in self.sides.values():
                if _alike_but_for_spaces(name, other) or _alike_but_for_a_letter(name, other):
                    report.add(_similar("side", name, other, place))
        usual = self.sides.setdefault(identity(name), name)
        self._usual_sides.add(usual)
        return usual

    def player(self, name: str, side: str, place: Place, report: Report) -> str:
        """Notes the player of a ship on this side, and gives their usual spelling."""
        if not name:
            return name
        if _is_new(name, self.players):
            for other in self.players.values():
                if _alike_but_for_spaces(name, other):
                    report.add(_similar("player", name, other, place))
        usual = self.players.setdefault(identity(name), name)
        spellings, sides = self._spellings_of.setdefault(usual, set()), self.sides_of.setdefault(usual, set())
        spellings.add(name)
        sides.add(side)
        # Taking two people for one would hand each the other side's secrets.
        if len(spellings) > 1 and len(sides) > 1:
            names = f"{name!r} and {min(spellings - {name})!r}"
            message = f"players {names} have ships on several sides, and may be one or two people"
            hint = "spell one person alike on every ship, or give two people names that differ more"
            report.error(place, "similar-player", message, hint)
        return usual


def _is_new(name: str, known: dict[str, str]) -> bool:
    """Whether a name is worth comparing with those before it."""
    return identity(name) not in known and len(known) < _NAMES_COMPARED


def _similar(what: str, name: str, other: str, place: Place) -> Problem:
    message = f"{what} {name!r} is not {what} {other!r}"
    return Problem(place, f"similar-{what}", message, "if they are one, spell them alike", "warning")


def _alike_but_for_spaces(name: str, other: str) -> bool:
    return fold(name).replace("_", "") == fold(other).replace("_", "")


def _alike_but_for_a_letter(name: str, other: str) -> bool:
    """Only a letter of a long word is a slip: "Team A" and "Team B" are meant to differ."""
    words, other_words = name.lower().split(), other.lower().split()
    differing = [pair for pair in zip(words, other_words, strict=False) if pair[0] != pair[1]]
    if len(words) != len(other_words) or len(differing) != 1:
        return False
    one, two = differing[0]
    return len(one) > 4 and (one + two).isalpha() and nearest(one, [two], cutoff=0.82) is not None
