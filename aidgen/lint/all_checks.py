"""All the checks on the rules themselves, each reported once and at the line that its author can mend."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from aidgen.files.located_data import Map
from aidgen.fleet.model import Fleet, Ship
from aidgen.lint.dead_rules import endless_tables, unprinted_tracks, unreached
from aidgen.lint.failing_formulas import FormulaTrial
from aidgen.lint.sample_ships import BARE, FULL, PLAIN, SampleShip, SampleShipMaker
from aidgen.lint.tables_and_tracks import Finding, workings
from aidgen.lint.worked_examples import failing_examples
from aidgen.problems import InputError, Place, Problem
from aidgen.rules.provenance import Provenance
from aidgen.rules.references import formulas
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.sharing import Shared

Key = tuple[Place, str]


def with_rule_problems(fleet: Fleet) -> list[Problem]:
    """The faults of the fleet's rules, then the rest of the fleet's own problems."""
    audit = _Audit(fleet.rules)
    met = {id(problem) for problem in fleet.problems if problem.place in audit.formula_places}
    try:
        found = list(audit.findings(fleet.ships))
    except InputError as error:
        found = list(map(Finding, error.problems))
    found += (Finding(problem) for problem in fleet.problems if id(problem) in met)
    return [*audit.reported(found), *(problem for problem in fleet.problems if id(problem) not in met)]


def sample_fleet(rules: Rules) -> Fleet:
    """A few made-up ships, legal ones if there are any."""
    return _Audit(rules).fleet


def _key(finding: Finding) -> Key:
    return finding.problem.place, finding.problem.code


class _Audit:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.maker, self.workings = rules, SampleShipMaker(rules), Shared(workings)
        self.refused: dict[Key, Finding] = {}

    @cached_property
    def formula_places(self) -> set[Place]:
        return {written.place for _, written, _ in formulas(self.rules.game)}

    def bred(self, stats: Iterable[Mapping[str, Any]]) -> list[SampleShip]:
        """Of formulas that fail while a ship is still being read, those that always fail are kept."""
        found: list[SampleShip] = []
        failures: list[Finding] = []
        for given in stats:
            try:
                found += filter(None, [self.maker.ship(given)])
            except InputError as error:
                failures += map(Finding, error.problems)
        sure = (each for each in failures if not found or each.problem.code == "unknown-name")
        self.refused |= {_key(each): each for each in sure}
        return found

    @cached_property
    def cast(self) -> list[SampleShip]:
        return self.bred(map(self.maker.given, (PLAIN, BARE, FULL)))

    @cached_property
    def fleet(self) -> Fleet:
        cast = [each for each in self.cast if each.legal] or self.cast
        ships = [
            Ship("Specimen", "S1", "Side", "Player", each.scope, Map(self.rules.place())) for each in cast
        ]
        return Fleet("Specimens", self.rules, ships, [])

    def findings(self, ships: Sequence[Ship]) -> Iterator[Finding]:
        first = [*self.tried(self.cast, self.numbers), *self.refused.values()]
        if costly := [each for each in first if each.problem.code == "too-large"]:
            yield from costly  # Every further specimen would take as long to fail.
            return
        spread = [*self.cast, *self.bred(self.maker.varied())]
        yield from self.refused.values()
        yield from endless_tables(self.rules)
        real = [self.workings(ship.scope) for ship in ships]
        for ship, worked in zip(ships, real, strict=True):
            yield from (
                each._replace(problem=replace(each.problem, ship=ship.name)) for each in worked.findings
            )
        faults = [*self.tried(spread, self.numbers), *self.tried(self.cast, self.words)]
        yield from faults
        if self.cast:
            yield from map(Finding, FormulaTrial(self.fleet.scope).fleet())
        if not faults and not any(worked.findings for worked in real):
            every = (*real, *(self.workings(each.scope) for each in spread))
            yield from unreached(self.rules, {id(worked): worked for worked in every}.values())
            yield from failing_examples(self.maker) if self.cast else ()
        yield from unprinted_tracks(self.rules)

    def numbers(self, scope: RuleScope) -> list[Finding]:
        trial = FormulaTrial(scope)
        trial.values(self.rules.game.values)
        return list(map(Finding, trial.problems)) or list(self.workings(scope).findings)

    def words(self, scope: RuleScope) -> list[Finding]:
        return list(map(Finding, FormulaTrial(scope).ship()))

    def tried(
        self, samples: list[SampleShip], test: Callable[[RuleScope], list[Finding]]
    ) -> Iterator[Finding]:
        """A fault counts if every ship has it, or a legal one does that is not merely too big."""
        met: dict[Key, list[tuple[SampleShip, Finding]]] = {}
        for sample in samples:
            for key, finding in {_key(each): each for each in test(sample.scope)}.items():
                met.setdefault(key, []).append((sample, finding))
        for (_, code), cases in met.items():
            if len(cases) == len(samples):
                yield cases[0][1]
            elif code != "too-large" and (case := next((each for each in cases if each[0].legal), None)):
                sample, finding = case
                message = f"{finding.problem.message}, for {self.described(sample, finding)}"
                yield finding._replace(problem=replace(finding.problem, message=message))

    def described(self, sample: SampleShip, finding: Finding) -> str:
        """The specimen, by the stats that the faulty rule depends on."""
        provenance = Provenance(self.rules.game, self.rules.changes)
        read = {
            path
            for ring in provenance.rings(finding.paths or provenance.written_at(finding.problem.place))
            for path in ring
        }
        stats = [key for key in self.rules.game.stats if {("stats", key), ("values", key)} & read]
        given = {key: value for key in stats if not isinstance(value := sample.given.get(key), list)}
        told = [
            f"no {self.rules.label(key)}" if value is None else f"{self.rules.label(key)} {value}"
            for key, value in given.items()
            if value is not None or sample.scope["given"][key] is None
        ]
        return f"a legal ship with {', '.join(told)}" if told else "a legal ship"

    def reported(self, findings: list[Finding]) -> list[Problem]:
        if not findings:
            return []
        alike: dict[tuple[Key, str], list[Finding]] = {}
        for finding in findings:
            # One line may hold several rules; but one rule's message varies with the ship.
            alike.setdefault((_key(finding), repr(finding.paths)), []).append(finding)
        provenance = Provenance(self.rules.game, self.rules.changes)
        problems = (provenance.moved(_once(group), *group[0].paths) for group in alike.values())
        return sorted(dict.fromkeys(problems), key=lambda each: (each.place.file, each.place.line or 0))


def _once(group: list[Finding]) -> Problem:
    """A fault of every ship is the rule's alone; otherwise the first real ship that met it stands for all."""
    problems = [finding.problem for finding in group]
    general = next((each for each in problems if not each.ship and "a legal ship" not in each.message), None)
    ships = list(dict.fromkeys(each.ship for each in problems if each.ship))
    if general or not ships:
        return general or problems[0]
    first = next(each for each in problems if each.ship)
    return replace(first, ship=f"{ships[0]} and {len(ships) - 1:,} more") if ships[1:] else first
