"""What ships can break only together: a side's limit, and the checks that have `over: fleet`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from aidgen.fleet.budgets import against
from aidgen.fleet.checks import OVER_LIMIT, failures
from aidgen.fleet.fields import how_to_add
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.totals import SideTotal, cost_key
from aidgen.formulas.values import Record, show
from aidgen.problems import Place, Problem
from aidgen.rules.rules import RuleScope

_DEAREST = 5  # How many ships the error of a side that is over its limit lists.


class Breach(NamedTuple):
    """One way in which ships break a rule together."""

    problem: Problem
    ships: Sequence[Ship]  # Those that it concerns. Any of them can waive it, and their sheets say so.


def checked_together(fleet: Fleet, place: Place, checker: ShipChecker, report: Report) -> Fleet:
    """The fleet with each side's total, and with a notice on each ship whose fleet breaks a rule."""
    totals, notices = totals_and_notices(fleet, place, checker, report)
    return replace(fleet, ships=[ship.in_fleet(totals[ship.side], notices.get(ship)) for ship in fleet.ships])


def totals_and_notices(
    fleet: Fleet, place: Place, checker: ShipChecker, report: Report
) -> tuple[dict[str, SideTotal], dict[Ship, list[str]]]:
    """Reports what the ships break together. Gives each side's total, and what each ship's sheet must say."""
    totals = {
        side: _total(side, [ship for ship in ships if ship.counts], fleet, report)
        for side, ships in fleet.sides.items()
    }
    breaches = [*_over_limits(fleet, totals), *failed_checks(fleet, place)]
    return totals, _notices(breaches, _waivers(fleet, checker), checker, report)


def _notices(
    breaches: list[Breach], waived: dict[Ship, list[str]], checker: ShipChecker, report: Report
) -> dict[Ship, list[str]]:
    """Reports the breaches that are not waived, and gives what each ship's sheet must say."""
    notices: dict[Ship, list[str]] = {}
    unused = {ship: dict.fromkeys(codes) for ship, codes in waived.items()}
    for problem, ships in breaches:
        waiving = [ship for ship in ships if problem.code in waived.get(ship, ())]
        for ship in waiving:
            unused[ship].pop(problem.code, None)
        notice = _judged(problem, bool(waiving), checker, report)
        for ship in ships if notice else ():
            notices.setdefault(ship, []).append(notice)
    for ship, codes in unused.items():
        notices.setdefault(ship, []).extend(f"May break: {code}" for code in codes)
    return notices


def _judged(problem: Problem, is_waived: bool, checker: ShipChecker, report: Report) -> str:
    """Reports the problem unless it is waived, and gives what the sheets must say of it."""
    if is_waived:
        return f"Waived: {problem.message} ({problem.code})"
    report.add(replace(problem, severity="warning") if checker.allow_illegal else problem)
    return f"Illegal fleet: {problem.message} ({problem.code})" if problem.severity == "error" else ""


def _waivers(fleet: Fleet, checker: ShipChecker) -> dict[Ship, list[str]]:
    """The fleet's checks that each ship waives."""
    found = {}
    for ship in fleet.ships:
        if "waive" in ship.data:
            codes = checker.waived(ship.data, Report([]))
            found[ship] = [code for code in codes if code not in checker.ship_codes]
    return found


def report_limit_without_cost(fleet: Fleet, report: Report) -> None:
    """A limit means nothing in a game that does not say what a ship costs."""
    if cost_key(fleet.rules):
        return
    settings = fleet.side_settings
    for limit in filter(None, (settings.limit, *settings.own_limits.values())):
        message = f"{fleet.rules.game.name} gives ships no cost, so there is nothing to hold to a limit"
        hint = "remove `limit`, or name a stat or value as the `cost` in the game or a variant"
        report.error(limit.place, "no-cost", message, hint)


def _total(side: str, ships: Sequence[Ship], fleet: Fleet, report: Report) -> SideTotal:
    limit, key = fleet.side_settings.limit_of(side), cost_key(fleet.rules)
    for ship in ships if limit and key else ():
        if key and ship.cost is None:
            place, message = ship.data.at(key), f"{key} is missing, and a limit needs every ship's"
            Report(report.problems, ship.name).error(place, "missing-key", message, how_to_add(key, place))
    cost = sum(ship.cost or 0 for ship in ships) if key else None
    return SideTotal(side, len(ships), cost, limit.amount if limit else None)


def _over_limits(fleet: Fleet, totals: Mapping[str, SideTotal]) -> Iterator[Breach]:
    label = fleet.rules.label(cost_key(fleet.rules) or "")
    for side, ships in fleet.sides.items():
        cost, limit = totals[side].cost, fleet.side_settings.limit_of(side)
        if limit and cost is not None and cost > limit.amount:
            who = side or ("the fleet" if len(totals) == 1 else "the group of ships with no side")
            message = f"{who} is over its limit: {label} {against(cost, limit.amount)}"
            costliest = f"the costliest: {_costliest(ships)}"
            hint = f"{costliest}; {_how_to_waive(OVER_LIMIT)}"
            problem = Problem(limit.place, OVER_LIMIT, message, hint, side=side, form_hint=costliest)
            yield Breach(problem, ships)


def _costliest(ships: Sequence[Ship]) -> str:
    dearest = sorted((ship for ship in ships if ship.counts), key=lambda ship: -(ship.cost or 0))[:_DEAREST]
    return ", ".join(f"{ship.name} ({show(ship.cost or 0)})" for ship in dearest)


def _how_to_waive(code: str) -> str:
    return f"to allow it, add `waive: [{code}]` to one of its ships, or print with --allow-illegal"


def failed_checks(fleet: Fleet, place: Place) -> Iterator[Breach]:
    """Each failure of a check that has `over: fleet`. It is at `place` unless the check names a stat."""
    checks = {code: check for code, check in fleet.rules.game.checks.items() if check.over == "fleet"}
    if not checks:
        return
    by_scope = {ship.scope: ship for ship in fleet.ships}
    for code, message, _, severity, subject, own_hint in failures(checks, fleet.scope):
        ships = [by_scope[scope] for scope in _ships_in(subject, by_scope)] or fleet.ships
        check = checks[code]
        at = ships[0].data.at(check.at) if check.at else place
        hint = own_hint or _how_to_waive(code)
        yield Breach(Problem(at, code, message, hint, severity, form_hint=own_hint), ships)


def _ships_in(subject: tuple[object, ...], known: Collection[RuleScope]) -> list[RuleScope]:
    """The ships, or those of the sides and seats, that a check's `each` was at."""
    found: list[object] = []
    for turn in subject:
        held = turn.get("ships") if isinstance(turn, Record) else None
        found += held if isinstance(held, tuple) else [turn]
    return list(dict.fromkeys(each for each in found if isinstance(each, RuleScope) and each in known))
