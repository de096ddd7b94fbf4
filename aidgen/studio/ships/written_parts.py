"""One part as a form knows it: the fields that are written for it, and what the rules make of those."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from aidgen.files.edits.plain_data import value_at
from aidgen.files.edits.value_text import AsRead, as_read
from aidgen.files.located_data import Map, located
from aidgen.files.scalars import fold
from aidgen.fleet.part_players import PLAYER
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report, spellings
from aidgen.fleet.writers.part_editing import part_slots, parts_of
from aidgen.formulas.values import Record, show
from aidgen.problems import InputError, KeysPlace, Place, Problem
from aidgen.rules.references import formulas
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import Catalogue, ListStat, PartField
from aidgen.studio.ships.design import Design

WrittenPart = dict[str, AsRead]


class TriedPart(NamedTuple):
    """What the rules make of a part's fields."""

    part: Record | None  # None if a field is wrong, or a stat of the ship that it reads.
    copies: int
    problems: list[Problem]  # The path of each is the field at fault, or empty.


def written_parts(given: AsRead, catalogue: Catalogue) -> list[WrittenPart]:
    """Each part of a list, with any lists of its own. One that cannot be read is empty."""
    parts: list[WrittenPart] = [dict(part) for part in parts_of(given, catalogue)]
    for part, slot in zip(parts, part_slots(given, (), catalogue), strict=True):
        keys = value_at(given, slot.path) if slot.words is None else None
        known = spellings(fields_of(part, catalogue))
        for key, value in keys.items() if isinstance(keys, dict) else ():
            if isinstance(value, list):
                part[known.get(fold(key), key)] = value
    return parts


def without_players(
    keys: Mapping[str, Any], stats: Mapping[str, object], catalogues: Mapping[str, Parts]
) -> dict[str, Any]:
    """A ship's or a part's keys, with no player in any of its lists. A list that has none is as it was."""
    emptied = dict(keys)
    for key, stat in stats.items():
        if isinstance(stat, ListStat) and keys.get(key):
            parts = catalogues[stat.of]
            written = written_parts(as_read(keys[key]), parts.catalogue)
            unseated = [_unseated(part, parts, catalogues) for part in written]
            if all(written) and unseated != written:
                emptied[key] = unseated
    return emptied


def _unseated(part: WrittenPart, parts: Parts, catalogues: Mapping[str, Parts]) -> WrittenPart:
    own = {key: value for key, value in part.items() if not (parts.takes_players and fold(key) == PLAYER)}
    return without_players(own, fields_of(part, parts.catalogue), catalogues)


def fields_of(part: Mapping[str, object], catalogue: Catalogue) -> dict[str, PartField]:
    """The fields that the rule file gives a part of this type, its own first."""
    kind = catalogue.types.get(str(part.get("type")))
    own = kind.fields if kind else {}
    return own | {key: field for key, field in catalogue.fields.items() if key not in own}


def given_list(design: Design, key: str) -> AsRead:
    """What a ship has written under a list's key, or else the list's default."""
    given: AsRead = design.data.get(key)
    stat: ListStat = design.checker.lists[key]
    try:
        return show(stat.default(design.values)) if given is None and stat.default else given
    except InputError:
        return None


def tried(fields: Mapping[str, object], parts: Parts, ship: Record) -> TriedPart:
    """Checks one part by itself, on a ship with these plain stats."""
    place, report = Place(""), Report([])
    entry = Map(KeysPlace(""))
    for key, value in fields.items():
        at = Place("", path=(key,))
        entry.put(key, located(as_read(value), at), at)  # type: ignore[arg-type]
    try:
        for proper, copies in parts.entries(parts.name, located([entry], place), place, report):
            return TriedPart(parts.part(proper, ship, report), copies, report.problems)
    except InputError:
        pass  # It reads a stat that the ship does not have yet, which is reported at that stat.
    return TriedPart(None, 1, report.problems)


def cost_names(rules: Rules, catalogue: str) -> list[str]:
    """The values that stand beside each part of a catalogue."""
    game, form = rules.game, rules.game.form.parts.get(catalogue)
    if form and form.costs is not None:
        return list(form.costs)
    spent = [formula for _, formula, _ in formulas(game.budgets)]
    spent += [game.values[game.cost]] if game.cost in game.values else []
    read = (str(name[-1]) for formula in spent for name in formula.references if len(name) > 1)
    return list(dict.fromkeys([*game.budgets, *read, game.cost or ""]))


def costs_in_words(part: Record, names: list[str], rules: Rules) -> str:
    """Such as "mass 4 · points 12"."""
    amounts = {
        name: part[name] for name in names if name in part and not isinstance(part[name], bool | str | tuple)
    }
    return " · ".join(
        f"{in_running_text(rules.label(name))} {show(amount)}"
        for name, amount in amounts.items()
        if amount is not None
    )


def in_running_text(label: str) -> str:
    """A label without its capital, unless it is an abbreviation."""
    return label if label[:2].isupper() else label[:1].lower() + label[1:]
