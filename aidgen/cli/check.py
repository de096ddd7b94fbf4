"""`aidgen check`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from aidgen.cli import options
from aidgen.cli.console import show_json, show_problems
from aidgen.problems import counted

if TYPE_CHECKING:
    from aidgen.problems import Problem


@click.command()
@options.files
@options.game
@options.variants
@options.allow_illegal
@options.encoding
@options.as_json
def check(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    allow_illegal: bool,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Check ships, variants or a game, and report every problem.

    A FILE is a fleet, a variant, or a game: its name, its folder or its file.
    """
    from aidgen.api import loading
    from aidgen.cli.totals import ship_as_json, show_totals, sides_as_json

    result = loading.check(
        *files, game=game, variants=variants, allow_illegal=allow_illegal, encoding=encoding
    )
    if as_json:
        ships, problems = list(map(ship_as_json, result.ships)), list(map(_as_json, result.problems))
        show_json({"ships": ships, "sides": sides_as_json(result.ships), "problems": problems})
    else:
        show_problems(result.problems)
        show_totals(result.ships)
        wrong = sum(problem.severity == "error" for problem in result.problems)
        tally = f"{counted(wrong, 'error')}, {counted(len(result.problems) - wrong, 'warning')}"
        what = counted(len(result.ships), "ship") if result.ships else "The rules"
        click.echo(f"{what} checked: {tally}." if result.ok else f"{tally}.")
    if not result.ok:
        raise SystemExit(1)


def _as_json(problem: "Problem") -> dict[str, object]:
    place, span = problem.place, problem.span
    return {
        "severity": problem.severity,
        "code": problem.code,
        "file": place.file,
        "line": place.line,
        "within": place.within or None,
        "path": list(problem.path),
        "span": span._asdict() if span else None,
        "ship": problem.ship,
        "message": problem.message,
        "hint": problem.hint,
    }
