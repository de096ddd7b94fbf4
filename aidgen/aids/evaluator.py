"""Reading a rule file's texts and formulas for the paper, once for all the ships that agree."""

from collections.abc import Callable, Collection, Hashable, Iterator
from numbers import Real
from typing import Any, TypeVar

from aidgen import limits, markup
from aidgen.aids.house_rule_marks import HouseRuleMarks
from aidgen.drawing.items import Undrawable
from aidgen.drawing.theme import Theme
from aidgen.formulas.formula import Formula, Names, Text, Written
from aidgen.formulas.values import Choice, Unknown, show
from aidgen.problems import refusal
from aidgen.rules.rules import DAMAGE_ON, Rules, RuleScope, outer_scope
from aidgen.rules.schema.common import Repeated
from aidgen.rules.scope import Scope, applying, named, repeats
from aidgen.rules.sharing import Shared, SharedLoop

T = TypeVar("T")
_STEPS_A_BOX = 10


class BlankScope(RuleScope):
    """The ship of a blank sheet: whatever the sheet's `blank` does not assume is unknown."""

    assumed: Collection[str] = ()
    """The names that it has only so as to count boxes."""

    def outside(self, name: str) -> Any:
        """Raises `Unknown`."""
        raise Unknown


def _on_a_blank_sheet(text: Text, scope: Names) -> str:
    """The text, with a line to write on for each number or choice that comes of an assumption."""
    words, (ship, variables) = text(scope), outer_scope(scope)
    assumed = set(ship.assumed).difference(variables) if isinstance(ship, BlankScope) else set()
    if assumed.isdisjoint(name for name, *_ in text.references):
        return words
    filled = (_unless_assumed(hole, scope, assumed) for hole in text.holes)
    return "".join(literal + said for literal, said in zip(text.literals, [*filled, ""], strict=True)).strip()


def _unless_assumed(hole: Formula, scope: Names, assumed: set[str]) -> str:
    try:
        value = hole.run(scope)
    except Unknown:
        return markup.WRITE_IN
    is_stat = isinstance(value, Real | Choice) and not isinstance(value, bool)
    return (
        markup.WRITE_IN if is_stat and any(name in assumed for name, *_ in hole.references) else show(value)
    )


class Evaluator:
    """Gives blocks their words, colours, icons and counts, checked against the theme."""

    def __init__(self, rules: Rules, theme: Theme, blank: bool = False, shipless: bool = False) -> None:
        """`blank` is for a blank sheet, and `shipless` for cards."""
        self.rules, self.theme, self.blank, self.shipless = rules, theme, blank, shipless
        self.marks = HouseRuleMarks(rules)
        self._shared: dict[Hashable, Shared[Any]] = {}
        self._loops: dict[str, SharedLoop] = {}

    @property
    def has_ship(self) -> bool:
        """Whether a real ship is being drawn."""
        return not (self.blank or self.shipless)

    def once(self, key: Hashable, scope: Names, make: Callable[[Names], T]) -> T:
        """What `make` gives in this scope, shared by ships that agree. `key` stands for `make`."""
        return make(scope) if self.blank else self.shared(key, make)(scope)

    def shared(self, key: Hashable, make: Callable[[Names], T]) -> Shared[T]:
        """The same sharing as a function of a real ship's scope."""
        return self._shared.get(key) or self._shared.setdefault(key, Shared(make))

    def repeats(self, entry: Repeated, scope: Names) -> Iterator[Names]:
        """The scopes in which an entry applies. Entries that share out one list run its loop once."""
        if entry.each is None or not self.has_ship:
            return repeats(entry, scope)
        loop = self._loops.get(entry.each.source) or self._loops.setdefault(entry.each.source, SharedLoop())
        return applying(entry, [Scope(variables, scope) for variables in loop(entry.each, scope)])

    def say(self, text: Text | None, scope: Names, mark: bool = False) -> str:
        """With `mark`, each line that a house rule has changed carries the house-rule mark."""
        if text is None:
            return ""
        words = self.with_known_icons(_on_a_blank_sheet(text, scope) if self.blank else text(scope), text)
        return self.marks.marked_lines(text, words, scope) if mark else words

    def with_known_icons(self, words: str, source: Written | None) -> str:
        """The same words, once the theme is known to have the icons in them."""
        if markup.ICON_OPEN in words:
            for name in markup.ICON.findall(words):
                self.known_icon(name, source)
        return words

    def damage(self, track: str, scope: Names) -> Names:
        """The ship's `damage`, but only for this track, so that ships which differ on others still agree."""
        return {track: scope[DAMAGE_ON + track]} if self.has_ship else {}

    def colour(self, text: Text | None, scope: Names) -> str:
        """The name of the colour that a text gives, once the theme is known to have it."""
        return self.known_colour(named(text, scope), text)

    def icon(self, text: Text | None, scope: Names) -> str:
        """The name of the icon that a text gives, once the theme is known to have it."""
        return self.known_icon(named(text, scope), text)

    def known_colour(self, name: str, source: Written | None) -> str:
        """The same name. Raises `InputError` at the line that gave it if the theme lacks the colour."""
        return self._known(name, source, "colour", self.theme.colour)

    def known_icon(self, name: str, source: Written | None) -> str:
        """The same name. Raises `InputError` at the line that gave it if the theme lacks the icon."""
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
