"""`aidgen next`."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from aidgen.cli import options
from aidgen.cli.console import show_problems

if TYPE_CHECKING:
    from aidgen.campaign.outcomes import NextGame
    from aidgen.fleet.model import Fleet

_PATH = click.Path(path_type=Path, readable=False)


@click.command("next")
@options.files
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=_PATH,
    help="The fleet file to write, or a folder for it.  [default: NAME-2.yaml beside each file, then -3]",
)
@click.option(
    "--from",
    "ticked",
    metavar="PDF",
    type=_PATH,
    multiple=True,
    help="First take the damage from the ticked boxes of a --fillable PDF or pack. Repeatable.",
)
@click.option(
    "--refit",
    "refits",
    metavar="SHIP",
    multiple=True,
    help="Also mend this ship fully, or `all`. Repeatable.",
)
@click.option(
    "--requisition",
    "requisitions",
    metavar="SHIP[:PART]",
    multiple=True,
    help="Replace the parts that this ship would lose for good, or `all`. Repeatable.",
)
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
@options.game
@options.variants
@options.printing("theme")
@options.allow_illegal
@options.encoding
def next_command(
    files: tuple[Path, ...],
    output: Path | None,
    ticked: tuple[Path, ...],
    refits: tuple[str, ...],
    requisitions: tuple[str, ...],
    dry_run: bool,
    game: str | None,
    variants: tuple[str, ...],
    theme: str | None,
    allow_illegal: bool,
    encoding: str | None,
) -> None:
    """Write the fleet for the next game of a campaign.

    Damage is carried over or mended as the game says, and each ship keeps its tag, colour and picture.
    SHIP is a name or a tag. No file that is there is ever changed.
    """
    from aidgen.api import loading
    from aidgen.api.next_game import next_game

    fleet = loading.load(
        *files,
        game=game,
        variants=variants,
        allow_illegal=allow_illegal,
        encoding=encoding,
        needs_ships=False,
    )
    show_problems(fleet.problems)
    result = next_game(
        fleet, output, ticked=ticked, refits=refits, requisitions=requisitions, theme=theme, write=not dry_run
    )
    show_problems(result.warnings)
    click.echo("\n".join(result.summary()) + "\n")
    for line in (*_how_to_requisition(result, fleet, dry_run), *result.notes):
        click.echo(line)
    names = [str(file.path) for file in result.files]
    if dry_run:
        click.echo(f"Without --dry-run, this writes {' and '.join(names)}.")
    else:
        build = _as_typed("aidgen", "build", *names, *_for_build(theme, encoding, allow_illegal))
        click.echo(f"Wrote {' and '.join(names)}. To print it: {build}")


def _for_build(theme: str | None, encoding: str | None, allow_illegal: bool) -> Iterator[str]:
    """The options that the new file does not hold, and so still needs."""
    yield from ("--theme", theme) if theme else ()
    yield from ("--encoding", encoding) if encoding else ()
    yield from ("--allow-illegal",) if allow_illegal else ()


def _how_to_requisition(result: "NextGame", fleet: "Fleet", is_dry_run: bool) -> list[str]:
    if not result.not_requisitioned:
        return []
    value = result.not_requisitioned[0].value
    stat = next(step.unless_in for step in fleet.rules.game.campaign.values() if step.unless_in)
    none_taken = len(result.not_requisitioned) == len(result.offers.requisitions)
    return [
        f"Nothing {'' if none_taken else 'else '}was requisitioned. To replace a part, do one of these"
        + ("." if is_dry_run else ", once you have deleted the new file."),
        f"  Run this again with {_as_typed('--requisition', value)}",
        f'  Give that ship `{stat}: ["{value.rpartition(":")[2]}"]`, and run this again',
    ]


def _as_typed(*words: str) -> str:
    from subprocess import list2cmdline

    return list2cmdline(words) if os.name == "nt" else shlex.join(words)
