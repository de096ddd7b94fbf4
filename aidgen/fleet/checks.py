"""Running a game's checks on a ship or a fleet."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from aidgen import markup
from aidgen.files.located_data import Map
from aidgen.fleet.report import Report
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError, Grid
from aidgen.problems import Place, Problem, Severity
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.ships import Check
from aidgen.rules.scope import Scope, repeats, said

_SEVERITIES = {"error": "error", "warning": "warning"}


class Failure(NamedTuple):
    code: str
    message: str
    hint: str
    severity: Severity
    subject: tuple[Any, ...]  # The check's code, and what its `each:` was at.


def failures(checks: Mapping[str, Check], outer: RuleScope) -> Iterator[Failure]:
    for code, check in checks.items():
        for scope in repeats(check, outer):
            if not check.require(scope):
                hint = said(check.hint, scope) or f"to allow it, add `waive: [{code}]` to the ship"
                message = markup.plain(check.message(scope))
                subject = code, *(scope[name] for name in (check.each.variables if check.each else ()))
                yield Failure(code, message, markup.plain(hint), _severity(check, scope), subject)


def _severity(check: Check, scope: Names) -> Severity:
    if check.severity is None:
        return "error"
    severity = check.severity(Scope(_SEVERITIES, scope))
    if severity not in ("error", "warning"):
        raise check.severity.failure(FormulaError("a severity is `error` or `warning`"))
    return "error" if severity == "error" else "warning"


def check_ship(
    checks: Mapping[str, Check],
    scope: RuleScope,
    data: Map,
    waived: list[str],
    allow_illegal: bool,
    report: Report,
) -> tuple[str, ...]:
    """Reports what the ship breaks, and gives the notices that its sheet must carry."""
    found = list(failures(checks, scope))
    intact = _before_losses(scope) if found else None
    standing = [failure.subject for failure in failures(checks, intact)] if intact else None
    notices = [f"May break: {code}" for code in waived if all(failure.code != code for failure in found)]
    for code, message, hint, severity, subject in found:
        if code in waived:
            notices.append(f"Waived: {message} ({code})")
            continue
        if standing is not None and subject not in standing:
            # A ship that was legal until it lost a part can always be reprinted.
            severity, message = "warning", f"{message}, through damage"
            notices.append(f"Warning: {message}")
        elif severity == "error" and allow_illegal:
            severity = "warning"
            notices.append(f"Illegal: {message} ({code})")
        report.add(Problem(data.at(checks[code].at or "name"), code, message, hint, severity))
    return tuple(notices)


def _before_losses(scope: RuleScope) -> RuleScope | None:
    game = scope.rules.game
    grids = {
        key: grid for key, grid in scope["given"].items() if isinstance(grid, Grid) and grid != scope[key]
    }
    if not grids:
        return None
    worked_out = (*game.values, "tracks", "tables", "rolls")
    names = {name: value for name, value in scope.items() if name not in worked_out}
    return RuleScope(scope.rules, names | grids, game.values)


def check_fleet(scope: RuleScope, place: Place, allow_illegal: bool) -> Iterator[Problem]:
    checks = {code: check for code, check in scope.rules.game.checks.items() if check.over == "fleet"}
    for code, message, hint, severity, _ in failures(checks, scope):
        hint = hint if checks[code].hint else "change the fleet, or print it with --allow-illegal"
        yield Problem(place, code, message, hint, "warning" if allow_illegal else severity)
