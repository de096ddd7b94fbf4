"""Another tool's file as a fleet file, by what the game says under `imports`."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import inf
from typing import Any, NamedTuple

from aidgen import limits
from aidgen.files import builtin
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold, number
from aidgen.files.validation import validated
from aidgen.files.workspace import DiskWorkspace
from aidgen.files.yaml_text import read_yaml
from aidgen.fleet.fields import text_of
from aidgen.fleet.importers.grid_positions import draw_picture
from aidgen.fleet.report import Report, too_many_ships
from aidgen.problems import Place, Problem, nearest, quoted, suggestion
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.imports import Import, ImportKey, ImportPart
from aidgen.rules.schema.ships import GridStat, ListStat


class Found(NamedTuple):
    value: Any
    place: Place
    holder: Map | None = None


def found_at(at: Found, path: str) -> Iterator[Found]:
    """Everything at a path, stepping through any lists on the way."""
    step, _, rest = path.partition(".")
    if isinstance(at.value, Seq):
        for item, place in at.value.placed():
            yield from found_at(Found(item, place, at.holder), path)
    elif not step:
        yield at
    elif isinstance(at.value, Map):
        for key, value in at.value.items():
            if fold(key) == fold(step):
                yield from found_at(Found(value, at.value.at(key), at.value), rest)


def ships_in(tree: Any, tool: Import) -> list[Found]:
    """The ships of a file that this tool saved, or none if it is some other file."""
    for path in tool.ships if isinstance(tree, Map | Seq) else ():
        ships = list(found_at(Found(tree, tree.place), path))
        if any(any(found_at(ship, sign)) for ship in ships for sign in tool.signs or ["."]):
            return ships
    return []


@cache
def builtin_tools() -> list[tuple[str, Import]]:
    """Each built-in game's tools, without the cost of loading its rules."""
    files = {game: folder / "imports.yaml" for game, folder in builtin.games().items()}
    workspace = DiskWorkspace()
    tools = {
        game: read_yaml(workspace, file)["imports"] for game, file in files.items() if workspace.is_file(file)
    }
    return [(game, validated(Import, tool)) for game in tools for tool in tools[game].values()]


