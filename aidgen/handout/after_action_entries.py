"""What the after-action report asks of one ship: its `status`, its `record` and its `damage`."""

from collections.abc import Sequence
from typing import NamedTuple

from aidgen.fleet.between_games import outlasts_the_game
from aidgen.fleet.damage_state import ShipTallies, Tally
from aidgen.fleet.model import Ship
from aidgen.fleet.part_damage import part_name
from aidgen.fleet.ship_state import STATUSES, state_keys
from aidgen.formulas.values import show
from aidgen.rules.schema.campaign import CampaignStep
from aidgen.rules.tracks import Level, Track

A_NUMBER, A_WORD = 4, 7  # The letters that a line has room for.


class Blank(NamedTuple):
    """One thing to fill in."""

    label: str
    letters: int = 0  # How many its line has room for. With none, it is a box to tick.
    after: str = ""  # Small words, such as how it stood before the game.


class ReportEntry(NamedTuple):
    """The blanks under one key of the fleet file."""

    key: str
    blanks: tuple[Blank, ...]
    note: str = ""


def report_entries(ship: Ship, record_columns: Sequence[str]) -> tuple[list[ReportEntry], list[ReportEntry]]:
    """The entries for its own keys, and for each key of its `damage` that the next game's file may show."""
    keys = state_keys(ship.scope.rules)
    record = [Blank(name, A_WORD, _was(ship.record.get(name, ""))) for name in record_columns]
    state = [
        ReportEntry(keys.status, tuple(map(Blank, STATUSES.values()))),
        ReportEntry(keys.record, tuple(record) or (Blank("", 4 * A_WORD),)),
    ]
    steps = list(ship.scope.rules.game.campaign.values())
    requisitions = dict.fromkeys(step.unless_in for step in steps if step.unless_in)
    state += [ReportEntry(key, (Blank("", 4 * A_WORD),)) for key in requisitions]
    return state, _damage_entries(ship, steps)


def _damage_entries(ship: Ship, steps: Sequence[CampaignStep]) -> list[ReportEntry]:
    by_key: dict[str, list[Tally]] = {}
    for tally in ShipTallies(ship.scope).values():
        if tally.size and any(outlasts_the_game(steps, tally, crossed) for crossed in _stages(tally)):
            by_key.setdefault(_damage_key(tally), []).append(tally)
    return [_entry(key, tallies, steps) for key, tallies in by_key.items()]


def _stages(tally: Tally) -> list[int]:
    """A number of marks for each level, since a step may be for some levels only."""
    levels = tally.track.levels if tally.track and not tally.is_scale else ()
    return [1, *(level.first for level in levels)]


def _damage_key(tally: Tally) -> str:
    return tally.track.path[-1] if tally.track and tally.part is None else tally.key.key


def _was(state: object) -> str:
    return f"was {show(state)}" if state != "" else ""


def _entry(key: str, tallies: Sequence[Tally], steps: Sequence[CampaignStep]) -> ReportEntry:
    first = tallies[0]
    if len(tallies) == 1 and first.track and first.is_ladder and not _address(first):
        levels = [Blank(level.key) for level in _lasting_levels(first, steps)]
        return ReportEntry(key, (*levels, *_patches(first.track, "")), _before(first))
    blanks = [blank for tally in tallies for blank in _blanks(tally)]
    return ReportEntry(key, tuple(blanks), _levels_by_number(tallies, steps))


def _lasting_levels(tally: Tally, steps: Sequence[CampaignStep]) -> list[Level]:
    levels = tally.track.levels if tally.track else ()
    return [level for level in levels if outlasts_the_game(steps, tally, level.first)]


def _levels_by_number(tallies: Sequence[Tally], steps: Sequence[CampaignStep]) -> str:
    """What a number on a line stands for, where each box is a level."""
    ladders = (_lasting_levels(tally, steps) for tally in tallies if tally.is_ladder and tally.size > 1)
    keys = (", ".join(f"{level.first} {level.key}" for level in levels) for levels in ladders)
    return "; ".join(dict.fromkeys(keys))


def _address(tally: Tally) -> str:
    """What tells it from the others under its key."""
    if tally.part is not None:
        return f"{','.join(map(str, tally.key.part))} {part_name(tally.part)}"
    return " ".join(tally.track.keys) if tally.track else ""


def _blanks(tally: Tally) -> list[Blank]:
    label = f"{_address(tally)}, {tally.key.spent}" if tally.key.spent else _address(tally)
    patches = _patches(tally.track, label) if tally.track and tally.part is None else []
    if tally.size == 1 and label:
        return [Blank(label, after=_before(tally)), *patches]
    most = "" if tally.is_scale or tally.is_ladder else f"of {tally.size}"
    return [Blank(label, A_NUMBER, ", ".join(filter(None, (most, _before(tally))))), *patches]


def _patches(track: Track, label: str) -> list[Blank]:
    return [Blank(f"{label} patched".strip(), A_NUMBER if track.patches > 1 else 0)] if track.patches else []


def _before(tally: Tally) -> str:
    """How it stood when the game began, if it was marked."""
    taken = tally.taken
    if not taken.worst:
        return ""
    words = tally.in_words(taken._replace(patched=0, picked=()))
    return _was(words) + (" patched" if taken.patched else "")
