"""A grid stat: parts at rows and columns, from a picture of codes or from another tool's positions."""

import re
from typing import NamedTuple

from aidgen.files.located_data import Map, Seq, located
from aidgen.files.scalars import fold
from aidgen.fleet.fields import whole_number
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report
from aidgen.formulas.values import Grid, Record
from aidgen.problems import Place, Problem, suggestion
from aidgen.rules.schema.ships import Catalogue, GridStat, SwitchStat

GAP = "."
TURNS = {"^": 0, ">": 90, "v": 180, "<": 270}
_ROW_END = re.compile(r"[\n/]")


class PartPosition(NamedTuple):
    """One part of a grid as it was written, with where it stands."""

    row: int
    column: int
    rotation: int  # In degrees clockwise.
    entry: Map  # Its type and its fields.


class PartPositions(tuple[PartPosition, ...]):
    """What an importer gives for a grid in place of a picture, row by row."""


class PictureRow(NamedTuple):
    """One row of a layout's picture."""

    codes: list[str]
    place: Place


def numbers_in(given: object) -> list[str]:
    """A pair such as `[5, 6]`, however it is written."""
    return list(given) if isinstance(given, Seq) else re.split(r"[,;\s]+", str(given).strip("[]() "))


def centred(stat: GridStat, size: tuple[int, int]) -> tuple[int, int]:
    """The origin of a picture that gives none. On lanes 4 to 10, one that is 4 wide takes lanes 5 to 8."""
    first, last = stat.lanes
    return first + (last - first + 1 - size[0]) // 2, first + (last - first + 1 - size[1]) // 2


def marks_of(catalogue: Catalogue) -> dict[str, str]:
    """The field that each sign after a code turns on."""
    fields = catalogue.fields.items()
    return {stat.mark: name for name, stat in fields if isinstance(stat, SwitchStat) and stat.mark}


class Layouts:
    """Reads one grid stat of each ship."""

    def __init__(self, key: str, stat: GridStat, parts: Parts) -> None:
        self.key, self.stat, self.parts = key, stat, parts
        self.marks = marks_of(parts.catalogue)
        self._by_code: dict[tuple[str, int, int, str], Record] = {}
        self._how_to_write = f"write `{key}: |` and then a line of codes for each row, with {GAP} for a gap"

    def read(self, data: Map, ship: Record, report: Report) -> Grid:
        """A ship's parts on this grid. Any that is wrong is reported and left out."""
        given = data.get(self.key)
        if isinstance(given, PartPositions):
            parts = [self._placed(position, ship, report) for position in given]
        else:
            parts = self._pictured(data, ship, report)
        return Grid(part for part in parts if part is not None)

    def rows(self, data: Map, report: Report) -> list[PictureRow]:
        """The rows of a ship's picture, or none if it is missing or wrong."""
        given, place = data.get(self.key), data.at(self.key)
        lines = _lines_of(given, place)
        if lines is None:
            report.wrong_type(place, self.key, "a picture of codes", given, self._how_to_write)
            return []
        rows = [PictureRow(text.split(), at) for text, at in lines if text.strip()]
        if any(set(row.codes) != {GAP} for row in rows):
            return rows if self._is_rectangular(rows, report) else []
        if not self.stat.optional:
            report.error(place, "missing-key", f"{self.key} is missing or empty", self._how_to_write)
        return []

    def _is_rectangular(self, rows: list[PictureRow], report: Report) -> bool:
        width = max(len(row.codes) for row in rows)
        short = next((row for row in rows if len(row.codes) < width), None)
        if short:
            message = f"this row of {self.key} is {len(short.codes)} wide, and the widest is {width}"
            hint = f"write {GAP} for each gap, so that no part can shift"
            report.error(short.place, "ragged-layout", message, hint)
        return short is None

    def _pictured(self, data: Map, ship: Record, report: Report) -> list[Record | None]:
        rows = self.rows(data, report)
        origin = self.origin(rows, data, report) if rows else None
        if origin is None:
            return []
        parts, ship_key = [], self.parts.ship_key(ship)
        for row, (codes, place) in enumerate(rows, origin[0]):
            for column, code in enumerate(codes, origin[1]):
                if code == GAP:
                    continue
                part = self._by_code.get((code, row, column, ship_key))
                if part is None:
                    position = self.decoded(code, row, column, place, report)
                    part = self._placed(position, ship, report) if position else None
                    if part is not None:
                        self._by_code[code, row, column, ship_key] = part
                parts.append(part)
        return parts

    def origin(self, rows: list[PictureRow], data: Map, report: Report) -> tuple[int, int] | None:
        """The row and column of a picture's top left cell, or None if that is reported as wrong."""
        first, last = self.stat.lanes
        height, width, lanes = len(rows), len(rows[0].codes), last - first + 1
        if max(height, width) > lanes:
            message = f"{self.key} is {width} wide and {height} tall, and the grid is {lanes} × {lanes}"
            hint = f"make it smaller; if the rows ran together, write `{self.key}: |` above them"
            report.add(Problem(data.at(self.key), "out-of-range", message, hint, form_hint="make it smaller"))
            return None
        key = self.stat.origin
        if data.get(key) is None:
            return centred(self.stat, (height, width))
        given, place = numbers_in(data[key]), data.at(key)
        if len(given) != 2:
            hint = f"write `{key}: [{first}, {first}]`"
            report.wrong_type(place, key, "a row and a column", data[key], hint)
            return None
        row = whole_number(given[0], place, f"{key}'s row", report, first, last - height + 1)
        column = whole_number(given[1], place, f"{key}'s column", report, first, last - width + 1)
        return None if row is None or column is None else (row, column)

    def decoded(
        self, written: str, row: int, column: int, place: Place, report: Report
    ) -> PartPosition | None:
        """What a code says, with any marks and turn after it."""
        code, fields, rotation = written, {}, 0
        while fold(code) not in self.parts.types and len(code) > 1:
            if code[-1] in self.marks:
                fields[self.marks[code[-1]]] = "true"
            elif code[-1].lower() in TURNS:
                rotation = TURNS[code[-1].lower()]
            else:
                break
            code = code[:-1]
        if fold(code) not in self.parts.types:
            codes = [kind.code or key for key, kind in self.parts.catalogue.types.items()]
            message = f"unknown {self.parts.name} {written[:60]!r} at {row},{column}"
            report.error(place, "unknown-part", message, suggestion(code, codes))
            return None
        entry = located({"type": self.parts.types[fold(code)], **fields}, place)
        return PartPosition(row, column, rotation, entry)

    def _placed(self, position: PartPosition, ship: Record, report: Report) -> Record | None:
        part = self.parts.part(position.entry, ship, report)
        if part is None:
            return None
        return Record(part, row=position.row, column=position.column, rotation=position.rotation, damage=0)


def _lines_of(given: object, place: Place) -> list[tuple[str, Place]] | None:
    """Each line of a picture with its place, or None if this is no picture."""
    if given is None:
        return []
    if isinstance(given, Seq):
        return list(given.placed()) if all(isinstance(row, str) for row in given) else None
    return _lines_in(given, place) if isinstance(given, str) else None


def _lines_in(picture: str, place: Place) -> list[tuple[str, Place]]:
    lines = _ROW_END.split(picture)
    if picture.endswith("\n") and place.line and not place.within:  # A block under its key.
        return [(text, place.on_line(line)) for line, text in enumerate(lines, place.line + 1)]
    return [(text, place) for text in lines]
