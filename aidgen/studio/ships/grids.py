"""The actions on a grid. A part keeps its cell when others come and go, and its damage when it moves."""

from collections.abc import Mapping
from typing import Any

from aidgen.files.scalars import fold, typed_number
from aidgen.fleet.layout import GAP, PartPosition, centred, numbers_in
from aidgen.fleet.report import Report
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.fleet.writers.layout_pictures import code_of, picture_text
from aidgen.studio.calls import action
from aidgen.studio.ships.design import edited_design
from aidgen.studio.ships.grid_form import Lanes, codes_by_cell
from aidgen.studio.ships.selection import gone
from aidgen.studio.visit import Visit


class _GridEdit:
    def __init__(self, visit: Visit, key: str) -> None:
        self.visit, self.key, self.design = visit, key, edited_design(visit)
        if key not in self.design.checker.grids:
            raise gone("grid")
        self.layouts = self.design.checker.grids[key]
        cells = codes_by_cell(self.design, self.layouts)
        if cells is None:
            raise gone("grid")
        self.cells = cells

    def holds(self, cell: Lanes) -> bool:
        first, last = self.layouts.stat.lanes
        return all(first <= lane <= last for lane in cell)

    def position(self, cell: Lanes) -> PartPosition:
        code = self.cells.get(cell)
        found = self.layouts.decoded(code, *cell, self.design.data.place, Report([])) if code else None
        if found is None:
            raise gone("part")
        return found

    def save(self, chosen: Lanes, moves: Mapping[Lanes, Lanes | None]) -> None:
        """`moves` says where the damage of a cell goes. None drops it."""
        if not all(map(self.holds, self.cells)):
            return
        with self.design.editing() as ship:
            self._write_picture(ship)
            self._move_damage(ship, moves)
        self.visit.go(cell="{}/{},{}".format(self.key, *chosen))

    def _write_picture(self, ship: ShipEditor) -> None:
        stat = self.layouts.stat
        lanes = zip(*(self.cells or [centred(stat, (1, 1))]), strict=True)
        rows, columns = (range(min(each), max(each) + 1) for each in lanes)
        ship.set(self.key, picture_text([[self.cells.get((row, at), GAP) for at in columns] for row in rows]))
        origin = rows[0], columns[0]
        if origin != centred(stat, (len(rows), len(columns))) or stat.origin in self.design.class_data():
            ship.set(stat.origin, list(origin))
        else:
            ship.remove(stat.origin)

    def _move_damage(self, ship: ShipEditor, moves: Mapping[Lanes, Lanes | None]) -> None:
        hits = self.design.checker.damage_given(self.design.data, Report([])).get(self.key)
        if not isinstance(hits, dict):
            return
        moved: dict[str, Any] = {}
        for name, level in hits.items():
            cell: Any = tuple(map(typed_number, numbers_in(name)))
            if cell not in moves:
                moved[name] = level
            elif target := moves[cell]:
                moved["{},{}".format(*target)] = level
        if moved != hits:
            ship.set_damage(self.key, moved or None)


@action
def drop(visit: Visit, *, key: str, cell: Lanes, code: str = "", source: Lanes | None = None) -> None:
    """Fills a cell with a new part, or swaps it with another cell. With neither, empties it."""
    grid = _GridEdit(visit, key)
    there = grid.cells.pop(cell, None)
    if source is None:
        if fold(code) in grid.layouts.parts.types:
            grid.cells[cell] = code
        grid.save(cell, {cell: None})
    elif source in grid.cells:
        grid.cells[cell] = grid.cells.pop(source)
        if there:
            grid.cells[source] = there
        grid.save(cell, {source: cell, cell: source})


@action
def key_in(visit: Visit, *, key: str, cell: Lanes, letters: str) -> None:
    """Puts in the part that has these letters as its code, or else as the start of its name."""
    parts, typed = _GridEdit(visit, key).layouts.parts, fold(letters)
    starting = (name for spelling, name in parts.types.items() if spelling.startswith(typed))
    found = parts.types.get(typed) or next(starting, None)
    if typed and found:
        drop(visit, key=key, cell=cell, code=parts.catalogue.types[found].code or found)


@action
def set_mark(visit: Visit, *, key: str, cell: Lanes, switch: str, value: bool) -> None:
    """Turns one of a part's switches on or off."""
    grid = _GridEdit(visit, key)
    position = grid.position(cell)
    if switch in grid.layouts.marks.values():
        position.entry[switch] = "true" if value else "false"
        grid.cells[cell] = code_of(position, grid.layouts)
        grid.save(cell, {})


@action
def turn(visit: Visit, *, key: str, cell: Lanes) -> None:
    """Turns a part a quarter clockwise."""
    grid = _GridEdit(visit, key)
    position = grid.position(cell)
    grid.cells[cell] = code_of(position._replace(rotation=(position.rotation + 90) % 360), grid.layouts)
    grid.save(cell, {})


@action
def centre(visit: Visit, *, key: str) -> None:
    """Moves every part alike, so that together they stand in the middle."""
    grid = _GridEdit(visit, key)
    if not grid.cells:
        return
    rows, columns = zip(*grid.cells, strict=True)
    top, left = centred(grid.layouts.stat, (max(rows) - min(rows) + 1, max(columns) - min(columns) + 1))
    moves = {cell: (cell[0] + top - min(rows), cell[1] + left - min(columns)) for cell in grid.cells}
    grid.cells = {moves[cell]: code for cell, code in grid.cells.items()}
    grid.save(centred(grid.layouts.stat, (1, 1)), moves)
