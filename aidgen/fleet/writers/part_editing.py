"""Editing one list of parts in a file, whether they are written out, in words, or some of each."""

from collections.abc import Mapping
from typing import NamedTuple

from aidgen.files.editing import FileEditor
from aidgen.files.edits.plain_data import value_at
from aidgen.files.edits.value_text import AsRead, Editable, as_read
from aidgen.files.located_data import place_of
from aidgen.files.scalars import fold
from aidgen.fleet.parts import as_words
from aidgen.fleet.report import spellings
from aidgen.fleet.writers import part_words
from aidgen.fleet.writers.part_text import stats_of
from aidgen.fleet.writers.part_words import PartFields
from aidgen.problems import DataPath, InputError, refusal
from aidgen.rules.schema.ships import Catalogue


class PartSlot(NamedTuple):
    """Where one part is written."""

    path: DataPath
    words: str | None = None
    """The text that holds it, perhaps among others. None if it is written out as keys."""
    position: int = 0
    """Among the parts of that text."""

    @property
    def phrase(self) -> str:
        """Its own words."""
        start, end = part_words.phrase_spans(self.words or "")[self.position]
        return (self.words or "")[start:end]

    @property
    def is_alone(self) -> bool:
        """Whether its item of the list holds no other part."""
        return self.words is None or len(part_words.phrase_spans(self.words)) == 1


def part_slots(given: AsRead, path: DataPath, catalogue: Catalogue) -> list[PartSlot]:
    """Where each part of a list is. `beam 3 x2` is one, whose `count` is 2."""
    items = [((*path, index), item) for index, item in enumerate(given)] if isinstance(given, list) else []
    slots = []
    for item_path, item in [(path, given)] if isinstance(given, str) else items:
        words = as_words(item, catalogue)
        if words is None:
            slots.append(PartSlot(item_path))
        else:
            slots += [PartSlot(item_path, words, at) for at in range(len(part_words.phrase_spans(words)))]
    return slots


def parts_of(given: AsRead, catalogue: Catalogue) -> list[PartFields]:
    """What each part of a list says. One that cannot be read says nothing."""
    parts = []
    for slot in part_slots(given, (), catalogue):
        if slot.words is None:
            parts.append(_proper(value_at(given, slot.path), catalogue))
        else:
            parts.append(part_words.read_phrase(slot.phrase, catalogue) or {})
    return parts


def _proper(written: AsRead, catalogue: Catalogue) -> PartFields:
    """A part that is written out, under its proper keys and type."""
    entries = written if isinstance(written, dict) else {}
    texts = {key: value for key, value in entries.items() if isinstance(value, str)}
    kind = next((value for key, value in texts.items() if fold(key) == "type"), "")
    kind = spellings(catalogue.types).get(fold(kind), kind)
    known = _field_keys(kind, catalogue)
    part = {known.get(fold(key), key): value for key, value in texts.items()}
    return part | {"type": kind} if kind and catalogue.types else part


def _field_keys(kind: str, catalogue: Catalogue) -> dict[str, str]:
    return {"type": "type", "count": "count"} | spellings(stats_of({"type": kind}, catalogue))


