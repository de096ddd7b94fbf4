"""The game's steps between games, applied to what one ship has marked."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from aidgen import limits, markup
from aidgen.fleet.between_games import fits
from aidgen.fleet.damage_state import ShipState, ShipTallies, Tally
from aidgen.rules.box_address import TallyKey
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.campaign import CampaignStep
from aidgen.rules.scope import said

_KEPT = CampaignStep.model_construct(becomes="kept")


class MarkedTally(NamedTuple):
    """A track or a part that ended the game marked, and the step that is for it."""

    tally: Tally
    damage: Damage
    step: CampaignStep

    @property
    def may_be_removed(self) -> bool:
        """Whether it leaves the ship, unless it is replaced."""
        return self.step.becomes == "removed"


def marked_on(tallies: ShipTallies, state: ShipState) -> list[MarkedTally]:
    """All that is marked in this state."""
    ship = tallies.ship
    steps = [each for each in ship.rules.game.campaign.values() if not each.when or each.when(ship)]
    marked = []
    for key, tally in tallies.items():
        damage = state.get(key, Damage())
        if damage.worst:
            step = next((step for step in reversed(steps) if fits(step, tally, damage)), _KEPT)
            marked.append(MarkedTally(tally, damage, step))
    return marked


def left_by(marked: MarkedTally, ship: RuleScope) -> Damage:
    """What is still marked after its step."""
    damage, step = marked.damage, marked.step
    if step.becomes == "kept":
        return damage
    if step.boxes is None:
        return Damage()
    left = max(0, damage.now - step.boxes.count(ship, "boxes", limits.BOXES))
    return Damage.on(damage.picked[:left]) if damage.picked else Damage(left)


def step_lines(
    marked: list[MarkedTally],
    left: ShipState,
    replaced: Collection[TallyKey],
    ship: RuleScope,
) -> Iterator[str]:
    """What happened, with one line for all that had the same fate."""
    groups: dict[_Line, list[str]] = {}
    for each in marked:
        for line, item in _told(each, left.get(each.tally.key, Damage()), replaced, ship):
            groups.setdefault(line, []).append(item)
    for line, items in groups.items():
        yield f"{line.before}{'; '.join(items)}{line.after}."


class _Line(NamedTuple):
    """The words round a list of tracks and parts."""

    before: str = ""
    after: str = ""


def _told(
    marked: MarkedTally, left: Damage, replaced: Collection[TallyKey], ship: RuleScope
) -> Iterator[tuple[_Line, str]]:
    """Each line that tells of this track or part, and what it is called there."""
    tally, damage, step = marked
    own_words = " ".join(markup.plain(said(step.text, ship)).split()).rstrip(".")
    if tally.key in replaced:
        yield _Line(after=": replaced, as requisitioned"), tally.label
    elif own_words:
        yield _Line(after=f": {own_words}"), tally.label
    elif marked.may_be_removed:
        why = ", for want of a requisition" if step.unless_in else ""
        yield _Line(after=f": gone from the ship{why}"), tally.label
    elif left != damage:
        yield _Line("Partly cleared: " if left.worst else "Cleared: "), in_words(tally, damage)
    if left.worst:
        yield _Line("Still marked: "), in_words(tally, left)


def in_words(tally: Tally, damage: Damage) -> str:
    """Such as "Hull (heavy, patched)" or "Missiles, spent (3 of 4)"."""
    if tally.is_scale:
        return f"{tally.label} (at {tally.numbers[damage.now]})"
    if tally.track and (tally.is_ladder or tally.track.level_at(damage.worst).final):
        name = markup.plain(tally.track.level_at(damage.worst).name)
        state = name if name[1:2].isupper() else name[:1].lower() + name[1:]
    else:
        state = f"{damage.worst} of {tally.size}"
    patched = f", {tally.track.spec.repair.word}" if tally.track and damage.patched else ""
    form = "{}, {}{}" if tally.label.endswith(")") else "{} ({}{})"
    return form.format(tally.label, state, patched)
