"""Reading a rule file's texts and formulas for the paper, once for all the ships that agree."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from aidgen import limits, markup
from aidgen.drawing.items import Undrawable
from aidgen.drawing.theme import Theme
from aidgen.formulas.formula import Formula, Names, Text, Written
from aidgen.formulas.values import Unknown
from aidgen.problems import InputError, refusal
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.scope import Scope, named
from aidgen.rules.sharing import Watched

T = TypeVar("T")
_STEPS_A_BOX = 10


@dataclass
class _Memo:
    names: tuple[str, ...] = ()  # Every name of the ship that has been read so far.
    made: dict[tuple[Any, ...], Any] = field(default_factory=dict)
    hits: int = 0
    hopeless: bool = False  # Ships hardly ever agree, as on a header, so looking is a waste.


class BlankScope(RuleScope):
    """The ship of a blank sheet: whatever the sheet's `blank` does not assume is unknown."""

    def outside(self, name: str) -> Any:
        raise Unknown


def outer_scope(scope: Any) -> RuleScope:
    """The scope without its loops' variables."""
    return scope if isinstance(scope, RuleScope) else outer_scope(scope.parent)


class Evaluator:
    def __init__(self, rules: Rules, theme: Theme, blank: bool = False, shipless: bool = False) -> None:
        """`blank` reads for a blank sheet, and `shipless` for cards, which mark house rules themselves."""
        self.shipless = shipless
        self.rules, self.theme, self.blank = rules, theme, blank
        self._memos: dict[Any, _Memo] = {}

    def once(self, key: Any, scope: Names, make: Callable[[Names], T]) -> T:
        """What `make` gives in this scope. It runs again only if a name that it has read is different."""
        memo = self._memos.get(key) or self._memos.setdefault(key, _Memo())
        if self.blank or memo.hopeless:
            return make(scope)
        outer: Any = scope
        loop: dict[str, Any] = {}
        while not isinstance(outer, RuleScope):
            loop, outer = outer | loop, outer.parent
        result: T
        try:
            result = memo.made[(*loop.values(), *map(outer.__getitem__, memo.names))]
            memo.hits += 1
        except KeyError:
            tracer = Watched(outer)
            result = make(Scope(loop, tracer) if loop else tracer)
            if not set(tracer.read).issubset(memo.names):
                memo.names, memo.made = tuple({*memo.names, *tracer.read}), {}
            memo.made[(*loop.values(), *map(outer.__getitem__, memo.names))] = result
            memo.hopeless = not loop and len(memo.made) > 20 * (memo.hits + 5)
        return result

    def say(self, text: Text | None, scope: Names, mark: bool = False) -> str:
        """With `mark`, it carries the house-rule mark if it shows something that a variant changed."""
        if text is None:
            return ""
        words = text(scope)
        if markup.ICON_OPEN in words:
            for name in markup.ICON.findall(words):
                self.known_icon(name, text)
        return markup.marked(words, mark and self.marks(text))

    def marks(self, written: Written | None) -> bool:
        return not self.shipless and self.rules.reads_a_change(written)

    def damage(self, scope: Names) -> Names:
        return {} if self.blank or self.shipless else scope["damage"]

    def colour(self, text: Text | None, scope: Names) -> str:
        return self.known_colour(named(text, scope), text)

    def icon(self, text: Text | None, scope: Names) -> str:
        return self.known_icon(named(text, scope), text)

    def known_colour(self, name: str, source: Written | None) -> str:
        return self._known(name, source, "colour", self.theme.colour)

    def known_icon(self, name: str, source: Written | None) -> str:
        return self._known(name, source, "icon", lambda icon: self.theme.icon(icon, self.theme.ink))

    def _known(self, name: str, source: Written | None, key: str, look_up: Callable[[str], Any]) -> str:
        try:
            if name:
                look_up(name)
        except Undrawable as error:
            place = _written_at(self.rules.data, key, name) or (
                source.place if source else self.rules.place()
            )
            raise refusal(place, error.code, str(error), error.hint) from error
        return name

    def not_assumed(self, what: str) -> InputError:
        message = f"a blank sheet cannot tell how many boxes {what} has"
        hint = "give the stats that it depends on under `sheet: blank:`"
        return refusal(self.rules.place("sheet"), "no-blank", message, hint)

    def count(self, formula: Formula | None, scope: Names, unknown: int = 0) -> int:
        """A number of boxes or lines; `unknown` is what a blank sheet has."""
        try:
            if formula is None:
                return 0
            count = formula.count(scope, "boxes", limits.BOXES)
            formula.charge(count * _STEPS_A_BOX)
            return count
        except Unknown:
            return unknown


def _written_at(data: Any, key: str, name: str) -> Any:
    """Where the rule file gives this very name, since a block may only be passing it on."""
    if not isinstance(data, dict):
        return None
    if data.get(key) == name:
        return data.at(key)  # type: ignore[attr-defined]
    return next(filter(None, (_written_at(inner, key, name) for inner in data.values())), None)
