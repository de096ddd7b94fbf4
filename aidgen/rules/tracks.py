"""Tracks at work: their levels' boxes, and how damage and repairs move along them."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from aidgen import limits
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Unknown, whole
from aidgen.rules.feeding import feeding
from aidgen.rules.references import KeyPath
from aidgen.rules.schema import damage as schema
from aidgen.rules.scope import named
from aidgen.rules.views import KeyedList, OutcomeView, View, expanded

_START = schema.LevelSpec.model_construct()
BLANK_SCALE = 10


class Damage(NamedTuple):
    """The most boxes that a track has had crossed, and how many of those are repaired."""

    worst: int = 0
    patched: int = 0

    @property
    def now(self) -> int:
        """How many boxes count as crossed."""
        return self.worst - self.patched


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

    FIELDS = (*View.FIELDS, "levels", "states", "boxes", "colour", "icon", "patches", "fed_by", "rolled")
    spec: schema.TrackSpec

    @cached_property
    def levels(self) -> KeyedList[Level]:
        """Its levels, also by key: `tracks.hull.levels.light`."""
        found = enumerate(expanded(self.spec.levels, self.scope), 1)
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
        return ", ".join(row.range for table in tables for row in table.rows if self.key in row.spec.step)

    @property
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
            return int(end.number(self.scope)) if end else 0
        except Unknown:
            return None

    @property
    def marks(self) -> dict[int, tuple[str, int]]:
        """For each marked box, its icon and how many of it."""
        found: dict[int, tuple[str, int]] = {}
        for marks in self.spec.marks.values():
            try:
                boxes: Any = Counter(
                    whole(box, "a box number", self.boxes) for box in marks.boxes(self.scope)
                )
            except Unknown:
                continue
            except (FormulaError, TypeError) as error:
                raise marks.boxes.failure(error) from error
            found |= {box: (marks.icon, count) for box, count in boxes.items()}
        return found

    def level_at(self, crossed: int) -> Level:
        """The level that holds the last crossed box."""
        found: Level = next((state for state in self.states if crossed <= state.last), self.states[-1])
        return found

    def stepped(self, crossed: int, step: int | str) -> int:
        """Where the track stands after crossing more boxes, or after going to a level."""
        if crossed >= self.furthest and self.level_at(crossed).final:
            return self.furthest
        if isinstance(step, str):
            return min(max(crossed, self.levels[step].first), self.furthest)
        return max(0, min(crossed + step, self.furthest))

    def hit(self, damage: Damage, step: int | str) -> Damage:
        """New damage rubs out patches before it crosses new boxes."""
        now = self.stepped(damage.now, step)
        worst = max(damage.worst, now)
        return Damage(now) if self.patches is None else Damage(worst, worst - now)

    def repaired(self, damage: Damage) -> Damage:
        """One box back, if the track's limit allows it."""
        if not damage.now or self.level_at(damage.now).final:
            return damage
        if self.patches is None:
            return Damage(damage.now - 1)
        return Damage(damage.worst, min(damage.patched + 1, self.patches))
