"""The blocks of a blank sheet, which has no ship to say how many boxes it needs."""

from typing import Any

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.base import Block
from aidgen.aids.evaluator import BlankScope, Evaluator
from aidgen.aids.squadrons import SHEET_BLOCKS
from aidgen.drawing.theme import Theme
from aidgen.formulas.formula import Formula
from aidgen.formulas.values import Choice, Unknown
from aidgen.problems import InputError, refusal, unknown
from aidgen.rules.choices import choices_of
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.pieces import SheetSpec
from aidgen.rules.schema.ships import ChoiceStat, GridStat, ListStat, NumberStat, SwitchStat


class _NotingScope(BlankScope):
    """Names what it lacks, and remembers the last list of parts that a loop asked it for."""

    last_list = ""
    _has_no_parts = False

    def __missing__(self, name: str) -> Any:
        """Tracks whose keys come from the ship's parts are left off, and do not hold up the others."""
        try:
            return super().__missing__(name)
        except Unknown:
            if name != "tracks":
                raise
        self._has_no_parts = True
        try:
            return super().__missing__(name)
        finally:
            self._has_no_parts = False

    def outside(self, name: str) -> Any:
        if isinstance(self.rules.game.stats.get(name), ListStat | GridStat):
            if self._has_no_parts:
                return ()
            self.last_list = name
        raise Unknown(name)


def blank_blocks(spec: SheetSpec, rules: Rules, theme: Theme) -> list[Block]:
    """Where the boxes hang on something that `blank` does not give, it has its default or its formula."""
    chosen, assumed = _chosen(spec, rules), dict(spec.blank)
    while True:
        binder = Binder(spec.blocks, SHEET_BLOCKS, Evaluator(rules, theme, blank=True))
        scope = _NotingScope(rules, chosen, assumed)
        scope.assumed = {*chosen, *assumed}
        try:
            return binder.blocks(scope)
        except Unknown as missing:
            _assume(str(missing) or scope.last_list, chosen, assumed, rules)


def _chosen(spec: SheetSpec, rules: Rules) -> dict[str, Choice]:
    chosen = {}
    for key, assumed in spec.blank.items():
        stat = rules.game.stats.get(key)
        if isinstance(stat, ChoiceStat):
            choices, name = choices_of(stat, RuleScope(rules)), assumed.source.strip("'\"")
            if name not in choices:
                raise InputError(unknown(assumed.place, "unknown-choice", key, name, choices))
            chosen[key] = choices[name]
    return chosen


def _assume(name: str, chosen: dict[str, Choice], assumed: dict[str, Formula], rules: Rules) -> None:
    """Raises `InputError` if the rules do not say what to assume."""
    stat = rules.game.stats.get(name)
    if name in chosen | assumed:
        raise _not_assumed("", rules) from None
    if name in rules.game.values and stat is None:
        assumed[name] = rules.game.values[name]
    elif isinstance(stat, ChoiceStat) and stat.default:
        chosen[name] = choices_of(stat, RuleScope(rules))[stat.default]
    elif isinstance(stat, NumberStat | SwitchStat) and stat.default:
        assumed[name] = stat.default
    else:
        raise _not_assumed(name if stat else "", rules) from None


def _not_assumed(stat: str, rules: Rules) -> InputError:
    message = f"a blank sheet cannot tell how many boxes to draw without a ship's {stat or 'stats'}"
    value = '"[]"' if isinstance(rules.game.stats.get(stat), ListStat) else "..."
    hint = f"say what to assume under `sheet`, as `blank: {{{stat or 'STAT'}: {value}}}`"
    return refusal(rules.place("sheet"), "no-blank", message, hint)
