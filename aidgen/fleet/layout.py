"""A grid stat: a picture of codes, one for each part, with `.` for a gap."""

import re
from collections.abc import Mapping
from typing import Any

from aidgen.files.located_data import Map, Seq, located
from aidgen.files.scalars import fold
from aidgen.fleet.fields import whole_number
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report
from aidgen.formulas.values import Grid, Record
from aidgen.problems import Place, suggestion
from aidgen.rules.schema.ships import Catalogue, GridStat, SwitchStat

GAP = "."
TURNS = {"^": 0, ">": 90, "v": 180, "<": 270}
_SIGNS = {turn: sign if turn else "" for sign, turn in TURNS.items()}
_ROW_END = re.compile(r"[\n/]")


def numbers_in(given: Any) -> list[Any]:
    """A pair such as `[5, 6]`, however it is written."""
    return list(given) if isinstance(given, Seq) else re.split(r"[,;\s]+", str(given).strip("[]() "))


def centred(stat: GridStat, size: tuple[int, int]) -> tuple[int, int]:
    """The origin of a picture that gives none. It leans to the lower lanes."""
    first, last = stat.lanes
    return first + (last - first + 1 - size[0]) // 2, first + (last - first + 1 - size[1]) // 2


def marks_of(catalogue: Catalogue) -> dict[str, str]:
    fields = catalogue.fields.items()
    return {stat.mark: name for name, stat in fields if isinstance(stat, SwitchStat) and stat.mark}


def code_of(part: Mapping[str, Any], catalogue: Catalogue) -> str:
    marks = "".join(mark for mark, name in marks_of(catalogue).items() if part.get(name))
    return f"{catalogue.types[part['type']].code or part['type']}{marks}{_SIGNS[part['rotation']]}"


def picture_of(codes: Mapping[tuple[int, int], str]) -> tuple[str, tuple[int, int], tuple[int, int]]:
    """The picture of these codes, with its origin and its size."""
    rows, columns = (range(min(lanes), max(lanes) + 1) for lanes in zip(*codes, strict=True))
    width = max(map(len, codes.values()))
    lines = (" ".join(codes.get((row, column), GAP).ljust(width) for column in columns) for row in rows)
    return "\n".join(map(str.rstrip, lines)), (rows[0], columns[0]), (len(rows), len(columns))


class Layouts:
    def __init__(self, key: str, stat: GridStat, parts: Parts) -> None:
        self.key, self.stat, self.parts = key, stat, parts
        self.marks = marks_of(parts.catalogue)
        self._placed: dict[Any, Record] = {}

    def read(self, data: Map, ship: Record, report: Report) -> Grid:
        rows = self.rows(data, report)
        origin = self._origin(rows, data, report) if rows else None
        if origin is None:
            return Grid()
        parts, owner = [], ship if self.parts.reads_ship else None
        for row, (codes, place) in enumerate(rows, origin[0]):
            for column, code in enumerate(codes, origin[1]):
                if code != GAP:
                    known = code, row, column, owner
                    if part := self._placed.get(known) or self._part(known, place, ship, report):
                        parts.append(part)
        return Grid(parts)

    def rows(self, data: Map, report: Report) -> list[tuple[list[str], Place]]:
        given, place = data.get(self.key), data.at(self.key)
        picture = f"write `{self.key}: |` and then a line of codes for each row, with {GAP} for a gap"
        if isinstance(given, Seq) and all(isinstance(row, str) for row in given):
            lines = list(given.placed())
        elif isinstance(given, str):
            own_lines = given.endswith("\n") and place.line and not place.within  # A block under its key.
            texts = enumerate(_ROW_END.split(given), (place.line or 0) + 1)
            lines = [(text, Place(place.file, line) if own_lines else place) for line, text in texts]
        elif given is not None:
            report.wrong_type(place, self.key, "a picture of codes", given, picture)
            return []
        else:
            lines = []
        rows = [(codes, at) for text, at in lines if (codes := text.split())]
        if not any(code != GAP for codes, _ in rows for code in codes):
            if not self.stat.optional:
                report.error(place, "missing-key", f"{self.key} is missing or empty", picture)
            return []
        width = max(len(codes) for codes, _ in rows)
        for codes, at in rows:
            if len(codes) < width:
                message = f"this row of {self.key} is {len(codes)} wide, and the widest is {width}"
                report.error(
                    at, "ragged-layout", message, f"write {GAP} for each gap, so that no part can shift"
                )
                return []
        return rows

    def _origin(self, rows: list[tuple[list[str], Place]], data: Map, report: Report) -> list[int] | None:
        first, last = self.stat.lanes
        size, lanes = (len(rows), len(rows[0][0])), last - first + 1
        if max(size) > lanes:
            message = f"{self.key} is {size[1]} wide and {size[0]} tall, and the grid is {lanes} × {lanes}"
            hint = f"make it smaller; if the rows ran together, write `{self.key}: |` above them"
            report.error(data.at(self.key), "out-of-range", message, hint)
            return None
        key = self.stat.origin
        if data.get(key) is None:
            return list(centred(self.stat, size))
        given, place = numbers_in(data[key]), data.at(key)
        if len(given) != 2:
            report.wrong_type(
                place, key, "a row and a column", data[key], f"write `{key}: [{first}, {first}]`"
            )
            return None
        origin = [
            whole_number(lane, place, f"{key}'s {what}", report, first, last - extent + 1)
            for lane, what, extent in zip(given, ("row", "column"), size, strict=True)
        ]
        return None if None in origin else [lane for lane in origin if lane is not None]

    def _part(
        self, known: tuple[str, int, int, Any], place: Place, ship: Record, report: Report
    ) -> Record | None:
        code, row, column, _ = known
        given, turn = {}, 0
        while fold(code) not in self.parts.types and len(code) > 1:
            if code[-1] in self.marks:
                given[self.marks[code[-1]]] = "true"
            elif code[-1].lower() in TURNS:
                turn = TURNS[code[-1].lower()]
            else:
                break
            code = code[:-1]
        if fold(code) not in self.parts.types:
            codes = [kind.code or key for key, kind in self.parts.catalogue.types.items()]
            message = f"unknown {self.parts.name} {known[0][:60]!r} at {row},{column}"
            report.error(place, "unknown-part", message, suggestion(code, codes))
            return None
        entry = located({"type": self.parts.types[fold(code)], **given}, place)
        if (part := self.parts.part(entry, ship, report)) is None:
            return None
        self._placed[known] = Record(part, row=row, column=column, rotation=turn, damage=0)
        return self._placed[known]
