"""Where things now stand in a fleet file, since after a small edit the other ships have their old lines."""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from aidgen.files.located_data import Map, place_of
from aidgen.files.text import decoded
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError, Place, Problem
from aidgen.studio.excerpts import ShipLines, ship_lines
from aidgen.studio.open_fleet import OpenFleet


class FleetLines:
    """One file of a fleet that can be read. It parses no more than the ships that it is asked about."""

    def __init__(self, opened: OpenFleet, file: Path) -> None:
        self.name, entries = str(file), enumerate(opened.fleet.entries)
        self.entries = [(at, entry.data.place) for at, entry in entries if entry.data.place.file == self.name]
        self.lines = (
            ship_lines(opened.workspace.read_bytes(file), len(self.entries)) if self.entries else None
        )

    @cached_property
    def _starts(self) -> list[int]:
        """Each ship's first line and, if the file could be cut up, the line after the last."""
        if self.lines is None:
            return [place.line or 0 for _, place in self.entries]
        return list(
            accumulate((item.count(b"\n") for item in self.lines.items), initial=self.lines.line_of(0))
        )

    def ship_at(self, line: int) -> int | None:
        """The position in the whole fleet of the last ship that starts at or above a line."""
        count = min(bisect_right(self._starts, line), len(self.entries))
        return self.entries[count - 1][0] if count else None

    def located(self, problem: Problem) -> Problem:
        """The problem at the line and the span that it has now."""
        if self.lines is None or problem.place.file != self.name or not problem.path:
            return problem
        try:
            return replace(problem, place=self._place(self.lines, problem))
        except InputError:  # The ship shares values with another part of the file.
            return problem

    def _place(self, lines: ShipLines, problem: Problem) -> Place:
        old = problem.place
        if old.path[0] != "ships" or len(old.path) == 1:
            gap = b"\n" * (self._starts[-1] - self._starts[0])
            return place_of(self._parsed(lines.before + gap + lines.after), old.path)
        position = old.path[1]
        if not (isinstance(position, int) and position < len(lines.items)):  # It is not a ship yet.
            return old
        data = self._parsed(lines.heading + lines.items[position])
        place = place_of(data, ["ships", 0, *old.path[2:]])
        # A problem may be on one line of a value that takes several, such as a grid.
        line = (data["ships"].places[0].line or 0) + (old.line or 0) - (self.entries[position][1].line or 0)
        found = replace(problem, place=place if line == place.line else place.on_line(line))
        return _lower(found, self._starts[position] - 2)

    def _parsed(self, content: bytes) -> Map:
        return parse_yaml(decoded(content, self.name, "utf-8")[0], self.name, blanks=True)


def _lower(problem: Problem, lines: int) -> Place:
    place, span = problem.place, problem.span
    moved = span and span._replace(line=span.line + lines, end_line=span.end_line + lines)
    return Place(place.file, (place.line or 0) + lines, path=place.path, finder=moved)


def fleet_lines(opened: OpenFleet, file: Path) -> FleetLines | None:
    """None unless this is one of the files of a fleet that can be read."""
    if opened.failure or file not in opened.fleet.files:
        return None
    return opened.once(("fleet lines", file), lambda: FleetLines(opened, file))
