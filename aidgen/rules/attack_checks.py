"""An attack has two ships. Where a name could be meant for either, the rule file must say whose it is."""

from collections.abc import Iterator
from itertools import product

from aidgen.files.located_data import Map, place_of
from aidgen.formulas.compiler import Reference
from aidgen.problems import Place, Problem
from aidgen.rules.references import RULE_NAMES, KeyPath, formulas, models
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.questions import ATTACKER, TARGET, Attempt, Question

WHOSE = "whose"  # The code of these problems.
_OF_THE_ROLL = ("each", "times", "modifier")
_WORDING = ("name", "note", "label", "leaves_out")
_Read = tuple[KeyPath, Reference]  # Where a formula stands, and a name that it reads.


def unclear_owners(game: Game, data: Map) -> Iterator[Problem]:
    """Each roll or stat in an attack that would be the target's, and may well be meant for the attacker."""
    for key, question in game.odds.items():
        path = ("odds", key)
        steps = {at: step for at, step in models(question, path) if isinstance(step, Attempt)}
        if question.type == "attack":
            reads = list(_reads(question, path, steps))
            rolls = [*_bare_rolls(game, data, steps), *_rolls_in_formulas(game, data, reads)]
            yield from rolls or _bare_stats(game, data, steps, reads)
        else:
            yield from _outside_an_attack(data, steps)


def _outside_an_attack(data: Map, steps: dict[KeyPath, Attempt]) -> Iterator[Problem]:
    for path, step in steps.items():
        if step.roller:
            message = f"only an attack has a roll that is the {step.roller}'s"
            hint = f"write `roll: {step.roll_key}`, or give the question `type: attack`"
            yield Problem(place_of(data, (*path, "roll")), WHOSE, message, hint)


def _reads(question: Question, path: KeyPath, steps: dict[KeyPath, Attempt]) -> Iterator[_Read]:
    """What the question's formulas read, but for names of its own."""
    own = {*question.settings, *question.values}
    for at, written, variables in formulas(question, path):
        totals = [key for held, step in steps.items() for key in _totals_before(step, held, at)]
        for reference in written.references:
            if reference[0] not in (*own, *variables, *totals):
                yield at, reference


def _totals_before(holder: Attempt, path: KeyPath, at: KeyPath) -> list[str]:
    if at[: len(path) + 1] != (*path, "steps"):
        return []
    keys = list(holder.steps)
    return [key for key in keys[: keys.index(at[len(path) + 1])] if not holder.steps[key].acts]


def _bare_rolls(game: Game, data: Map, steps: dict[KeyPath, Attempt]) -> Iterator[Problem]:
    for path, step in steps.items():
        stat = _stat_behind(game, ("rolls", step.roll_key), set()) if step.roll and not step.roller else None
        if stat:
            place = place_of(data, (*path, "roll"))
            yield _whose(place, f"the roll {step.roll} reads a ship's {stat}", step.roll_key)


def _rolls_in_formulas(game: Game, data: Map, reads: list[_Read]) -> Iterator[Problem]:
    for path, reference in reads:
        stat = _stat_behind(game, reference, set()) if reference[0] == "rolls" else None
        if stat:
            name = ".".join(reference[:2])
            yield _whose(place_of(data, path), f"{name} reads a ship's {stat}", name)


def _stat_behind(game: Game, reference: Reference, seen: set[Reference]) -> str | None:
    """A name of the ship's own that this one reads, however indirectly."""
    section, key = (*reference, "")[:2]
    if section not in RULE_NAMES:
        return section if _is_of_a_ship(game, section) else None
    if (section, key) in seen:
        return None
    seen.add((section, key))
    for _, written, variables in formulas(getattr(game, section).get(key)):
        for read in written.references:
            stat = None if read[0] in variables else _stat_behind(game, read, seen)
            if stat:
                return stat
    return None


def _is_of_a_ship(game: Game, name: str) -> bool:
    return name in game.stats or name in game.values or name == "damage"


def _bare_stats(game: Game, data: Map, steps: dict[KeyPath, Attempt], reads: list[_Read]) -> list[Problem]:
    """Those that make up a roll of the attacker's; or any, if nothing at all is read of the attacker."""
    attackers = [path for path, step in steps.items() if step.roller == ATTACKER]
    in_play = [(path, read) for path, read in reads if path[2] not in _WORDING]
    if attackers or _reads_attacker(in_play):
        of_rolls = {(*path, key) for path, key in product(attackers, _OF_THE_ROLL)}
        return _refused(game, data, in_play, of_rolls, "this roll is the attacker's, but")
    everywhere = {path for path, _ in in_play if path[2] in ("attempt", "values")}
    return _refused(game, data, in_play, everywhere, "this attack reads nothing of the attacker, since")


def _reads_attacker(reads: list[_Read]) -> bool:
    return any(read[0] == ATTACKER for _, read in reads)


def _refused(game: Game, data: Map, reads: list[_Read], paths: set[KeyPath], why: str) -> list[Problem]:
    """A problem for each bare stat, value or modifier that is read at one of these paths."""
    found = []
    for path, read in dict.fromkeys(reads):
        if path in paths and (_is_of_a_ship(game, read[0]) or read[0] == "modifiers"):
            name = ".".join(read)
            found.append(_whose(place_of(data, path), f"{why} a bare {name} is the target's", name))
    return found


def _whose(place: Place, message: str, name: str) -> Problem:
    return Problem(place, WHOSE, message, f"say whose: `{ATTACKER}.{name}` or `{TARGET}.{name}`")
