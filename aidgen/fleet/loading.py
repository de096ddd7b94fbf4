"""From the files that a user names to one checked fleet."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from aidgen.files.located_data import Map, Seq
from aidgen.files.validation import Versioned, validated
from aidgen.files.workspace import Workspace
from aidgen.fleet.checks import check_fleet
from aidgen.fleet.fields import text_of
from aidgen.fleet.model import Fleet
from aidgen.fleet.report import Report
from aidgen.fleet.roster import Roster
from aidgen.fleet.scenario import read_scenario
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sources import Source
from aidgen.problems import InputError, Place, Problem, errors, refusal
from aidgen.rules.loading import Named, find_game, load_rules
from aidgen.rules.rules import Rules


def load_fleet(
    workspace: Workspace,
    files: Sequence[Path],
    game: str | None = None,
    variants: Sequence[str] = (),
    *,
    allow_illegal: bool = False,
    file_variants: bool = True,
    encoding: str | None = None,
) -> Fleet:
    """The fleet, whose `problems` may hold errors. Raises `InputError` if not even its rules can be had.

    `file_variants=False` leaves out the variants that the files name.
    """
    report = Report([])
    sources = _sources(workspace, files, encoding, report)
    heads = [source.head for source in sources]
    try:
        named = [name for head in heads for name in _variants(head, report)] if file_variants else []
        rules = load_rules(
            workspace, _game(workspace, sources, game, report), [*named, *map(Named, variants)]
        )
    except InputError as error:
        raise InputError(*report.problems, *error.problems) from error
    documents = [source.document(rules, report) for source in sources]
    read = (*(source.path for source in sources), *(file for source in sources for file in source.drawn_on))
    return fleet_of(documents, rules, report.problems, read, allow_illegal)


def fleet_of(
    documents: Sequence[Map],
    rules: Rules,
    problems: list[Problem],
    files: tuple[Path, ...],
    allow_illegal: bool,
) -> Fleet:
    """Checks documents that are already in the shape of a fleet file."""
    report, start = Report(problems), documents[0].at("ships")
    roster = Roster(ShipChecker(rules, allow_illegal), problems)
    ships = roster.read(documents)
    if not ships and not errors(problems):
        report.error(start, "no-ships", "there are no ships here", "list them under `ships:`")
    titles = (text_of(each.get("title"), each.at("title"), "title", report) for each in documents)
    fleet = Fleet(" ".join(next(filter(None, titles), "").split()), rules, ships, problems, files)
    fleet.classes = dict(roster.classes.values())
    fleet.print = _merged(documents, "print", report)
    try:
        if scenario := _merged(documents, "scenario", report):
            sides, players = (roster.spelt[key].values() for key in ("side", "player"))
            fleet.scenario = read_scenario(scenario, sides, players, rules.workspace, report)
        if len(ships) == sum(len(entry.tags) for entry in roster.entries):
            _check_together(fleet, start, allow_illegal)
    except InputError as error:
        report.add(*error.problems)
    order = {str(file): index for index, file in enumerate(files)}
    fleet.problems = sorted(
        dict.fromkeys(problems), key=lambda p: (order.get(p.place.file, -1), p.place.line or 0)
    )
    return fleet


def _check_together(fleet: Fleet, place: Place, allow_illegal: bool) -> None:
    broken = errors(found := list(check_fleet(fleet.scope, place)))
    fleet.problems += [replace(each, severity="warning") for each in found] if allow_illegal else found
    for ship in fleet.ships if broken else ():
        ship.scope["notices"] += tuple(
            f"Illegal fleet: {problem.message} ({problem.code})" for problem in broken
        )


def _sources(
    workspace: Workspace, files: Sequence[Path], encoding: str | None, report: Report
) -> list[Source]:
    sources, unread = [], False
    for file in {workspace.real(file): file for file in files}.values():
        try:
            sources.append(source := Source(workspace, file, report, encoding))
            if "format" in source.head:
                validated(Versioned, source.head.only(["format"]))
        except InputError as error:
            report.add(*error.problems)
            unread = True
    if unread:
        raise InputError(*report.problems)
    return sources


def _game(workspace: Workspace, sources: Sequence[Source], option: str | None, report: Report) -> Named:
    heads = [source.head for source in sources]
    named = [
        Named(text_of(head.get("game"), head.at("game"), "game", report), head.at("game")) for head in heads
    ]
    named = [game for game in (*named, Named(option or "")) if game.name]
    named = named or [Named(game) for source in sources if (game := source.usual_game())][:1]
    if not named:
        raise InputError(*sources[0].without_game())
    first, *others = named
    for other in others:
        if workspace.real(find_game(workspace, other)) != workspace.real(find_game(workspace, first)):
            message = f"{other.name} is not {first.name}, the game at {first.place}"
            raise refusal(other.place, "wrong-game", message, "one command takes the ships of one game")
    return first


def _variants(head: Map, report: Report) -> list[Named]:
    given: Any = head.get("variants")
    placed = given.placed() if isinstance(given, Seq) else [(given, head.at("variants"))]
    return [
        Named(name, place) for item, place in placed if (name := text_of(item, place, "a variant", report))
    ]


def _merged(documents: Sequence[Map], key: str, report: Report) -> Map | None:
    """A section that several files may each give part of, so long as they agree."""
    merged = None
    for document in documents:
        if not (section := document.get(key)):
            continue
        if not isinstance(section, Map):
            report.wrong_type(document.at(key), key, "a set of keys", section)
            continue
        merged = Map(section.place) if merged is None else merged
        for name, value in section.items():
            if merged.get(name, value) != value:
                message = f"{key} > {name} differs from the one at {merged.at(name)}"
                report.error(section.at(name), "repeated-key", message, "keep it in one file")
            merged.put(name, value, section.at(name))
    return merged
