"""Working a thing out once for all the ships that agree on whatever it reads of them."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from aidgen.rules.rules import RuleScope

T = TypeVar("T")


class Watched(RuleScope):
    """The same rules for the same ship, noting each name that is taken from it."""

    __slots__ = ("read", "ship")

    def __init__(self, ship: RuleScope) -> None:
        super().__init__(ship.rules)
        self.ship = ship
        self.read: dict[str, Any] = {}

    def outside(self, name: str) -> Any:
        value = self[name] = self.read[name] = self.ship[name]
        return value


class Shared(Generic[T]):
    def __init__(self, work: Callable[[RuleScope], T]) -> None:
        self.work = work
        self.known: dict[tuple[str, ...], dict[tuple[Any, ...], T]] = {}

    def __call__(self, ship: RuleScope) -> T:
        for names, results in self.known.items():
            if (values := tuple(ship[name] for name in names)) in results:
                return results[values]
        watched = Watched(ship)
        result = self.work(watched)
        names = tuple(sorted(watched.read))
        self.known.setdefault(names, {})[tuple(watched.read[name] for name in names)] = result
        return result
