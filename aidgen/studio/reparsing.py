"""Parsing a fleet file again after a save, without the cost of the ships whose lines are the same."""

from itertools import zip_longest
from pathlib import Path

from aidgen import limits
from aidgen.files.formats import ParsedFile, read_any
from aidgen.files.located_data import Map, Seq
from aidgen.files.moving_places import MovingItem
from aidgen.files.outline import Outlined
from aidgen.files.text import decoded, saved_as
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_outline import yaml_outline
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError
from aidgen.studio.excerpts import ShipLines, ship_lines


class _NotInPieces(Exception):
    """The pieces of a file may not mean alone what they mean together."""


class Reparser:
    """One file. An item of `ships` stays the same object, wherever it moves, until its own text changes."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path, self._file, self._encoding = path, str(path), encoding
        self._lines: ShipLines | None = None
        self._items: list[MovingItem] = []
        self._head: tuple[bytes, Map] | None = None

    @property
    def is_in_pieces(self) -> bool:
        """Whether `ship_lines` cut the file at its true items, when it could last be parsed."""
        return self._lines is not None

    def parsed(self, workspace: Workspace) -> ParsedFile:
        """What `read_any` would give."""
        is_yaml = self._path.suffix.lower() in (".yaml", ".yml")
        content = workspace.read_bytes(self._path) if is_yaml else b""
        lines = ship_lines(content)
        if lines and self._lines:
            try:
                return ParsedFile("yaml", self._from_pieces(self._lines, lines), [])
            except (InputError, _NotInPieces):
                pass  # Only the whole can say what is wrong, if anything is.
        whole = read_any(workspace, self._path, self._encoding)
        self._lines = None
        is_read = lines and workspace.read_bytes(self._path) == content  # It may have been saved meanwhile.
        is_utf_8 = is_read and saved_as(content, self._file, self._encoding).codec.startswith("utf-8")
        if lines and is_utf_8 and isinstance(whole.data, Map):
            self._remember(lines, whole.data)
        return whole

    def _remember(self, lines: ShipLines, document: Map) -> None:
        ships, starts = document.get("ships"), lines.starts
        if not isinstance(ships, Seq) or len(ships) != len(lines.items):
            return
        if all(starts[at] <= (place.line or 0) < starts[at + 1] for at, place in enumerate(ships.places)):
            self._items = [
                MovingItem(ships, at, starts[at], self._alone(lines, at)) for at in range(len(ships))
            ]
            self._lines, ships.places = lines, [item.place for item in self._items]

    def _from_pieces(self, old: ShipLines, new: ShipLines) -> Map:
        if old.sharing != new.sharing or len(new.items) > limits.LIST_ITEMS:
            raise _NotInPieces
        document, items = self._head_of(new).copy(), self._items_of(old, new)
        ships = document["ships"] = Seq(document["ships"].place)
        ships += [item.value for item in items]
        ships.places = [item.place for item in items]
        for position, (item, line) in enumerate(zip(items, new.starts, strict=False)):
            item.path, item.line = ("ships", position), line
        self._lines, self._items = new, items
        return document

    def _head_of(self, lines: ShipLines) -> Map:
        """All but the ships, at its true lines."""
        gap = b"\n" * (lines.starts[-1] - lines.starts[0] - 1) if lines.after else b""
        stand_in = lines.stand_in(0)
        text = lines.before + stand_in + gap + lines.after
        if self._head is None or self._head[0] != text:
            head = parse_yaml(self._decoded(text), self._file, blanks=True)
            if head.get("ships") != [stand_in.split()[1].decode()]:
                raise _NotInPieces
            self._head = text, head
        return self._head[1]

    def _items_of(self, old: ShipLines, new: ShipLines) -> list[MovingItem]:
        pairs = enumerate(zip_longest(old.items, new.items))
        differing = [position for position, (was, now) in pairs if was != now]
        unused: dict[bytes, list[MovingItem]] = {}
        for position in reversed(differing):
            if position < len(old.items):
                unused.setdefault(old.items[position], []).append(self._items[position])
        items = dict(enumerate(self._items))
        for position in differing:
            if position < len(new.items):
                moved = unused.get(new.items[position])
                items[position] = moved.pop() if moved else self._new_item(new, position)
        return list(items.values())[: len(new.items)]

    def _new_item(self, lines: ShipLines, position: int) -> MovingItem:
        alone = self._alone(lines, position)
        data = parse_yaml(alone.text, self._file, blanks=True)
        if len(data) != 1 or not isinstance(data["ships"], Seq) or len(data["ships"]) != 1:
            raise _NotInPieces
        return MovingItem(data["ships"], 0, 2, alone)

    def _alone(self, lines: ShipLines, position: int) -> Outlined:
        return Outlined(self._file, self._decoded(lines.excerpt(position)), yaml_outline)

    def _decoded(self, piece: bytes) -> str:
        return decoded(piece, self._file, "utf-8")[0]
