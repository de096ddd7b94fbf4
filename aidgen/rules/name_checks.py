"""Checking names at load, so that a misspelt one is an error at its own line and not a blank on paper."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from aidgen.files.located_data import Map, place_of
from aidgen.files.scalars import fold
from aidgen.files.validation import keys_of, shape_of
from aidgen.formulas.formula import Text, Written
from aidgen.problems import Place, Problem, nearest, unknown
from aidgen.rules.attack_checks import WHOSE, unclear_owners
from aidgen.rules.attribute_checks import unknown_attribute
from aidgen.rules.data_choices import fill_choices
from aidgen.rules.link_checks import likeliest_place, link_problems, loops
from aidgen.rules.list_checks import list_problems
from aidgen.rules.references import RULE_NAMES, KeyPath, place_formulas
from aidgen.rules.rolls import Roll
from aidgen.rules.schema.game import Game
from aidgen.rules.tables import Row, Table
from aidgen.rules.tracks import Level, Track
from aidgen.rules.visible_names import FLEET_NAMES, SHIP_KEYS, SHIP_NAMES, may_roll_dice, visible_names

# For each kind of rule: its attributes, the key that holds its members, and their attributes.
_ATTRIBUTES: dict[str, tuple[tuple[str, ...], str, tuple[str, ...]]] = {
    "tracks": (Track.FIELDS, "levels", Level.FIELDS),
    "tables": (Table.FIELDS, "rows", Row.FIELDS),
    "rolls": (Roll.FIELDS, "", ()),
}


def name_problems(game: Game, data: Map, base: Map) -> list[Problem]:
    """Each name that means nothing, or two things. It also places each formula and fills in choices."""
    game = _without_questions(game, inherited_attacks(game, data, base), data)
    found = fill_choices(game, data)
    found += [*_taken_names(game, data), *_shared_spellings(game, data), *link_problems(game, data)]
    found += list_problems(game, data, base)
    for path, written, variables in place_formulas(game, data):
        found += _unknown_names(game, path, written, variables)
        if written.rolls_dice and not may_roll_dice(path):
            hint = "dice are rolled only in a row's `step`, `box` and `with`, and in an attempt"
            found.append(Problem(written.place, "bad-formula", "no dice are rolled here", hint))
        if isinstance(written, Text) and written.sentences:
            found += _unknown_described(written, data, base)
    return found or [*loops(game, data), *unclear_owners(game, data)]


def without_lost_picture_formulas(game: Game, data: Map, base: Map) -> Game:
    """The game's own `picture` formulas give way to their defaults if a variant removes what they read."""
    if game.picture is None or data is base:
        return game
    lost: dict[str, None] = {}
    for path, written, variables in place_formulas(game.picture, data, ("picture",)):
        is_inherited = data["picture"][path[1]] == (base.get("picture") or {}).get(path[1])
        if is_inherited and any(_unknown_names(game, path, written, variables)):
            lost[path[1]] = None
    return game.model_copy(update={"picture": game.picture.model_copy(update=lost)}) if lost else game


def _without_questions(game: Game, keys: list[str], data: Map) -> Game:
    """Their formulas are still told where they stand."""
    place_formulas({key: game.odds[key] for key in keys}, data, ("odds",))
    kept = {key: question for key, question in game.odds.items() if key not in keys}
    return game.model_copy(update={"odds": kept}) if keys else game


def inherited_attacks(game: Game, data: Map, base: Map) -> list[str]:
    """The game's own attacks that its variants leave alone. They are checked only when they are asked.

    So a variant that takes away something which they read still prints, and need not mend them.
    """
    attacks = [key for key, question in game.odds.items() if question.type == "attack"]
    if data is base or not attacks:
        return []
    return [key for key in attacks if data["odds"][key] == (base.get("odds") or {}).get(key)]


def inherited_attack_problems(game: Game, data: Map, base: Map) -> list[Problem]:
    """The problems that `name_problems` put off."""
    hint = "a variant has taken it away; change this attack under `odds` in the variant too"
    found = name_problems(game, data, data) if inherited_attacks(game, data, base) else []
    of_odds = [problem for problem in found if problem.path[:1] == ("odds",)]
    return [problem if problem.code == WHOSE else replace(problem, hint=hint) for problem in of_odds]


def _unknown_names(game: Game, path: KeyPath, written: Written, variables: KeyPath) -> Iterator[Problem]:
    references = {each: None for each in written.references if each[0] not in variables}
    known = visible_names(game, path) if references else None
    if known is None:
        return
    for reference in references:
        if reference[0] not in known:
            yield _unknown_name(reference[0], [*variables, *known], path, written)
        elif len(reference) > 1:
            yield from _unknown_after_dot(game, known, path, written.place, reference)


