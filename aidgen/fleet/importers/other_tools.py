"""Another tool's file as a fleet file, by what the game says under `imports`."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from aidgen import limits
from aidgen.files import builtin
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.files.validation import validated
from aidgen.files.workspace import DiskWorkspace
from aidgen.files.yaml_text import read_yaml
from aidgen.fleet.fields import text_of
from aidgen.fleet.importers.corrections import correct
from aidgen.fleet.importers.dotted_paths import FoundValue, found_in, texts_in
from aidgen.fleet.importers.grid_positions import positions_of
from aidgen.fleet.importers.imported_keys import Claim, KeyReader, KeyTable
from aidgen.fleet.report import Report, too_many_ships
from aidgen.problems import Place, Problem, quoted, suggestion
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.imports import Import
from aidgen.rules.schema.ships import GridStat, ListStat


def ships_in(tree: object, tool: Import) -> list[FoundValue]:
    """The ships of a file that this tool saved, or none if it is some other file."""
    if not isinstance(tree, Map | Seq):
        return []
    for path in tool.ships:
        ships = list(found_in(tree, path))
        if any(_shows_a_sign(ship.value, tool) for ship in ships):
            return ships
    return []


def _shows_a_sign(ship: object, tool: Import) -> bool:
    if not tool.signs:
        return True
    return isinstance(ship, Map) and any(any(found_in(ship, sign)) for sign in tool.signs)


@cache
def builtin_tools() -> list[tuple[str, Import]]:
    """Each built-in game's tools, without the cost of loading its rules."""
    workspace, tools = DiskWorkspace(), []
    for game, folder in builtin.games().items():
        if workspace.is_file(folder / "imports.yaml"):
            imports = read_yaml(workspace, folder / "imports.yaml")["imports"]
            tools += [(game, validated(Import, tool)) for tool in imports.values()]
    return tools


class Importer:
    """Turns the ships that one tool saved into ours."""

    def __init__(self, tool: Import, game: Game, problems: list[Problem]) -> None:
        self.tool, self.game, self.problems = tool, game, problems
        self.ship_table = KeyTable(tool.keys, tool.parts)
        identifying = [key for key in (tool.type_key, tool.id_key) if key]
        self.kinds = {
            fold(name): (kind, KeyTable(tool.part_keys | kind.keys, identifying))
            for name, kind in tool.types.items()
        }
        self.homes: dict[str, str] = {}  # The stat that each of our types of part joins.
        for key, stat in reversed(game.stats.items()):
            if isinstance(stat, ListStat | GridStat):
                self.homes |= dict.fromkeys(game.parts[stat.of].types, key)

    def document(self, found: list[FoundValue]) -> Map:
        """What `ships_in` found, in the shape of a fleet file."""
        start = found[0].place
        if len(found) > limits.SHIPS:
            raise too_many_ships(found[limits.SHIPS].place)
        document, ships = Map(start), Seq(start)
        sides = {id(each.holder): self._fleet_name(each.holder) for each in found}
        for given, place, holder in found:
            ship = self._ship(given, place)
            if ship is not None:
                if sides[id(holder)]:
                    ship.put("side", sides[id(holder)], place)
                ships.add(ship, place)
        title, *others = sides.values()
        if title and not others:
            document.put("title", title, start)
        document.put("ships", ships, start)
        return document

    def _fleet_name(self, holder: Map | None) -> str:
        if holder is None or not self.tool.fleet_name:
            return ""
        name = next(found_in(holder, self.tool.fleet_name), None)
        return text_of(name.value, name.place, "a fleet's name", Report(self.problems)) if name else ""

    def _ship(self, given: object, place: Place) -> Map | None:
        """None if it cannot be read in full, since a ship with a part missing would be a wrong one."""
        if not isinstance(given, Map):
            Report(self.problems).wrong_type(place, "a ship", "a set of keys", given, "remove it")
            return None
        report = Report([])
        ship = _ShipImport(self, given, report).read()
        Report(self.problems, ship.get("name")).add(*report.problems)
        return None if report.errors else ship


class _SavedPart(NamedTuple):
    value: object
    place: Place
    path: str
    kind: str
    id: str


