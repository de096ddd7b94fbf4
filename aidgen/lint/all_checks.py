"""All the checks on the rules themselves, each reported once and at the line that its author can mend."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from aidgen.files.located_data import Map
from aidgen.files.workspace import is_built_in
from aidgen.fleet.model import Fleet, Ship
from aidgen.formulas.data import NO_ENTRY
from aidgen.lint.campaign_steps import campaign_problems
from aidgen.lint.compared_words import impossible_words
from aidgen.lint.dead_rules import endless_tables, unprinted_tracks, unreached
from aidgen.lint.failing_formulas import FormulaTrial
from aidgen.lint.sample_ships import BARE, FULL, PLAIN, SampleShip, SampleShipMaker
from aidgen.lint.tables_and_tracks import Finding, Workings, shared_workings
from aidgen.lint.worked_examples import failing_examples
from aidgen.problems import InputError, Place, Problem
from aidgen.rules.provenance import Provenance
from aidgen.rules.references import KeyPath, formulas
from aidgen.rules.rules import Rules, RuleScope

_FaultKey = tuple[Place, str]


def with_rule_problems(fleet: Fleet) -> list[Problem]:
    """The faults of the fleet's rules, then the rest of the fleet's own problems."""
    audit = _Audit(fleet.rules)
    met = {id(problem) for problem in fleet.problems if problem.place in audit.formula_places}
    try:
        found = list(audit.of_ships(fleet.ships) if _is_proven(fleet) else audit.findings(fleet.ships))
    except InputError as error:
        found = list(map(Finding, error.problems))
    found += (Finding(problem) for problem in fleet.problems if id(problem) in met)
    own = (problem for problem in fleet.problems if id(problem) not in met)
    return [*audit.reported(found), *campaign_problems(fleet.rules), *own]


def _is_proven(fleet: Fleet) -> bool:
    """Our tests try each built-in game, and each of its variants alone, on made-up ships."""
    rules = fleet.rules
    files = [rules.file, *(variant.file for variant in rules.variants)]
    return bool(fleet.ships) and len(rules.variants) <= 1 and all(map(is_built_in, files))


def sample_fleet(rules: Rules) -> Fleet:
    """A few made-up ships, legal ones if there are any."""
    return _Audit(rules).fleet


def _key(finding: Finding) -> _FaultKey:
    return finding.problem.place, finding.problem.code


def _of_made_up_ship(findings: Iterable[Finding]) -> dict[_FaultKey, Finding]:
    """Each fault once. A figure that data lacks is none, since it need list only those of real ships."""
    return {_key(each): each for each in findings if each.problem.code != NO_ENTRY}


class _Audit:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.workings = rules, shared_workings()
        self.refused: dict[_FaultKey, Finding] = {}

    @cached_property
    def maker(self) -> SampleShipMaker:
        return SampleShipMaker(self.rules)

    @cached_property
    def formula_places(self) -> set[Place]:
        return {written.place for _, written, _ in formulas(self.rules.game)}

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

    def of_ships(self, ships: Sequence[Ship]) -> Iterator[Finding]:
        faults = shared_workings(only_faults=True)
        return _named(ships, [faults(ship.scope) for ship in ships])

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
        faults = [
            *_named(ships, real),
            *self.tried(samples, self.numbers),
            *self.tried(self.usual, self.words),
        ]
        yield from faults
        if self.usual:
            of_fleet = FormulaTrial(self.fleet.scope).fleet()
            yield from (Finding(problem) for problem in of_fleet if problem.code != NO_ENTRY)
        if not faults:
            yield from self.of_working_rules([*real, *(self.workings(each.scope) for each in samples)])
        yield from unprinted_tracks(self.rules)
        yield from impossible_words(self.rules)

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
        met: dict[_FaultKey, list[tuple[SampleShip, Finding]]] = {}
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

    def reported(self, findings: list[Finding]) -> list[Problem]:
        if not findings:
            return []
        alike: dict[tuple[_FaultKey, str], list[Finding]] = {}
        for finding in findings:
            # One line may hold several rules; but one rule's message varies with the ship.
            alike.setdefault((_key(finding), repr(finding.paths)), []).append(finding)
        provenance = Provenance(self.rules.game, self.rules.changes)
        problems = (provenance.moved(_once(group), *group[0].paths) for group in alike.values())
        return sorted(dict.fromkeys(problems), key=lambda each: (each.place.file, each.place.line or 0))


def _named(ships: Sequence[Ship], worked: list[Workings]) -> Iterator[Finding]:
    for ship, each in zip(ships, worked, strict=True):
        yield from (found._replace(problem=replace(found.problem, ship=ship.name)) for found in each.findings)


def _once(group: list[Finding]) -> Problem:
    """A fault of every ship is the rule's alone; otherwise the first real ship that met it stands for all."""
    general = [each.problem for each in group if not (each.problem.ship or each.of_sample)]
    real = [each.problem for each in group if each.problem.ship]
    if general or not real:
        return (*general, group[0].problem)[0]
    others = len({problem.ship for problem in real}) - 1
    return replace(real[0], ship=f"{real[0].ship} and {others:,} more") if others else real[0]
