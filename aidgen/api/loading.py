"""Loading and checking, as the Python API and the commands both do it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike, fspath
from pathlib import Path

from aidgen.api.collector import uncollected
from aidgen.api.file_roles import Role, game_of, sort_files
from aidgen.api.print_checks import option_problems, theme_problems
from aidgen.explain.rules_to_print import rules_to_print
from aidgen.files.formats import TEXT_TABLES, WORKBOOKS
from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.fleet.loading import NoFleetError, load_fleet
from aidgen.fleet.loading_steps import AFRESH, LoadingSteps
from aidgen.fleet.model import Fleet, Ship, totals_of
from aidgen.fleet.totals import SideTotal
from aidgen.lint.all_checks import with_rule_problems
from aidgen.problems import COMMAND_LINE, InputError, Place, Problem, errors, refusal, stop_on_errors
from aidgen.rules.loading import Named, find_game
from aidgen.rules.provenance import Provenance
from aidgen.rules.rules import Rules

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Checked:
    """What `check` found: the ships that could be read, and every problem."""

    ships: list[Ship]
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        """Whether none of the problems is an error."""
        return not errors(self.problems)

    @property
    def totals(self) -> list[SideTotal]:
        """Each side's count, cost and limit. There are none if any ship could not be read."""
        return totals_of(self.ships)


@uncollected()
def examined(
    workspace: Workspace,
    files: Sequence[StrPath],
    game: StrPath | None,
    variants: StrPath | Sequence[StrPath],
    allow_illegal: bool,
    encoding: str | None,
    file_variants: bool = True,
    print_options: Mapping[str, object] | None = None,
    steps: LoadingSteps = AFRESH,
    audit: Callable[[Fleet], list[Problem]] = with_rule_problems,
) -> Fleet:
    """The fleet with all its problems. Files that hold only rules make a fleet of no ships.

    Raises `InputError` if not even the rules can be had. The theme is read only if there is an error
    already, so that its faults are listed too: a sound fleet may yet be printed with another theme.
    """
    if not files:
        raise TypeError("name at least one file")
    given = sort_files(workspace, map(Path, files))
    workspace = workspace.with_named(given["fleet"])
    try:
        named_game = _one_game(workspace, [*given["game"], *([game] if game else [])])
        names = [fspath(variant) for variant in (*given["variant"], *_listed(variants))]
        if given["fleet"]:
            fleet = load_fleet(
                workspace,
                given["fleet"],
                named_game or _game_of_spreadsheet(workspace, given["fleet"], names),
                names,
                allow_illegal=allow_illegal,
                file_variants=file_variants,
                encoding=encoding,
                steps=steps,
            )
        else:
            fleet = _without_ships(workspace, given, named_game, names)
    except InputError as error:
        section = error.print if isinstance(error, NoFleetError) else None
        others = option_problems(section, print_options) + theme_problems(workspace, section, print_options)
        raise InputError(*error.problems, *others) from error
    fleet.problems = audit(fleet) + option_problems(fleet.print, print_options)
    if errors(fleet.problems):
        fleet.problems += theme_problems(workspace, fleet.print, print_options, fleet.rules, fleet.families)
    fleet.problems += workspace.warnings_besides(fleet.problems)
    return fleet


def _listed(names: StrPath | Sequence[StrPath]) -> Sequence[StrPath]:
    """One name or path stands for a list of just that."""
    return [names] if isinstance(names, str | PathLike) else names


def _one_game(workspace: Workspace, named: Sequence[StrPath]) -> str | None:
    games = [fspath(each) for each in named]
    if len({workspace.real(find_game(workspace, Named(name))) for name in games}) > 1:
        message = f"{' and '.join(games)} are different games"
        raise refusal(COMMAND_LINE, "wrong-game", message, "one command takes one game")
    return games[0] if games else None


def _without_ships(
    workspace: Workspace, given: Mapping[Role, list[Path]], game: str | None, variants: Sequence[str]
) -> Fleet:
    wanted = Named(game) if game else game_of(workspace, given["variant"])
    return Fleet("", rules_to_print(workspace, wanted, list(map(Named, variants))), [], [])


def _game_of_spreadsheet(workspace: Workspace, fleets: Sequence[Path], variants: Sequence[str]) -> str | None:
    """Spreadsheets name no game, but a variant file that is given with them may."""
    files = [Path(name) for name in variants if Path(name).suffix and workspace.is_file(Path(name))]
    if not files or any(fleet.suffix.lower() not in (*TEXT_TABLES, *WORKBOOKS) for fleet in fleets):
        return None
    return str(workspace.real(find_game(workspace, game_of(workspace, files))))


def load(
    *files: StrPath,
    game: StrPath | None = None,
    variants: StrPath | Sequence[StrPath] = (),
    allow_illegal: bool = False,
    encoding: str | None = None,
    needs_ships: bool = True,
    workspace: Workspace | None = None,
    print_options: Mapping[str, object] | None = None,
) -> Fleet:
    """The checked fleet that these files make. Raises `InputError` with every problem if any is an error.

    A game or a variant may be among the files. With `needs_ships=False` they may be all that there is.
    `print_options` are those that it will be printed with, so that their problems are listed with the rest.
    """
    workspace = workspace or DiskWorkspace()
    fleet = examined(workspace, files, game, variants, allow_illegal, encoding, print_options=print_options)
    stop_on_errors(fleet.problems)
    if needs_ships and fleet.inactive and not fleet.ships:
        message = "every ship here is laid up or lost"
        raise refusal(Place(fspath(files[0])), "no-ships", message, "make one active, or add a ship")
    if needs_ships and not fleet.ships:
        hint = "name a fleet file as well; `aidgen new GAME` writes one"
        raise refusal(Place(fspath(files[0])), "no-ships", "there are rules here, but no ships", hint)
    return fleet


def check(
    *files: StrPath,
    game: StrPath | None = None,
    variants: StrPath | Sequence[StrPath] = (),
    allow_illegal: bool = False,
    encoding: str | None = None,
    workspace: Workspace | None = None,
) -> Checked:
    """Every problem in these files, with the ships that could be read. Bad input does not raise."""
    try:
        fleet = examined(workspace or DiskWorkspace(), files, game, variants, allow_illegal, encoding)
    except InputError as error:
        return Checked([], error.problems)
    if not errors(fleet.problems):
        if not fleet.files:
            fleet.problems += _rules_alone(fleet.rules)
        fleet.problems += theme_problems(
            fleet.rules.workspace, fleet.print, None, fleet.rules, fleet.families
        )
        fleet.problems += fleet.rules.workspace.warnings_besides(fleet.problems)
    return Checked(fleet.roster, fleet.problems)


def _rules_alone(rules: Rules) -> list[Problem]:
    """What matters to the author of rules, though no build depends on it."""
    from aidgen.lint.audit import sample_fleet
    from aidgen.lint.worked_examples import outdated_examples
    from aidgen.odds.compare import try_questions

    found = outdated_examples(rules)
    try:
        try_questions(sample_fleet(rules))
    except InputError as error:
        provenance = Provenance(rules.game, rules.changes)
        found += (provenance.moved(replace(problem, ship=None)) for problem in error.problems)
    return found
