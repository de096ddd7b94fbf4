"""Steps between games that name a level or a stat which cannot serve."""

from collections.abc import Iterator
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
    game = rules.game
    tracks = [track for name, track in game.tracks.items() if name in step.tracks or not step.tracks]
    words = [name for name, stat in game.stats.items() if isinstance(stat, WordsStat)]
    optional = [name for name, stat in game.stats.items() if stat.optional or stat.default]
    for field, names, what, known in (
        ("levels", step.levels, "level", [level for track in tracks for level in track.all_levels]),
        ("columns", step.columns, "column of boxes", [SPENT, *supply_keys(rules)]),
        ("noted_in", [step.noted_in], "stat of `words`", words),
        ("unless_in", [step.unless_in], "stat of `words`", words),
        ("resets", step.resets, "stat that may be left out", optional),
    ):
        for name in names:
            if name and name not in known:
                yield unknown(rules.place("campaign", key, field), "unknown-name", what, name, known)
    if step.becomes == "removed" and step.tracks and rules.part_tracks.isdisjoint(step.tracks):
        message, hint = "only a part can be removed, and no part has these tracks", "name a part's track"
        yield Problem(rules.place("campaign", key, "tracks"), "wrong-value", message, hint)
