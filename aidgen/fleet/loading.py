"""From the files that a user names to one checked fleet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Final

from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.files.validation import Versioned, validated
from aidgen.files.workspace import Workspace, beside
from aidgen.fleet.entries import ShipEntries
from aidgen.fleet.fields import text_at, text_of
from aidgen.fleet.fleet_checks import report_limit_without_cost
from aidgen.fleet.loading_steps import AFRESH, LoadingSteps
from aidgen.fleet.model import Fleet, FleetSource
from aidgen.fleet.parties import Parties
from aidgen.fleet.report import Report
from aidgen.fleet.several_files import merged, sections_of, title_of
from aidgen.fleet.sides import read_sides
from aidgen.fleet.sources import Source
from aidgen.problems import InputError, Place, Problem, errors, refusal
from aidgen.rules.loading import Named, find_game
from aidgen.rules.rules import Rules

if TYPE_CHECKING:
    from aidgen.fleet.scenario import Scenario


class NoFleetError(InputError):
    """A file or the rules could not be had. What the readable files say of printing can still be checked."""

    print: Map | None = None


def load_fleet(
    workspace: Workspace,
    files: Sequence[Path],
    game: str | None = None,
    variants: Sequence[str] = (),
    *,
    allow_illegal: bool = False,
    file_variants: bool = True,
    encoding: str | None = None,
    steps: LoadingSteps = AFRESH,
) -> Fleet:
    """The fleet, whose `problems` may hold errors. Raises `InputError` if a file or its rules cannot be had.

    `file_variants=False` leaves out the variants that the files name. A caller that keeps results from
    one load to the next gives its own `steps`.
    """
    report = Report([])
    unique = list({workspace.real(file): file for file in files}.values())
    sources = list(_sources(workspace, unique, encoding, report, steps))
    all_read = len(sources) == len(unique)
    named = [*(_variants(sources, report) if file_variants else ()), *map(Named, variants)]
    rules = _rules(workspace, sources, game, named, all_read, report, steps) if sources else None
    if rules is None or not all_read:
        found = _problems_in_any_game(sources, workspace)
        error = NoFleetError(*report.problems, *_in_file_order(found, unique))
        error.print = _print_section([source.head for source in sources], Report([]))
        raise error
    documents = [source.document(rules, report) for source in sources]
    paths = [source.path for source in sources]
    for source in sources:
        paths += source.drawn_on
    fleet = fleet_of(documents, rules, report.problems, tuple(paths), allow_illegal, steps)
    fleet.sources = tuple(map(_as_read, sources))
    return fleet


def _as_read(source: Source) -> FleetSource:
    kind: Final = "imported" if source.is_imported else "json" if source.format == "json" else "yaml"
    variants = tuple(_variants([source], Report([])))
    return FleetSource(source.path, kind, source.encoding, variants, tuple(source.taken))


def fleet_of(
    documents: Sequence[Map],
    rules: Rules,
    problems: list[Problem],
    files: tuple[Path, ...],
    allow_illegal: bool,
    steps: LoadingSteps = AFRESH,
) -> Fleet:
    """Checks documents that are already in the shape of a fleet file."""
    report, start = Report(problems), documents[0].at("ships")
    listed = steps.entries(documents, rules, problems)
    checker, sides = steps.checker(rules, allow_illegal), read_sides(documents, listed.parties, report)
    ships = steps.ships(listed, checker, sides)
    if not ships and not errors(problems):
        report.error(start, "no-ships", "there are no ships here", "list them under `ships:`")
    fleet = Fleet(
        title_of(documents, listed.entries, report),
        rules,
        [ship for ship in ships if ship.status == "active"],
        problems,
        files,
        print=_print_section(documents, report),
        scenario=_scenario(documents, listed.parties, rules.workspace, report),
        classes=dict(listed.classes.values()),
        side_settings=sides,
        inactive=[ship for ship in ships if ship.status != "active"],
        entries=listed.entries,
        follows=tuple(_followed(documents, report)),
    )
    report_limit_without_cost(fleet, report)
    if fleet.ships and len(ships) == listed.ships:
        try:
            fleet = steps.together(fleet, start, checker, report)
        except InputError as error:
            report.add(*error.problems)
    return replace(fleet, problems=_in_file_order(problems, files))


def _print_section(documents: Sequence[Map], report: Report) -> Map | None:
    return merged(sections_of(documents, "print", report), "print", report)


def _scenario(
    documents: Sequence[Map], parties: Parties | None, workspace: Workspace, report: Report
) -> "Scenario | None":
    if not any("scenario" in document for document in documents):
        return None
    from aidgen.fleet.scenario import read_scenario

    return read_scenario(documents, parties, workspace, report)


def _followed(documents: Sequence[Map], report: Report) -> Iterator[Path]:
    """The files that `follows` names. They are never read for it."""
    for item, place in (each for document in documents for each in _one_or_more(document, "follows")):
        name = text_of(item, place, "follows", report)
        if name:
            yield beside(place, name)


def _one_or_more(document: Map, key: str) -> Iterable[tuple[object, Place]]:
    given = document.get(key)
    return given.placed() if isinstance(given, Seq) else [(given, document.at(key))]


def _in_file_order(problems: list[Problem], files: Sequence[Path]) -> list[Problem]:
    order = {str(file): index for index, file in enumerate(files)}
    return sorted(dict.fromkeys(problems), key=lambda p: (order.get(p.place.file, -1), p.place.line or 0))


def _sources(
    workspace: Workspace, files: Sequence[Path], encoding: str | None, report: Report, steps: LoadingSteps
) -> Iterator[Source]:
    """The files that can be read. Any other is reported."""
    for file in files:
        try:
            source = Source(workspace, file, report, encoding, steps.parsed(workspace, file, encoding))
            if "format" in source.head:
                validated(Versioned, source.head.only(["format"]))
        except InputError as error:
            report.add(*error.problems)
        else:
            yield source


def _rules(
    workspace: Workspace,
    sources: Sequence[Source],
    option: str | None,
    variants: Sequence[Named],
    all_read: bool,
    report: Report,
    steps: LoadingSteps,
) -> Rules | None:
    """None if they cannot be had. A file that could not be read may be the one that names them."""
    games = _games_named(sources, option, report)
    if not games:
        report.add(*sources[0].without_game() if all_read else ())
        return None
    try:
        return steps.rules(workspace, _one_game(workspace, games), variants if all_read else [])
    except InputError as error:
        report.add(*error.problems)
        return None


def _games_named(sources: Sequence[Source], option: str | None, report: Report) -> list[Named]:
    """The games that the files and the command name, or else the one whose tool saved a file."""
    named = [Named(text_at(source.head, "game", report), source.head.at("game")) for source in sources]
    named = [game for game in (*named, Named(option or "")) if game.name]
    if named:
        return named
    usual = next(filter(None, (source.usual_game() for source in sources)), None)
    return [Named(usual)] if usual else []


def _one_game(workspace: Workspace, named: Sequence[Named]) -> Named:
    first, *others = named
    for other in others:
        if workspace.real(find_game(workspace, other)) != workspace.real(find_game(workspace, first)):
            message = f"{other.name} is not {first.name}, the game at {first.place}"
            raise refusal(other.place, "wrong-game", message, "one command takes the ships of one game")
    return first


def _variants(sources: Sequence[Source], report: Report) -> list[Named]:
    named = []
    for source in sources:
        placed = _one_or_more(source.head, "variants")
        named += [Named(text_of(item, place, "a variant", report), place) for item, place in placed]
    return [variant for variant in named if variant.name]


def _problems_in_any_game(sources: Sequence[Source], workspace: Workspace) -> list[Problem]:
    """What is wrong with the fleet files whatever their rules are, such as a ship with no name."""
    report = Report([])
    heads = [source.head for source in sources if source.format == "yaml" or "game" in source.head]
    documents = [_without_other_files(head) for head in heads]
    try:
        listed = ShipEntries(documents, None, report.problems)
    except InputError as error:
        return [*report.problems, *error.problems]
    title_of(documents, listed.entries, report)
    read_sides(documents, None, report)
    _scenario(documents, None, workspace, report)
    return report.problems


def _without_other_files(head: Map) -> Map:
    """A fleet file with only the ships that are written in it, since those of other files need the rules."""
    ships = head.get("ships")
    if not isinstance(ships, str | Seq):
        return head
    document, own = head.copy(), Seq(head.at("ships"))
    for item, place in ships.placed() if isinstance(ships, Seq) else ():
        if isinstance(item, Map) and "from" not in map(fold, item):
            own.add(item, place)
    document["ships"] = own
    return document
