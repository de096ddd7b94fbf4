"""Changing a fleet file's text into one that holds other data, keeping its comments and layout.

All the edits that do not touch one another are made at once, so thousands cost about one parse. Each round
compares the text with what is wanted, and so also undoes what an edit under an anchor did to its aliases.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from aidgen.files.edits import blocks, brackets
from aidgen.files.edits.draft import Draft, Unwritable
from aidgen.files.edits.entry_text import EntryText, is_block
from aidgen.files.edits.saved_text import SavedText, Splice
from aidgen.files.edits.value_text import ValueWriter, Verbatim
from aidgen.files.edits.yaml_aliases import MERGE, followed, merged_entries, value_of
from aidgen.files.outline import OutlineNode
from aidgen.problems import Place, refusal

Edit = list[Splice]
_MOST_ROUNDS = 40
_SHIP_DEPTH = 2  # A ship's or a class's key may be `null` to undo a merge. Those within them may not.


class Rewriter:
    """One YAML file. Its data is as the readers give it: text, None, lists and dictionaries."""

    def __init__(self, content: bytes, file: str, encoding: str | None = None) -> None:
        saved = SavedText.of(content, file, encoding)
        self.file, self.draft = file, Draft(saved, ValueWriter(saved.codec))

    @property
    def data(self) -> Any:
        """A copy of what the file holds now."""
        return value_of(self.draft.top)

    def make_room(self, key: str, more: Mapping[int, Sequence[Any]]) -> None:
        """Puts further items after some of a list's. None stands for a copy of that item's own text."""
        holder = self.draft.top.child(key)
        if holder and holder.kind == "list" and any(more.values()):
            self.draft.splice(
                splice
                for index, items in more.items()
                if items
                for splice in self._after(holder, index, items)
            )

    def _after(self, holder: OutlineNode, index: int, items: Sequence[Any]) -> Edit:
        text, node, writer = self.draft.text, holder.children[index], self.draft.writer
        values = [value_of(node) if item is None else item for item in items]
        if not is_block(holder):
            return brackets.inserted(
                text, holder, index + 1, EntryText(", ".join(map(writer.inline, values)))
            )
        if items[0] is None and not any(each.anchor and not each.target for each in node.walk()):
            copies = [blocks.copied(text, node)._replace(above=()).at("")] * len(items)
        else:
            copies = [writer.entry(None, value, False) for value in values]
        return blocks.inserted(text, holder, index + 1, EntryText("".join(copies)))

    def holding(self, wanted: Mapping[str, Any]) -> bytes:
        """The file's bytes once it holds this. A new key goes after the one that it follows in `wanted`."""
        try:
            for _ in range(_MOST_ROUNDS):
                edits = list(self._edits(self.draft.top, wanted, 0))
                if not edits:
                    return self.draft.saved.content()
                self.draft.splice(_apart(edits))
        except Unwritable:
            pass
        hint = "`aidgen convert` writes it plainly; try again with that"
        raise refusal(Place(self.file), "cannot-edit", "this file's layout cannot be kept", hint)

    def _edits(self, node: OutlineNode, wanted: Any, depth: int) -> Iterator[Edit]:
        if depth > _SHIP_DEPTH and self._is_plainly(node, wanted):
            return
        if node.kind == "keys" and isinstance(wanted, dict) and self._stays(node, wanted, depth):
            yield from self._of_keys(node, wanted, depth)
        elif _is_as_long(node, wanted):
            for child, item in zip(node.children, wanted, strict=True):
                yield from self._edits(child, item, depth + 1)
        elif _has_lost_its_anchor(node) or value_of(node) != wanted:
            yield self._replacing(node, wanted, depth)

    def _is_plainly(self, node: OutlineNode, wanted: Any) -> bool:
        """A quick test that spares most values the walk. An alias within one may have lost its anchor."""
        return self.draft.text.find("*", node.start, node.end) < 0 and value_of(node) == wanted

    def _replacing(self, node: OutlineNode, wanted: Any, depth: int) -> Edit:
        """A ship that is an alias becomes a merge, to which the next round adds its own keys."""
        is_shared_ship = node.target and depth == _SHIP_DEPTH and followed(node).kind == "keys"
        return self.draft.replacing(node, {MERGE: Verbatim(f"*{node.anchor}")} if is_shared_ship else wanted)

    def _stays(self, node: OutlineNode, wanted: Mapping[str, Any], depth: int) -> bool:
        """Whether a set of keys is edited, and not written anew."""
        merge = node.child(MERGE)
        if merge and depth != _SHIP_DEPTH and not wanted.keys() >= merged_entries(node).keys():
            return False
        has_a_kept_key = any(child.key and child.key.text in wanted for child in node.children)
        return node.style != "pair" and (has_a_kept_key or bool(merge and not _has_lost_its_anchor(merge)))

    def _of_keys(self, node: OutlineNode, wanted: Mapping[str, Any], depth: int) -> Iterator[Edit]:
        own = {str(child.key.text): child for child in node.children if child.key}
        merged = merged_entries(node)
        wanted = {**wanted, **dict.fromkeys(sorted(merged.keys() - wanted.keys()))}
        ways = blocks if is_block(node) else brackets
        for key, child in own.items():
            if key in wanted:
                yield from self._edits(child, wanted[key], depth + 1)
            elif key != MERGE or _has_lost_its_anchor(child):
                yield ways.removed(self.draft.text, child)
        for index, keys in _new_keys(list(own), merged, wanted).items():
            yield ways.inserted(self.draft.text, node, index, self._entries(node, keys, wanted))

    def _entries(self, node: OutlineNode, keys: list[str], wanted: Mapping[str, Any]) -> EntryText:
        writer = self.draft.writer
        if is_block(node):
            entries = (writer.entry(key, wanted[key]) for key in keys)
            is_spaced = node.parent is None and "\n\n" in self.draft.text
            return EntryText(
                "".join(f"\n{each}" if is_spaced and "\n " in each else each for each in entries)
            )
        return EntryText(", ".join(f"{writer.key(key)}: {writer.inline(wanted[key])}" for key in keys))


