"""The game master's roster: every ship, lost ones too, with its record and each side's totals."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from aidgen import markup
from aidgen.aids.blocks.table import CellTable
from aidgen.aids.blocks.table_cells import Cell, Cells
from aidgen.aids.piece import Job
from aidgen.aids.portrait import game_portrait
from aidgen.files.scalars import Number
from aidgen.fleet.budgets import against, turns_of
from aidgen.fleet.model import Fleet, Ship, common_notices
from aidgen.fleet.totals import cost_key
from aidgen.formulas.formula import Names
from aidgen.formulas.values import show
from aidgen.problems import counted
from aidgen.rules.references import formulas
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.budgets import BudgetSpec
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.pieces import RosterColumn

MOST_GUESSED = 6  # Columns, in a game that declares none.
MOST_FIGURES = 7  # If records would make more columns than this, they get a table of their own.
PICTURE = 13, 7  # Millimetres.
_STANDINGS = {"laid-up": "laid up", "lost": "lost"}
_USUAL_COSTS = ("points", "cost", "pts", "price")  # The keys that games with no `cost` tend to give it.


class _Figure(NamedTuple):
    heading: str
    of: Callable[[RuleScope], Any]  # Its value for a ship.
    total: bool
    is_cost: bool = False


def _figures(job: Job) -> list[_Figure]:
    """The game's columns, its cost if they lack that, and what is left of each budget."""
    rules = job.fleet.rules
    game, cost = rules.game, cost_key(rules)
    columns = _with_cost(game.roster or _usual_columns(job), cost)
    figures = [
        _Figure(
            rules.label(key) if each.heading is None else each.heading,
            _reader(key, each),
            each.total,
            key == cost and each.value is None,
        )
        for key, each in columns.items()
        if each.value or key in game.stats or key in game.values  # A variant may have removed it.
    ]
    return figures + [_budget_figure(key, spec) for key, spec in game.budgets.items()]


def _with_cost(columns: dict[str, RosterColumn], cost: str | None) -> dict[str, RosterColumn]:
    """The same columns, with a total under that of the cost, which is added if they lack it."""
    if not cost:
        return columns
    column = columns.get(cost, RosterColumn.model_construct())
    return columns if column.value else columns | {cost: column.model_copy(update={"total": True})}


def _budget_figure(key: str, spec: BudgetSpec) -> _Figure:
    name = spec.name({}) if spec.name and not spec.name.references else name_of(key)
    return _Figure(f"{name} to spare", partial(_spare, key), total=False)


def _spare(key: str, ship: RuleScope) -> Number | None:
    budgets = list(turns_of(key, ship.rules.game.budgets[key], ship))
    return sum(budget.spare for budget in budgets) if budgets else None


def _reader(key: str, column: RosterColumn) -> Callable[[Names], Any]:
    if column.value is None:
        return itemgetter(key)
    return column.value.number if column.total else column.value


def _usual_columns(job: Job) -> dict[str, RosterColumn]:
    """The numbers that head a ship's own sheet, and whichever looks like its cost."""
    game = job.fleet.rules.game
    shown = _heading_names(game)
    numbers = [name for name in game.stats | game.values if _is_number(name, job.fleet.ships)]
    figures = [name for name in numbers if name in shown or not shown][:MOST_GUESSED]
    costs = _likely_cost(game, numbers)
    summed = costs or _worked_out(figures, game)
    return {name: RosterColumn.model_construct(total=name in summed) for name in (*figures, *costs)}


def _likely_cost(game: Game, numbers: Sequence[str]) -> list[str]:
    return [game.cost] if game.cost else [name for name in _USUAL_COSTS if name in numbers][:1]


def _heading_names(game: Game) -> set[str]:
    blocks = game.sheet.blocks.values() if game.sheet else ()
    tiles = next((spec for spec in blocks if getattr(spec, "style", "") == "stats"), None)
    headers = [spec for spec in blocks if spec.type == "header"] if tiles else []
    return set().union(*map(_names_read, (tiles, *headers)))


def _names_read(spec: object) -> set[str]:
    return {reference[0] for _, each, _ in formulas(spec) for reference in each.references}


def _is_number(name: str, ships: Sequence[Ship]) -> bool:
    kinds = {type(ship.scope[name]) for ship in ships} - {type(None)}
    return bool(kinds) and kinds <= {int, Fraction}


def _worked_out(figures: Sequence[str], game: Game) -> list[str]:
    """What the rules work out may be a cost. What is only given, such as a speed, is never totalled."""
    values = {name: game.values[name] for name in figures if name in game.values}
    return [name for name, each in values.items() if any(read[0] != "given" for read in each.references)]


def _standing(ship: Ship) -> str:
    """Why it is left out of the totals, if it is."""
    if ship.status != "active":
        return _STANDINGS[ship.status]
    return "destroyed" if ship.destroyed else ""