class PartsEditor:
    """The list at one path of a file. Parts are counted from 0, as `parts_of` gives them."""

    def __init__(self, file: FileEditor, path: DataPath, catalogue: Catalogue) -> None:
        self.file, self.path, self.catalogue = file, path, catalogue

    def add(self, index: int, part: Mapping[str, Editable]) -> None:
        """Adds a part at a position, in words if the one beside it is."""
        slots = self._slots()
        beside = self._slot(index - 1 if index == len(slots) else index) if slots or index else None
        phrase = self._in_words(part)
        if beside is None:
            self.file.set(self.path, [part])
        else:
            self._insert(index, phrase if phrase and beside.words is not None else part)

    def change(self, index: int, changes: Mapping[str, Editable]) -> None:
        """Sets some of a part's fields. None takes one away, and a new type those that it lacks."""
        slot, old = self._slot(index), parts_of(self._given(), self.catalogue)[index]
        wanted = self._changed(old, changes)
        if slot.words is None:
            self._change_keys(slot.path, old, wanted)
            return
        phrase = self._in_words(wanted, slot.phrase)
        if phrase is None:
            self.file.set(self._on_its_own(index).path, wanted)
        else:
            start, end = part_words.phrase_spans(slot.words)[slot.position]
            self._set_words(slot.path, slot.words[:start] + phrase + slot.words[end:])

    def remove(self, index: int) -> None:
        """Takes a part out."""
        slot = self._slot(index)
        if slot.words is not None and not slot.is_alone:
            self._set_words(slot.path, part_words.without_phrase(slot.words, slot.position))
        elif slot.path == self.path:
            self.file.set(self.path, [])
        else:
            self.file.remove(slot.path)

    def move(self, index: int, to: int) -> None:
        """Gives a part another position."""
        slot, other = self._slot(index), self._slot(to)
        if index == to:
            return
        if slot.words is not None and not (slot.is_alone and other.is_alone):
            self.remove(index)
            self._insert(to, slot.phrase)
        else:
            target = self._on_its_own(to).path
            self.file.move(self._slot(index).path, target)

    def _in_words(self, part: Mapping[str, Editable], typed: str = "") -> str | None:
        """A part that is given a list of its own is written out as keys."""
        if any(isinstance(as_read(value), list) for value in part.values()):
            return None
        return part_words.in_words(_proper(as_read(part), self.catalogue), self.catalogue, typed)

    def _given(self) -> AsRead:
        holder = value_at(self.file.data, self.path[:-1])
        return holder.get(str(self.path[-1])) if isinstance(holder, dict) else None

    def _slots(self) -> list[PartSlot]:
        if isinstance(self._given(), dict):
            raise self._refusal("the parts here are not a list")
        return part_slots(self._given(), self.path, self.catalogue)

    def _slot(self, index: int) -> PartSlot:
        slots = self._slots()
        if not 0 <= index < len(slots):
            raise self._refusal(f"there is no part {index + 1} here")
        return slots[index]

    def _refusal(self, message: str) -> InputError:
        return refusal(place_of(self.file.data, self.path), "cannot-edit", message, "change it in the file")

    def _insert(self, index: int, part: str | Mapping[str, Editable]) -> None:
        is_last = index == len(self._slots())
        near = index - 1 if is_last else index
        slot = self._slot(near)
        if isinstance(part, str) and slot.words and (slot.path == self.path or not slot.is_alone):
            self._set_words(slot.path, part_words.with_phrase(slot.words, slot.position + is_last, part))
        else:
            self.file.add((*self.path, int(self._on_its_own(near).path[-1]) + is_last), part)

    def _on_its_own(self, index: int) -> PartSlot:
        """Makes a part an item of its own, by cutting up any text that it shares."""
        slot = self._slot(index)
        if slot.words is None or (slot.is_alone and slot.path != self.path):
            return slot
        phrases = [slot.words[start:end] for start, end in part_words.phrase_spans(slot.words)]
        if slot.path == self.path:
            self.file.set(self.path, phrases)
        else:
            self.file.set(slot.path, phrases[0])
            for position, phrase in enumerate(phrases[1:], int(slot.path[-1]) + 1):
                self.file.add((*self.path, position), phrase)
        return self._slot(index)

    def _set_words(self, path: DataPath, words: str) -> None:
        item = value_at(self.file.data, path)
        key, _, value = words.partition(": ")
        stays_a_pair = isinstance(item, dict) and key in item
        self.file.set(path, {key: value} if stays_a_pair else words)

    def _changed(self, old: PartFields, changes: Mapping[str, Editable]) -> dict[str, Editable]:
        kind = (old | _proper(as_read(changes), self.catalogue)).get("type", "")
        known = _field_keys(kind, self.catalogue)
        is_same_type = kind == old.get("type", "")
        part: dict[str, Editable] = {key: old[key] for key in old if is_same_type or key in known.values()}
        part |= {known.get(fold(key), key): value for key, value in changes.items()}
        return {key: value for key, value in part.items() if value is not None}

    def _change_keys(self, path: DataPath, old: PartFields, wanted: Mapping[str, Editable]) -> None:
        written = value_at(self.file.data, path)
        known = _field_keys(old.get("type", ""), self.catalogue)
        spelt = {known.get(fold(key), key): key for key in written} if isinstance(written, dict) else {}
        for key, value in wanted.items():
            if as_read(value) != old.get(key):
                self.file.set((*path, spelt.get(key, key)), value)
        for key in old:
            if key not in wanted:
                self.file.remove((*path, spelt[key]))
