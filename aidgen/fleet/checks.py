"""Running a game's checks on a ship, and finding the failures of any check."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from aidgen import markup
from aidgen.files.located_data import Map
from aidgen.fleet.budgets import against, turns_of
from aidgen.fleet.report import Report
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError
from aidgen.problems import Problem, Severity
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.ships import Check
from aidgen.rules.scope import Scope, repeats, said

OVER_LIMIT = "over-limit"  # The code of the check that holds a side to its limit.
_SEVERITIES = {"error": "error", "warning": "warning"}


class Failure(NamedTuple):
    """A check that does not hold. One with `each:` can fail once for each turn of its loop."""

    code: str
    message: str
    hint: str
    severity: Severity
    subject: tuple[object, ...]  # The check's code, and what its `each:` was at.
    form_hint: str  # The hint, but not how to waive the check, for which a form has a button.


def failures(checks: Mapping[str, Check], outer: RuleScope) -> Iterator[Failure]:
    """Each way in which a ship or a fleet fails these checks."""
    for code, check in checks.items():
        for scope in repeats(check, outer):
            if not check.require(scope):
                own_hint = markup.plain(said(check.hint, scope))
                hint = own_hint or _how_to_waive(code)
                message = markup.plain(check.message(scope))
                variables = check.each.variables if check.each else ()
                subject = code, *(scope[name] for name in variables)
                yield Failure(code, message, hint, _severity(check, scope), subject, own_hint)


def _severity(check: Check, scope: Names) -> Severity:
    if check.severity is None:
        return "error"
    severity = check.severity(Scope(_SEVERITIES, scope))
    if severity not in ("error", "warning"):
        raise check.severity.failure(FormulaError("a severity is `error` or `warning`"))
    return "error" if severity == "error" else "warning"


class Excuses(NamedTuple):
    """What lets a ship print although it fails a check."""

    waived: Collection[str]
    allow_illegal: bool
    before_losses: RuleScope | None  # The same ship with the parts that damage removed, if any were.


def check_ship(
    checks: Mapping[str, Check], scope: RuleScope, data: Map, excuses: Excuses, report: Report
) -> tuple[str, ...]:
    """Reports what the ship breaks, and gives the notices that its sheet must carry."""
    found = ship_failures(checks, scope)
    failed = {failure.code for failure in found}
    notices = [f"May break: {code}" for code in excuses.waived if code not in failed]
    through_losses = _through_losses(found, checks, excuses.before_losses)
    for failure in found:
        code, message, severity = failure.code, failure.message, failure.severity
        if code in excuses.waived:
            notices.append(f"Waived: {message} ({code})")
            continue
        if failure in through_losses:
            # A ship that was legal until it lost a part can always be reprinted.
            severity, message = "warning", f"{message}, through damage"
            notices.append(f"Warning: {message}")
        elif severity == "error" and excuses.allow_illegal:
            severity = "warning"
            notices.append(f"Illegal: {message} ({code})")
        hint, in_form = (_with_breakdown(each, code, scope) for each in (failure.hint, failure.form_hint))
        place = data.at(_stat_at_fault(code, scope))
        report.add(Problem(place, code, message, hint, severity, form_hint=in_form))
    return tuple(notices)


def _stat_at_fault(code: str, scope: RuleScope) -> str:
    game = scope.rules.game
    return (game.checks.get(code) or game.budgets[code]).at or "name"


def ship_failures(checks: Mapping[str, Check], scope: RuleScope) -> list[Failure]:
    """Each way in which a ship fails these checks or its budgets."""
    return [*failures(checks, scope), *overspent(scope)]


def overspent(scope: RuleScope) -> Iterator[Failure]:
    """Each budget that the ship is over, of those that are their own check."""
    for key, spec in scope.rules.game.budgets.items():
        for budget in () if spec.check else turns_of(key, spec, scope):
            if budget.spare < 0:
                message = f"{budget.name} is {against(budget.used, budget.limit)}"
                hint = "; ".join(filter(None, (budget.breakdown, _how_to_waive(key))))
                yield Failure(key, message, hint, "error", (key, budget.name), budget.breakdown)


def _how_to_waive(code: str) -> str:
    return f"to allow it, add `waive: [{code}]` to the ship"


def _with_breakdown(hint: str, code: str, scope: RuleScope) -> str:
    """The hint of a check that holds the ship to a budget also says where that went."""
    lines = [hint]
    for key, spec in scope.rules.game.budgets.items():
        if spec.check == code:
            lines += (budget.breakdown for budget in turns_of(key, spec, scope) if budget.spare < 0)
    return ". ".join(filter(None, lines))


def _through_losses(
    found: list[Failure], checks: Mapping[str, Check], before_losses: RuleScope | None
) -> list[Failure]:
    """The failures that the ship did not have before it lost any part."""
    if not found or before_losses is None:
        return []
    earlier = [failure.subject for failure in ship_failures(checks, before_losses)]
    return [failure for failure in found if failure.subject not in earlier]
