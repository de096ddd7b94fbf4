"""One ship from the end of a game to the start of the next: the keys that change, and why."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from aidgen.campaign.outcomes import CampaignOffer, ShipFate, ShipOutcome
from aidgen.campaign.part_removal import renumbered, without_parts
from aidgen.campaign.requests import Requests, replaceable, requisition_offer, requisitioned
from aidgen.campaign.steps import MarkedTally, in_words, left_by, marked_on, step_lines
from aidgen.files.edits.value_text import as_read
from aidgen.files.located_data import located
from aidgen.fleet.checks import ship_failures
from aidgen.fleet.damage_state import ShipState, ShipTallies
from aidgen.fleet.destruction import is_destroyed
from aidgen.fleet.model import Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ShipChecker
from aidgen.formulas.values import show
from aidgen.problems import InputError
from aidgen.rules.box_address import TallyKey
from aidgen.rules.damage_taken import Damage
from aidgen.rules.rules import Rules, RuleScope

_IDENTITY = ("name", "tag", "side", "player", "side_colour")


@dataclass(eq=False)
class ShipChange:
    """All that changes for one ship."""

    ship: Ship
    keys: dict[str, Any] = field(default_factory=dict)  # As they will be read. None takes a key away.
    fate: ShipFate = "unchanged"
    lines: list[str] = field(default_factory=list)
    has_marks: bool = False  # At the end of the game.
    requisitions: dict[CampaignOffer, bool] = field(default_factory=dict)  # And whether each was taken.

    @property
    def plays_on(self) -> bool:
        """Whether it is in the next game."""
        return self.ship.status == "active" and self.fate != "lost"

    def mark(self, tallies: ShipTallies, state: ShipState) -> None:
        """Gives it the `damage` of this state."""
        self.keys["damage"] = as_read(tallies.as_damage(state)) or None

    def clear(self, stats: Iterable[str]) -> None:
        """Takes away those of these stats that it has."""
        self.keys |= {stat: None for stat in stats if self.ship.data.get(stat) is not None}

    @property
    def outcome(self) -> ShipOutcome:
        """The same for the summary."""
        return ShipOutcome(self.ship.tag, self.ship.name, self.fate, tuple(self.lines))


class ShipChanger:
    """Takes ships through the steps of one set of rules."""

    def __init__(self, rules: Rules) -> None:
        steps = rules.game.campaign.values()
        self.rules, self.checker, self.status = rules, ShipChecker(rules), state_keys(rules).status
        self.one_game_stats = [stat for step in steps for stat in (step.noted_in, step.unless_in) if stat]

    def change(self, ship: Ship, ticked: ShipState | None, asked: Requests) -> ShipChange:
        """`ticked` stands in place of the ship's own damage."""
        if ship.status == "lost":
            return ShipChange(ship, fate="lost-earlier")
        tallies = ShipTallies(ship.scope)
        marked = marked_on(tallies, tallies.state if ticked is None else ticked)
        change, is_wreck = ShipChange(ship, has_marks=bool(marked)), ship.destroyed
        change.clear(self.one_game_stats)
        if ticked is not None:
            change.mark(tallies, ticked)
            is_wreck = is_destroyed(self.scope_after(change))
        if is_wreck and not asked.salvage:
            return self._lost(change, "Destroyed, and now marked as lost.")
        if asked.refit and marked:
            self._refit(change, tallies, marked, is_wreck)
        else:
            self._take_steps(change, tallies, marked, requisitioned(ship, marked, asked))
        if ship.status == "laid-up":
            change.lines.append("Still laid up.")
        return change

    def _lost(self, change: ShipChange, why: str) -> ShipChange:
        change.keys[self.status], change.fate, change.lines = "lost", "lost", [why]
        return change

    def _refit(
        self, change: ShipChange, tallies: ShipTallies, marked: list[MarkedTally], is_wreck: bool
    ) -> None:
        change.mark(tallies, {})
        change.fate = "refitted"
        mended = "; ".join(in_words(each.tally, each.damage) for each in marked)
        change.lines.append(f"{'Salvaged and refitted' if is_wreck else 'Refitted'}, which mends: {mended}.")

    def _take_steps(
        self, change: ShipChange, tallies: ShipTallies, marked: list[MarkedTally], replaced: set[TallyKey]
    ) -> None:
        ship, marked = change.ship, _without_what_goes_too(marked)
        for each in replaceable(marked):
            change.requisitions[requisition_offer(ship, each)] = each.tally.key in replaced
        left = {each.tally.key: left_by(each, ship.scope) for each in marked}
        change.lines += step_lines(marked, left, replaced, ship.scope)
        change.keys |= _noted(marked, self.rules)
        change.fate = _fate(left)
        gone = [each for each in marked if each.may_be_removed and each.tally.key not in replaced]
        if gone:
            self._remove(change, gone, left)
        elif any(left[each.tally.key] != each.damage for each in marked):
            change.mark(tallies, left)

    def _remove(self, change: ShipChange, gone: list[MarkedTally], left: ShipState) -> None:
        ship, keys = change.ship, {each.tally.key for each in gone}
        if self._empties_a_grid(ship, keys):
            self._lost(change, "Nothing is left of it, so it is now marked as lost.")
            return
        resets = [stat for stat in self.rules.game.stats if any(stat in each.step.resets for each in gone)]
        before = self.scope_after(ShipChange(ship, {"damage": None}))
        change.keys |= without_parts(ship, keys, self.checker) | {"damage": None}
        change.clear(resets)
        smaller, state = ShipTallies(self.scope_after(change)), renumbered(left, keys, ship, self.checker)
        change.mark(smaller, {key: _within(state[key], smaller[key].size) for key in state if key in smaller})
        change.lines += self._worked_out_afresh(resets, before, smaller.ship)
        self._waive_new_failures(change, before)

    def _waive_new_failures(self, change: ShipChange, before: RuleScope) -> None:
        failed = {failure.code for failure in ship_failures(self.checker.checks, before)}
        for failure in ship_failures(self.checker.checks, self.scope_after(change)):
            if failure.code not in failed:
                self.waive(change, failure.code, failure.message)

    def _empties_a_grid(self, ship: Ship, gone: Collection[TallyKey]) -> bool:
        needed = (key for key, layouts in self.checker.grids.items() if not layouts.stat.optional)
        return any(len(ship.scope["given"][key]) == sum(each.key == key for each in gone) for key in needed)

    def _worked_out_afresh(self, stats: list[str], before: RuleScope, after: RuleScope) -> Iterator[str]:
        for stat in stats:
            if before[stat] != after[stat] and after[stat] is not None:
                yield f"{self.rules.label(stat)} is now {show(after[stat])}, and was {show(before[stat])}."

    def waive(self, change: ShipChange, code: str, message: str) -> None:
        """Lets the ship break a check that it fails only through a loss."""
        own = self.checker.waived(change.ship.data, Report([]))
        if code not in own:
            change.keys["waive"] = list(dict.fromkeys([*change.keys.get("waive", own), code]))
            change.lines.append(f"Waived, as it comes of the loss: {message} ({code}).")

    def scope_after(self, change: ShipChange) -> RuleScope:
        """The ship as it stands with the changes so far. Raises `InputError` if it then cannot be read."""
        ship, data = change.ship, change.ship.data.copy()
        data.update({key: located(value, data.at(key)) for key, value in change.keys.items()})
        report = Report([], ship.name)
        identity = {name: ship.scope[name] for name in _IDENTITY}
        scope = self.checker.scope_of(data, identity, report, "lost")  # As such, it is spared its checks.
        if scope is None:
            raise InputError(*report.problems)
        return scope


def _without_what_goes_too(marked: list[MarkedTally]) -> list[MarkedTally]:
    """What a part has spent is of no account once the part is removed or replaced."""
    away = {each.tally.key for each in marked if each.may_be_removed}
    return [each for each in marked if each.may_be_removed or each.tally.key._replace(spent="") not in away]


def _fate(left: ShipState) -> ShipFate:
    if any(each.worst for each in left.values()):
        return "damaged"
    return "mended" if left else "unchanged"


def _noted(marked: list[MarkedTally], rules: Rules) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for each in marked:
        if each.step.noted_in and each.step.noted_in in rules.game.stats:
            lists.setdefault(each.step.noted_in, []).append(each.tally.label)
    return lists


def _within(damage: Damage, boxes: int) -> Damage:
    """The same damage on a track that may have become shorter."""
    if damage.picked:
        return Damage.on(box for box in damage.picked if box <= boxes)
    return damage if damage.worst <= boxes else Damage(min(damage.now, boxes))
