"""Results go to standard output, and problems to standard error."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli.stand_ins import spell_out_what_streams_lack

if TYPE_CHECKING:
    from aidgen.files.writing import FolderChanges
    from aidgen.problems import Problem

MOST_SHOWN = 200


class Commands(click.Group):
    """Turns every problem of the input or the machine into a message and exit status 1."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order that a new user needs them, and not the alphabet's."""
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Readies the streams first, since help and usage errors are printed from here on."""
        spell_out_what_streams_lack()
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Runs the command, and prints what stopped it."""
        from aidgen.problems import InputError

        try:
            return super().invoke(ctx)
        except InputError as error:
            show_problems(error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            show_problems([_system_problem(error)])
        ctx.exit(1)


def _system_problem(error: OSError) -> "Problem":
    from aidgen.files.writing import disk_full
    from aidgen.problems import Place, Problem

    place = Place(str(error.filename or "aidgen"))
    return disk_full(error, place) or Problem(place, "system", error.strerror or str(error))


def show_changes(changes: "FolderChanges", err: bool = False) -> None:
    """Says what became of the files that an output folder held."""
    for line in changes.summary():
        click.echo(line, err=err)


def show_problems(problems: Sequence["Problem"]) -> None:
    """Prints the problems, up to a number that a person would read."""
    for problem in problems[:MOST_SHOWN]:
        word = f": {problem.severity}: "
        colour = "red" if problem.severity == "error" else "yellow"
        click.echo(str(problem).replace(word, click.style(word, fg=colour, bold=True), 1), err=True)
    if len(problems) > MOST_SHOWN:
        click.echo(f"...and {len(problems) - MOST_SHOWN:,} more; `aidgen check --json` lists all", err=True)


def show_json(document: object) -> None:
    """Prints one JSON document, in ASCII so that it suits any pipe."""
    import json

    click.echo(json.dumps(document, indent=2))
