"""Chains of steps that may loop, solved exactly."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd, lcm
from typing import Generic, NamedTuple

from aidgen.odds.budget import RUN, Budget
from aidgen.odds.spreads import K, Spread

_FRACTION = 12  # What adding a product of fractions costs, in the budget's terms.
_NODE = 30


@dataclass(slots=True)
class _Exits(Generic[K]):
    """Where a node leads, each in some of `total` ways. It takes `steps / total` steps on average."""

    ways: dict[K, int]
    total: int
    steps: int

    def bypass(self, node: K, beyond: "_Exits[K]") -> None:
        """Leads to wherever this node leads, in place of the node."""
        through, scale = self.ways.pop(node), beyond.total or 1
        ways = {target: count * scale for target, count in self.ways.items()}
        for target, count in beyond.ways.items():
            ways[target] = ways.get(target, 0) + through * count
        total, steps = self.total * scale, self.steps * scale + through * beyond.steps
        common = gcd(total, steps, *ways.values())
        self.ways = {target: count // common for target, count in ways.items()}
        self.total, self.steps = total // common, steps // common


class _Solved(NamedTuple, Generic[K]):
    """A node that leads only to nodes of lower rank. One that leads nowhere is an end."""

    node: K
    onward: tuple[tuple[int, int], ...] = ()  # Each rank, with its ways.
    total: int = 1
    steps: int = 0
    scale: int = 1  # A count of ways that this divides stays whole along every path from here.
    stops: bool = True  # Whether the chain is certain to stop.


class Chain(Generic[K]):
    """Follows `step` until it gives None. Loops are solved by elimination, so the result is still exact."""

    def __init__(self, step: Callable[[K], Spread[K] | None], budget: Budget) -> None:
        self.step, self.budget = step, budget
        self._ranks: dict[K, int] = {}
        self._solved: list[_Solved[K]] = []
        self._mean_steps: list[Fraction] = []

    def ending(self, starts: Spread[K]) -> Spread[K] | None:
        """Where the chain stops. None if it may go on for ever."""
        if not self._stops(starts.ways):
            return None
        ranks = {self._ranks[node]: ways for node, ways in starts.ways.items()}
        scale = lcm(*{self._solved[rank].scale for rank in ranks})
        ends = self._flowed({rank: ways * scale for rank, ways in ranks.items()}, starts.total * scale)
        return Spread(ends, starts.total * scale).reduced()

    def mean_steps(self, starts: Spread[K]) -> Fraction | None:
        """How many steps it makes on average. None if it may go on for ever."""
        if not self._stops(starts.ways):
            return None
        means = self._mean_steps
        for solved in self._solved[len(means) :]:
            steps = sum((ways * means[rank] for rank, ways in solved.onward), Fraction(solved.steps))
            self.budget.spend(_FRACTION * len(solved.onward), steps.denominator, solved.total)
            means.append(steps / (solved.total or 1))
        weighted = (chance * means[self._ranks[node]] for node, chance in starts.chances().items())
        return sum(weighted, Fraction(0))

    def _flowed(self, arriving: dict[int, int], total: int) -> dict[K, int]:
        """Passes the ways down from rank to rank, so that each node is visited once."""
        waiting, ends = [-rank for rank in arriving], {}
        heapify(waiting)
        while waiting:
            rank = -heappop(waiting)
            solved, ways = self._solved[rank], arriving.pop(rank)
            if not solved.onward:
                ends[solved.node] = ways
                continue
            self.budget.spend(4 + len(solved.onward), total, solved.total)
            share = ways // solved.total
            for target, count in solved.onward:
                if target in arriving:
                    arriving[target] += share * count
                else:
                    arriving[target] = share * count
                    heappush(waiting, -target)
        return ends

    def _stops(self, starts: Iterable[K]) -> bool:
        fresh = [node for node in starts if node not in self._ranks]
        self.budget.require(len(fresh) * (_NODE + RUN))
        exits = self._explored(fresh)
        self._eliminate(exits)
        for node in reversed(exits):
            self._add(self._ranked(node, exits[node]))
        return all(self._solved[self._ranks[node]].stops for node in starts)

    def _add(self, solved: _Solved[K]) -> None:
        self._ranks[solved.node] = len(self._solved)
        self._solved.append(solved)

    def _ranked(self, node: K, exits: _Exits[K]) -> _Solved[K]:
        onward = tuple((self._ranks[target], ways) for target, ways in exits.ways.items())
        targets = [self._solved[rank] for rank, _ in onward]
        stops = 0 < exits.total == sum(exits.ways.values()) and all(each.stops for each in targets)
        scale = exits.total * lcm(*{each.scale for each in targets})
        self.budget.spend(len(onward), scale, scale)
        return _Solved(node, onward, exits.total, exits.steps, scale, stops)

    def _explored(self, starts: list[K]) -> dict[K, _Exits[K]]:
        """The unsolved nodes that can follow, each before those that it leads to but for loops."""
        found: dict[K, _Exits[K]] = {}
        order, stack = [], [(start, False) for start in starts]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in found and node not in self._ranks:
                self.budget.spend(_NODE)
                after = self.step(node)
                if after is None:
                    self._add(_Solved(node))
                else:
                    found[node] = _Exits(dict(after.ways), after.total, after.total)
                    stack += [(node, True), *((following, False) for following in after.ways)]
        return {node: found[node] for node in reversed(order)}

    def _eliminate(self, exits: dict[K, _Exits[K]]) -> None:
        """Leaves each node leading only to solved nodes and to those later in the order."""
        places = {node: place for place, node in enumerate(exits)}
        later_sources: dict[K, dict[K, None]] = defaultdict(dict)

        def note_loops(source: K, targets: Iterable[K]) -> None:
            for target in targets:
                if places.get(target, len(places)) < places[source]:
                    later_sources[target][source] = None

        for node, own in exits.items():
            note_loops(node, own.ways)
        for node, own in exits.items():
            own.total -= own.ways.pop(node, 0)
            for source in later_sources.pop(node, ()):
                other = exits[source]
                self.budget.spend(3 * (len(own.ways) + len(other.ways)), own.total, other.total)
                other.bypass(node, own)
                note_loops(source, own.ways)
