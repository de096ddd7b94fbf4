"""From the boxes that a player has ticked, or the one just clicked, to a ship's state."""

from collections.abc import Iterable, Set
from typing import Any, NamedTuple

from aidgen.fleet.damage_state import ShipTallies, Tally
from aidgen.fleet.model import Ship
from aidgen.formulas.values import show
from aidgen.problems import UnplacedError, refusal
from aidgen.rules.box_address import BoxAddress, BoxKind, TallyKey
from aidgen.rules.damage_taken import Damage
from aidgen.rules.tracks import Track

_MOST_LISTED = 8  # How many boxes a message names.


class Ticks(NamedTuple):
    """The marks on one run of boxes."""

    boxes: Set[int] = frozenset()
    circles: Set[int] = frozenset()


class ImpossibleTicks(UnplacedError):
    """Ticks that are no state of their boxes. The message does not name the ship."""

    code = "impossible-ticks"


def ticks_of(tally: Tally, damage: Damage) -> Ticks:
    """The marks that show a state."""
    if tally.is_scale:
        return Ticks({tally.numbers[damage.now]} if damage.now else set())
    return Ticks({box for box in damage.boxes if box in tally.numbers}, set(range(1, damage.patched + 1)))


def state_from_ticks(tally: Tally, ticks: Ticks) -> Damage:
    """What these marks mean, on boxes that began with `tally.taken`. Raises `ImpossibleTicks`."""
    if tally.track is None:
        return Damage(len(ticks.boxes))
    if tally.is_scale:
        return Damage(_step_on_scale(tally, ticks.boxes))
    crossed = _crossed(tally, tally.track, ticks.boxes)
    return _with_patches(tally, tally.track, crossed, len(ticks.circles))


def with_what_follows(tally: Tally, damage: Damage) -> dict[TallyKey, Damage]:
    """This state under its key. To clear a box that a part's damage has crossed is to mend the part."""
    mended = {tally.key._replace(spent=""): Damage()} if damage.now < _by_damage(tally) else {}
    return {tally.key: damage} | mended


def _by_damage(tally: Tally) -> int:
    return tally.supply.by_damage if tally.supply else 0


def _step_on_scale(tally: Tally, ticked: Set[int]) -> int:
    """A new number beside the printed ring replaces it. A run of numbers, as on a gauge, means its last."""
    steps, before = sorted(map(tally.numbers.index, ticked)), tally.taken.now
    new = [step for step in steps if step != before] or steps
    if len(new) <= 1:
        return new[0] if new else 0
    if steps[-1] - steps[0] == len(steps) - 1 and steps[0] in (0, 1, before) and steps[-1] != before:
        return steps[-1]
    message = f"{tally.label} has {_listed(ticked)} ticked, and can stand at only one number"
    raise ImpossibleTicks(message, "clear all but one")


def _crossed(tally: Tally, track: Track, ticked: Set[int]) -> Damage:
    """Boxes that are all alike stay just as ticked. Through levels, the last tick stands for all before."""
    as_ticked = Damage.on(ticked)
    if not as_ticked.picked or (tally.taken.picked and not tally.is_ladder):
        return as_ticked
    if sum(level.boxes > 0 for level in track.levels) == 1:
        return Damage(as_ticked.worst) if tally.part else as_ticked
    return _through_levels(tally, ticked)


def _through_levels(tally: Tally, ticked: Set[int]) -> Damage:
    last, before = max(ticked), set(tally.taken.boxes)
    if last in before and before - ticked:
        message = f"{tally.label} has box {min(before - ticked)} cleared, but box {last} still ticked"
        raise ImpossibleTicks(message, "clear a track from its last tick backwards")
    if not tally.is_ladder and Damage.on(ticked - {last}).picked:
        gaps = set(range(1, last)) - ticked
        message = f"{tally.label} is ticked as far as box {last}, but not at {_listed(gaps)}"
        raise ImpossibleTicks(message, "tick every box up to the last, or only the last")
    return Damage(last)


def _with_patches(tally: Tally, track: Track, crossed: Damage, patched: int) -> Damage:
    if not patched or track.level_at(crossed.worst).final:  # The last blow rubs out any patch.
        return crossed
    word = track.spec.repair.word
    if crossed.picked:
        message = f"{tally.label} is marked as {word}, but its ticks have gaps"
        raise ImpossibleTicks(message, "tick every box up to the worst, or clear the circle")
    if patched > crossed.worst:
        message = f"{tally.label} has more circles marked as {word} than boxes ticked"
        raise ImpossibleTicks(message, "leave a repaired box ticked, or clear its circle too")
    return Damage(crossed.worst - patched) if tally.part else Damage(crossed.worst, patched)


def _listed(numbers: Iterable[int]) -> str:
    shown = [show(number) for number in sorted(numbers)]
    return ", ".join(shown[:_MOST_LISTED]) + ("…" if len(shown) > _MOST_LISTED else "")


def damage_after_click(ship: Ship, address: BoxAddress) -> dict[str, Any]:
    """The ship's whole `damage` once this box is clicked. Raises `InputError` if it has no such box.

    An empty box marks its track up to there. The last marked box is cleared, and an earlier one becomes the
    last. Where the ship's `damage` picks out boxes, or they are named slots, each is marked by itself.
    """
    tallies = ShipTallies(ship.scope)
    tally = tallies.get(address.tally)
    if tally is None or not tally.has(address):
        hint = "it has changed since its sheet was drawn"
        raise refusal(ship.data.at("name"), "cannot-edit", f"{ship.name} has no such box", hint)
    return tallies.as_damage(tallies.state | with_what_follows(tally, _clicked(tally, address)))


def _clicked(tally: Tally, address: BoxAddress) -> Damage:
    taken, number, track = tally.taken, address.number, tally.track
    if tally.is_scale:
        step = tally.numbers.index(number)
        return Damage(0 if step == taken.now else step)
    if track and address.kind is BoxKind.GAP:
        return Damage(track.level_at(number).first - 1)
    if track and address.kind is BoxKind.PATCH:
        return _patched_up_to(number, track, taken)
    if taken.picked or _has_slots(tally):
        return Damage.on(set(taken.boxes) ^ {number})
    return Damage(_up_to(number, min(max(taken.worst, _by_damage(tally)), tally.size)))


def _patched_up_to(circle: int, track: Track, taken: Damage) -> Damage:
    most = 0 if taken.picked or track.level_at(taken.worst).final else taken.worst
    return taken._replace(patched=min(most, _up_to(circle, taken.patched)))


def _up_to(clicked: int, last: int) -> int:
    return clicked - 1 if clicked == last else clicked


def _has_slots(tally: Tally) -> bool:
    """Boxes one under another, each with words of its own, stand for separate things."""
    track = None if tally.part else tally.track
    return bool(track and track.spec.boxes and track.spec.figures and track.across == 1)
