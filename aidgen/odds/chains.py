"""Exact arithmetic on chances: spreads of outcomes, and chains of steps that may loop."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from math import gcd, lcm
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K", bound=Hashable)
J = TypeVar("J", bound=Hashable)
WORK = 6_000_000  # About as many multiplications of small numbers as take two seconds.
_FRACTION = 12  # What adding a product of fractions costs in those terms.
_NODE = 100


class TooMuchWork(Exception):
    """A question has spent its budget. No formula catches this, so it reaches whoever chose the method."""


class Budget:
    """Stops work that would take too long. It counts steps and not time, so every machine stops alike."""

    def __init__(self, work: int = WORK) -> None:
        self.left = work

    def spend(self, work: int, size: int = 0, other_size: int = 0) -> None:
        """`work` multiplications of numbers as large as these two."""
        self.left -= work * (1 + size.bit_length() * (other_size.bit_length() + 64) // 200_000)
        if self.left < 0:
            raise TooMuchWork


class Spread(NamedTuple, Generic[K]):
    """In how many of `total` equally likely ways each outcome comes about. Whole numbers keep it quick."""

    ways: Mapping[K, int]
    total: int = 1

    def chances(self) -> dict[K, Fraction]:
        """Each outcome's chance as a fraction."""
        return {outcome: Fraction(ways, self.total) for outcome, ways in self.ways.items()}

    def then(self, step: "Callable[[K], Spread[J]]", budget: Budget) -> "Spread[J]":
        """The outcomes of following each of these by a further step."""
        steps = [(ways, step(outcome)) for outcome, ways in self.ways.items()]
        common = lcm(*{after.total for _, after in steps})
        budget.spend(sum(3 + len(after.ways) for _, after in steps), self.total, common)
        found: dict[J, int] = defaultdict(int)
        for ways, after in steps:
            scaled = ways * (common // after.total)
            for outcome, further in after.ways.items():
                found[outcome] += scaled * further
        return Spread(found, self.total * common)

    def mapped(self, change: Callable[[K], J]) -> "Spread[J]":
        """The outcomes after a change that leaves nothing to chance."""
        found: dict[J, int] = defaultdict(int)
        for outcome, ways in self.ways.items():
            found[change(outcome)] += ways
        return Spread(found, self.total)

    def parted(self, kind: Callable[[K], J]) -> "dict[J, Spread[K]]":
        """The outcomes of each kind, each part keeping its share of the whole."""
        found: dict[J, dict[K, int]] = defaultdict(dict)
        for outcome, ways in self.ways.items():
            found[kind(outcome)][outcome] = ways
        return {key: Spread(ways, self.total) for key, ways in found.items()}

    def reduced(self) -> "Spread[K]":
        """The same chances in the smallest whole numbers."""
        common = gcd(self.total, *self.ways.values())
        return Spread({outcome: ways // common for outcome, ways in self.ways.items()}, self.total // common)


def merged(parts: Iterable[Spread[K]]) -> Spread[K]:
    """Parts of one whole, each with its share of the ways, put together again."""
    parts = [part for part in parts if part.ways]
    if len(parts) == 1:
        return parts[0]
    total = lcm(*(part.total for part in parts))
    found: dict[K, int] = defaultdict(int)
    for part in parts:
        for outcome, ways in part.ways.items():
            found[outcome] += ways * (total // part.total)
    return Spread(found, total)


def certain(outcome: K) -> Spread[K]:
    """A spread with one outcome."""
    return Spread({outcome: 1})


def counted(ways: Iterable[tuple[K, int]]) -> Spread[K]:
    """A spread from each outcome's ways. An outcome may come several times."""
    found: dict[K, int] = defaultdict(int)
    for outcome, count in ways:
        if count:
            found[outcome] += count
    return Spread(found, sum(found.values()))


def spread(chances: Mapping[K, Fraction]) -> Spread[K]:
    """A spread from chances that add up to 1."""
    total = lcm(*(chance.denominator for chance in chances.values()))
    return counted((outcome, int(chance * total)) for outcome, chance in chances.items())


class Ending(NamedTuple, Generic[K]):
    """Where a chain stops, and after how many steps on average. The chances fall short of 1 if it may not."""

    chances: dict[K, Fraction]
    steps: Fraction

    @property
    def sure(self) -> bool:
        """Whether it is certain to stop."""
        return sum(self.chances.values()) == 1


class Chain(Generic[K]):
    """Follows `step` until it gives None. Loops are solved by elimination, so the result is still exact."""

    def __init__(self, step: Callable[[K], Spread[K] | None], budget: Budget) -> None:
        self.step, self.budget = step, budget
        self.solved: dict[K, Ending[K]] = {}

    def ending(self, start: K) -> Ending[K]:
        """Where the chain stops if it starts here."""
        if start not in self.solved:
            edges = self._explored(start)
            steps = dict.fromkeys(edges, Fraction(1))
            self._eliminate(edges, steps)
            for node in reversed(edges):
                self.solved[node] = self._gathered(edges[node], steps[node])
        return self.solved[start]

    def _explored(self, start: K) -> dict[K, dict[K, Fraction]]:
        """The unsolved nodes that can follow, each before those that lead to it but for loops."""
        found: dict[K, dict[K, Fraction]] = {}
        order, stack = [], [(start, False)]
        while stack:
            node, finished = stack.pop()
            if finished:
                order.append(node)
            elif node not in found and node not in self.solved:
                self.budget.spend(_NODE)
                if (after := self.step(node)) is None:
                    self.solved[node] = Ending({node: Fraction(1)}, Fraction(0))
                else:
                    found[node] = after.chances()
                    stack += [(node, True), *((following, False) for following in after.ways)]
        return {node: found[node] for node in order}

    def _eliminate(self, edges: dict[K, dict[K, Fraction]], steps: dict[K, Fraction]) -> None:
        """Leaves each node leading only to solved nodes and to those later in the order."""
        sources: dict[K, set[K]] = defaultdict(set)
        for node, out in edges.items():
            for target in out:
                sources[target].add(node)
        done = set()
        for node, out in edges.items():
            done.add(node)
            leaves = 1 - out.pop(node, Fraction(0))
            if leaves not in (0, 1):
                steps[node] /= leaves
                out.update({target: chance / leaves for target, chance in out.items()})
            for source in sources[node] - done:
                through = edges[source].pop(node)
                steps[source] += through * steps[node]
                self.budget.spend(_FRACTION * len(out), through.denominator, through.denominator)
                for target, chance in out.items():
                    edges[source][target] = edges[source].get(target, 0) + through * chance
                    sources[target].add(source)

    def _gathered(self, out: Mapping[K, Fraction], steps: Fraction) -> Ending[K]:
        chances: dict[K, Fraction] = defaultdict(Fraction)
        for target, through in out.items():
            ending = self.solved[target]
            steps += through * ending.steps
            self.budget.spend(_FRACTION * len(ending.chances), steps.denominator, through.denominator)
            for end, chance in ending.chances.items():
                chances[end] += through * chance
        return Ending(chances, steps)
