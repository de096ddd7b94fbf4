"""What a table's row does to tracks: in play, and in words."""

from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

from aidgen import limits
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.in_words import Vocabulary, in_words
from aidgen.formulas.values import FormulaError, show
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.tables import RowSpec
from aidgen.rules.schema.track_names import TrackName
from aidgen.rules.scope import OuterScope, Scope
from aidgen.rules.steps import Amount, step_in_words
from aidgen.rules.track_list import TrackList
from aidgen.rules.tracks import Track

Inputs = tuple[tuple[str, Any], ...]  # Names with their values, such as those that a table takes.


class Hit(NamedTuple):
    """Damage on its way to some tracks, which take it in turn."""

    tracks: tuple[Track, ...]
    amount: int | str  # Boxes to cross, or the key of the level to go to.
    box: int = 0  # The box to start from; 0 for the first free one.


def first_box(formula: Formula | None, scope: Names) -> int:
    """What a `box` gives, as a `Hit` holds it."""
    return formula.count(scope, "boxes", limits.BOXES) if formula else 0


class RowSteps:
    """One row's `step` and `box`, for one ship."""

    def __init__(self, spec: RowSpec, scope: Names, outer: OuterScope, takes: Collection[str]) -> None:
        self.spec, self.scope, self.outer, self.takes = spec, scope, outer, takes
        self._known: dict[Inputs, tuple[Hit, ...]] = {}

    def hits(self, inputs: Inputs = ()) -> tuple[Hit, ...]:
        """What it does when rolled with these inputs. Any dice are rolled now."""
        if inputs in self._known:
            return self._known[inputs]
        scope, hits = Scope(inputs, self.scope), []
        box = first_box(self.spec.box, scope)
        for name, formula in self.spec.step.items():
            amount = self._amount(name, formula, scope)
            hits.append(Hit(self._tracks(name, amount, scope), amount, box))
        if not self._rolls_dice:
            self._known[inputs] = tuple(hits)
        return tuple(hits)

    @cached_property
    def _rolls_dice(self) -> bool:
        keys = (key for name in self.spec.step for key in name.keys)
        return any(each and each.rolls_dice for each in (self.spec.box, *keys, *self.spec.step.values()))

    def _tracks(self, name: TrackName, amount: int | Amount | str, scope: Names) -> tuple[Track, ...]:
        """Only damage passes a track that the ship lacks. A level, or a box cleared, is that track's own."""
        tracks: TrackList = self.outer["tracks"]
        is_damage = isinstance(amount, Amount) or (isinstance(amount, int) and amount >= 0)
        return tracks.reached(name, scope) if is_damage else tracks.named(name, scope)

    @cached_property
    def fixed(self) -> dict[str, int | str]:
        """The steps that hang on no dice and no input, by the key of the first track that each reaches."""
        found = {}
        for name, formula in self.spec.step.items():
            if not self._varies(formula, *name.keys):
                tracks = self.outer["tracks"].named(name, self.scope)
                found[tracks[0].key if tracks else name.track] = self._amount(name, formula, self.scope)
        return found

    def in_words(self, vocabulary: Vocabulary, name_tracks: bool, absent: str) -> str:
        """`absent` is said if this ship has none of the tracks."""
        told = [
            self._told(name, formula, vocabulary, name_tracks) for name, formula in self.spec.step.items()
        ]
        if told and all(words is None for words in told):
            return absent
        words = ", ".join(filter(None, told))
        if words and self.spec.box:
            return f"{words}, from box {self._figure_in_words(self.spec.box, vocabulary)}"
        return words

    def _varies(self, *formulas: Formula) -> bool:
        return any(
            each.rolls_dice or any(read[0] in self.takes for read in each.references) for each in formulas
        )

    def _amount(self, name: TrackName, formula: Formula, scope: Names) -> int | str:
        if formula.source in self.outer.rules.game.tracks[name.track].all_levels:
            return formula.source
        boxes = formula.number(scope)
        if not isinstance(boxes, int):
            raise formula.failure(FormulaError("a step is a whole number of boxes", "use ceil() or floor()"))
        return boxes

    def _told(
        self, name: TrackName, formula: Formula, vocabulary: Vocabulary, name_tracks: bool
    ) -> str | None:
        """One step, on the track that it really reaches. None if it reaches none."""
        amount = self._amount_to_tell(name, formula, vocabulary)
        spec = self.outer.rules.game.tracks[name.track]
        if self._varies(*name.keys):
            keys = ", ".join(self._figure_in_words(key, vocabulary) for key in name.keys)
            where = f"{name_of(name.track)} ({keys})"
            return step_in_words(spec, amount, where, name_of(str(amount)))
        tracks = self._tracks(name, amount, self.scope)
        if not tracks:
            return None
        track, diverted = tracks[0], tracks[0].path[-1] != name.track
        where = track.name if len(tracks) == 1 else name_of(track.path[-1])
        level = track.levels.get(amount) if isinstance(amount, str) else None
        return step_in_words(
            track.spec,
            amount,
            where if name_tracks or diverted else "",
            level.name if level else name_of(str(amount)),
        )

    def _amount_to_tell(
        self, name: TrackName, formula: Formula, vocabulary: Vocabulary
    ) -> int | Amount | str:
        if self._varies(formula):
            return Amount(in_words(formula, vocabulary), formula.source in self.takes)
        return self._amount(name, formula, self.scope)

    def _figure_in_words(self, formula: Formula, vocabulary: Vocabulary) -> str:
        return in_words(formula, vocabulary) if self._varies(formula) else show(formula(self.scope))