class _ShipImport:
    def __init__(self, importer: Importer, given: Map, report: Report) -> None:
        self.importer, self.tool = importer, importer.tool
        self.given, self.report = given, report
        self.ship = Map(given.place)
        self.parts: list[_SavedPart] = []
        for path in self.tool.parts:
            self.parts += [self._saved(part, path) for part in found_in(given, path) if part.value]
        self.by_id: dict[str, Map] = {}  # Our parts, by the ids that they were saved with.
        self.counts: Counter[str] = Counter()  # How many of each kind have been read.
        self.claims: list[tuple[Claim, int]] = []  # Each with the number of the part that makes it.

    def _saved(self, part: FoundValue, path: str) -> _SavedPart:
        kind = _text_at(part.value, self.tool.type_key) or self.tool.usual_kinds.get(path, "")
        return _SavedPart(part.value, part.place, path, kind, _text_at(part.value, self.tool.id_key))

    def read(self) -> Map:
        keys = KeyReader(self.tool, self.importer.ship_table, self.ship, self.report, self._number_of)
        keys.read(self.given)
        if len(self.parts) > limits.PARTS:
            message = f"it is over the limit of {limits.PARTS:,} parts"
            self.report.error(self.given.place, "too-large", message)
        else:
            self._check_ids()
            for part in self.parts:
                self._part(part)
            self._settle_claims()
        keys.fill_blanks(self.given)
        for key, stat in self.importer.game.stats.items():
            if isinstance(stat, GridStat) and isinstance(self.ship.get(key), Seq):
                self.ship[key] = positions_of(self.ship[key], stat, self.report)
        return self.ship

    def _check_ids(self) -> None:
        seen: set[str] = set()
        for part in self.parts:
            if part.id and part.path in self.tool.unique_ids:
                if part.id in seen:
                    message = f"two parts have the {self.tool.id_key} {quoted(part.id)}"
                    self.report.error(part.place, "repeated-id", message, "give each its own")
                seen.add(part.id)

    def _part(self, saved: _SavedPart) -> None:
        given, place, name = saved.value, saved.place, saved.kind
        kind, table = self.importer.kinds.get(fold(name), (None, self.importer.ship_table))
        if not isinstance(given, Map) or kind is None or (kind.type and kind.type not in self.importer.homes):
            self._not_covered(name, place)
            return
        part = Map(place) if kind.type else self.ship
        keys = KeyReader(self.tool, table, part, self.report, self._number_of, f"{name}: ")
        if kind.type:
            part.put("type", kind.type, place)
            self._add(part, self.importer.homes[kind.type])
            self.by_id.setdefault(saved.id, part)
        for key, value in kind.set.items():
            keys.give(key, value, place)
        keys.read(given)
        keys.fill_blanks(given)
        correct(part, self.ship, kind.corrections.values())
        self.counts[fold(name)] += 1
        self.claims += [(claim, self.counts[fold(name)]) for claim in keys.claims]

    def _settle_claims(self) -> None:
        """Gives each part that another names the number of that other."""
        for claim, number in self.claims:
            part, which = self.by_id.get(claim.part_id), f"the {self.tool.id_key} {quoted(claim.part_id)}"
            if part is None:
                message = f"no part has {which}, so it is ignored"
                self.report.add(Problem(claim.place, "unknown-id", message, "remove it", "warning"))
            elif claim.field in part:
                message = f"the part with {which} is given a {claim.field} twice"
                self.report.error(claim.place, "repeated-key", message, "keep one")
            else:
                part.put(claim.field, str(number), claim.place)

    def _not_covered(self, name: str, place: Place) -> None:
        message = f"these rules do not cover the part {quoted(name)}" if name else "a part has no kind"
        self.report.error(place, "unknown-part", message, suggestion(name, self.tool.types))

    def _add(self, part: Map, home: str) -> None:
        if not isinstance(self.ship.get(home), Seq):
            self.ship.put(home, Seq(part.place), part.place)
        self.ship[home].add(part, part.place)

    def _number_of(self, kind: str, wanted: str) -> int:
        """Which of the ship's parts of this kind has this id, counted from 1. If none has, 0."""
        ids = [part.id for part in self.parts if fold(part.kind) == fold(kind)]
        return ids.index(wanted) + 1 if wanted in ids else 0


def _text_at(part: object, key: str) -> str:
    """A part's kind or id, or nothing if it has none."""
    if isinstance(part, Map) and isinstance(part.get(key), str):
        return str(part[key])  # The usual case, without a search of its keys.
    return next(texts_in(part, key), "") if key else ""
