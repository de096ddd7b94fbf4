"""A grid stat as cells to put parts on."""

from collections.abc import Sequence
from typing import NamedTuple

from aidgen import markup
from aidgen.fleet.layout import GAP, Layouts, PartPositions
from aidgen.fleet.report import Report
from aidgen.fleet.writers.layout_pictures import with_picture
from aidgen.formulas.values import Record, show
from aidgen.rules.schema.common import name_of
from aidgen.studio.problem_words import ShownProblem
from aidgen.studio.ships.catalogue import PartOffer, offers
from aidgen.studio.ships.design import Design
from aidgen.studio.ships.written_parts import tried

Lanes = tuple[int, int]
"""A cell's row and column."""


class GridCell(NamedTuple):
    """One cell, with or without a part."""

    row: int
    column: int
    code: str  # As it is written. Empty for a gap.
    part: Record | None  # None also for a code that is unknown.
    name: str
    is_wrong: bool


class GridForm(NamedTuple):
    """The cells, row by row, and the parts on offer."""

    key: str
    label: str
    noun: str
    rows: list[list[GridCell]]
    chosen: GridCell
    offers: list[PartOffer]
    codes: dict[str, str]  # Of each type of part.
    marks: dict[str, str]  # The label of each switch that a sign after a code turns on.
    signs: dict[str, str]  # The switch of each sign.
    problems: list[ShownProblem]
    is_readable: bool


def codes_by_cell(design: Design, layouts: Layouts) -> dict[Lanes, str] | None:
    """What is written in each cell that is no gap. None if the picture is too crooked to tell."""
    data, report = design.data, Report([])
    if isinstance(data.get(layouts.key), PartPositions):
        data = with_picture(data, layouts)
    rows = layouts.rows(data, report)
    origin = layouts.origin(rows, data, report) if rows else (0, 0)
    if origin is None or any(problem.code != "missing-key" for problem in report.problems):
        return None
    cells: dict[Lanes, str] = {}
    for row, (codes, _) in enumerate(rows, origin[0]):
        cells |= {(row, column): code for column, code in enumerate(codes, origin[1]) if code != GAP}
    return cells


def grid_form(design: Design, key: str, problems: Sequence[tuple[list[Lanes], ShownProblem]]) -> GridForm:
    """`problems` come with the cells that each is about."""
    layouts = design.checker.grids[key]
    written, catalogue = codes_by_cell(design, layouts), layouts.parts.catalogue
    wrong = {cell for cells, _ in problems for cell in cells}
    lanes = range(layouts.stat.lanes[0], layouts.stat.lanes[1] + 1)
    rows = [
        [_cell(design, layouts, (row, column), written or {}, wrong) for column in lanes] for row in lanes
    ]
    return GridForm(
        key,
        design.rules.label(key),
        name_of(layouts.stat.of).lower(),
        rows,
        _chosen(design, key, rows),
        _in_the_catalogues_order(design, layouts),
        {name: kind.code or name for name, kind in catalogue.types.items()},
        {name: name_of(name, catalogue.fields[name].name) for name in layouts.marks.values()},
        layouts.marks,
        list(dict.fromkeys(problem for _, problem in problems)),
        written is not None,
    )


def _chosen(design: Design, key: str, rows: list[list[GridCell]]) -> GridCell:
    """The cell that the view names, or else the middle one."""
    by_name = {f"{key}/{cell.row},{cell.column}": cell for row in rows for cell in row}
    return by_name.get(design.visit.view.get("cell", ""), rows[len(rows) // 2][len(rows) // 2])


def _in_the_catalogues_order(design: Design, layouts: Layouts) -> list[PartOffer]:
    types = list(layouts.parts.catalogue.types)
    return sorted(offers(design, layouts.parts), key=lambda offer: types.index(str(offer.fields["type"])))


def _cell(
    design: Design, layouts: Layouts, at: Lanes, written: dict[Lanes, str], wrong: set[Lanes]
) -> GridCell:
    code = written.get(at, "")
    position = layouts.decoded(code, *at, design.data.place, Report([])) if code else None
    part = tried(position.entry, layouts.parts, design.values).part if position else None
    if position and part:
        part = Record(part, rotation=position.rotation)
    name = markup.plain(show(part["name"])) if part else code
    return GridCell(*at, code, part, name, at in wrong or bool(code and not position))
