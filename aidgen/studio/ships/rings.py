"""The ring on which a part's arcs are clicked. The rules alone say what each setting covers."""

import math
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from aidgen.fleet.parts import Parts
from aidgen.formulas.values import Record
from aidgen.rules.rules import Rules
from aidgen.rules.schema.form import RingSpec
from aidgen.rules.schema.ships import ChoiceStat, NumberStat, PartField, SwitchStat
from aidgen.studio.ships.written_parts import WrittenPart, tried

MOST_TRIES = 500
_OUTER, _INNER = 49, 25  # In a picture that is 100 across, with its middle at 0.
Setting = dict[str, str | int | bool]


class RingArc(NamedTuple):
    """One arc, with its outline and the middle of its label."""

    label: str
    is_covered: bool
    path: str
    x: float
    y: float


class Ring(NamedTuple):
    """A part's arcs, clockwise from the bow."""

    arcs: list[RingArc]
    set_by: list[str]  # Those of the part's fields that turn it. With none, its arcs are fixed.

    @property
    def covered(self) -> str:
        """The labels of the arcs that it covers."""
        return " ".join(arc.label for arc in self.arcs if arc.is_covered)


def ring_of(part: Record, written: WrittenPart, parts: Parts, rules: Rules) -> Ring | None:
    """None for a part that has no arcs."""
    spec = _spec(parts, rules)
    covered = _covered(part, spec) if spec else None
    if spec is None or not covered:
        return None
    arcs = [_arc(label, index, len(spec.arcs), index in covered) for index, label in enumerate(spec.arcs)]
    return Ring(arcs, [key for key in spec.set_by if key in parts.stats_of(written)])


def after_click(arc: int, written: WrittenPart, parts: Parts, rules: Rules, ship: Record) -> Setting | None:
    """The fields that turn an arc on or off and change the others least. None if no setting can."""
    spec = _spec(parts, rules)
    now = _covered(tried(written, parts, ship).part, spec) if spec else None
    if spec is None or now is None:
        return None
    wanted = now ^ {arc}
    ranked: list[tuple[int, int, int, int, Setting]] = []
    for setting in islice(_settings(spec, parts.stats_of(written)), MOST_TRIES):
        covered = _covered(tried(written | setting, parts, ship).part, spec)
        if covered and (arc in covered) == (arc in wanted):
            changed = sum(
                str(value).lower() != str(written.get(key)).lower() for key, value in setting.items()
            )
            ranked.append(
                (len(covered ^ wanted), abs(len(covered) - len(now)), changed, len(ranked), setting)
            )
    return min(ranked)[-1] if ranked else None


def _spec(parts: Parts, rules: Rules) -> RingSpec | None:
    form = rules.game.form.parts.get(parts.name)
    return form.ring if form else None


def _covered(part: Record | None, spec: RingSpec) -> set[object] | None:
    listed = part.get(spec.covers) if part else None
    return set(listed) if isinstance(listed, tuple) else None


def _settings(spec: RingSpec, fields: dict[str, PartField]) -> Iterator[Setting]:
    keys = [key for key in spec.set_by if key in fields]
    for values in product(*(_values(fields[key], len(spec.arcs)) for key in keys)):
        yield dict(zip(keys, values, strict=True))


def _values(field: PartField, arcs: int) -> list[str | int | bool]:
    if isinstance(field, ChoiceStat):
        return list(field.choices)
    if isinstance(field, SwitchStat):
        return [False, True]
    return list(range(arcs + 1)) if isinstance(field, NumberStat) else []


def _arc(label: str, index: int, count: int, is_covered: bool) -> RingArc:
    def point(radius: float, turn: float) -> tuple[float, float]:
        angle = math.tau * (index + turn) / count
        return round(radius * math.sin(angle), 2), round(-radius * math.cos(angle), 2)

    def curve(radius: int, turns: tuple[float, float], sweep: int) -> str:
        return "".join(
            "A{0} {0} 0 0 {1} {2} {3}".format(radius, sweep, *point(radius, turn)) for turn in turns
        )

    outer = "M{} {}".format(*point(_OUTER, -0.5)) + curve(_OUTER, (0, 0.5), 1)
    inner = "L{} {}".format(*point(_INNER, 0.5)) + curve(_INNER, (0, -0.5), 0)
    return RingArc(label, is_covered, f"{outer}{inner}Z", *point((_OUTER + _INNER) / 2, 0))