def _unknown_after_dot(
    game: Game, known: list[str], path: KeyPath, place: Place, reference: KeyPath
) -> Iterator[Problem]:
    if reference[0] in RULE_NAMES:
        yield from _unknown_member(game, place, reference)
    elif known.count(reference[0]) == 1:  # Otherwise a name of the game's own hides it.
        yield from unknown_attribute(game, reference, place, in_question=path[0] == "odds")


def _unknown_name(name: str, known: list[str], path: KeyPath, written: Written) -> Problem:
    problem = unknown(written.place, "unknown-name", "name", name, known)
    if path[-1] == "default" and written.source == name and not nearest(name, known):
        return replace(
            problem, hint=f"this is a formula, so a plain word needs quotes of its own: \"'{name}'\""
        )
    return problem


def _unknown_member(game: Game, place: Place, reference: KeyPath) -> Iterator[Problem]:
    """Follows such as `tracks.hull.levels.light.text` as far as it is right."""
    section, key, attribute, member, inner = (*reference, "", "", "")[:5]
    fields, members, member_fields = _ATTRIBUTES[section]
    specs = getattr(game, section)
    if not _holds(specs, key):
        yield unknown(place, "unknown-name", section[:-1], key, specs)
    if key not in specs or not attribute or getattr(specs[key], "key", None):
        return
    own = [*getattr(specs[key], "values", ()), *getattr(specs[key], "words", ())]
    if attribute not in (*fields, *own):
        yield unknown(place, "unknown-name", "attribute", attribute, [*fields, *own])
    elif attribute == members and member:
        held = getattr(specs[key], "all_levels" if section == "tracks" else members)
        yield from _unknown_within(place, held, members[:-1], (member, inner), [*member_fields, *own])


def _unknown_within(
    place: Place, held: Mapping[str, Any], what: str, reference: tuple[str, str], attributes: list[str]
) -> Iterator[Problem]:
    """A level or a row, and then any attribute of it."""
    member, attribute = reference
    if not _holds(held, member):
        yield unknown(place, "unknown-name", what, member, held)
    elif attribute and attribute not in attributes:
        yield unknown(place, "unknown-name", "attribute", attribute, attributes)


def _holds(specs: Mapping[str, Any], key: str) -> bool:
    """Whether there is such an entry, or it may be a repeat of one."""
    return key in specs or any(
        getattr(spec, "each", None) and key.startswith(f"{stem}_") for stem, spec in specs.items()
    )


def _unknown_described(text: Text, data: Map, base: Map) -> Iterator[Problem]:
    """What a `describes` tag names must be there, with or without the variants, or have been removed."""
    for sentence in text.sentences:
        for path in () if sentence in text.restated else sentence.describes:
            wrong = _wrong_step(data, path)
            if wrong and _wrong_step(base, path):
                yield unknown(text.place, "unknown-name", f"key in {'.'.join(path)}:", *wrong)


def _wrong_step(data: Any, path: KeyPath) -> tuple[str, list[str]] | None:
    """The first key of the path that cannot be there, with those that can."""
    shape: Any = Game
    for key in path:
        held = data if isinstance(data, Map) else {}
        if key == "*":
            return None
        if key not in (known := keys_of(shape) or list(held)):
            return key, known
        data = held.get(key)
        shape = shape_of(shape, key, data)
    return None


def _taken_names(game: Game, data: Map) -> Iterator[Problem]:
    kept = {*SHIP_KEYS, *SHIP_NAMES, *FLEET_NAMES, *RULE_NAMES}
    for section in ("options", "data", "stats", "values", "fleet_values"):
        for name in getattr(game, section):
            if name in kept or any(name in getattr(game, other) for other in {"options", "data"} - {section}):
                place = place_of(data, (section, name))
                yield Problem(place, "name-taken", f"the name {name!r} is taken", "choose another name")


def _shared_spellings(game: Game, data: Map) -> Iterator[Problem]:
    """A code or alias that two entries share would quietly turn one into the other."""
    families: dict[KeyPath, Mapping[str, Any]] = {("stats",): game.stats}
    families |= {("parts", key, "types"): catalogue.types for key, catalogue in game.parts.items()}
    families |= {("stats", key, "choices"): getattr(stat, "choices", {}) for key, stat in game.stats.items()}
    for path, specs in families.items():
        owners = {fold(key): key for key in specs}
        for key, field, word in _other_spellings(specs):
            other = owners.setdefault(fold(word), key)
            if other != key:
                place = likeliest_place(data, path, [(*path, key, field), (*path, other, field)])
                yield Problem(
                    place, "name-taken", f"{word!r} would mean both {other} and {key}", "give each its own"
                )


def _other_spellings(specs: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    for key, spec in specs.items():
        if getattr(spec, "code", None):
            yield key, "code", spec.code
        yield from ((key, "aliases", alias) for alias in spec.aliases if alias)
