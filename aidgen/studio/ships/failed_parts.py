"""The parts that a failed check is about, so that its problem can stand at their row or cell."""

from collections import defaultdict
from functools import cached_property

from aidgen.fleet.checks import failures
from aidgen.formulas.values import Record
from aidgen.problems import InputError, Problem
from aidgen.studio.ships.design import Design


class FailedParts:
    """A check with `each` fails at one turn of its loop, which is often a part."""

    def __init__(self, design: Design) -> None:
        self.design = design

    def cells(self, problem: Problem) -> list[tuple[int, int]]:
        """The row and column of each part on a grid that has this problem."""
        parts = self._parts[problem.code, problem.message]
        return [(part["row"], part["column"]) for part in parts if "row" in part and "column" in part]

    def copies(self, problem: Problem, key: str) -> list[int]:
        """The position in a list, counting every copy, of each part that has this problem."""
        parts = set(map(id, self._parts[problem.code, problem.message]))
        listed = self.design.ships[0].scope[key] if parts else ()
        return [position for position, part in enumerate(listed) if id(part) in parts]

    @cached_property
    def _parts(self) -> dict[tuple[str, str], list[Record]]:
        found: dict[tuple[str, str], list[Record]] = defaultdict(list)
        codes = {problem.code for problem in self.design.problems}
        checks = {code: check for code, check in self.design.checker.checks.items() if code in codes}
        try:
            failed = [each for ship in self.design.ships[:1] for each in failures(checks, ship.scope)]
        except InputError:
            return found
        for failure in failed:
            found[failure.code, failure.message] += [
                each for each in failure.subject if isinstance(each, Record)
            ]
        return found
