"""Headings, paragraphs and tables on the terminal. Users' text is never read as markup."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import click

UNWRAPPED = 240  # The width for a file or a pipe, where a line should stay whole.


def _width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else UNWRAPPED


def heading(text: str) -> None:
    click.echo()
    click.secho(text, bold=True)


def paragraph(text: str, indent: str = "", *, dim: bool = False) -> None:
    if text:
        click.secho(click.wrap_text(text, _width(), indent, indent), dim=dim or None)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], *, figures_from: int | None = None) -> None:
    """Without headings it is a plain list. Columns from `figures_from` on are set to the right."""
    from rich import box
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    grid = Table(
        box=box.SIMPLE_HEAD if headings else None, show_header=bool(headings), show_edge=False, pad_edge=False
    )
    for index, words in enumerate(headings or [""] * len(rows[0])):
        side: Any = "right" if figures_from is not None and index >= figures_from else "left"
        grid.add_column(Text(words), justify=side, overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))
    console = Console(width=_width())
    with console.capture() as drawn:
        console.print(Padding(grid, (0, 0, 0, 2), expand=False))
    click.echo("\n".join(map(str.rstrip, drawn.get().splitlines())))
