"""Headings, paragraphs and tables on the terminal. Users' text is never read as markup."""

import shutil
import sys
from collections.abc import Iterable, Sequence

import click

from aidgen.cli.stand_ins import as_printed

GAP = "  "
UNWRAPPED = 240  # The width for a file or a pipe, where a line should stay whole.


def _width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else UNWRAPPED


def heading(text: str) -> None:
    """Prints a bold line, with a blank one above it."""
    click.echo()
    click.secho(text, bold=True)


def paragraph(text: str, indent: str = "", *, dim: bool = False) -> None:
    """Prints text wrapped to the terminal, or nothing if there is none."""
    if text:
        click.secho(click.wrap_text(text, _width(), indent, indent), dim=dim or None)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], *, figures_from: int = 99) -> None:
    """Without headings it is a plain list. Columns from `figures_from` on are set to the right."""
    from rich.cells import cell_len

    given = [headings, *rows] if headings else rows
    lines = [list(map(as_printed, line)) for line in given]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    total = sum(widths) + len(GAP) * (len(widths) - 1)
    if total + 2 > _width():
        return _wrapped(lines, bool(headings), figures_from)

    def padded(index: int, cell: str) -> str:
        space = " " * (widths[index] - cell_len(cell))
        return space + cell if index >= figures_from else cell + space

    # Rich takes a millisecond a row, so it is kept for tables that must wrap.
    drawn = [GAP.join(padded(*cell) for cell in enumerate(line)) for line in lines]
    if headings:
        drawn.insert(1, "─" * total)
    click.echo("\n".join(f"  {line}".rstrip() for line in drawn))


def _wrapped(lines: list[list[str]], headed: bool, figures_from: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD if headed else None, show_header=headed, show_edge=False, pad_edge=False)
    for index, words in enumerate(lines[0]):
        grid.add_column(Text(words), justify="right" if index >= figures_from else "left", overflow="fold")
    for line in lines[1:] if headed else lines:
        grid.add_row(*map(Text, line))
    console = Console(width=_width() - 2, color_system=None)
    with console.capture() as drawn:
        console.print(grid)
    click.echo("\n".join(f"  {line}".rstrip() for line in drawn.get().splitlines()))
