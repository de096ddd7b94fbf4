"""Parts that each give their own position, as the picture that a fleet file holds."""

from aidgen.files.located_data import Map, located
from aidgen.files.scalars import switch
from aidgen.fleet.fields import whole_number
from aidgen.fleet.layout import centred, code_of, picture_of
from aidgen.fleet.report import Report
from aidgen.rules.schema.ships import Catalogue, GridStat


def draw_picture(ship: Map, key: str, stat: GridStat, catalogue: Catalogue, report: Report) -> None:
    """Replaces the list of parts under `key` with their picture, and its origin where one is needed."""
    codes: dict[tuple[int, int], str] = {}
    for part, place in ship[key].placed():
        spot, code = _spot(part, stat, report), _code(part, catalogue, report)
        if spot in codes:
            message = f"two parts are at {spot[0]},{spot[1]}"
            report.error(place, "repeated-key", message, "move or remove one")
        elif spot:
            codes[spot] = code
    if codes:
        ship[key], origin, size = picture_of(codes)
        if origin != centred(stat, size):
            ship.put(stat.origin, located(origin, ship.at(key)), ship.at(key))


def _spot(part: Map, stat: GridStat, report: Report) -> tuple[int, int] | None:
    (first, last), place, errors = stat.lanes, part.place, report.errors
    width, spots = last - first + 1, set()
    if "cell" in part:
        cell = whole_number(part["cell"], place, "a part's position", report, 0, width**2 - 1) or 0
        spots.add((first + cell // width, first + cell % width))
    if "cell" not in part or ("row" in part and "column" in part):
        row, column = (
            whole_number(part.get(key), place, f"a part's {key}", report, first, last) or 0
            for key in ("row", "column")
        )
        spots.add((row, column))
    if len(spots) > 1 and report.errors == errors:
        where = " and at ".join(f"{row},{column}" for row, column in sorted(spots))
        report.error(place, "repeated-key", f"this part is both at {where}", "keep one position")
    return spots.pop() if report.errors == errors else None


def _code(part: Map, catalogue: Catalogue, report: Report) -> str:
    turn = whole_number(part.get("rotation", "0"), part.place, "rotation", report, -720, 720) or 0
    if turn % 90:
        message = f"a rotation of {turn} is not a quarter turn"
        report.error(part.place, "out-of-range", message, "write 0, 90, 180 or 270")
    values: dict[str, object] = {"type": part["type"], "rotation": 0 if turn % 90 else turn % 360}
    for name in catalogue.fields.keys() & part.keys():
        values[name] = switch(part[name])
        if values[name] is None:
            report.wrong_type(part.at(name), name, "true or false", part[name])
    return code_of(values, catalogue)
