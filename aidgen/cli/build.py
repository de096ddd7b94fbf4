"""`aidgen build` and `aidgen demo`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli import options
from aidgen.cli.console import counted, show_problems

if TYPE_CHECKING:
    from aidgen.api.building import Built
    from aidgen.fleet.model import Fleet

LONG_BUILD = 150  # Ships.


@click.command()
@options.files
@options.game
@options.variants
@options.output
@options.allow_illegal
@options.encoding
@options.printing()
def build(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    output: Path | None,
    allow_illegal: bool,
    encoding: str | None,
    **printing: Any,
) -> None:
    """Check ships, then write their sheets, tracks, cards and tokens."""
    from aidgen.api import loading

    fleet = loading.load(*files, game=game, variants=variants, allow_illegal=allow_illegal, encoding=encoding)
    built = _build(fleet, output, printing)
    click.echo(printer_settings(built))


@click.command()
@options.folder("The folder in which each game gets one of its own.", "output")
@options.printing("paper", "theme", "only", "format", "backs")
def demo(output: Path, **printing: Any) -> None:
    """Build the example fleet and scenario of every built-in game."""
    from aidgen.api import loading
    from aidgen.api.packs import write_pack
    from aidgen.files import builtin

    for name, folder in builtin.games().items():
        fleet = loading.load(folder / "example.yaml")
        built = _build(fleet, output / name, printing)
        pack = write_pack(fleet, built.folder, **printing)
        click.echo(f"  {pack.files[0]}, and beside it a pack for each of {counted(len(fleet.seats), 'seat')}")
    for note in pack.notes:
        click.echo(note, err=True)
    click.echo(printer_settings(built))


def _build(fleet: "Fleet", folder: Path | None, printing: dict[str, Any]) -> "Built":
    from aidgen.api import building
    from aidgen.print_options import PrintOptions

    show_problems(fleet.problems)
    with _progress(
        building.steps(fleet, PrintOptions.of(fleet.print, printing)), len(fleet.ships) >= LONG_BUILD
    ) as advance:
        built = building.build(fleet, folder, progress=advance, **printing)
    _summary(fleet, built)
    return built


@contextmanager
def _progress(steps: int, long: bool) -> Iterator[Callable[[int], None]]:
    """Click draws the bar only on a terminal."""
    stream = sys.stderr
    hidden = not (long and stream.isatty())
    with click.progressbar(
        length=steps, label="Drawing", file=stream, hidden=hidden, update_min_steps=25
    ) as bar:
        yield bar.update


def _summary(fleet: "Fleet", built: "Built") -> None:
    from aidgen.aids.piece import rules_in_force
    from aidgen.aids.registry import AIDS

    click.echo(click.style(f"{counted(len(fleet.ships), 'ship')} · {rules_in_force(fleet.rules)}", bold=True))
    rows, others = [], list(built.files)
    for made in built.documents:
        aid, pdf = AIDS[made.aid], built.folder / f"{made.aid}.pdf"
        stock = "card stock" if aid.card_stock else "plain paper"
        if pdf in others:
            others.remove(pdf)
        name = pdf if pdf in built.files else built.folder / f"{made.aid}-*"
        if {"pdf", "png", "svg", "cut"} & set(built.settings.format):
            rows.append(
                (str(name), counted(len(made.pages), "page"), counted(len(made.pieces), aid.noun), stock)
            )
    widths = [max(len(row[column]) for row in rows) for column in range(4)] if rows else []
    for row in rows:
        click.echo(
            "  " + "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip()
        )
    for file in others[:6]:
        click.echo(f"  {file}")
    if len(others) > 6:
        click.echo(f"  ...and {counted(len(others) - 6, 'more file')}")
    for note in built.notes:
        click.echo(note, err=True)


def printer_settings(built: "Built") -> str:
    from aidgen.files.workspace import DiskWorkspace
    from aidgen.paper.printer import offset_for

    settings = built.settings
    sides = {
        "none": "Print on one side.",
        "fold": "Print on one side. Fold cards and tokens on the dashed line, glue, and then cut.",
    }.get(
        settings.backs,
        f"Print cards and tokens on both sides, flipping on the {settings.backs.replace('-', ' ')}.",
    )
    right, down = offset_for(DiskWorkspace(), settings)
    moved = f" Backs are moved {right:g} mm right and {down:g} mm down." if right or down else ""
    return (
        f'Printer: {settings.paper_name} paper, at 100% or "Actual size", never "Fit to page".\n'
        f"{sides}{moved} The ruler on each page should measure 50 mm."
    )
