"""Binding tracks to a ship: their boxes, labels and damage."""

from itertools import groupby

from aidgen import markup
from aidgen.aids.blocks.base import Block, alike
from aidgen.aids.blocks.box_addresses import addressed, addresser_of_track
from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.blocks.boxes import Circles
from aidgen.aids.blocks.column import as_one
from aidgen.aids.blocks.scales import Scale, Scales
from aidgen.aids.blocks.track_badges import Badges
from aidgen.aids.blocks.track_boxes import boxes_of, crossed_on
from aidgen.aids.blocks.track_groups import Groups
from aidgen.aids.blocks.track_lists import Compact, ListOfTracks, TrackColumns
from aidgen.aids.blocks.track_looks import Levels, Lines, Rows
from aidgen.aids.blocks.track_parts import Stage, Strip
from aidgen.aids.evaluator import Evaluator
from aidgen.formulas.formula import Names, Text
from aidgen.formulas.values import show
from aidgen.rules.box_address import BoxKind
from aidgen.rules.schema.blocks import TrackBlock, reads_level
from aidgen.rules.schema.common import name_of
from aidgen.rules.scope import Scope
from aidgen.rules.tracks import Level, Track

LOOKS = {"levels": Levels, "lines": Lines, "groups": Groups, "rows": Rows, "badges": Badges}


