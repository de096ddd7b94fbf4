"""Chains of steps that may loop, solved exactly."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from math import gcd, lcm
from typing import Generic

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


@dataclass(eq=False, slots=True)
class _Solved(Generic[K]):
    """A node that leads only to nodes solved before it, which have a lower rank. An end leads nowhere."""

    node: K
    rank: int
    ends: "tuple[tuple[_Solved[K], int], ...]" = ()  # Each end that it leads to, with its ways,
    onward: "tuple[tuple[_Solved[K], int], ...]" = ()  # and each other node.
    total: int = 1
    steps: int = 0
    scale: int = 1  # A count of ways that this divides stays whole along every path from here.
    stops: bool = True  # Whether the chain is certain to stop.
    is_end: bool = False


class Chain(Generic[K]):
    """Follows `step` until it gives None. Loops are solved by elimination, so the result is still exact."""

    def __init__(self, step: Callable[[K], Spread[K] | None], budget: Budget) -> None:
        self.step, self.budget = step, budget
        self._solved: dict[K, _Solved[K]] = {}
        self._by_rank: list[_Solved[K]] = []
        self._mean_steps: list[Fraction] = []  # By rank.

    def ending(self, starts: Spread[K]) -> Spread[K] | None:
        """Where the chain stops. None if it may go on for ever."""
        nodes = self._solve(starts.ways)
        if not all(node.stops for node in nodes):
            return None
        scale = lcm(*{node.scale for node in nodes})
        ended: dict[_Solved[K], int] = defaultdict(int)
        under_way: dict[_Solved[K], int] = {}
        for node, ways in zip(nodes, starts.ways.values(), strict=True):
            (ended if node.is_end else under_way)[node] = ways * scale
        self._pass_down(under_way, ended, starts.total * scale)
        return Spread({end.node: ways for end, ways in ended.items()}, starts.total * scale).reduced()

    def mean_steps(self, starts: Spread[K]) -> Fraction | None:
        """How many steps it makes on average. None if it may go on for ever."""
        nodes, means = self._solve(starts.ways), self._mean_steps
        if not all(node.stops for node in nodes):
            return None
        for node in self._by_rank[len(means) :]:
            steps = sum((ways * means[target.rank] for target, ways in node.onward), Fraction(node.steps))
            self.budget.spend(_FRACTION * (len(node.onward) + len(node.ends)), steps.denominator, node.total)
            means.append(steps / (node.total or 1))
        weighted = (ways * means[node.rank] for node, ways in zip(nodes, starts.ways.values(), strict=True))
        return sum(weighted, Fraction(0)) / (starts.total or 1)

    def _pass_down(self, arriving: dict[_Solved[K], int], ended: dict[_Solved[K], int], total: int) -> None:
        """Adds the arriving ways to `ended`. They go from rank to rank, so that each node is visited once."""
        waiting = sorted([-node.rank for node in arriving])  # A heap, with the highest rank first.
        work_by_size: dict[int, int] = defaultdict(int)
        while waiting:
            node = self._by_rank[-heappop(waiting)]
            share = arriving[node] // node.total
            work_by_size[node.total] += 4 + len(node.ends) + len(node.onward)
            for end, count in node.ends:
                ended[end] += share * count
            for target, count in node.onward:
                if target in arriving:
                    arriving[target] += share * count
                else:
                    arriving[target] = share * count
                    heappush(waiting, -target.rank)
        for size, work in work_by_size.items():
            self.budget.spend(work, total, size)

    def _solve(self, starts: Collection[K]) -> list[_Solved[K]]:
        """These nodes, once they and all that can follow them are solved."""
        with suppress(KeyError):
            return [self._solved[node] for node in starts]
        fresh = [node for node in starts if node not in self._solved]
        self.budget.require(len(fresh) * (_NODE + RUN))
        exits = self._explored(fresh)
        self._eliminate(exits)
        for node in reversed(exits):
            self._add(self._ranked(node, exits[node]))
        return [self._solved[node] for node in starts]

    def _add(self, solved: _Solved[K]) -> None:
        self._solved[solved.node] = solved
        self._by_rank.append(solved)

    def _ranked(self, node: K, exits: _Exits[K]) -> _Solved[K]:
        targets = [(self._solved[target], ways) for target, ways in exits.ways.items()]
        ends = tuple([each for each in targets if each[0].is_end])
        onward = tuple([each for each in targets if not each[0].is_end])
        stops = 0 < exits.total == sum(exits.ways.values()) and all(each.stops for each, _ in onward)
        scale = exits.total * lcm(*{each.scale for each, _ in onward})
        self.budget.spend(len(targets), scale, scale)
        return _Solved(node, len(self._by_rank), ends, onward, exits.total, exits.steps, scale, stops)

    def _explored(self, starts: list[K]) -> dict[K, _Exits[K]]:
        """The unsolved nodes that can follow, each before those that it leads to but for loops."""
        found: dict[K, _Exits[K]] = {}
        order, stack = [], [(start, False) for start in starts]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in found and node not in self._solved:
                self.budget.spend(_NODE)
                after = self.step(node)
                if after is None:
                    self._add(_Solved(node, len(self._by_rank), is_end=True))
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
