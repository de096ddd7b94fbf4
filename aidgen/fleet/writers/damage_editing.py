"""Changing what a ship's `damage` says of a repeated track or a list, wherever and however it is written."""

from collections.abc import Mapping, Sequence
from typing import Any

from aidgen.files.edits.value_text import Editable
from aidgen.files.scalars import typed_number
from aidgen.fleet.damage import shares_of
from aidgen.fleet.damage_names import TrackNames, holds_parts, holds_repeats
from aidgen.fleet.layout import numbers_in
from aidgen.fleet.part_damage import HeldParts, part_name, parts_called
from aidgen.fleet.report import Report
from aidgen.problems import Place, stop_on_errors
from aidgen.rules.tracks import Track


def with_damage_to(
    name: str, value: Editable, damage: Mapping[str, Any], names: TrackNames, place: Place
) -> dict[str, Any]:
    """The same damage, in which `value` stands for all that was said of the repeats that `name` means."""
    tracks = names.find(name)
    if not tracks:
        report = Report([])
        names.report_missing(name, place, report)
        stop_on_errors(report.problems)
    change = _Change(tracks, value, names)
    changed = change.applied(names.without_lists(damage), "")
    if value is not None and not change.is_written:
        changed[tracks[0].key if len(tracks) == 1 else name] = value
    return changed


def names_a_part(hits: Mapping[str, Any]) -> bool:
    """Whether the damage to a list has any part by its name, and not by its number."""
    return any(_number_in(name) is None for name in hits)


def after_reordering(
    hits: Mapping[str, Any],
    old_numbers: Sequence[int | None],
    total: int,
    before: HeldParts,
    after: HeldParts,
) -> dict[str, Any]:
    """The damage to a list of `total` parts, once its parts are those that had `old_numbers`.

    `before` and `after` are the parts themselves, or empty if no name needs them or they cannot be read.
    """
    changed = {}
    for name, state in hits.items():
        called = parts_called(name, before)
        number = called[0] + 1 if len(called) == 1 else _number_in(name)
        if number is not None and number in old_numbers:
            changed[_new_name(name, old_numbers.index(number), after)] = state
        elif number not in range(1, total + 1):  # It names no part, which the next check will say.
            changed[name] = state
    return changed


def _number_in(name: str) -> int | None:
    number = typed_number(" ".join(numbers_in(name)))
    return number if isinstance(number, int) else None


def _new_name(name: str, index: int, parts: HeldParts) -> str:
    """A part that went by its name still does, as long as no other shares that."""
    names = (name, part_name(parts[index])) if parts and _number_in(name) is None else ()
    return next((each for each in names if parts_called(each, parts) == [index]), str(index + 1))


class _Change:
    def __init__(self, tracks: list[Track], value: Editable, names: TrackNames) -> None:
        self.tracks, self.value, self.names = set(tracks), value, names
        self.is_written = False

    def applied(self, entries: Mapping[str, Any], prefix: str) -> dict[str, Any]:
        changed: dict[str, Any] = {}
        for key, old in entries.items():
            name = f"{prefix} {key}".strip()
            named = [] if holds_parts(name, self.names.rules) else self.names.find(name)
            if self.tracks.isdisjoint(named):
                changed[key] = old
            elif self.tracks == set(named) and not self.is_written:
                changed[key], self.is_written = self.value, True
            elif not self.tracks.issuperset(named):
                changed[key] = self.applied(_by_repeat(old, named), name) or None
        return {key: value for key, value in changed.items() if value is not None}


def _by_repeat(value: Any, tracks: list[Track]) -> dict[str, Any]:
    """What is said of several repeats, with a key for each. One number becomes each one's share."""
    if holds_repeats(value):
        return dict(value)
    total = typed_number(value)
    shares = shares_of(total if isinstance(total, int) else 0, tracks)
    return {track.keys[-1]: share for track, share in shares}