def _folded(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {fold(name): entry for name, entry in entries.items()}


def _is_off(value: Any) -> bool:
    if isinstance(value, Map | Seq):
        return all(map(_is_off, value.values() if isinstance(value, Map) else value))
    return value is None or value.strip() in ("", "false") or number(value) == 0


class Keys:
    """A table of keys, ready for look-up by path."""

    def __init__(self, keys: Mapping[str, ImportKey], others: Iterable[str]) -> None:
        others = list(others)
        self.names = [*keys, *others]
        self.by_path: dict[str, ImportKey] = _folded(keys)
        self.others = set(map(fold, others))
        steps = [path.split(".") for path in map(fold, self.names)]
        self.leading = {".".join(path[:length]) for path in steps for length in range(1, len(path))}
        self.blanks = {path: key for path, key in self.by_path.items() if key.blank}


class Importer:
    def __init__(self, tool: Import, game: Game, problems: list[Problem]) -> None:
        self.tool, self.game, self.problems = tool, game, problems
        self.report = Report(problems)
        self.keys = Keys(tool.keys, tool.parts)
        self.kinds: dict[str, tuple[ImportPart, Keys]] = {
            fold(name): (kind, Keys(tool.part_keys | kind.keys, filter(None, [tool.type_key, tool.id_key])))
            for name, kind in tool.types.items()
        }
        self.homes = {
            kind: key
            for key, stat in reversed(game.stats.items())
            if isinstance(stat, ListStat | GridStat)
            for kind in game.parts[stat.of].types
        }
        self.parts: list[Found] = []

    def document(self, found: list[Found]) -> Map:
        start = found[0].place
        if len(found) > limits.SHIPS:
            raise too_many_ships(found[limits.SHIPS].place)
        document, ships = Map(start), Seq(start)
        groups = {id(each.holder): self.fleet_name(each.holder) for each in found}
        for given, place, holder in found:
            if not isinstance(given, Map):
                Report(self.problems).wrong_type(place, "a ship", "a set of keys", given, "remove it")
            elif (ship := self.ship(given)) is not None:
                if groups[id(holder)]:
                    ship.put("side", groups[id(holder)], place)
                ships.add(ship, place)
        if len(groups) == 1 and (title := next(iter(groups.values()))):
            document.put("title", title, start)
        document.put("ships", ships, start)
        return document

    def fleet_name(self, holder: Map | None) -> str:
        if holder is None or not self.tool.fleet_name:
            return ""
        names = found_at(Found(holder, holder.place), self.tool.fleet_name)
        return next((text_of(name, at, "a fleet's name", Report(self.problems)) for name, at, _ in names), "")

    def ship(self, given: Map) -> Map | None:
        """None if it cannot be read in full, since a ship with a part missing would be a wrong one."""
        ship, self.report = Map(given.place), Report(problems := list[Problem]())
        self.parts = [part for at in self.tool.parts for part in found_at(Found(given, given.place), at)]
        self.parts = [part for part in self.parts if part.value]
        self.read(given, self.keys, ship)
        if len(self.parts) > limits.PARTS:
            self.report.error(given.place, "too-large", f"it is over the limit of {limits.PARTS:,} parts")
        else:
            for part, place, _ in self.parts:
                self.part(part, place, ship)
        self.fill_blanks(given, self.keys, ship)
        for key, stat in self.game.stats.items():
            if isinstance(stat, GridStat) and isinstance(ship.get(key), Seq):
                draw_picture(ship, key, stat, self.game.parts[stat.of], self.report)
        Report(self.problems, ship.get("name")).add(*problems)
        return None if self.report.errors else ship

    def own(self, part: Any, key: str) -> str:
        """A part's kind or id."""
        if not (key and isinstance(part, Map)):
            return ""
        if isinstance(part.get(key), str):
            return str(part[key])
        return next((v for v, _, _ in found_at(Found(part, part.place), key) if isinstance(v, str)), "")

    def part(self, given: Any, place: Place, ship: Map) -> None:
        name = self.own(given, self.tool.type_key)
        kind, keys = self.kinds.get(fold(name), (None, self.keys))
        if kind is None or (kind.type and kind.type not in self.homes):
            message = f"these rules do not cover the part {quoted(name)}" if name else "a part has no kind"
            self.report.error(place, "unknown-part", message, suggestion(name, self.tool.types))
            return
        part = Map(place) if kind.type else ship
        for key, value in (({"type": kind.type} if kind.type else {}) | kind.set).items():
            self.give(part, key, value, place)
        self.read(given, keys, part, f"{name}: ")
        self.fill_blanks(given, keys, part)
        if kind.type:
            if not isinstance(ship.get(home := self.homes[kind.type]), Seq):
                ship.put(home, Seq(place), place)
            ship[home].add(part, place)

    def read(self, given: Map, keys: Keys, into: Map, owner: str = "", above: str = "") -> None:
        for name, value in given.items():
            self.value(value, given.places[name], above + name, keys, into, owner)

    def value(self, value: Any, place: Place, path: str, keys: Keys, into: Map, owner: str) -> None:
        folded = fold(path)
        key = keys.by_path.get(folded)
        if folded in keys.others or (key and key.to is None and key.only is None):
            return
        if isinstance(value, Seq) and (folded in keys.leading or (key and key.to)):
            numbered = f"{folded}.0" in keys.leading or f"{folded}.0" in keys.by_path
            for index, (item, at) in enumerate(_in_order(value, key)):
                self.value(item, at, f"{path}.{index}" if numbered else path, keys, into, owner)
        elif isinstance(value, Map) and folded in keys.leading:
            self.read(value, keys, into, owner, f"{path}.")
        elif key is None:
            if self.tool.unknown == "warning" or not _is_off(value):
                self.stray(place, path, keys, owner)
        elif key.only is not None and not _covered(value, key.only):
            what = f"{owner}{path} is {quoted(value)}" if isinstance(value, str) else f"{owner}{path}"
            message = f"these rules do not cover {key.means or 'this'} ({what})"
            self.report.error(place, "not-covered", message, f"change it in {self.tool.name}")
        elif key.to and (text := text_of(value, place, f"{owner}{path}", self.report)):
            if key.join and key.to in into:
                into[key.to] += f"\n{text}"
            elif ours := self.ours(key, text):
                self.give(into, key.to, ours, place)

    def ours(self, key: ImportKey, text: str) -> str:
        if key.refers_to:
            same = (
                p for p, _, _ in self.parts if fold(self.own(p, self.tool.type_key)) == fold(key.refers_to)
            )
            ids = [self.own(part, self.tool.id_key) for part in same]
            return str(ids.index(text) + 1 if text in ids else 0)
        return str(_folded(key.translate).get(fold(text), text)) if key.translate else text

    def give(self, into: Map, key: str, value: str, place: Place) -> None:
        if key in into:
            self.report.error(place, "repeated-key", f"its {key} is given twice", "keep one")
        into.put(key, value, place)

    def fill_blanks(self, given: Map, keys: Keys, into: Map) -> None:
        for path, spec in keys.blanks.items():
            found = (value for value, _, _ in found_at(Found(given, given.place), path))
            if not any(
                self.ours(spec, value.strip()) if isinstance(value, str) else value for value in found
            ):
                for key, value in spec.blank.items():
                    into.put(key, into.get(key, value), into.at(key))

    def stray(self, place: Place, path: str, keys: Keys, owner: str) -> None:
        near, severity = nearest(path, keys.names, cutoff=0.75), self.tool.unknown
        if severity == "error":
            message = f"{owner}{quoted(path)} is not covered by these rules, and may change cost or play"
        else:
            message = f"{owner}{quoted(path)} is not something that {self.tool.name} saves, and is ignored"
        hint = f"did you mean {near!r}?" if near else "remove it"
        self.report.add(Problem(place, "unknown-key", message, hint, severity))


def _in_order(items: Seq, key: ImportKey | None) -> list[tuple[Any, Place]]:
    """The items by their `order_by` numbers. Those that have none come last, as they were written."""

    def rank(placed: tuple[Any, Place]) -> float:
        numbers = (number(str(found.value)) for found in found_at(Found(*placed), order_by))
        return next((float(each) for each in numbers if each is not None), inf)

    order_by = key.order_by if key and key.order_by else ""
    return sorted(items.placed(), key=rank) if order_by else list(items.placed())


def _covered(value: Any, allowed: tuple[str, ...]) -> bool:
    if not allowed or not isinstance(value, str) or not value.strip():
        return _is_off(value)
    amount = number(value)
    return any(
        fold(value) == fold(each) or (amount is not None and amount == number(each)) for each in allowed
    )
