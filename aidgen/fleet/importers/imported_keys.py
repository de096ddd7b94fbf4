"""Reading the keys of another tool's ship or part into ours, by a game's table of them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold, number
from aidgen.fleet.fields import text_of
from aidgen.fleet.importers.dotted_paths import found_in, texts_in
from aidgen.fleet.report import Report
from aidgen.problems import Place, Problem, nearest, quoted
from aidgen.rules.schema.imports import Import, ImportKey


class KeyTable:
    """What a game says of one kind of ship or part, ready for look-up by folded path."""

    def __init__(self, keys: Mapping[str, ImportKey], read_elsewhere: Iterable[str]) -> None:
        elsewhere = list(read_elsewhere)
        self.names = [*keys, *elsewhere]
        self.by_path = {fold(path): key for path, key in keys.items()}
        unused = [path for path, key in keys.items() if key.passed_over]
        self.passed_over = set(map(fold, [*elsewhere, *unused]))
        self.with_blanks = {path: key for path, key in self.by_path.items() if key.blank}
        self.branches: set[str] = set()  # The paths that lead on to longer ones.
        for name in self.names:
            steps = fold(name).split(".")
            self.branches.update(".".join(steps[:length]) for length in range(1, len(steps)))


class Claim(NamedTuple):
    """One part's mention of another's id, which gives that part a field."""

    part_id: str
    field: str
    place: Place


@dataclass
class KeyReader:
    """Reads one ship's or one part's keys, and puts ours in `into`."""

    tool: Import
    table: KeyTable
    into: Map
    report: Report
    number_of: Callable[[str, str], int]  # From a kind of part and an id, to its number among that kind.
    owner: str = ""  # What messages start with.
    claims: list[Claim] = field(default_factory=list)  # The other parts that these keys have named.

    def read(self, given: Map, above: str = "") -> None:
        """Reads each key of a set that lies at the path `above`."""
        for name, value in given.items():
            self._value(value, given.places[name], above + name)

    def give(self, key: str, value: str, place: Place) -> None:
        """Sets one of our keys, which only one of theirs may do."""
        if key in self.into:
            self.report.error(place, "repeated-key", f"its {key} is given twice", "keep one")
        self.into.put(key, value, place)

    def fill_blanks(self, given: Map) -> None:
        """Sets what the table says to set for each key that is empty or absent."""
        for path, key in self.table.with_blanks.items():
            values = (found.value for found in found_in(given, path))
            if not any(self._ours(key, each.strip()) if isinstance(each, str) else each for each in values):
                for name, default in key.blank.items():
                    self.into.put(name, self.into.get(name, default), self.into.at(name))

    def _value(self, value: object, place: Place, path: str) -> None:
        folded = fold(path)
        if folded in self.table.passed_over:
            return
        key, leads_on = self.table.by_path.get(folded), folded in self.table.branches
        if isinstance(value, Seq) and (leads_on or (key and (key.to or key.only is None))):
            self._items(value, path, key)
        elif isinstance(value, Map) and leads_on:
            self.read(value, f"{path}.")
        elif key is None:
            self._stray(value, place, path)
        else:
            self._known(value, place, path, key)

    def _items(self, items: Seq, path: str, key: ImportKey | None) -> None:
        first = f"{fold(path)}.0"
        numbered = first in self.table.branches or first in self.table.by_path
        placed = list(items.placed())
        order_by = key.order_by if key else None
        if order_by:
            placed.sort(key=lambda each: _rank(each[0], order_by))
        for index, (item, place) in enumerate(placed):
            item_path = f"{path}.{index}" if numbered else path
            item_key = self.table.by_path.get(fold(item_path))
            if item_key and item_key.to and item_key.columns:
                self._rows(placed[index:], path, item_key.to, item_key.columns)
                return
            self._value(item, place, item_path)

    def _rows(self, rows: list[tuple[object, Place]], path: str, name: str, columns: tuple[str, ...]) -> None:
        parts = Seq(rows[0][1])
        for row, place in rows:
            cells = list(row.placed()) if isinstance(row, Seq) else [(row, place)]
            if len(cells) > len(columns):
                message = f"an item of {self.owner}{path} has {len(cells)} values"
                self.report.error(place, "wrong-type", message, f"give only {' and '.join(columns)}")
            part = Map(place)
            for column, (cell, cell_place) in zip(columns, cells, strict=False):
                part.put(column, text_of(cell, cell_place, self.owner + path, self.report), cell_place)
            parts.add(part, place)
        self.into.put(name, parts, parts.place)

    def _known(self, value: object, place: Place, path: str, key: ImportKey) -> None:
        what = self.owner + path
        if key.only is not None and not _is_covered(value, key.only):
            what = f"{what} is {quoted(value)}" if isinstance(value, str) else what
            message = f"these rules do not cover {key.means or 'this'} ({what})"
            self.report.error(place, "not-covered", message, f"change it in {self.tool.name}")
        elif key.to or key.only is None:
            self._take(text_of(value, place, what, self.report), place, key)

    def _take(self, text: str, place: Place, key: ImportKey) -> None:
        ours = self._ours(key, text)
        if not ours:
            return
        if key.gives_number:
            self.claims.append(Claim(ours, key.gives_number, place))
        elif key.switches:
            self.into.put(ours, "true", place)
        elif key.to and key.join and key.to in self.into:
            self.into[key.to] += f"\n{ours}"
        elif key.to:
            self.give(key.to, ours, place)

    def _ours(self, key: ImportKey, text: str) -> str:
        """Our word or number for one of the tool's values."""
        if text and key.refers_to:
            return str(self.number_of(key.refers_to, text))
        return next((ours for theirs, ours in key.translate.items() if fold(theirs) == fold(text)), text)

    def _stray(self, value: object, place: Place, path: str) -> None:
        severity, what = self.tool.unknown, self.owner + quoted(path)
        if severity == "warning":
            message = f"{what} is not something that {self.tool.name} saves, and is ignored"
        elif _is_off(value):
            return
        else:
            message = f"{what} is not covered by these rules, and may change cost or play"
        near = nearest(path, self.table.names, cutoff=0.75)
        hint = f"did you mean {near!r}?" if near else "remove it"
        self.report.add(Problem(place, "unknown-key", message, hint, severity))


def _rank(item: object, order_by: str) -> float:
    """An item's place in its list. One that gives none comes last."""
    numbers = map(number, texts_in(item, order_by))
    return next((float(each) for each in numbers if each is not None), inf)


def _is_off(value: object) -> bool:
    """Whether a value is false, 0 or empty, or holds only such values."""
    if isinstance(value, Map):
        return all(map(_is_off, value.values()))
    if isinstance(value, Seq):
        return all(map(_is_off, value))
    return not isinstance(value, str) or value.strip() in ("", "false") or number(value) == 0


def _is_covered(value: object, allowed: tuple[str, ...]) -> bool:
    if not allowed or not isinstance(value, str) or not value.strip():
        return _is_off(value)
    amount = number(value)
    return any(
        fold(value) == fold(each) or (amount is not None and amount == number(each)) for each in allowed
    )
