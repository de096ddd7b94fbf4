"""The parts of a grid as the picture of codes that a fleet file holds."""

from aidgen.files.located_data import Map, located
from aidgen.fleet.layout import GAP, TURNS, Layouts, PartPosition, PartPositions, centred
from aidgen.fleet.report import Report
from aidgen.problems import refusal
from aidgen.rules.schema.ships import ListStat

_SIGNS = {turn: sign for sign, turn in TURNS.items() if turn}


def picture_text(rows: list[list[str]]) -> str:
    """Rows of codes as lines, with their columns aligned."""
    width = max((len(max(codes, key=len)) for codes in rows), default=0)
    lines = (" ".join(code.ljust(width) for code in codes) for codes in rows)
    return "".join(line.rstrip() + "\n" for line in lines)


def with_picture(ship: Map, layouts: Layouts) -> Map:
    """The same ship with a picture in place of another tool's positions, and an origin if it needs one."""
    positions, place = ship.get(layouts.key), ship.at(layouts.key)
    if not isinstance(positions, PartPositions):
        return ship
    codes = {(each.row, each.column): code_of(each, layouts) for each in positions}
    rows, columns = (range(min(lanes), max(lanes) + 1) for lanes in zip(*codes, strict=True))
    picture = []
    for row in rows:
        picture.append([codes.get((row, column), GAP) for column in columns])
    pictured, origin = ship.without(layouts.stat.origin), (rows[0], columns[0])
    pictured[layouts.key] = picture_text(picture)
    if origin != centred(layouts.stat, (len(rows), len(columns))):
        pictured.put(layouts.stat.origin, located(origin, place), place)
    return pictured


def code_of(position: PartPosition, layouts: Layouts) -> str:
    """A part as its code, with its marks and its turn."""
    entry, parts = position.entry, layouts.parts
    stats, report = parts.stats_of(entry), Report([])
    given = {
        name: entry[name]
        if isinstance(stat, ListStat)
        else parts.fields.typed(name, stat, entry[name], entry.place, None, report)
        for name, stat in stats.items()
        if name in entry
    }
    for name, value in given.items():
        if value is not False and name not in layouts.marks.values():
            message = f"a picture of codes cannot hold this {parts.name}'s {name}"
            raise refusal(entry.place, "not-covered", message, "build from this file as it is")
    marks = "".join(mark for mark, name in layouts.marks.items() if given.get(name))
    code = parts.catalogue.types[entry["type"]].code or entry["type"]
    return f"{code}{marks}{_SIGNS.get(position.rotation, '')}"
