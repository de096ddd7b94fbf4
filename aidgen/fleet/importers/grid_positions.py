"""The parts of a grid in another tool's file, where each gives its own position."""

from aidgen.files.located_data import Map, Seq
from aidgen.fleet.fields import whole_number
from aidgen.fleet.layout import PartPosition, PartPositions
from aidgen.fleet.report import Report
from aidgen.rules.schema.ships import GridStat

_POSITION_KEYS = ("cell", "row", "column", "rotation")
Lanes = tuple[int, int]  # A row and a column.


def positions_of(parts: Seq, stat: GridStat, report: Report) -> PartPositions:
    """The parts row by row. Any whose position is wrong is reported and left out."""
    found: dict[Lanes, PartPosition] = {}
    for part, place in parts.placed():
        lanes, rotation = _lanes(part, stat, report), _rotation(part, report)
        if lanes in found:
            message = f"two parts are at {lanes[0]},{lanes[1]}"
            report.error(place, "repeated-key", message, "move or remove one")
        elif lanes:
            found[lanes] = PartPosition(*lanes, rotation, part.without(*_POSITION_KEYS))
    return PartPositions(found[lanes] for lanes in sorted(found))


def _lanes(part: Map, stat: GridStat, report: Report) -> Lanes | None:
    """Where a part stands. If it has both a cell and a row and column, they must agree."""
    if "cell" not in part:
        return _row_and_column(part, stat, report)
    by_cell = _cell(part, stat, report)
    by_lanes = _row_and_column(part, stat, report) if "row" in part and "column" in part else by_cell
    if by_cell is None or by_lanes is None:
        return None
    if by_cell != by_lanes:
        where = " and at ".join(f"{row},{column}" for row, column in sorted([by_cell, by_lanes]))
        report.error(part.place, "repeated-key", f"this part is both at {where}", "keep one position")
        return None
    return by_cell


def _cell(part: Map, stat: GridStat, report: Report) -> Lanes | None:
    first, last = stat.lanes
    width = last - first + 1
    cell = whole_number(part["cell"], part.place, "a part's position", report, 0, width**2 - 1)
    return None if cell is None else (first + cell // width, first + cell % width)


def _row_and_column(part: Map, stat: GridStat, report: Report) -> Lanes | None:
    row = whole_number(part.get("row"), part.place, "a part's row", report, *stat.lanes)
    column = whole_number(part.get("column"), part.place, "a part's column", report, *stat.lanes)
    return None if row is None or column is None else (row, column)


def _rotation(part: Map, report: Report) -> int:
    turn = whole_number(part.get("rotation", "0"), part.place, "rotation", report, -720, 720) or 0
    if turn % 90:
        message = f"a rotation of {turn} is not a quarter turn"
        report.error(part.place, "out-of-range", message, "write 0, 90, 180 or 270")
    return turn % 360
