"""How many of each card and token a fleet needs, and which of them share one two-sided piece."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from aidgen import limits
from aidgen.aids.piece import Job, drawing, within_limit
from aidgen.fleet.model import Ship
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Names
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.pieces import Counted
from aidgen.rules.scope import repeats

MOST_PIPS = 12
_STEPS_A_SHIP = 2_000


class Order(NamedTuple):
    """Some copies of one card or token."""

    key: str
    front: Names
    back: Names | None  # The next level, where that goes on the back.
    copies: int
    ships: tuple[Ship, ...]  # Whose own it is.


def orders(specs: Mapping[str, Counted], section: str, job: Job) -> list[Order]:
    """What the fleet needs of these entries of `cards` or `tokens`."""
    with allowance(_STEPS_A_SHIP * len(job.fleet.ships)):
        found = [order for key, spec in specs.items() for order in _orders(key, spec, job) if order.copies]
    within_limit(sum(order.copies for order in found), job.fleet.rules.place(section))
    _note_shortfall(specs, found, section, job)
    return found


def _orders(key: str, spec: Counted, job: Job) -> Iterator[Order]:
    if spec.over == "ship":
        for ship in job.ships:
            with drawing(f"the {key} piece", job.fleet.rules.place(), ship):
                yield from _paired(
                    [_order(key, spec, turn, (ship,)) for turn in repeats(spec, ship.scope)], spec, job
                )
    else:
        turns = repeats(spec, job.fleet.scope)
        found = _paired((_order(key, spec, turn, job.ships_in(turn)) for turn in turns), spec, job)
        yield from (order for order in found if job.needs(order.front))


def _order(key: str, spec: Counted, scope: Names, ships: tuple[Ship, ...]) -> Order:
    return Order(
        key, scope, None, spec.count.count(scope, "pieces", limits.PIECES) if spec.count else 1, ships
    )


def _paired(singles: Iterable[Order], spec: Counted, job: Job) -> Iterator[Order]:
    """The same orders, with those that `flip` puts back to back as one."""
    waiting: Order | None = None
    for order in singles:
        if not (job.two_sided and spec.flip):
            yield order
        elif waiting and spec.flip(order.front) and spec.flip(waiting.front) == spec.flip(order.front):
            yield waiting._replace(back=order.front, copies=max(waiting.copies, order.copies))
            waiting = None
        else:
            if waiting:
                yield waiting
            waiting = order
    if waiting:
        yield waiting


def _note_shortfall(specs: Mapping[str, Counted], found: list[Order], section: str, job: Job) -> None:
    """Tells the user of the pieces that are counted for fewer ships than the fleet has."""
    ships, copies = len(job.fleet.ships), job.settings.copies
    served: dict[str, int] = {}
    for order in found:
        if formula := specs[order.key].enough_for:
            served[order.key] = max(1, formula.count(order.front, "ships", limits.PIECES))
    short = {key: each for key, each in served.items() if each * copies < ships}
    if not short:
        return
    least, names = min(short.values()), ", ".join(name_of(key).lower() for key in short)
    note = (
        f"Some {section} ({names}) are capped at enough for {least * copies:,} of these {ships:,} ships. "
        f"For enough for all, build again with --only {section} --copies {math.ceil(ships / least)}."
    )
    if note not in job.notes:
        job.notes.append(note)


def pips(spec: Counted, scope: Names) -> int:
    """How many pips a card or token shows."""
    return spec.pips.count(scope, "pips", MOST_PIPS) if spec.pips else 0
