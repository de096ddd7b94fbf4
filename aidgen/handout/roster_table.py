"""The game master's roster: every ship, with each side's totals."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from operator import itemgetter
from typing import Any, NamedTuple

from aidgen import markup
from aidgen.aids.blocks.table import CellTable
from aidgen.aids.blocks.table_cells import Cell, Cells
from aidgen.aids.piece import Job
from aidgen.fleet.model import Ship
from aidgen.formulas.formula import Names
from aidgen.formulas.values import show
from aidgen.rules.references import formulas
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.pieces import RosterColumn


class _Figure(NamedTuple):
    heading: str
    of: Callable[[Names], Any]  # Its value for a ship.
    total: bool


def _figures(job: Job) -> list[_Figure]:
    rules = job.fleet.rules
    columns = rules.game.roster or _usual_columns(job)
    return [
        _Figure(rules.label(key) if each.heading is None else each.heading, _reader(key, each), each.total)
        for key, each in columns.items()
    ]


def _reader(key: str, column: RosterColumn) -> Callable[[Names], Any]:
    if column.value is None:
        return itemgetter(key)
    return column.value.number if column.total else column.value


def _usual_columns(job: Job) -> dict[str, RosterColumn]:
    """The numbers that head a ship's own sheet."""
    game = job.fleet.rules.game
    shown = _heading_names(game)
    names = (name for name in game.stats | game.values if name in shown or not shown)
    figures = [name for name in names if _is_number(name, job.fleet.ships)][:6]
    summed = _summed(figures, job)
    return {name: RosterColumn.model_construct(total=name in summed) for name in figures}


def _heading_names(game: Game) -> set[str]:
    blocks = game.sheet.blocks.values() if game.sheet else ()
    tiles = next((spec for spec in blocks if getattr(spec, "style", "") == "stats"), None)
    return {reference[0] for _, each, _ in formulas(tiles) for reference in each.references}


def _is_number(name: str, ships: Sequence[Ship]) -> bool:
    kinds = {type(ship.scope[name]) for ship in ships} - {type(None)}
    return bool(kinds) and kinds <= {int, Fraction}


def _summed(figures: Sequence[str], job: Job) -> list[str]:
    """What the rules work out, such as a cost, is totalled. What is only given, such as a speed, is not."""
    game = job.fleet.rules.game
    formulas = {name: game.values[name] for name in figures if name in game.values}
    worked_out = [
        name for name, each in formulas.items() if any(read[0] != "given" for read in each.references)
    ]
    return worked_out or [name for name in figures if not getattr(game.stats.get(name), "units", ())]


def _ship_row(ship: Ship, figures: Sequence[_Figure]) -> Cells:
    lines = markup.bold(ship.name), ship.scope["notes"], *ship.scope["notices"]
    return (
        Cell(ship.tag, colour=ship.scope["side_colour"]),
        Cell("\n".join(filter(None, lines))),
        Cell(ship.scope["ship_class"]),
        Cell(ship.player),
        *(Cell(show(figure.of(ship.scope)), align="right") for figure in figures),
    )


def roster_table(job: Job) -> CellTable:
    """A row for each ship and one for each side's totals, without the columns that would be empty."""
    figures = _figures(job)
    rows = []
    heads = [Cell(text, "head") for text in ("", "Ship", "Class", "Player")]
    heads += [Cell(figure.heading, "head", "right") for figure in figures]
    for side, ships in job.fleet.sides.items():
        rows += [_ship_row(ship, figures) for ship in ships]
        rows.append(_totals_row(side, ships, figures))
    return _without_empty_columns(tuple(heads), rows)


def _totals_row(side: str, ships: Sequence[Ship], figures: Sequence[_Figure]) -> Cells:
    totals = [show(sum(each.of(ship.scope) or 0 for ship in ships)) if each.total else "" for each in figures]
    words = f"{side} total: {len(ships):,} {'ship' if len(ships) == 1 else 'ships'}".strip().upper()
    return (
        Cell(),
        Cell(words, "strong"),
        Cell(),
        Cell(),
        *(Cell(total, "strong", "right") for total in totals),
    )


def _without_empty_columns(heads: Cells, rows: list[Cells]) -> CellTable:
    used = [n for n in range(len(heads)) if any(row[n].text for row in rows)]
    return CellTable(tuple(heads[n] for n in used), [tuple(row[n] for n in used) for row in rows], ruled=True)
