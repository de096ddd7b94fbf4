"""Results go to standard output, and problems to standard error."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from aidgen.problems import Problem

MOST_SHOWN = 200


class Commands(click.Group):
    """Turns every problem of the input or the machine into a message and exit status 1."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        from aidgen.problems import InputError, Place, Problem

        for stream in (sys.stdout, sys.stderr):
            if reconfigure := getattr(stream, "reconfigure", None):
                reconfigure(errors="replace")  # A legacy console lacks some of the letters in names.
        try:
            return super().invoke(ctx)
        except InputError as error:
            show_problems(error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = Place(str(error.filename or "aidgen"))
            show_problems([Problem(place, "system", error.strerror or str(error))])
        ctx.exit(1)


def show_problems(problems: Sequence["Problem"]) -> None:
    for problem in problems[:MOST_SHOWN]:
        word = f": {problem.severity}: "
        colour = "red" if problem.severity == "error" else "yellow"
        click.echo(str(problem).replace(word, click.style(word, fg=colour, bold=True), 1), err=True)
    if len(problems) > MOST_SHOWN:
        click.echo(f"...and {len(problems) - MOST_SHOWN:,} more; `aidgen check --json` lists all", err=True)


def show_json(document: Any) -> None:
    import json

    click.echo(json.dumps(document, indent=2))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
