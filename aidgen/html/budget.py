"""What a template may spend. Jinja's sandbox limits what a template can reach, but not what it costs."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from string import Formatter
from typing import Any

from aidgen.formulas import arithmetic
from aidgen.formulas.arithmetic import too_costly

# Costs are in characters. A step is one turn of a loop, or one call.
STEP, ITEM = 150, 30
WORK, WORK_A_SHIP = 30_000_000, 200_000
TEXT, TEXT_A_SHIP = 1_000_000, 20_000
WIDEST = 10_000
_WIDE_FIELD = re.compile(r"[%)][-+ #\d.]{0,12}(\d{4}|\*)|[%)][-+ #\d.]{13}")


class TemplateBudget:
    def __init__(self, ships: int = 0) -> None:
        self.left, self.longest = WORK + WORK_A_SHIP * ships, TEXT + TEXT_A_SHIP * ships

    def spend(self, cost: int) -> None:
        self.left -= cost
        if self.left < 0:
            raise too_costly("more work than a template may do")

    def weigh(self, value: Any) -> int:
        """Charges for all that a value holds, and gives its size."""
        if isinstance(value, str):
            self.spend(len(value) + ITEM)
            return self.within_length(len(value))
        self.spend(ITEM)
        if type(value) is dict:
            return self.weigh(list(value.items()))
        if isinstance(value, list | tuple | range):
            return self.within_length(len(value) + sum(map(self.weigh, value)))
        return arithmetic.bounded(value).bit_length() // 3 + 1 if isinstance(value, int) else 1

    def within_length(self, length: int) -> int:
        if length > self.longest:
            raise too_costly(f"a text or list longer than the limit of {self.longest:,}")
        return length

    def paid(self, value: Any) -> Any:
        self.weigh(value)
        return value

    def turns(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self.spend(STEP)
            yield self.paid(item)

    def run(self, function: Callable[..., Any], given: Iterable[Any], named: Mapping[str, Any]) -> Any:
        self.spend(STEP)
        result = function(*map(self.paid, given), **self.paid(dict(named)))
        return list(self.turns(result)) if isinstance(result, Iterator) else self.paid(result)

    def before_growing(self, subject: Any, given: Iterable[Any]) -> None:
        """Padding, joining and replacing can put each argument at every place in the subject."""
        places = len(subject) if isinstance(subject, list | tuple) else self.weigh(subject)
        for each in given:
            if isinstance(each, int) and abs(each) > WIDEST:
                raise too_costly(f"a width or count over the limit of {WIDEST:,}")
            if places * (each if isinstance(each, int) else self.weigh(each)) > WORK:
                raise too_costly("too long a text")

    def before_formatting(self, pattern: str, given: Iterable[Any], braces: bool = False) -> None:
        specs = (spec or "" for _, _, spec, _ in Formatter().parse(pattern))
        if any(re.search(r"\d{4}|\{", spec) for spec in specs) if braces else _WIDE_FIELD.search(pattern):
            raise too_costly("a format whose width is not a number under 1,000")
        fields = pattern.count("{" if braces else "%")
        if fields * (1000 + self.weigh(list(given))) > WORK:
            raise too_costly("too long a text")
