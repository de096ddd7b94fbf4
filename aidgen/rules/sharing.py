"""The one cache of rule results: a thing is worked out once for all the ships that agree on what it reads."""

import operator
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from aidgen.formulas.formula import Each, Names
from aidgen.formulas.values import exact_forms
from aidgen.rules.rules import RuleScope, outer_scope
from aidgen.rules.scope import Scope

T = TypeVar("T")
_MISSES_FOR_A_HIT, _TRIAL_HITS = 20, 5


class _TracingScope(RuleScope):
    """The same rules for the same ship, noting each name that is taken from it."""

    __slots__ = ("read", "ship")

    def __init__(self, ship: RuleScope) -> None:
        super().__init__(ship.rules)
        self.ship = ship
        self.read: set[str] = set()

    def outside(self, name: str) -> Any:
        value = self[name] = self.ship[name]
        self.read.add(name)
        return value


class Shared(Generic[T]):
    """A function of a scope that runs again only if a loop variable, or a name that it has read, differs.

    The result must be finished: it may not keep the scope and read more of it later.
    """

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work = work
        self._names: tuple[str, ...] = ()  # Every name of a ship that has been read so far.
        self._results: dict[Hashable, tuple[T]] = {}  # Wrapped, since a result may be None.
        self._hits = 0
        self._skip_cache = False  # Set once nearly every look-up has missed, as for a ship's header.

    def __call__(self, scope: Names) -> T:
        """The result for this scope."""
        if self._skip_cache:
            return self._work(scope)
        ship, variables = outer_scope(scope)
        of_loops = exact_forms(tuple(variables.values())) if variables else ()
        known = self._results.get((of_loops, self._of_ship(ship)))
        if known is not None:
            self._hits += 1
            return known[0]
        tracer = _TracingScope(ship)
        result = self._work(Scope(variables, tracer) if variables else tracer)
        if not tracer.read.issubset(self._names):
            self._names, self._results = tuple(tracer.read.union(self._names)), {}
        self._results[of_loops, self._of_ship(ship)] = (result,)
        if len(self._results) > _MISSES_FOR_A_HIT * (self._hits + _TRIAL_HITS) and not variables:
            self._skip_cache, self._results = True, {}
        return result

    def for_each(self, name: str, values: tuple[Any, ...], scope: Names) -> list[T]:
        """The result for each value of one more loop variable. The ship is read once for all of them."""
        ship, variables = outer_scope(scope)
        outer, of_ship = exact_forms(tuple(variables.values())), self._of_ship(ship)
        known = [self._results.get(((*outer, form), of_ship)) for form in exact_forms(values)]
        pairs = zip(values, known, strict=True)
        return [found[0] if found else self(Scope({name: value}, scope)) for value, found in pairs]

    def _of_ship(self, ship: RuleScope) -> Hashable:
        return exact_forms(tuple(map(ship.__getitem__, self._names)))


class SharedLoop:
    """An `each:` that runs again unless it reads the very same objects as last time.

    Equal ones would not do, since its turns hold a ship's own parts and tracks.
    """

    def __init__(self) -> None:
        self._last: tuple[list[Any], list[dict[str, Any]]] | None = None

    def __call__(self, each: Each, scope: Names) -> list[dict[str, Any]]:
        """The loop's variables for each turn."""
        read = [scope[reference[0]] for reference in each.references]
        if self._last is None or not all(map(operator.is_, read, self._last[0])):
            self._last = read, each(scope)
        return self._last[1]