def bind(spec: TrackBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The ship's tracks of boxes, and under them its number tracks."""
    tracks: list[Track] = spec.tracks(scope)
    binder = _TrackBinder(spec, scope, evaluator, len(tracks) == 1)
    blocks = binder.blocks([track for track in tracks if not track.spec.to and track.boxes])
    scales = tuple(binder.scale(track) for track in tracks if track.spec.to)
    if scales:
        blocks.append(alike(Scales, scales, spec.style))
    return as_one(blocks)


class _TrackBinder:
    """One track block, for one ship."""

    def __init__(self, spec: TrackBlock, scope: Names, evaluator: Evaluator, is_alone: bool) -> None:
        self.spec, self.scope, self.evaluator, self.is_alone = spec, scope, evaluator, is_alone

    def blocks(self, tracks: list[Track]) -> list[Block]:
        if self.spec.style == "compact":
            return [Compact([self._whole(track, self._name(track)) for track in tracks])] if tracks else []
        if self.spec.style == "columns":
            grids = [list(run) for _, run in groupby(tracks, _grid_of)]
            return [self._grid(grid, is_named=len(grids) > 1) for grid in grids]
        return self._as_lines(tracks) if self.spec.style == "lines" else self._in_turn(tracks)

    def _as_lines(self, tracks: list[Track]) -> list[Block]:
        if all(track.spec.levels for track in tracks):
            return self._in_turn(tracks)
        return [ListOfTracks([self._in_a_list(track) for track in tracks])]

    def _in_a_list(self, track: Track) -> Strip:
        """A track among others that have no levels, whose names and boxes it lines up with."""
        if not track.spec.levels:
            return self._whole(track, self._name(track))
        return self._by_level(track, is_listed=True)._replace(name=self._name(track), shows_levels=True)

    def _in_turn(self, tracks: list[Track]) -> list[Block]:
        """Each track of levels in the block's style, with any others listed between them."""
        levelled = {track: self._by_level(track) for track in tracks if track.spec.levels}
        beside = tuple(s.name for s in levelled.values()), tuple(s.caption for s in levelled.values())
        blocks: list[Block] = []
        for has_levels, run in groupby(tracks, levelled.__contains__):
            if has_levels:
                blocks += [alike(LOOKS[self.spec.style], levelled[track], beside) for track in run]
            else:
                blocks.append(self._plain(list(run)))
        return blocks

    def scale(self, track: Track) -> Scale:
        name = self._of_track(self.spec.label, track, self._name(track))
        return Scale(name, self._of_track(self.spec.caption, track, ""), self._boxes(track))

    def _boxes(self, track: Track, asides: bool = True) -> Boxes:
        boxes = boxes_of(track, crossed_on(track, self.scope, self.evaluator), self.evaluator, asides)
        return addressed(boxes, addresser_of_track(track, self.scope, self.evaluator))

    def _plain(self, tracks: list[Track]) -> Block:
        """Tracks without levels: a list, or in `groups` each as a level would be."""
        strips = [self._whole(track, self._name(track)) for track in tracks]
        if self.spec.style != "groups" or any(strip.patches.total for strip in strips):
            return ListOfTracks(strips)
        stages = tuple(
            each.stages[0]._replace(label=each.name, caption=each.caption, rolls="") for each in strips
        )
        return Groups(Strip("", "", stages, Circles()), ((), ()))

    def _grid(self, tracks: list[Track], is_named: bool) -> Block:
        written, *keys = _grid_of(tracks[0])
        name = " ".join(map(name_of, keys or [written])) if is_named else ""
        heads = (show(track.repeat) if track.keys else track.label for track in tracks)
        return TrackColumns([self._whole(*pair) for pair in zip(tracks, heads, strict=True)], name)

    def _name(self, track: Track) -> str:
        """Nothing, where the block's title already names it."""
        title = self.evaluator.say(self.spec.title, self.scope)
        if self.spec.style == "compact" and track.spec.levels:
            return track.label
        if title and (title == track.name or (self.is_alone and not track.spec.to)):
            return ""
        icon = self.evaluator.known_icon(track.icon, track.spec.icon)
        return f"{markup.icon(icon)}\xa0{track.label}" if icon else track.label

    def _of_track(self, text: Text | None, track: Track, usual: str) -> str:
        """A label or caption for a whole track. One that reads `level` needs a track with just one."""
        if text is None or (reads_level(text) and (track.spec.to or len(track.levels) != 1)):
            return usual
        member = (track,) if track.spec.to else (track, track.levels[0])
        return self.evaluator.say(text, Scope(self.spec.member_names(member), self.scope))

    def _whole(self, track: Track, name: str) -> Strip:
        """A track whose words are its own, and not its levels'."""
        stages = tuple(
            Stage(boxes, "", "", "", level.roll.name if level.roll else "", level.changed)
            for level, boxes in self._levels(track)
        )
        label = self._of_track(self.spec.label, track, name)
        return Strip(label, self._of_track(self.spec.caption, track, ""), stages, self._patches(track))

    def _by_level(self, track: Track, is_listed: bool = False) -> Strip:
        stages = tuple(self._stage(level, boxes, is_listed) for level, boxes in self._levels(track))
        caption = self._of_track(self.spec.caption, track, "") if self.spec.style == "lines" else ""
        return Strip(track.label, caption, stages, self._patches(track))

    def _stage(self, level: Level, boxes: Boxes, is_listed: bool) -> Stage:
        spec, say = self.spec, self.evaluator.say
        turn = Scope(spec.member_names((level.track, level)), self.scope)
        label = say(spec.label, turn) if spec.label else level.label
        caption = say(spec.caption, turn) if spec.style != "lines" else ""
        effects = level.brief if spec.style in ("levels", "lines") else ""
        if spec.style == "lines" and spec.label and label and effects and not is_listed:
            effects = f"{label}: {effects}"  # A line otherwise has only its effects.
        return Stage(boxes, label, caption, effects, level.roll.name if level.roll else "", level.changed)

    def _levels(self, track: Track) -> list[tuple[Level, Boxes]]:
        """Each level that has boxes, with them."""
        boxes = self._boxes(track, asides=self.spec.style not in ("groups", "columns"))
        return [(level, boxes[level.first - 1 : level.last]) for level in track.levels if level.boxes]

    def _patches(self, track: Track) -> Circles:
        patched = track.starting(self.evaluator.damage(track.key, self.scope)).patched
        count, ticks = track.patches or 0, []
        addresser = addresser_of_track(track, self.scope, self.evaluator) if count else None
        if addresser:
            ticks = [
                addresser.box(number, number <= patched, BoxKind.PATCH) for number in range(1, count + 1)
            ]
        return Circles(count, patched, track.spec.repair.word, tuple(ticks))


def _grid_of(track: Track) -> tuple[str, ...]:
    """One grid holds the repeats that differ only in their last key, or tracks that do not repeat."""
    return (track.path[-1], *track.keys[:-1]) if track.keys else ("",)
