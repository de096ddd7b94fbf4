"""Steps between games that name a level or a stat which cannot serve."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from aidgen.files.workspace import is_built_in
from aidgen.fleet.damage_spent import SPENT, supply_keys
from aidgen.problems import Problem, unknown
from aidgen.rules.rules import Rules
from aidgen.rules.schema.campaign import CampaignStep
from aidgen.rules.schema.ships import WordsStat


def campaign_problems(rules: Rules) -> Iterator[Problem]:
    """A built-in step may name what a variant has removed, and that part of it then does nothing."""
    for key, step in rules.game.campaign.items():
        for problem in _of_step(key, step, rules):
            if not is_built_in(Path(problem.place.file)):
                yield problem


def _of_step(key: str, step: CampaignStep, rules: Rules) -> Iterator[Problem]:
    for field, names, what, known in _named_by(step, rules):
        for name in filter(None, names):
            if name not in known:
                yield unknown(rules.place("campaign", key, field), "unknown-name", what, name, known)
    if step.becomes == "removed" and step.tracks and rules.part_tracks.isdisjoint(step.tracks):
        message, hint = "only a part can be removed, and no part has these tracks", "name a part's track"
        yield Problem(rules.place("campaign", key, "tracks"), "wrong-value", message, hint)


def _named_by(step: CampaignStep, rules: Rules) -> list[tuple[str, Sequence[str | None], str, list[str]]]:
    """Each key that names something: its names, what they should be, and those that there are."""
    game = rules.game
    levels = [level for key in step.tracks or game.tracks for level in game.tracks[key].all_levels]
    words = [name for name, stat in game.stats.items() if isinstance(stat, WordsStat)]
    optional = [name for name, stat in game.stats.items() if stat.optional or stat.default]
    return [
        ("levels", step.levels, "level", levels),
        ("columns", step.columns, "column of boxes", [SPENT, *supply_keys(rules)]),
        ("noted_in", [step.noted_in], "stat of `words`", words),
        ("unless_in", [step.unless_in], "stat of `words`", words),
        ("resets", step.resets, "stat that may be left out", optional),
    ]
