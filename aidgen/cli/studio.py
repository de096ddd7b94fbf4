"""`aidgen studio`, and `aidgen preview`, which is the same page without editing."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli import options
from aidgen.cli.console import show_problems

if TYPE_CHECKING:
    from aidgen.problems import Problem
    from aidgen.studio.launch import Launch

_port = click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=0, help="The port.  [default: any free one]"
)
_opens = click.option(
    "--open/--no-open", "opens", default=True, help="Open the page in a browser.  [default: open]"
)


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@_port
@_opens
def studio(files: tuple[Path, ...], port: int, opens: bool) -> None:
    """Design, check and print fleets in a browser.

    It works in the first FILE's folder, or else in this one. Name a folder to work in that.
    """
    from aidgen.files.builtin import GAME_FILE
    from aidgen.studio.launch import Launch

    paths = [file.resolve() if file.is_dir() else file.parent.resolve() / file.name for file in files]
    if len(paths) == 1 and paths[0].is_dir():
        root, paths = paths[0], []
    else:
        root = next((path.parent for path in paths if not (path / GAME_FILE).is_file()), Path.cwd())
    _serve(root, Launch(paths), port, opens)


@click.command()
@options.files
@options.game
@options.variants
@options.allow_illegal
@options.encoding
@_port
@_opens
@options.printing(*(name for name in options.PRINT if name not in ("format", "dpi")))
def preview(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    allow_illegal: bool,
    encoding: str | None,
    port: int,
    opens: bool,
    **printing: Any,
) -> None:
    """Show the pages in a browser, redrawn on each save."""
    from aidgen.studio.launch import Launch

    launch = Launch(
        files,
        editable=False,
        game=game,
        variants=variants,
        allow_illegal=allow_illegal,
        encoding=encoding,
        printing=printing,
    )
    _serve(Path(), launch, port, opens)


def _serve(root: Path, launch: "Launch", port: int, opens: bool) -> None:
    import webbrowser
    from threading import Thread

    from aidgen.studio.desktop.disk_folder import DiskFolder
    from aidgen.studio.desktop.server import serving
    from aidgen.studio.desktop.shared_studio import SharedStudio
    from aidgen.studio.editor import Studio

    shared = SharedStudio(Studio(DiskFolder(root), launch))
    with serving(shared, port) as address, suppress(KeyboardInterrupt):
        if launch.editable:
            click.echo(f"Studio at {address}\nIt saves as you go, in {root}. Press Ctrl+C to stop.")
        else:
            click.echo(f"Preview at {address}\nSave a file to redraw it. Press Ctrl+C to stop.")
        if opens:  # Some browsers keep the caller waiting until they close.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        shared.follow_files(None if launch.editable else _report)


def _report(problems: Sequence["Problem"]) -> None:
    show_problems(problems)
    if not problems:
        click.echo("No problems now.", err=True)
