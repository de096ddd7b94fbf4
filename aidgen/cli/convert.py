"""`aidgen convert`."""

from pathlib import Path

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes, show_problems
from aidgen.problems import counted


@click.command()
@options.files
@options.game
@options.variants
@options.encoding
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The fleet file to write, or a folder for it.  [default: standard output]",
)
@click.option("--force", is_flag=True, help="Replace that file if it exists. One of your own is set aside.")
def convert(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    encoding: str | None,
    output: Path | None,
    force: bool,
) -> None:
    """Write a spreadsheet or another tool's file as a fleet file."""
    from aidgen.api import loading
    from aidgen.files.writing import loose_files, write_output
    from aidgen.fleet.writers.convert import as_fleet_file, stranded_pictures

    target = _target(output, files[0]) if output else None
    folder = target.parent if target else Path()
    # A ship that breaks the game's checks is converted too, so that it can be mended in the new file.
    fleet = loading.load(*files, game=game, variants=variants, allow_illegal=True, encoding=encoding)
    show_problems([*fleet.problems, *stranded_pictures(fleet, folder)])
    data = as_fleet_file(fleet, folder).encode()
    if target:
        if_taken = None if force else "choose another name, or add --force to replace it"
        file = loose_files([(target.name, data)])
        changes = write_output(folder, file, fleet.rules.workspace, if_taken=if_taken)
        click.echo(f"Wrote {counted(len(fleet.roster), 'ship')} to {target}")
        show_changes(changes)
    else:
        click.echo(data, nl=False)


def _target(output: Path, source: Path) -> Path:
    target = output / f"{source.stem}.yaml" if output.is_dir() or not output.suffix else output
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise click.BadParameter("a fleet file's name ends in .yaml", param_hint="-o")
    return target
