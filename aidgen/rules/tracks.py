"""Tracks at work: their levels' boxes, and how damage and repairs move along them."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from aidgen import limits
from aidgen.files.scalars import Number
from aidgen.formulas.data import key_value
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Record, Unknown, show
from aidgen.rules.damage_taken import Damage
from aidgen.rules.feeding import feeding
from aidgen.rules.references import KeyPath
from aidgen.rules.schema import damage as schema
from aidgen.rules.scope import OuterScope, Scope, named, said
from aidgen.rules.track_marks import Mark, TrackMarks
from aidgen.rules.views import KeyedList, OutcomeView, View, expanded

_START = schema.LevelSpec.model_construct()
BLANK_SCALE = 10


class Level(OutcomeView):
    """One level of a track, as it stands for a ship."""

    FIELDS = (*OutcomeView.FIELDS, "number", "boxes", "first", "last", "final", "track")
    spec: schema.LevelSpec

    def __init__(
        self, track: "Track", path: KeyPath, key: str, spec: schema.LevelSpec, scope: Names, number: int
    ):
        super().__init__(track.outer, path, key, spec, scope)
        self.owner: Track = track
        self._number = number

    @property
    def track(self) -> "Track":
        """Its track."""
        return self.owner

    @property
    def number(self) -> int:
        """Its place on the track, from 1."""
        return self._number

    @property
    def final(self) -> bool:
        """Whether it ends the track."""
        return self.spec.final

    @cached_property
    def boxes(self) -> int:
        """How many boxes it has."""
        if not self.number:
            return 0
        return self.spec.boxes.count(self.attributes, "boxes", limits.BOXES) if self.spec.boxes else 1

    @property
    def first(self) -> int:
        """The number of its first box."""
        return self.track.ends[self.number - 1] + 1 if self.number else 0

    @property
    def last(self) -> int:
        """The number of its last box."""
        return self.track.ends[self.number]


class Track(View):
    """A track, as it stands for a ship."""

    FIELDS = (
        *View.FIELDS,
        "repeat",
        "levels",
        "states",
        "boxes",
        "colour",
        "icon",
        "patches",
        "fed_by",
        "rolled",
        "overflow",
        "shape",
        "across",
        "cells",
    )
    spec: schema.TrackSpec

    def __init__(
        self,
        outer: OuterScope,
        path: KeyPath,
        key: str,
        spec: schema.TrackSpec,
        scope: Names,
        keys: tuple[str, ...] = (),
    ) -> None:
        super().__init__(outer, path, key, spec, scope)
        self.keys = keys  # Which repeat it is.
        self.part: Record | None = None
        self._of_parts: dict[Record, Track] = {}

    @property
    def repeat(self) -> Any:
        """If the track repeats, this one's key or number; of several keys, the last."""
        return key_value(self.keys[-1]) if self.keys else None

    def of_part(self, part: Record) -> "Track":
        """The same track, as one part of a grid has it."""
        if part not in self._of_parts:
            keys = str(part["row"]), str(part["column"])
            own = Track(self.outer, self.path, "_".join((self.key, *keys)), self.spec, self.scope, keys)
            own.part = part
            self._of_parts[part] = own
        return self._of_parts[part]

    def starting(self, taken: Mapping[str, Any]) -> Damage:
        """Its state on a ship with this `damage`."""
        if self.part is not None:
            return Damage(self.part["damage"])
        given = taken.get(self.key)
        if not given:
            return Damage()
        if self.spec.to:
            return Damage(self.numbers.index(given["now"]))
        return Damage(given["worst"], given["patched"], given.get("boxes", ()))

    @cached_property
    def overflow(self) -> tuple["Track", ...]:
        """The list of the tracks that take, in turn, what this one has no room for."""
        name = self.spec.overflow
        return self.outer["tracks"].reached(name, self.attributes) if name else ()

    @property
    def across(self) -> int:
        """How many boxes make a row, or 0 for as many as fit."""
        try:
            return self.spec.across.count(self.attributes, "boxes", limits.BOXES) if self.spec.across else 0
        except Unknown:
            return 0

    @property
    def shape(self) -> str:
        """The shape of its boxes: `square` or `round`."""
        return self.spec.shape

    @property
    def cells(self) -> tuple[Record, ...]:
        """The list of its boxes, each with `number`, `figure`, `colour`, `icon`, `text` and `crossed`."""
        start, marks, cells = self._at_the_start(), self.marks, []
        for number in self.numbers if self.spec.to else range(1, self.boxes + 1):
            mark = marks.get(number, Mark())
            cell = Record(
                number=number,
                figure=show(number) if self.spec.to and not self.spec.figures else self.figure(number),
                colour=mark.colour or (self.colour if self.spec.to else self.level_at(number).colour),
                icon=mark.icon,
                text=mark.text,
                crossed=number in start,
            )
            cells.append(cell)
        return tuple(cells)

    def _at_the_start(self) -> Collection[int]:
        try:
            return self.crossed_by(self.outer["damage"])
        except (FormulaError, Unknown):  # There is no ship.
            return ()

    def crossed_by(self, taken: Mapping[str, Any]) -> Collection[int]:
        """The boxes that a ship's `damage` crosses; on a number track, the number that it starts at."""
        if self.spec.to:
            return [taken[self.key]["now"]] if taken.get(self.key) else []
        return frozenset(self.starting(taken).boxes)

    def figure(self, box: int) -> str:
        """What `figures` prints in a box. On a number track, `box` is its number."""
        return said(self.spec.figures, Scope({"box": box}, self.attributes))

    @cached_property
    def levels(self) -> KeyedList[Level]:
        """Its levels, also by key: `tracks.hull.levels.light`."""
        found = enumerate(expanded(self.spec.all_levels, self.scope), 1)
        return KeyedList(
            Level(self, (*self.path, "levels", written), key, spec, scope, number)
            for number, (written, key, spec, scope) in found
        )

    @cached_property
    def states(self) -> KeyedList[Level]:
        """The undamaged state, then its levels."""
        start = Level(self, (*self.path, "start"), "start", _START, self.scope, 0)
        start.name = self.spec.start
        return KeyedList((start, *self.levels))

    @cached_property
    def ends(self) -> list[int]:
        """The number of the last box of each state."""
        ends = [0]
        for level in self.levels:
            ends.append(ends[-1] + level.boxes)
            if level.spec.boxes and ends[-1] > limits.BOXES:
                message = f"{self.name} has more than the limit of {limits.BOXES:,} boxes"
                raise level.spec.boxes.failure(FormulaError(message, code="too-large"))
        return ends

    @property
    def boxes(self) -> int:
        """How many boxes it has."""
        return self.ends[-1]

    @cached_property
    def furthest(self) -> int:
        """Where damage stops: at the first final level, or else at the last box."""
        if self.spec.to:
            return len(self.numbers) - 1
        final = next((level for level in self.levels if level.final), None)
        return final.first if final else self.boxes

    @property
    def colour(self) -> str:
        """Its colour."""
        return named(self.spec.colour, self.scope)

    @property
    def icon(self) -> str:
        """Its icon's name."""
        return named(self.spec.icon, self.scope)

    @property
    def patches(self) -> int | None:
        """How far repairs can bring it back from its worst, or `null` if there is no limit."""
        limit = self.spec.repair.levels_from_worst
        return limit.count(self.scope, "levels", 20) if limit else None

    @property
    def fed_by(self) -> tuple[str, ...]:
        """The list of the keys of the tables whose results can reach it."""
        return tuple(sorted(feeding(self.outer.rules.game, self.path[-1])[1]))

    @property
    def rolled(self) -> str:
        """The results that send a table's die to this track, such as "odd"."""
        tables = (table for table in self.outer["tables"] if table.die)
        return ", ".join(row.range for table in tables for row in table.rows if self.key in row.step)

    @cached_property
    def numbers(self) -> range:
        """What a plain number track counts, up or down."""
        assert self.spec.to
        first, last = (self._end(end) for end in (self.spec.first, self.spec.to))
        if last is None:
            first = first or 0
            last = first + BLANK_SCALE
        elif first is None:
            first = last + BLANK_SCALE
        if abs(last - first) >= limits.BOXES:
            message = f"{self.name} has more than the limit of {limits.BOXES:,} boxes"
            raise self.spec.to.failure(FormulaError(message, code="too-large"))
        return range(first, last + 1) if first <= last else range(first, last - 1, -1)

    def _end(self, end: Formula | None) -> int | None:
        """None on a blank sheet that cannot tell."""
        try:
            return int(end.number(self.attributes)) if end else 0
        except Unknown:
            return None

    @property
    def marks(self) -> dict[int, Mark]:
        """The marks on each box that has any; on a number track, on each number."""
        return self._marks.shown() if self.spec.marks else {}

    def modifier(self, key: str, damage: Damage) -> Number:
        """What its level and marks give. Crossed boxes add up; a clip has only its last mark."""
        marked = self._marks.amounts.get(key, {})
        if self.spec.to:
            reached = [marked[number] for number in self.numbers[: damage.now + 1] if number in marked]
            return reached[-1] if reached else 0
        of_level: Number = self.level_at(damage.now).modifiers.get(key, 0)
        return of_level + sum(marked.get(box, 0) for box in damage.picked or range(1, damage.now + 1))

    @cached_property
    def _marks(self) -> TrackMarks:
        try:
            held = self.numbers if self.spec.to else range(1, self.boxes + 1)
        except Unknown:  # A blank sheet cannot count its boxes.
            held = range(0)
        return TrackMarks(self.spec, self.attributes, self.outer, held)

    def level_at(self, crossed: int) -> Level:
        """The level that holds the last crossed box."""
        found: Level = self.states[min(bisect_left(self.ends, crossed), len(self.levels))]
        return found

    def stepped(self, crossed: int, step: int | str) -> int:
        """Where the track stands after crossing more boxes, or after going to a level."""
        if crossed >= self.furthest and self.level_at(crossed).final:
            return self.furthest
        if isinstance(step, str):
            return min(max(crossed, self.levels[step].first), self.furthest)
        return max(0, min(crossed + step, self.furthest))

    def hit(self, damage: Damage, step: int | str) -> Damage:
        """New damage rubs out patches before it crosses new boxes, and takes the first that are free."""
        now = self.stepped(damage.now, step)
        if damage.picked and not (damage.patched or self.spec.to):
            return self._around_picked(damage.picked, now - damage.now)
        worst = max(damage.worst, now)
        return Damage(now) if self.patches is None else Damage(worst, worst - now)

    def hit_at(self, damage: Damage, boxes: range) -> Damage:
        """Damage to just these boxes. One that is crossed already takes its share, to no effect."""
        fresh = [box for box in boxes if box not in damage.boxes]
        return Damage.on([*damage.boxes, *fresh[: max(0, self.furthest - damage.now)]])

    def _around_picked(self, crossed: tuple[int, ...], more: int) -> Damage:
        if more < 0:
            return Damage.on(crossed[:more])
        free = [box for box in range(1, self.boxes + 1) if box not in crossed]
        return Damage.on([*crossed, *free[:more]])

    def repaired(self, damage: Damage) -> Damage:
        """One box back, if the track's limit allows it."""
        if not damage.now or self.level_at(damage.now).final:
            return damage
        if self.patches is None:
            return Damage.on(damage.picked[:-1]) if damage.picked else Damage(damage.now - 1)
        return Damage(damage.worst, min(damage.patched + 1, self.patches))
