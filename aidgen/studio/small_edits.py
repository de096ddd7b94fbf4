"""Telling from a fleet file's bytes that a save changed little, so that only that is checked again."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from aidgen.api.print_checks import option_problems
from aidgen.files.located_data import Map, Seq
from aidgen.files.text import decoded
from aidgen.files.yaml_text import parse_yaml
from aidgen.fleet.model import Fleet
from aidgen.fleet.rechecking import NO_SHIP_READS, Rechecker
from aidgen.problems import DataPath, InputError, errors
from aidgen.studio.excerpts import ShipLines, ship_lines


class SmallEdits:
    """Follows a fleet from one whole check, through any saves that each change one ship or no ship."""

    def __init__(self, fleet: Fleet, allow_illegal: bool) -> None:
        self._fleet, self._allow_illegal, self._workspace = fleet, allow_illegal, fleet.rules.workspace
        self.has_followed_one = False
        self._positions: dict[Path, list[int]] = {}  # Of the entries that each file holds.
        for position, entry in enumerate(fleet.entries):
            self._positions.setdefault(Path(entry.data.place.file), []).append(position)
        self._lines = {file: self._read(file) for file in self._positions if file.suffix in (".yaml", ".yml")}
        if self._workspace.changed():  # What we have just read may not be what was checked.
            self._lines = {}

    @cached_property
    def _rechecker(self) -> Rechecker:
        return Rechecker(self._fleet, self._allow_illegal)

    def fleet_after(self, changed: Collection[Path]) -> Fleet | None:
        """The fleet after a save of these files, or None if it needs a whole check."""
        file = next(iter(changed))
        old = self._lines.get(file) if len(changed) == 1 and self._rules_are_sound() else None
        new = self._read(file) if old else None
        if old is None or new is None:
            return None
        follow = (
            self._follow_ship if (old.before, old.after) == (new.before, new.after) else self._follow_head
        )
        if not follow(old, new, file):
            return None
        self._lines[file], self.has_followed_one = new, True
        return self._rechecker.fleet

    def _follow_ship(self, old: ShipLines, new: ShipLines, file: Path) -> bool:
        differing = [index for index, item in enumerate(new.items) if item != old.items[index]]
        if not differing:  # A slip was typed, and taken back.
            return True
        given = _entry(new, differing[0], file) if len(differing) == 1 and old.excerpt(differing[0]) else None
        return given is not None and self._rechecker.replace_entry(self._positions[file][differing[0]], given)

    def _follow_head(self, old: ShipLines, new: ShipLines, file: Path) -> bool:
        if old.items != new.items or len(self._fleet.files) > 1:
            return False
        was, head = (_parsed(lines.without_ships(), file) for lines in (old, new))
        if was is None or head is None or was.without(*NO_SHIP_READS) != head.without(*NO_SHIP_READS):
            return False
        self._rechecker.replace_head(head)
        self._rechecker.fleet.problems += option_problems(self._rechecker.fleet.print, None)
        return True

    def _rules_are_sound(self) -> bool:
        """A fault in the rules may show only with certain ships, and is then reported at the rule."""
        files = set(map(str, self._fleet.files))
        return all(problem.place.file in files for problem in errors(self._rechecker.fleet.problems))

    def _read(self, file: Path) -> ShipLines | None:
        try:
            return ship_lines(self._workspace.read_bytes(file), len(self._positions[file]))
        except InputError:
            return None


def _entry(lines: ShipLines, position: int, file: Path) -> Map | None:
    """One item of `ships`, with the lines and key paths that it has in the whole file."""
    if lines.excerpt(position) is None:
        return None
    text = lines.heading + b"\n" * (lines.line_of(position) - 2) + lines.items[position]
    data = _parsed(text, file)
    ships = data["ships"] if data else None
    if not isinstance(ships, Seq) or len(ships) != 1 or not isinstance(ships[0], Map):
        return None
    _move_paths(ships[0], ("ships", position))
    return None if "from" in map(str.lower, ships[0]) else ships[0]


def _parsed(text: bytes | None, file: Path) -> Map | None:
    try:
        return parse_yaml(decoded(text, str(file), "utf-8")[0], str(file), blanks=True) if text else None
    except InputError:
        return None


def _move_paths(value: object, path: DataPath) -> None:
    if isinstance(value, Map | Seq):
        value.place.path, value.place.finder = path, None
        for step in value if isinstance(value, Map) else range(len(value)):
            place = value.places[step]  # type: ignore[index, call-overload]
            place.path, place.finder = (*path, step), None
            _move_paths(value[step], place.path)  # type: ignore[index, call-overload]
