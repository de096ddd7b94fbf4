"""Which of a game's steps between games are for a mark, and which marks matter once the game is over."""

from collections.abc import Sequence

from aidgen.fleet.damage_state import Tally
from aidgen.rules.damage_taken import Damage
from aidgen.rules.schema.campaign import CampaignStep
from aidgen.rules.tracks import Track


def outlasts_the_game(steps: Sequence[CampaignStep], tally: Tally, crossed: int) -> bool:
    """Whether so many marks may leave any trace. A step's `when` is not known until the game has ended."""
    for step in reversed(steps):
        if fits(step, tally, Damage(crossed)):
            if step.becomes != "cleared" or step.boxes or step.noted_in:
                return True
            if not step.when:
                return False
    return True


def fits(step: CampaignStep, tally: Tally, damage: Damage) -> bool:
    """Whether the step is for these marks, leaving aside its `when`."""
    track = tally.track
    if step.becomes == "removed" and tally.part is None:
        return False
    if track is None:
        return _is_for_spending(step, tally.key.spent)
    return not (step.spent or step.columns) and _is_for(step, track, damage)


def _is_for_spending(step: CampaignStep, column: str) -> bool:
    if step.spent is False or step.tracks or step.levels:
        return False
    return not step.columns or column in step.columns


def _is_for(step: CampaignStep, track: Track, damage: Damage) -> bool:
    if step.tracks and track.path[-1] not in step.tracks:
        return False
    return not step.levels or (not track.spec.to and track.level_at(damage.now).path[-1] in step.levels)
