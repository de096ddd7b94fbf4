"""Set, add, remove and move by key path, as steps on a draft. The paths are known to make sense."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from aidgen.files.edits.draft import Draft, Unwritable
from aidgen.files.edits.entry_text import is_block, neighbour
from aidgen.files.edits.unsharing import own_holder, release, stand_alone, unmerge
from aidgen.files.edits.value_text import Editable, Verbatim, as_read, is_bare_in_json
from aidgen.files.edits.yaml_aliases import all_entries, followed, value_of, written_at
from aidgen.files.outline import OutlineNode
from aidgen.problems import DataPath


@dataclass
class PathEdits:
    """The two switches rewrite more than the entry, and are for when the plain edit would be misread."""

    draft: Draft
    frees_anchors: bool = False
    steadies_lines: bool = False

    def set(self, path: DataPath, value: Editable) -> None:
        """Makes the value at a path this one, changing as little of what is there as it can."""
        old = written_at(self.draft.top, path)
        if old is None:
            self.add(path, value)
        elif value_of(old) == as_read(value):
            return
        elif not self._set_within(path, followed(old), value):
            self._replace(path, value)

    def _set_within(self, path: DataPath, old: OutlineNode, value: Editable) -> bool:
        """Edits a collection into another of its kind, so that the entries which stay keep their comments."""
        if not value or not old.children or isinstance(value, str):
            return False
        if old.kind == "keys" and isinstance(value, Mapping):
            self._set_entries(path, list(all_entries(old)), value)
            return True
        if old.kind == "list" and isinstance(value, Sequence):
            self._set_items(path, [value_of(each) for each in old.children], value)
            return True
        return False

    def _set_entries(self, path: DataPath, old_keys: list[str], new: Mapping[str, Editable]) -> None:
        for key, value in new.items():
            self.set((*path, str(key)), value)
        for key in old_keys:
            if key not in map(str, new):
                self.remove((*path, key))

    def _set_items(self, path: DataPath, old: Sequence[Editable], new: Sequence[Editable]) -> None:
        matcher = SequenceMatcher(None, list(map(repr, old)), [repr(as_read(each)) for each in new], False)
        for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
            items = new[new_start:new_end]
            for index, item in enumerate(items, start):
                (self.set if index < end else self.add)((*path, index), item)
            for index in reversed(range(start + len(items), end)):
                self.remove((*path, index))

    def _replace(self, path: DataPath, value: Editable) -> None:
        holder = own_holder(self.draft, path[:-1], keeps_keys=True)
        node = holder.child(path[-1])
        if node is None:  # It came from a merge.
            self.add(path, value)
            return
        was_bare = self.draft.writer.is_json and node.kind == "text" and not node.style
        if was_bare and isinstance(value, str) and is_bare_in_json(value):
            value = Verbatim(value)
        self.draft.replace(release(self.draft, node), value)

    def add(self, path: DataPath, value: Editable, before: str | None = None) -> None:
        """Adds a key or an item, and any parents that are missing."""
        if not self._holds_entries(path[:-1]):
            parent = {path[-1]: value} if isinstance(path[-1], str) else [value]
            self.set(path[:-1], parent)
            return
        holder, index = self._room_at(path, before)
        self.draft.insert(holder, index, _key(path), value)

    def _holds_entries(self, path: DataPath) -> bool:
        node = written_at(self.draft.top, path)
        return node is not None and followed(node).kind != "text"

    def _room_at(self, path: DataPath, before: str | None) -> tuple[OutlineNode, int]:
        """The holder of a new entry, and the entry's position in it."""
        holder = own_holder(self.draft, path[:-1])
        following = holder.child(path[-1] if before is None else before)
        index = holder.children.index(following) if following else len(holder.children)
        if self.steadies_lines and index:
            address = self.draft.address(holder)
            self.draft.steady(holder.children[index - 1])
            holder = self.draft.at(address)
        return holder, index

    def remove(self, path: DataPath) -> None:
        """Takes out a key or an item."""
        self.draft.remove(release(self.draft, self._own_entry(path)))

    def _own_entry(self, path: DataPath) -> OutlineNode:
        """The entry at a path, written there, with no merge behind it that would show once it has gone."""
        node = unmerge(self.draft, own_holder(self.draft, path[:-1]), path[-1]).child(path[-1])
        if node is None:
            raise Unwritable
        if self.steadies_lines:
            address = self.draft.address(node)
            self.draft.steady(neighbour(node, -1))
            self.draft.steady(self.draft.at(address))
            node = self.draft.at(address)
        return node

    def move(self, source: DataPath, target: DataPath, before: str | None = None) -> None:
        """Takes an entry out, and puts it in with its comments. `target` is its path afterwards."""
        as_block = self._prepare_holder(_before_removal(target[:-1], source), target[-1])
        node, key = self._own_entry(source), _key(target)
        address = self.draft.address(node)
        if node.key and key is not None and key != node.key.text:
            self.draft.rename(node, key)
            if source[:-1] == target[:-1] and before is None:
                return
        node = self.draft.at(address)
        if self.frees_anchors:
            node = stand_alone(self.draft, node)
        entry = self.draft.carried(node, key, as_block)
        self.draft.remove(node)
        self.draft.put(*self._room_at(target, before), entry, as_block)

    def _prepare_holder(self, path: DataPath, step: str | int) -> bool:
        """Makes sure of the holder that an entry will move into. Gives whether that is in block style."""
        if not self._holds_entries(path):
            self.set(path, {} if isinstance(step, str) else [])
        holder = own_holder(self.draft, path)
        return is_block(holder) or self.draft.can_become_block(holder)


def _key(path: DataPath) -> str | None:
    return path[-1] if isinstance(path[-1], str) else None


def _before_removal(path: DataPath, removed: DataPath) -> DataPath:
    """What a path was while the list that it goes through still had an item."""
    depth, position = len(removed) - 1, removed[-1]
    if len(path) <= depth or path[:depth] != removed[:depth]:
        return path
    step = path[depth]
    if isinstance(step, int) and isinstance(position, int) and step >= position:
        return (*path[:depth], step + 1, *path[depth + 1 :])
    return path