def _tag_cell(ship: Ship) -> Cell:
    return Cell(ship.tag, colour=ship.scope["side_colour"]) if ship.counts else Cell(ship.tag, "muted")


def _name_line(ship: Ship) -> str:
    return markup.bold(ship.name) if ship.counts else f"{ship.name}  {markup.bold(_standing(ship).upper())}"


def _record_cells(ship: Ship, columns: Sequence[str]) -> Cells:
    return tuple(Cell(ship.record.get(name, ""), align="right") for name in columns)


def _ship_row(ship: Ship, figures: Sequence[_Figure], common: Sequence[str], job: Job) -> Cells:
    picture = game_portrait(ship.scope, job.evaluator) if ship.counts else None
    notices = (notice for notice in ship.scope["notices"] if notice not in common)
    lines = _name_line(ship), ship.scope["notes"], *notices
    look = "body" if ship.counts else "muted"
    return (
        _tag_cell(ship),
        Cell(drawing=picture.within(*PICTURE, to_scale=True, bow_right=True) if picture else None),
        Cell("\n".join(filter(None, lines))),
        Cell(ship.scope["ship_class"], look),
        Cell(ship.squadron, look),
        Cell(", ".join(ship.players), look),
        *(Cell(_figure_of(figure, ship), look, "right") for figure in figures),
    )


def _figure_of(figure: _Figure, ship: Ship) -> str:
    """One that a total leaves out stands in brackets."""
    shown = show(figure.of(ship.scope))
    return f"({shown})" if shown and figure.total and not ship.counts else shown


def _by_side(fleet: Fleet) -> dict[str, list[Ship]]:
    sides: dict[str, list[Ship]] = {}
    for ship in fleet.roster:
        sides.setdefault(ship.side, []).append(ship)
    return sides


def roster_tables(job: Job) -> list[CellTable]:
    """The roster and, if it has no room for the ships' records, a table of those."""
    columns = job.fleet.record_columns
    if not columns or len(_figures(job)) + len(columns) <= MOST_FIGURES:
        return [roster_table(job, columns)]
    heads = Cell("", "head"), Cell("Record", "head"), *(Cell(name, "head", "right") for name in columns)
    ships = (ship for side in _by_side(job.fleet).values() for ship in side if ship.record)
    rows = [(_tag_cell(ship), Cell(_name_line(ship)), *_record_cells(ship, columns)) for ship in ships]
    return [roster_table(job), _without_empty_columns(heads, rows)]


def roster_table(job: Job, record_columns: Sequence[str] = ()) -> CellTable:
    """A row for each ship and one for each side's totals, without the columns that would be empty."""
    figures = _figures(job)
    rows = []
    heads = [Cell(text, "head") for text in ("", "", "Ship", "Class", "Squadron", "Player")]
    heads += [Cell(text, "head", "right") for text in (*(each.heading for each in figures), *record_columns)]
    for side, ships in _by_side(job.fleet).items():
        common = common_notices(job.fleet.sides[side]) if side in job.fleet.sides else []
        rows += [
            _ship_row(ship, figures, common, job) + _record_cells(ship, record_columns) for ship in ships
        ]
        rows.append(_totals_row(side, ships, figures, common) + (Cell(),) * len(record_columns))
    return _without_empty_columns(tuple(heads), rows)


def _total(figure: _Figure, ships: Sequence[Ship]) -> str:
    if not figure.total:
        return ""
    side = next((ship.side_total for ship in ships if ship.side_total), None)
    limit = side.limit if side and figure.is_cost else None
    total = sum(figure.of(ship.scope) or 0 for ship in ships if ship.counts)
    return against(total, limit).replace(", ", "\n")


def _totals_row(
    side: str, ships: Sequence[Ship], figures: Sequence[_Figure], notices: Sequence[str]
) -> Cells:
    standings = Counter(map(_standing, ships))
    in_total = standings.pop("", 0)
    words = f"{side} total: {counted(in_total, 'ship')}".strip().upper()
    left_out = ", ".join(f"{count:,} {standing}" for standing, count in standings.items())
    lines = [markup.bold(line) for line in (words, *notices)]
    if left_out:
        lines.append(f"Not counted: {left_out}")
    return (
        Cell(),
        Cell(),
        Cell("\n".join(lines)),
        Cell(),
        Cell(),
        Cell(),
        *(Cell(_total(figure, ships), "strong", "right") for figure in figures),
    )


def _without_empty_columns(heads: Cells, rows: list[Cells]) -> CellTable:
    used = [n for n in range(len(heads)) if any(row[n].is_filled for row in rows)]
    return CellTable(tuple(heads[n] for n in used), [tuple(row[n] for n in used) for row in rows], ruled=True)
