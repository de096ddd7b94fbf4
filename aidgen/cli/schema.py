"""`aidgen schema`."""

from pathlib import Path

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes


@click.command()
@click.argument("game")
@options.variants
@options.folder("The folder for the files.", "schemas")
def schema(game: str, variants: tuple[str, ...], output: Path) -> None:
    """Write JSON Schemas, which give completion in an editor.

    GAME is a built-in name, a game's folder or file, or a variant or fleet file that names its game.
    """
    from aidgen.api import loading
    from aidgen.authoring.fleet_schema import schema_files
    from aidgen.authoring.schemas import as_bytes
    from aidgen.files.writing import loose_files, write_output

    rules = loading.load(game, variants=variants, allow_illegal=True, needs_ships=False).rules
    files = [(name, as_bytes(each)) for name, each in schema_files(rules).items()]
    changes = write_output(output, loose_files(files), rules.workspace)
    for path in changes.files:
        click.echo(f"Wrote {path}")
    show_changes(changes)
    click.echo("\nStart a YAML file with a line like this, giving the path from that file:\n")
    click.echo(f"  # yaml-language-server: $schema={changes.files[0].as_posix()}")
