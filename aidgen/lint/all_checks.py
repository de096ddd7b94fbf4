"""All the checks on the rules themselves, each reported once and at the line that its author can mend."""

from collections.abc import Iterable
from dataclasses import replace

from aidgen.files.workspace import is_built_in
from aidgen.fleet.model import Fleet
from aidgen.lint.campaign_steps import campaign_problems
from aidgen.lint.tables_and_tracks import FaultKey, Finding, shared_workings
from aidgen.problems import InputError, Problem
from aidgen.rules.provenance import Provenance
from aidgen.rules.references import formulas
from aidgen.rules.rules import Rules


def with_rule_problems(fleet: Fleet) -> list[Problem]:
    """The faults of the fleet's rules, then the rest of the fleet's own problems."""
    rules = fleet.rules
    try:
        found = list(_findings(fleet))
    except InputError as error:
        found = list(map(Finding, error.problems))
    of_formulas = {written.place for _, written, _ in formulas(rules.game)} if fleet.problems else set()
    found += (Finding(problem) for problem in fleet.problems if problem.place in of_formulas)
    own = (problem for problem in fleet.problems if problem.place not in of_formulas)
    return [*_reported(rules, found), *campaign_problems(rules), *own]


def _findings(fleet: Fleet) -> Iterable[Finding]:
    if _is_proven(fleet):
        faults = shared_workings(only_faults=True)
        return (each for ship in fleet.ships for each in faults(ship.scope).found_on(ship.name))
    from aidgen.lint.audit import audit_findings

    return audit_findings(fleet.rules, fleet.ships)


def _is_proven(fleet: Fleet) -> bool:
    """Our tests try each built-in game, and each of its variants alone, on made-up ships."""
    rules = fleet.rules
    files = [rules.file, *(variant.file for variant in rules.variants)]
    return bool(fleet.ships) and len(rules.variants) <= 1 and all(map(is_built_in, files))


def _reported(rules: Rules, findings: list[Finding]) -> list[Problem]:
    """Each fault once, at the line of any variant that caused it, in the order of the files."""
    alike: dict[tuple[FaultKey, str], list[Finding]] = {}
    for finding in findings:
        # One line may hold several rules; but one rule's message varies with the ship.
        alike.setdefault((finding.key, repr(finding.paths)), []).append(finding)
    provenance = Provenance(rules.game, rules.changes)
    problems = (provenance.moved(_once(group), *group[0].paths) for group in alike.values())
    return sorted(dict.fromkeys(problems), key=lambda each: (each.place.file, each.place.line or 0))


def _once(group: list[Finding]) -> Problem:
    """A fault of every ship is the rule's alone; otherwise the first real ship that met it stands for all."""
    general = [each.problem for each in group if not (each.problem.ship or each.of_sample)]
    real = [each.problem for each in group if each.problem.ship]
    if general or not real:
        return (*general, group[0].problem)[0]
    others = len({problem.ship for problem in real}) - 1
    return replace(real[0], ship=f"{real[0].ship} and {others:,} more") if others else real[0]
