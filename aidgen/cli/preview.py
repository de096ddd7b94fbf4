"""`aidgen preview`."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli import options
from aidgen.cli.console import show_problems

if TYPE_CHECKING:
    from aidgen.problems import Problem


@click.command()
@options.files
@options.game
@options.variants
@options.allow_illegal
@options.encoding
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=0, help="The port.  [default: any free one]"
)
@click.option("--open/--no-open", "opens", default=True, help="Open the page in a browser.  [default: open]")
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
    import webbrowser
    from threading import Thread

    from aidgen.preview.redrawing import Previewer
    from aidgen.preview.server import serving
    from aidgen.preview.switches import Request

    previewer = Previewer(Request(files, game, variants, allow_illegal, encoding, printing), _report)
    with serving(previewer, port) as address, suppress(KeyboardInterrupt):
        click.echo(f"Preview at {address}\nSave a file to redraw it. Press Ctrl+C to stop.")
        if opens:  # Some browsers keep the caller waiting until they close.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        previewer.run()


def _report(problems: Sequence["Problem"]) -> None:
    show_problems(problems)
    if not problems:
        click.echo("No problems now.", err=True)