def _is_as_long(node: OutlineNode, wanted: object) -> bool:
    return node.kind == "list" and isinstance(wanted, list) and len(wanted) == len(node.children)


def _has_lost_its_anchor(node: OutlineNode) -> bool:
    return node.kind == "alias" and node.target is None


def _new_keys(
    own: list[str], merged: Mapping[str, OutlineNode], wanted: Mapping[str, Any]
) -> dict[int, list[str]]:
    """The keys that must be written, by the position among those that are there at which they go."""
    places: dict[int, list[str]] = {}
    index = int(own[0] == MERGE)
    for key, value in wanted.items():
        if key in own:
            index = own.index(key) + 1
        elif key not in merged or value_of(merged[key]) != value:
            places.setdefault(index, []).append(key)
    return places


def _apart(edits: list[Edit]) -> Iterator[Splice]:
    """The splices of those edits that do not touch an earlier one. The others wait for the next round."""
    spans = [(min(each.start for each in edit), max(each.end for each in edit), edit) for edit in edits]
    done = -1
    for start, end, edit in sorted(spans, key=lambda span: span[:2]):
        if start > done:
            done = end
            yield from edit


def fresh_text(data: Mapping[str, Any]) -> str:
    """A new fleet file, with a blank line before each section and each ship."""
    writer, pieces = ValueWriter(), []
    for key, value in data.items():
        if isinstance(value, list) and isinstance(value[0] if value else None, dict):
            ships = (EntryText(writer.entry(None, ship, False)).at("  ") for ship in value)
            pieces.append(f"\n{key}:\n  " + "\n  ".join(ships))
        elif isinstance(value, dict):
            pieces.append("\n" + writer.entry(key, value, False))
        else:
            pieces.append(writer.entry(key, value))
    return "".join(pieces).lstrip("\n")
