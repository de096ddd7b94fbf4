"""`aidgen handout`."""

from pathlib import Path
from typing import Any

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes, show_problems
from aidgen.problems import counted


def _copy_templates(context: click.Context, _: click.Parameter, folder: Path | None) -> None:
    if folder is None or context.resilient_parsing:
        return
    from aidgen.html.templates import copy_templates

    written = copy_templates(folder)
    click.echo(f"Wrote {counted(len(written), 'file')} in {folder}, and overwrote none.")
    click.echo(f"Change those that you want, delete the rest, and add --templates {folder}")
    context.exit()


@click.command()
@options.files
@options.game
@options.variants
@options.output
@click.option(
    "--one-file",
    is_flag=True,
    help="Write everything for the event as one PDF, grouped by paper stock, for a print shop.",
)
@click.option(
    "--templates",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="A folder whose files replace the built-in templates, one by one.",
)
@click.option(
    "--copy-templates",
    metavar="DIR",
    type=click.Path(path_type=Path),
    is_eager=True,
    expose_value=False,
    callback=_copy_templates,
    help="Copy the built-in templates here to edit, and stop.",
)
@options.allow_illegal
@options.encoding
@options.printing("paper", "theme", "template", "sheet_size", "fillable")
def handout(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    output: Path | None,
    one_file: bool,
    templates: Path | None,
    allow_illegal: bool,
    encoding: str | None,
    **printing: Any,
) -> None:
    """Write a convention pack for each player, and one for the game master."""
    from aidgen.api import loading
    from aidgen.api.packs import write_pack

    fleet = loading.load(
        *files,
        game=game,
        variants=variants,
        allow_illegal=allow_illegal,
        encoding=encoding,
        print_options=printing,
    )
    show_problems(fleet.problems)
    pack = write_pack(fleet, output, one_file=one_file, templates=templates, **printing)
    width = max(len(str(file)) for file in pack.files)
    for file in pack.files:
        click.echo(f"  {file!s:{width}}  for {pack.readers[file.name]}")
    show_changes(pack.changes)
    rest = (
        "Its cover says which pages go on card."
        if one_file
        else "`aidgen build` makes the strips, cards and tokens."
    )
    click.echo(f'Print at 100% or "Actual size". {rest}')
    for note in pack.notes:
        click.echo(note, err=True)
