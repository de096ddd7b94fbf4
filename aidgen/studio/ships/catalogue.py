"""The parts on offer for a list or a grid, each with what it would cost this ship."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from aidgen import markup
from aidgen.drawing.items import Group, Undrawable
from aidgen.drawing.paint import icon as placed_icon
from aidgen.fleet.parts import Parts
from aidgen.formulas.values import show
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import ChoiceStat, NumberStat, PartField, TextStat
from aidgen.studio.calls import picture
from aidgen.studio.controls import bound
from aidgen.studio.rendering import picture_of
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.listing import searchable
from aidgen.studio.ships.written_parts import cost_names, costs_in_words, fields_of, tried
from aidgen.studio.visit import Visit

MOST_KINDS = 6  # A part that needs one field with so few values is offered once for each.
NewPart = dict[str, str | int]


class PartOffer(NamedTuple):
    """A part that is ready to add."""

    fields: NewPart
    name: str
    icon: str
    costs: str


def offers(design: Design, parts: Parts, search: str = "") -> list[PartOffer]:
    """Every type of part whose name or other spellings hold the words searched for."""
    found, wanted, costs = [], searchable(search).split(), cost_names(design.rules, parts.name)
    for key, kind in parts.catalogue.types.items():
        for fields in _kinds_of({"type": key}, parts):
            part = tried(fields, parts, design.values).part
            name = markup.plain(show(part["name"])) if part else _rough_name(fields, parts)
            if all(word in searchable(" ".join((name, key, *kind.aliases))) for word in wanted):
                words = costs_in_words(part, costs, design.rules) if part else ""
                found.append(PartOffer(fields, name, part["icon"] if part else "", words))
    return sorted(found, key=lambda offer: _rank(searchable(offer.name), " ".join(wanted)))


def _rank(name: str, wanted: str) -> tuple[bool, bool, str]:
    return not name.startswith(wanted), wanted not in name, name


def plainest(parts: Parts) -> NewPart:
    """A part of a catalogue that has no types."""
    return next(_kinds_of({}, parts))


def _rough_name(fields: NewPart, parts: Parts) -> str:
    """For a part that cannot be worked out until the ship has its stats."""
    return " ".join(name_of(str(value)) for value in fields.values()) or name_of(parts.name)


def _kinds_of(start: NewPart, parts: Parts) -> Iterator[NewPart]:
    """The part with the least of each field that it must have; or once for each value of its only one."""
    stats = fields_of(start, parts.catalogue).items()
    needed = {key: _values(stat, parts) for key, stat in stats if not (stat.optional or stat.default)}
    needed = {key: values for key, values in needed.items() if values}
    if len(needed) == 1 and start:
        ((key, values),) = needed.items()
        yield from (start | {key: value} for value in values)
    else:
        yield start | {key: values[0] for key, values in needed.items()}


def _values(stat: PartField, parts: Parts) -> list[str | int]:
    values: list[str | int] = []
    if isinstance(stat, ChoiceStat):
        values += stat.choices
    elif isinstance(stat, TextStat):
        values.append(f"New {name_of(parts.name).lower()}")
    elif isinstance(stat, NumberStat):
        least, most = (bound(each, parts.fields.options) for each in (stat.min, stat.max))
        first = 1 if least is None else math.ceil(least)
        values += range(first, first + 1 if most is None else min(int(most), first + MOST_KINDS) + 1)
    return values if len(values) <= MOST_KINDS else values[:1]


@picture
def icon(visit: Visit, *, name: str) -> str | None:
    """One of the theme's icons."""
    try:
        return picture_of(Group(10, 10, [placed_icon(name, 5, 5, 10, visit.opened.theme)]))
    except Undrawable:
        return None
