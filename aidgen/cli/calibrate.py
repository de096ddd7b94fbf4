"""`aidgen calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes

if TYPE_CHECKING:
    from aidgen.print_options import PrintOptions

FILE = "calibration.pdf"


@click.command()
@options.folder("The folder for the test page.", "output")
@click.option(
    "--backs",
    type=click.Choice(["long-edge", "short-edge"], case_sensitive=False),
    help="The edge that your printer flips on.  [default: long-edge to test, both to save]",
)
@options.printing("paper", "offset")
def calibrate(output: Path, backs: str | None, paper: str | None, offset: str | None) -> None:
    """Print a two-sided test page, and save the printer's offset.

    Run it once for the page, and again with --offset and the two numbers that you read from it.
    """
    from aidgen.files.workspace import DiskWorkspace
    from aidgen.paper.printer import save_offset
    from aidgen.print_options import PrintOptions

    settings = PrintOptions.of(None, {"paper": paper, "backs": backs or "long-edge", "offset": offset})
    if settings.offset is None:
        _write_page(settings, output)
        return
    right, down = settings.offset
    changes = save_offset(DiskWorkspace(), settings.offset, backs)
    flips = f"the {backs.replace('-', ' ')}" if backs else "either edge"
    click.echo(f"Backs flipped on {flips} will be moved {right:g} mm right and {down:g} mm down.")
    click.echo(f"Saved in {changes.files[0]}. To check it, make and print the test page again.")
    show_changes(changes)


def _write_page(settings: "PrintOptions", folder: Path) -> None:
    from aidgen.aids.piece import drawing
    from aidgen.drawing.style import Style
    from aidgen.drawing.theme import load_theme
    from aidgen.export.pdf import to_pdf
    from aidgen.files.workspace import DiskWorkspace
    from aidgen.files.writing import loose_files, write_output
    from aidgen.paper.calibration import calibration_pages
    from aidgen.paper.printer import saved_offsets
    from aidgen.rules.loading import Named

    workspace = DiskWorkspace()
    flip, theme = settings.backs, load_theme(workspace, Named(settings.theme))
    with drawing("this paper", settings.place("paper")):
        pages = calibration_pages(settings.paper, flip, saved_offsets(workspace).get(flip), Style(theme))
    pdf = to_pdf(pages, "Two-sided test page", theme)
    changes = write_output(folder, loose_files([(FILE, pdf)]), workspace)
    click.echo(changes.files[0])
    show_changes(changes)
    click.echo(
        f"1. Print it on both sides of {settings.paper_name} paper at 100%, "
        f"flipping on the {flip.replace('-', ' ')}.\n"
        "2. Hold it against a light, and read the two numbers as the page explains.\n"
        f"3. Save them: aidgen calibrate --backs {flip} --offset RIGHT,DOWN"
    )
