"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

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


def _checked(_: click.Context, option: click.Parameter, value: Any) -> Any:
    """A print option that cannot be read is wrong usage, and is refused before any file is opened."""
    if value is not None:
        from aidgen.print_options import PrintOptions
        from aidgen.problems import InputError

        try:
            PrintOptions.of(None, {str(option.name): value})
        except InputError as error:
            problem = error.problems[0]
            raise click.BadParameter(
                f"{problem.message.partition(': ')[2] or problem.message}; {problem.hint}".rstrip("; ")
            ) from error
    return value


def _print_option(flags: str, metavar: str | None, text: str, **more: Any) -> Callable[[F], F]:
    return click.option(flags, metavar=metavar, help=text, default=None, callback=_checked, **more)


PRINT: dict[str, Callable[[Any], Any]] = {
    "paper": _print_option(
        "--paper", "SIZE", "a4 (the default), letter, legal, a3, a5, or such as 200x250mm."
    ),
    "theme": _print_option("--theme", "NAME_OR_PATH", "default, ink-saver, large-print, or a theme file."),
    "only": _print_option("--only", "AIDS", "Some of sheets,tracks,cards,tokens."),
    "format": _print_option("--format", "FORMATS", "Some of pdf (the default),svg,png,cut,tts,shop."),
    "template": _print_option("--template", "FILE", "Draw the sheets from your own HTML template."),
    "sheet_size": _print_option("--sheet-size", "SIZE", "index, quarter, half, page, or a size."),
    "card_size": _print_option(
        "--card-size", "SIZE", "poker (the default), bridge, mini, tarot, index, or a size."
    ),
    "token_size": _print_option("--token-size", "WIDTH", "The width of markers, such as 25.4mm."),
    "chip_size": _print_option("--chip-size", "WIDTH", "The width of the chips that go under a base."),
    "token_shape": _print_option("--token-shape", "SHAPE", "round, square or hex."),
    "bleed": _print_option(
        "--bleed", "[WIDTH]", "Add bleed: 3 mm on cards, 1 mm on tokens.", is_flag=False, flag_value="true"
    ),
    "crop_marks": _print_option(
        "--crop-marks/--no-crop-marks", None, "Marks in line with the cuts.  [default: on]"
    ),
    "copies": _print_option("--copies", "N", "How many of every piece."),
    "blank": _print_option("--blank", "N", "Add blank sheets to fill in by hand."),
    "backs": _print_option("--backs", "HOW", "long-edge, short-edge, fold, or none (the default)."),
    "offset": _print_option("--offset", "RIGHT,DOWN", "Move the backs by these millimetres."),
    "fillable": _print_option("--fillable/--no-fillable", None, "Boxes that can be ticked in a PDF viewer."),
    "dpi": _print_option("--dpi", "N", "The resolution of png pages.  [default: 300]"),
}


def printing(*names: str) -> Callable[[F], F]:
    """These print options, or all of them. They reach the command as keyword arguments, None if not given."""

    def decorate(command: F) -> F:
        for name in reversed(names or tuple(PRINT)):
            command = PRINT[name](command)
        return command

    return decorate
