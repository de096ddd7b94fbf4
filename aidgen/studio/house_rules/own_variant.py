"""Writing the user's variant: only what differs from the rules below it, with every comment kept."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import Any

from aidgen.files.editing import FileEditor
from aidgen.files.scalars import number
from aidgen.rules.overlay import REPLACED_WHOLE, is_same
from aidgen.rules.references import KeyPath, overlap
from aidgen.studio.comments import with_comments_of
from aidgen.studio.house_rules.in_force import add_name, names_in
from aidgen.studio.house_rules.rulebook import Rulebook, rule_at, rulebook
from aidgen.studio.visit import Visit

FILE_NAME, TITLE = "house-rules.yaml", "House rules"


class OwnVariant:
    """The edits that the forms make, by paths of the rule file."""

    def __init__(self, book: Rulebook, editor: FileEditor) -> None:
        self.book, self.editor = book, editor

    def set(self, path: KeyPath, value: Any) -> None:
        """Gives a path a value, or with None takes it out of the rules."""
        whole = self._written_whole(path)
        if whole != path:
            self._put(whole, _with(self.book.value(whole), path[len(whole) :], value))
        else:
            self._put(path, value)

    def reset(self, path: KeyPath) -> None:
        """Leaves a path as the rules below have it."""
        if self._written_whole(path) != path:
            self.set(path, self.book.was(path))
        else:
            self.forget(path)

    def _written_whole(self, path: KeyPath) -> KeyPath:
        """A list, a row's steps and a level's modifiers are replaced, and never merged."""
        for length in range(2, len(path)):
            is_effect = path[0] in ("tables", "tracks") and length > 4 and path[length - 1] in REPLACED_WHOLE
            if is_effect or isinstance(self.book.value(path[:length]), list):
                return path[:length]
        return path

    def _put(self, path: KeyPath, value: Any) -> None:
        was = self.book.was(path)
        if path[-1] == "brief" and self.book.is_written((*path[:-1], "text")):
            was = None  # New text drops the old short form.
        if is_same(was, value):
            self.forget(path)
            return
        is_added_value = "add" in _keys(self.editor.data, path) and "value" in _keys(self.editor.data, path)
        self.write((*path, "value") if is_added_value else path, _typed(value))

    def write(self, path: KeyPath, value: Any) -> None:
        """Puts a key in the file as it is given."""
        self._build_on_others(path)
        self.editor.set(path, value)

    def forget(self, path: KeyPath) -> None:
        """Takes a key out of the file, with each holder that it leaves empty."""
        if path[-1] not in _keys(self.editor.data, path[:-1]):
            return
        while len(path) > 1 and _keys(self.editor.data, path[:-1]) == [path[-1]]:
            if self.book.was(path[:-1]) is None and path[-3:-2] in (("levels",), ("rows",)):
                self.editor.set(path[:-1], {})  # An entry within a new track needs no key, but must stay.
                return
            path = path[:-1]
        self.editor.remove(path)

    def _build_on_others(self, path: KeyPath) -> None:
        """Without `builds_on`, two variants that set one thing would be in conflict."""
        force, file = self.book.force, Path(self.editor.file)
        touched = (each.variant.file for each in self.book.below.changes if overlap(each.path, path))
        for other in dict.fromkeys(map(force.workspace.real, touched)):
            named = [force.file_of(name, file) for name in names_in(self.editor.data.get("builds_on"))]
            if other not in named:
                add_name(self.editor, "builds_on", force.name_for(other, file))

    def arrange(self, path: KeyPath, order: Sequence[str]) -> None:
        """Puts the entries at a path in this order, with as few `before` and `after` keys as will do."""
        below = list(self.book.was(path) or ())
        places = _places(below, order)
        for key in order:
            side, anchor = places.get(key, ("", ""))
            if below and anchor:  # Within a new track, the order of the file is enough.
                self._build_on_others((*path, anchor))
                self.write((*path, key, side), anchor)
            for other in sorted({"before", "after"} - {side}):
                self.forget((*path, key, other))
        for key, following in reversed(list(pairwise(places))):  # Each is placed in the order of the file.
            keys = _keys(self.editor.data, path)
            if keys.index(key) > keys.index(following):
                self.editor.move((*path, key), (*path, key), before=following)


def _places(below: Sequence[str], order: Sequence[str]) -> dict[str, tuple[str, str]]:
    """For each entry that must be placed, which side of which other it goes."""
    alike = SequenceMatcher(None, below, order, autojunk=False).get_matching_blocks()
    staying = [key for start, _, size in alike for key in below[start : start + size]]
    sides = [("before", next(iter(staying), "")), *(("after", key) for key in order)]
    return {key: side for key, side in zip(order, sides, strict=False) if key not in staying}


def _keys(data: object, path: KeyPath) -> list[str]:
    found = rule_at(data, path)
    return list(found) if isinstance(found, dict) else []


def _with(holder: Any, path: KeyPath, value: Any) -> Any:
    """A copy of a list or a set of keys, with one value set or taken out."""
    if not path:
        return value
    if isinstance(holder, list):
        return [
            _with(each, path[1:], value) if str(at) == path[0] else each for at, each in enumerate(holder)
        ]
    entries = dict(holder) if isinstance(holder, dict) else {}
    entries[path[0]] = _with(entries.get(path[0]), path[1:], value)
    return {key: each for key, each in entries.items() if each is not None} or None


def _typed(value: Any) -> Any:
    """Whole numbers and switches are written without quotes."""
    if isinstance(value, dict):
        return {key: _typed(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_typed(each) for each in value]
    if isinstance(value, str) and isinstance(whole := number(value), int) and str(whole) == value:
        return whole
    return {"true": True, "false": False}.get(value, value)


@contextmanager
def editing_own(visit: Visit) -> Iterator[OwnVariant]:
    """Edits the user's variant. The first change makes it, and names it in the fleet."""
    book = rulebook(visit)
    file = book.own.file if book.own else _file_to_start(visit, book)
    before = visit.content(file)
    title = TITLE + file.stem.removeprefix(Path(FILE_NAME).stem)  # A second set is numbered, as its file is.
    editor = FileEditor(before or f"variant: {title}\n".encode(), str(file))
    if before is None:
        editor.set(["game"], book.force.game_for(file))
        editor.set(["why"], "")
    unchanged = editor.content
    yield OwnVariant(book, editor)
    if editor.content != unchanged:
        visit.write(file, with_comments_of(unchanged, editor.content, str(file)))
        if book.own is None:
            book.force.turn_on(visit, file)


def _file_to_start(visit: Visit, book: Rulebook) -> Path:
    """A starter's house rules, which are all comments, are put to use."""
    wanted = book.force.workspace.real(book.force.main_file.with_name(FILE_NAME))
    found = book.force.read(wanted)
    is_unused = set(found.data) == {"variant", "game"} and found.data["game"] == book.force.game_for(wanted)
    return wanted if is_unused else visit.folder.free_path(wanted)
