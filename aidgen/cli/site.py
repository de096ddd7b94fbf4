"""`aidgen site`."""

from pathlib import Path

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes, show_problems


@click.command()
@options.folder("The folder for the site.", "output/site")
@click.option("--game", metavar="NAME_OR_PATH", help="Offer only this game, which may be your own.")
@click.option(
    "--variant",
    "variants",
    metavar="NAME_OR_PATH",
    multiple=True,
    help="A house rule that each new fleet starts with. Repeatable.",
)
def site(output: Path, game: str | None, variants: tuple[str, ...]) -> None:
    """Write the studio as a static web site, which needs no install.

    It needs npm, and the first run needs the internet.
    """
    from dataclasses import replace

    from aidgen.files.workspace import DiskWorkspace
    from aidgen.files.writing import OutputFile, write_output
    from aidgen.site.assembling import site_files
    from aidgen.site.offering import offering

    workspace = DiskWorkspace()
    offered = offering(workspace, game, variants)
    show_problems(offered.warnings)
    files = site_files(offered, lambda words: click.echo(words, err=True))
    changes = write_output(output, (OutputFile(*each, "site") for each in files.items()), workspace)
    click.echo(f"The site is in {output}. Copy that folder to any static host.")
    if offered.sources:
        click.echo(f"Anyone who visits can read: {', '.join(file.name for file in offered.sources)}.")
    click.echo(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{output}"')
    show_changes(replace(changes, removed=[]))  # Those are only the last version's.
