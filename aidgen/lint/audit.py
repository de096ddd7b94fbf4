"""Trying every rule on made-up ships, to find the faults that the fleet at hand does not meet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from aidgen.files.located_data import Map
from aidgen.fleet.model import Fleet, Ship
from aidgen.formulas.data import NO_ENTRY
from aidgen.lint.compared_words import impossible_words
from aidgen.lint.dead_rules import endless_tables, unprinted_tracks, unreached
from aidgen.lint.failing_formulas import FormulaTrial
from aidgen.lint.sample_ships import BARE, FULL, PLAIN, SampleShip, SampleShipMaker
from aidgen.lint.tables_and_tracks import FaultKey, Finding, Workings, shared_workings
from aidgen.lint.worked_examples import failing_examples
from aidgen.problems import InputError
from aidgen.rules.provenance import Provenance
from aidgen.rules.references import KeyPath
from aidgen.rules.rules import Rules, RuleScope


def audit_findings(rules: Rules, ships: Sequence[Ship]) -> Iterator[Finding]:
    """The faults of the rules, for these ships and for made-up ones."""
    return _Audit(rules).findings(ships)


def sample_fleet(rules: Rules) -> Fleet:
    """A few made-up ships, legal ones if there are any."""
    return _Audit(rules).fleet


def _of_made_up_ship(findings: Iterable[Finding]) -> dict[FaultKey, Finding]:
    """Each fault once. A figure that data lacks is none, since it need list only those of real ships."""
    return {each.key: each for each in findings if each.problem.code != NO_ENTRY}


class _Audit:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.workings = rules, shared_workings()
        self.refused: dict[FaultKey, Finding] = {}

    @cached_property
    def maker(self) -> SampleShipMaker:
        return SampleShipMaker(self.rules)

    def made(self, stats: Iterable[Mapping[str, Any]]) -> list[SampleShip]:
        """Of formulas that fail while a ship is still being read, those that always fail are kept."""
        found: list[SampleShip] = []
        failures: list[Finding] = []
        for given in stats:
            try:
                found += filter(None, [self.maker.ship(given)])
            except InputError as error:
                failures += map(Finding, error.problems)
        sure = (each for each in failures if not found or each.problem.code == "unknown-name")
        self.refused |= _of_made_up_ship(sure)
        return found

    @cached_property
    def usual(self) -> list[SampleShip]:
        return self.made(map(self.maker.given, (PLAIN, BARE, FULL)))

    @cached_property
    def fleet(self) -> Fleet:
        samples = [each for each in self.usual if each.legal] or self.usual
        ships = [
            Ship("Specimen", "S1", "Side", "Player", each.scope, Map(self.rules.place())) for each in samples
        ]
        return Fleet("Specimens", self.rules, ships, [])

    def findings(self, ships: Sequence[Ship]) -> Iterator[Finding]:
        first = [*self.tried(self.usual, self.numbers), *self.refused.values()]
        costly = [each for each in first if each.problem.code == "too-large"]
        if costly:
            yield from costly  # Every further sample would take as long to fail.
            return
        samples = [*self.usual, *self.made(self.maker.varied())]
        yield from self.refused.values()
        yield from endless_tables(self.rules)
        real = [self.workings(ship.scope) for ship in ships]
        faults = [each for ship, its in zip(ships, real, strict=True) for each in its.found_on(ship.name)]
        faults += [*self.tried(samples, self.numbers), *self.tried(self.usual, self.words)]
        yield from faults
        yield from self.of_made_up_fleet()
        if not faults:
            yield from self.of_working_rules([*real, *(self.workings(each.scope) for each in samples)])
        yield from unprinted_tracks(self.rules)
        yield from impossible_words(self.rules)

    def of_made_up_fleet(self) -> list[Finding]:
        problems = FormulaTrial(self.fleet.scope).fleet() if self.usual else []
        return [Finding(problem) for problem in problems if problem.code != NO_ENTRY]

    def of_working_rules(self, worked: list[Workings]) -> Iterator[Finding]:
        """The checks that mean nothing until every formula works."""
        yield from unreached(self.rules, {id(each): each for each in worked}.values())
        if self.usual:
            yield from failing_examples(self.maker)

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
        met: dict[FaultKey, list[tuple[SampleShip, Finding]]] = {}
        for sample in samples:
            for key, finding in _of_made_up_ship(test(sample.scope)).items():
                met.setdefault(key, []).append((sample, finding))
        for (_, code), cases in met.items():
            if len(cases) == len(samples):
                yield cases[0][1]
            elif code != "too-large" and (case := next((each for each in cases if each[0].legal), None)):
                sample, finding = case
                problem, ship = finding.problem, f", for {self.described(sample, finding)}"
                in_form = (problem.form_message or problem.message) + ship
                problem = replace(problem, message=problem.message + ship, form_message=in_form)
                yield finding._replace(problem=problem, of_sample=True)

    def described(self, sample: SampleShip, finding: Finding) -> str:
        """The sample ship, by the stats that the faulty rule depends on."""
        provenance = Provenance(self.rules.game, self.rules.changes)
        read = set[KeyPath]().union(
            *provenance.rings(finding.paths or provenance.written_at(finding.problem.place))
        )
        stats = [key for key in self.rules.game.stats if {("stats", key), ("values", key)} & read]
        told = ", ".join(filter(None, (self.stat_in_words(sample, key) for key in stats)))
        return f"a legal ship with {told}" if told else "a legal ship"

    def stat_in_words(self, sample: SampleShip, key: str) -> str:
        value = sample.given.get(key)
        if value is None:
            return f"no {self.rules.label(key)}" if sample.scope["given"][key] is None else ""
        return "" if isinstance(value, list) else f"{self.rules.label(key)} {value}"
