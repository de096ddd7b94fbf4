"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from aidgen.files.option_values import OnOrOff
from aidgen.print_options import OPTIONS, PrintOption

F = TypeVar("F", bound=Callable[..., Any])

files = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
game = click.option("--game", metavar="NAME_OR_PATH", help="The game, for files that name none.")
variants = click.option(
    "--variant", "variants", metavar="NAME_OR_PATH", multiple=True, help="A house rule to apply. Repeatable."
)
encoding = click.option(
    "--encoding", metavar="NAME", help="How text files of ships were saved, such as cp1250, if not Unicode."
)
allow_illegal = click.option(
    "--allow-illegal", is_flag=True, help="Accept ships that break the game's checks, and mark their sheets."
)
as_json = click.option("--json", "as_json", is_flag=True, help="One JSON document on standard output.")


def folder(text: str, default: str | None = None) -> Callable[[F], F]:
    """The `-o DIR` option."""
    kind = click.Path(path_type=Path)
    return click.option(
        "-o", "--output", metavar="DIR", type=kind, default=default, show_default=True, help=text
    )


output: Callable[[Any], Any] = folder("The folder for the files.  [default: output/<name of the first file>]")


def _checked(_: click.Context, option: click.Parameter, value: str | bool | None) -> str | bool | None:
    """A print option that cannot be read is wrong usage, and is refused before any file is opened."""
    if isinstance(value, str):
        from aidgen.files.mismatch_words import Mismatch

        try:
            OPTIONS[str(option.name)].kind.read(value)
        except Mismatch as error:
            raise click.BadParameter(f"{error}; {error.hint}" if error.hint else str(error)) from error
    return value


def _print_option(name: str, option: PrintOption) -> Callable[[F], F]:
    word = name.replace("_", "-")
    text = f"{option.help}  [default: {option.if_absent}]".replace("`", "")
    if isinstance(option.kind, OnOrOff):
        return click.option(f"--{word}/--no-{word}", help=text, default=None)
    bare: dict[str, Any] = {"is_flag": False, "flag_value": option.alone} if option.alone else {}
    return click.option(
        f"--{word}", metavar=option.placeholder, help=text, default=None, callback=_checked, **bare
    )


PRINT: dict[str, Callable[[Any], Any]] = {name: _print_option(name, each) for name, each in OPTIONS.items()}


def printing(*names: str) -> Callable[[F], F]:
    """These print options, or all of them. They reach the command as keyword arguments, None if not given."""

    def decorate(command: F) -> F:
        for name in reversed(names or tuple(PRINT)):
            command = PRINT[name](command)
        return command

    return decorate
