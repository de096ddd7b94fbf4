"""Editing a YAML or JSON file by key path, keeping every other byte.

    editor = FileEditor(workspace.read_bytes(path), str(path))
    editor.set(("ships", 0, "speed"), 4)
    save(editor.content)

An edit changes the value at its path and no other, whatever aliases and merges share it. Each is read back
before it counts: one that fails raises `InputError`, and leaves the text as it was.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from aidgen import limits
from aidgen.files.edits import plain_data
from aidgen.files.edits.by_path import PathEdits
from aidgen.files.edits.draft import Draft, Unwritable
from aidgen.files.edits.entry_text import is_in_brackets
from aidgen.files.edits.plain_data import WrongPath
from aidgen.files.edits.saved_text import SavedText, Splice
from aidgen.files.edits.value_text import AsRead, Editable, ValueWriter, as_read
from aidgen.files.edits.yaml_aliases import MERGE, all_entries, followed, lineage, written_at
from aidgen.files.json_text import parse_json
from aidgen.files.located_data import Map, place_of
from aidgen.files.outline import OutlineNode
from aidgen.files.text import decoded
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import DataPath, InputError, Place, refusal

Steps = Sequence[str | int]
_TOUCHING_COMMENT = re.compile(r"#| +#\S")  # The reader would take it for part of bare text.
_ONE_LINE = re.compile(f"[^\n\ud800-\udfff]{{1,{limits.TEXT_LENGTH}}}")


class FileEditor:
    """One file's content, as it is edited. Raises `InputError` if that cannot be read."""

    def __init__(self, content: bytes | str, file: str, encoding: str | None = None) -> None:
        data = content.encode(errors="surrogatepass") if isinstance(content, str) else content
        self.file, self._encoding = file, encoding
        self._is_json = file.lower().endswith(".json")
        self._saved = SavedText.of(data, file, encoding)
        self._data: Map | None = self._read(self._saved.text)
        self._outline: OutlineNode | None = None

    @property
    def content(self) -> bytes:
        """The bytes to save, in the file's own encoding and line ends."""
        return self._saved.content()

    @property
    def data(self) -> Map:
        """What the file holds now."""
        if self._data is None:
            self._data = self._read(self._saved.text)
        return self._data

    def keys_at(self, path: Steps) -> list[str]:
        """The keys under a path, merged ones too. Unlike `data`, this needs no new reading after typing."""
        node = written_at(self._draft().top, _plain_path(path))
        return list(all_entries(followed(node))) if node else []

    def set(self, path: Steps, value: Editable) -> None:
        """Gives a path a value, making any parents that are missing."""
        steps = _plain_path(path)
        if self._retyped(steps, value):
            return
        with self._about(steps):
            expected = plain_data.with_set(self.data, steps, as_read(value))
            self._edit(lambda edits: edits.set(steps, value), expected)

    def add(self, path: Steps, value: Editable, *, before: str | None = None) -> None:
        """Adds an item at a position, or a key: last, or `before` another."""
        steps = _plain_path(path)
        with self._about(steps):
            expected = plain_data.with_added(self.data, steps, as_read(value))
            self._edit(lambda edits: edits.add(steps, value, before), expected)

    def append(self, path: Steps, value: Editable) -> None:
        """Adds an item to the end of the list at a path, which is made if it is missing."""
        try:
            items = plain_data.value_at(self.data, _plain_path(path))
        except WrongPath:
            items = None
        self.add((*path, len(items or ())), value)

    def remove(self, path: Steps) -> None:
        """Takes out a key or an item, with its own comments."""
        steps = _plain_path(path)
        with self._about(steps):
            self._edit(lambda edits: edits.remove(steps), plain_data.without(self.data, steps))

    def move(self, source: Steps, target: Steps, *, before: str | None = None) -> None:
        """Moves an entry with its comments. `target` is its path afterwards, so this can rename a key."""
        old, new = _plain_path(source), _plain_path(target)
        with self._about(old):
            rest = plain_data.without(self.data, old)
            if isinstance(old[-1], str) and new[:-1][: len(old)] == old:
                raise WrongPath("it cannot be moved into itself")
            expected = plain_data.with_added(rest, new, plain_data.value_at(self.data, old))
            if old != new or before not in (None, old[-1]):
                self._edit(lambda edits: edits.move(old, new, before), expected)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Makes several edits one: if any fails, none is kept."""
        saved = self._saved
        try:
            yield
        except BaseException:
            self._saved, self._data, self._outline = saved, None, None
            raise

    @contextmanager
    def _about(self, path: DataPath) -> Iterator[None]:
        try:
            yield
        except WrongPath as error:
            message = f"cannot change {plain_data.path_in_words(path)}: {error}"
            raise refusal(
                place_of(self.data, path), "cannot-edit", message, "change it in the file"
            ) from error

    def _read(self, text: str) -> Map:
        data = parse_json(text, self.file) if self._is_json else parse_yaml(text, self.file, blanks=True)
        if not isinstance(data, Map):
            raise refusal(Place(self.file, 1), "wrong-type", "this file holds no keys and values")
        return data

    def _draft(self) -> Draft:
        """The text as it stands, with an outline that is kept for the next draft."""
        draft = Draft(self._saved, ValueWriter(self._saved.codec, self._is_json), self._outline)
        self._outline = draft.top
        return draft

    def _attempts(self) -> Iterator[PathEdits]:
        """Ways to make an edit, from the one that touches least to the one that is surest."""
        yield PathEdits(self._draft())
        yield PathEdits(self._draft(), frees_anchors=True)
        yield PathEdits(self._draft(), steadies_lines=True)
        for codec in (self._saved.codec, "ascii"):
            careful = Draft(self._saved, ValueWriter(codec, self._is_json, quotes_all=True), self._outline)
            yield PathEdits(careful, frees_anchors=True, steadies_lines=True)

    def _edit(self, edit: Callable[[PathEdits], None], expected: AsRead) -> None:
        for edits in self._attempts():
            try:
                edit(edits)
                content = edits.draft.saved.content()
                text = decoded(content, self.file, self._encoding)[0]
                data = self._read(text)
            except (InputError, Unwritable, UnicodeEncodeError):
                continue
            if data == expected and len(content) <= limits.FILE_BYTES:
                self._saved, self._data, self._outline = edits.draft.saved, data, edits.draft.outline
                return
        raise WrongPath("the file could not be read back with that change")

    def _retyped(self, path: DataPath, value: Editable) -> bool:
        """Replaces one line's text with another without parsing the file again, as typing in a form needs."""
        draft = self._draft()
        node, missing = draft.top.deepest(path)
        text = as_read(value)
        if missing or not isinstance(text, str) or not _can_retype(draft, node, text):
            return False
        written = draft.writer.inline(value, is_in_brackets(node))
        self._saved, self._data = self._saved.spliced([Splice(node.start, node.end, written)]), None
        node.retype(text, written)
        return True


def _can_retype(draft: Draft, node: OutlineNode, text: str) -> bool:
    """Whether a value and its new text are each one line of YAML, and nothing else depends on the value."""
    if draft.writer.is_json or not draft.saved.codec.startswith("utf"):
        return False
    if node.kind != "text" or node.style in ("|", ">") or any(each.anchor for each in lineage(node)):
        return False
    is_one_line = _ONE_LINE.fullmatch(draft.text, node.start, node.end) and _ONE_LINE.fullmatch(text)
    return bool(is_one_line) and text != node.text and _is_set_apart(draft.text, node)


def _is_set_apart(text: str, node: OutlineNode) -> bool:
    return text[node.start - 1] in " [" and not _TOUCHING_COMMENT.match(text, node.end)


def _plain_path(path: Steps) -> DataPath:
    """A problem's path may go through a `<<`, which the data has no step for."""
    steps = list(path)
    while MERGE in steps[:-1]:
        index = steps.index(MERGE)
        del steps[index : index + (2 if isinstance(steps[index + 1], int) else 1)]
    return tuple(steps)
