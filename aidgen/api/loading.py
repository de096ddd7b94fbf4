"""Loading and checking, as the Python API and the commands both do it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike, fspath
from pathlib import Path

from aidgen.api.collector import uncollected
from aidgen.api.file_roles import game_of, sort_files
from aidgen.files.workspace import DiskWorkspace, Workspace, is_built_in
from aidgen.fleet.loading import load_fleet
from aidgen.fleet.model import Fleet, Ship
from aidgen.lint.all_checks import sample_fleet, with_rule_problems
from aidgen.lint.worked_examples import outdated_examples
from aidgen.print_options import PrintOptions
from aidgen.problems import COMMAND_LINE, InputError, Place, Problem, errors, refusal, stop_on_errors
from aidgen.rules.loading import Named, find_game, load_rules
from aidgen.rules.provenance import Provenance
from aidgen.rules.rules import Rules

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Checked:
    ships: list[Ship]
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return not errors(self.problems)


@uncollected()
def examined(
    workspace: Workspace,
    files: Sequence[StrPath],
    game: StrPath | None,
    variants: Sequence[StrPath],
    allow_illegal: bool,
    encoding: str | None,
    file_variants: bool = True,
) -> Fleet:
    """The fleet with all its problems. Files that hold only rules make a fleet of no ships."""
    if not files:
        raise TypeError("name at least one file")
    given = sort_files(workspace, map(Path, files))
    workspace = workspace.with_named(given["fleet"])
    games = [fspath(each) for each in (*given["game"], *([game] if game else []))]
    names = [fspath(variant) for variant in (*given["variant"], *variants)]
    if len({workspace.real(find_game(workspace, Named(name))) for name in games}) > 1:
        message = f"{' and '.join(games)} are different games"
        raise refusal(COMMAND_LINE, "wrong-game", message, "one command takes one game")
    if not given["fleet"]:
        rules = load_rules(
            workspace,
            Named(games[0]) if games else game_of(workspace, given["variant"]),
            list(map(Named, names)),
        )
        fleet = Fleet("", rules, [], [])
    else:
        named = games[0] if games else _game_of_spreadsheet(workspace, given["fleet"], names)
        fleet = load_fleet(
            workspace,
            given["fleet"],
            named,
            names,
            allow_illegal=allow_illegal,
            file_variants=file_variants,
            encoding=encoding,
        )
    fleet.problems = with_rule_problems(fleet)
    try:
        if fleet.print:
            PrintOptions.of(fleet.print)
    except InputError as error:
        fleet.problems += error.problems
    return fleet


def _game_of_spreadsheet(workspace: Workspace, fleets: Sequence[Path], variants: Sequence[str]) -> str | None:
    """Spreadsheets name no game, but a variant file that is given with them may."""
    from aidgen.files.formats import TEXT_TABLES, WORKBOOKS

    files = [Path(name) for name in variants if Path(name).suffix and workspace.is_file(Path(name))]
    if not files or any(fleet.suffix.lower() not in (*TEXT_TABLES, *WORKBOOKS) for fleet in fleets):
        return None
    return str(workspace.real(find_game(workspace, game_of(workspace, files))))


def load(
    *files: StrPath,
    game: StrPath | None = None,
    variants: Sequence[StrPath] = (),
    allow_illegal: bool = False,
    encoding: str | None = None,
    needs_ships: bool = True,
    workspace: Workspace | None = None,
) -> Fleet:
    """The checked fleet that these files make. Raises `InputError` with every problem if any is an error.

    A game or a variant may be among the files. With `needs_ships=False` they may be all that there is.
    """
    fleet = examined(workspace or DiskWorkspace(), files, game, variants, allow_illegal, encoding)
    stop_on_errors(fleet.problems)
    if needs_ships and not fleet.ships:
        hint = "name a fleet file as well; `aidgen new GAME` writes one"
        raise refusal(Place(fspath(files[0])), "no-ships", "there are rules here, but no ships", hint)
    return fleet


def check(
    *files: StrPath,
    game: StrPath | None = None,
    variants: Sequence[StrPath] = (),
    allow_illegal: bool = False,
    encoding: str | None = None,
    workspace: Workspace | None = None,
) -> Checked:
    """Every problem in these files, with the ships that could be read. Bad input does not raise."""
    try:
        fleet = examined(workspace or DiskWorkspace(), files, game, variants, allow_illegal, encoding)
    except InputError as error:
        return Checked([], error.problems)
    if not fleet.files and not errors(fleet.problems):
        fleet.problems += _rules_alone(fleet.rules)
    if not errors(fleet.problems):
        fleet.problems += _against_theme(fleet)
    return Checked(fleet.ships, fleet.problems)


def _rules_alone(rules: Rules) -> list[Problem]:
    """What matters to the author of rules, though no build depends on it."""
    from aidgen.odds.compare import compare

    found = outdated_examples(rules)
    try:
        compare(sample_fleet(rules))
    except InputError as error:
        provenance = Provenance(rules.game, rules.changes)
        found += (provenance.moved(replace(problem, ship=None)) for problem in error.problems)
    return found


def _against_theme(fleet: Fleet) -> list[Problem]:
    """Faults of the fleet's theme, and colours and icons that it lacks. Built-in files have none."""
    rules, settings = fleet.rules, PrintOptions.of(fleet.print) if fleet.print else None
    files = (rules.file, *(variant.file for variant in rules.variants))
    if not (settings and "theme" in settings.model_fields_set) and all(is_built_in(file) for file in files):
        return []
    from aidgen.drawing.theme import load_theme
    from aidgen.drawing.theme_names import missing_names

    try:
        theme = load_theme(
            rules.workspace, Named(settings.theme, settings.place("theme")) if settings else Named("default")
        )
    except InputError as error:
        return error.problems
    return list(missing_names(rules, theme))
