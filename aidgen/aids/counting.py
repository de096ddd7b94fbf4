"""How many of each card and token a fleet needs, and which of them share one two-sided piece."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from aidgen import limits
from aidgen.aids.piece import Job, within_limit
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Names
from aidgen.rules.schema.pieces import Counted
from aidgen.rules.scope import repeats

C = TypeVar("C", bound=Counted)
MOST_PIPS = 12
_STEPS_A_SHIP = 2_000


class Order(NamedTuple):
    key: str
    front: Names
    back: Names | None  # The next level, where that goes on the back.
    copies: int


def orders(specs: Mapping[str, C], section: str, job: Job) -> list[Order]:
    with allowance(_STEPS_A_SHIP * len(job.fleet.ships)):
        found = [order for key, spec in specs.items() for order in _orders(key, spec, job) if order.copies]
    within_limit(sum(order.copies for order in found), job.fleet.rules.place(section))
    return found


def _orders(key: str, spec: Counted, job: Job) -> Iterator[Order]:
    waiting: Order | None = None
    for scope in repeats(spec, job.fleet.scope):
        order = Order(key, scope, None, spec.count.count(scope, "pieces", limits.PIECES) if spec.count else 1)
        if not (job.two_sided and spec.flip):
            yield order
        elif waiting and spec.flip(scope) and spec.flip(waiting.front) == spec.flip(scope):
            yield Order(key, waiting.front, scope, max(waiting.copies, order.copies))
            waiting = None
        else:
            yield from [waiting] if waiting else ()
            waiting = order
    yield from [waiting] if waiting else ()


def pips(spec: Counted, scope: Names) -> int:
    return spec.pips.count(scope, "pips", MOST_PIPS) if spec.pips else 0
