"""`aidgen build` and `aidgen demo`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes, show_problems
from aidgen.problems import counted

if TYPE_CHECKING:
    from aidgen.api.building import Built
    from aidgen.fleet.model import Fleet
    from aidgen.paper.documents import Document

LONG_BUILD = 150  # Ships.
MOST_LISTED = 6  # Files.


class _ListingFormats(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Ends the help with what each format is."""
        from aidgen.export.registry import exporters

        with formatter.section("Formats"):
            formatter.write_dl([(name, exporter.help) for name, exporter in exporters().items()])


@click.command(cls=_ListingFormats)
@options.files
@options.game
@options.variants
@options.output
@options.allow_illegal
@options.encoding
@click.option(
    "--ship",
    "ships",
    metavar="SHIP",
    multiple=True,
    help="Only this ship's own pieces, by its name or tag, into reprint/. Repeatable.",
)
@click.option(
    "--changed", is_flag=True, help="Only the pieces that differ from the last whole build, into reprint/."
)
@click.option(
    "--since",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Like --changed, and compares with the build in this folder.",
)
@options.printing()
def build(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    output: Path | None,
    allow_illegal: bool,
    encoding: str | None,
    ships: tuple[str, ...],
    changed: bool,
    since: Path | None,
    **printing: Any,
) -> None:
    """Check ships, then write their sheets, tracks, cards and tokens."""
    from aidgen.api import building, loading, rendering
    from aidgen.cli.totals import show_totals
    from aidgen.print_options import PrintOptions

    fleet = loading.load(
        *files,
        game=game,
        variants=variants,
        allow_illegal=allow_illegal,
        encoding=encoding,
        print_options=printing,
    )
    show_problems(fleet.problems)
    steps = rendering.steps(fleet, PrintOptions.of(fleet.print, printing))
    with _progress(steps, len(fleet.ships) >= LONG_BUILD) as advance:
        built = building.build(
            fleet, output, ships=ships, changed=changed, since=since, progress=advance, **printing
        )
    _list_files(fleet, built)
    if built.reprint:
        click.echo("\n".join(built.reprint.summary()))
    show_totals(fleet.roster)
    _show_remarks(built)
    if built.files:
        click.echo(printer_settings(built))


@click.command(cls=_ListingFormats)
@options.folder("The folder in which each game gets one of its own.", "output")
@options.printing("paper", "theme", "only", "format", "backs")
def demo(output: Path, **printing: Any) -> None:
    """Build the example fleet and scenario of every built-in game."""
    from aidgen.api import loading
    from aidgen.api.packs import build_with_pack
    from aidgen.files import builtin

    for name, folder in builtin.games().items():
        fleet = loading.load(folder / "example.yaml")
        show_problems(fleet.problems)
        built, pack = build_with_pack(fleet, output / name, printing)
        _list_files(fleet, built)
        click.echo(f"  {pack.files[0]}, and beside it a pack for each of {counted(len(fleet.seats), 'seat')}")
        _show_remarks(built)
    for note in pack.notes:
        click.echo(note, err=True)
    click.echo(printer_settings(built))


@contextmanager
def _progress(steps: int, long: bool) -> Iterator[Callable[[int], None]]:
    """Click draws the bar only on a terminal."""
    stream = sys.stderr
    hidden = not (long and stream.isatty())
    with click.progressbar(
        length=steps, label="Drawing", file=stream, hidden=hidden, update_min_steps=25
    ) as bar:
        yield bar.update


def _list_files(fleet: "Fleet", built: "Built") -> None:
    from aidgen.aids.piece import rules_in_force
    from aidgen.export.registry import exporters

    click.secho(f"{counted(len(fleet.ships), 'ship')} · {rules_in_force(fleet.rules)}", bold=True)
    has_pages = any(exporters()[name].only_of is None for name in built.settings.format)
    rows = [_row(made, built) for made in built.documents if has_pages]
    _show_rows(rows)
    listed = {row[0] for row in rows}
    others = [file for file in built.files if str(file) not in listed]
    for file in others[:MOST_LISTED]:
        click.echo(f"  {file}")
    if len(others) > MOST_LISTED:
        click.echo(f"  ...and {counted(len(others) - MOST_LISTED, 'more file')}")


def _show_rows(rows: Sequence[Sequence[str]]) -> None:
    """Not `tables.table`, whose library would slow every build."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  " + "  ".join(map(str.ljust, row, widths)).rstrip())


def _row(made: "Document", built: "Built") -> tuple[str, str, str, str]:
    """An aid's file, its pages, its pieces, and what to print it on."""
    from aidgen.aids.registry import AIDS

    aid, pdf = AIDS[made.aid], built.folder / f"{made.aid}.pdf"
    name = pdf if pdf in built.files else built.folder / f"{made.aid}-*"
    stock = "card stock" if aid.card_stock else "plain paper"
    return str(name), counted(len(made.pages), "page"), counted(len(made.pieces), aid.noun), stock


def _show_remarks(built: "Built") -> None:
    show_changes(built.changes)
    for note in built.notes:
        click.echo(note, err=True)


def printer_settings(built: "Built") -> str:
    """How to set the printer for this build."""
    from aidgen.files.workspace import DiskWorkspace
    from aidgen.paper.printer import printer_advice

    return printer_advice(DiskWorkspace(), built.settings)
