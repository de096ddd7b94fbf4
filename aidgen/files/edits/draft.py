"""A text in the middle of an edit: the steps that edits are made of. Nothing here checks the result."""

import re
from collections.abc import Iterable, Mapping
from textwrap import indent

from aidgen.files.edits import blocks, brackets
from aidgen.files.edits.entry_text import (
    EntryText,
    comments_within,
    entry_start,
    holder_of,
    indent_at,
    is_block,
    is_in_brackets,
    line_start,
)
from aidgen.files.edits.saved_text import SavedText, Splice
from aidgen.files.edits.value_text import STEP, BlockText, Editable, ValueWriter, is_collection
from aidgen.files.edits.yaml_aliases import followed, lineage, value_of
from aidgen.files.json_text import json_outline
from aidgen.files.outline import OutlineNode
from aidgen.files.yaml_outline import yaml_outline

Address = tuple[int, ...]
"""A value's position within each of its holders, by which to find it again in the next outline."""


class Unwritable(Exception):
    """A step has left text that cannot be parsed."""


class Draft:
    """Each step splices the text, after which every `OutlineNode` from before it is out of date."""

    def __init__(self, saved: SavedText, writer: ValueWriter, top: OutlineNode | None = None) -> None:
        self.saved, self.writer, self.outline = saved, writer, top

    @property
    def text(self) -> str:
        """The text as it stands."""
        return self.saved.text

    @property
    def top(self) -> OutlineNode:
        """The outline of the text as it stands."""
        if self.outline is None:
            self.outline = json_outline(self.text) if self.writer.is_json else yaml_outline(self.text)
        if self.outline is None:
            raise Unwritable
        return self.outline

    def address(self, node: OutlineNode) -> Address:
        """How to find a value again after a step that adds or removes nothing before it."""
        return tuple(holder_of(each).children.index(each) for each in lineage(node)[1:])

    def at(self, address: Address) -> OutlineNode:
        """The value at an address."""
        node = self.top
        for index in address:
            if index >= len(node.children):
                raise Unwritable
            node = node.children[index]
        return node

    def splice(self, splices: Iterable[Splice]) -> None:
        """Changes the text."""
        self.saved, self.outline = self.saved.spliced(splices), None

    def replace(self, node: OutlineNode, value: Editable, anchor: str | None = None) -> None:
        """Writes another value in the place of one, and with a new anchor if one is given."""
        self.splice(self.replacing(node, value, anchor))

    def replacing(self, node: OutlineNode, value: Editable, anchor: str | None = None) -> list[Splice]:
        """The splices of `replace`."""
        mark = f"&{anchor} " if anchor else ""
        if is_in_brackets(node):
            return [Splice(node.start, node.end, mark + self.writer.inline(value))]
        first, rest = self.writer.block(value, self._in_brackets(value, node))
        return blocks.replaced(self.text, node, BlockText((mark + first).strip(" "), rest))

    def rename(self, node: OutlineNode, key: str) -> None:
        """Gives a value another key."""
        assert node.key is not None
        self.splice([Splice(node.key.start, node.key.end, self.writer.key(key, is_in_brackets(node)))])

    def remove(self, node: OutlineNode) -> None:
        """Takes out an entry, with its own comments."""
        edits = brackets if is_in_brackets(node) else blocks
        self.splice(edits.removed(self.text, node))

    def insert(self, holder: OutlineNode, index: int, key: str | None, value: Editable) -> None:
        """Writes a new entry, in the manner of the one beside it."""
        beside = holder.children[max(index - 1, 0)] if holder.children else None
        if is_block(holder) or (is_collection(value) and self.can_become_block(holder)):
            in_brackets = self._in_brackets(value, beside if key is None else None, len(lineage(holder)))
            self.put(holder, index, EntryText(self.writer.entry(key, value, in_brackets)), as_block=True)
            return
        written = self.writer.inline(value)
        if beside and self.writer.is_json and self._is_spread(holder, beside):
            step = indent_at(self.text, entry_start(self.text, beside)).removeprefix(
                indent_at(self.text, holder.start)
            )
            written = self.writer.spread(value, step)
        head = "" if key is None else f"{self.writer.key(key)}: "
        self.put(holder, index, EntryText(head + written), as_block=False)

    def put(self, holder: OutlineNode, index: int, entry: EntryText, as_block: bool) -> None:
        """Puts in an entry that is already written."""
        if not as_block:
            self.splice(brackets.inserted(self.text, holder, index, entry))
        elif holder.children:
            self.splice(blocks.inserted(self.text, holder, index, entry))
        else:
            lines = indent(entry.at(""), STEP, lambda line: line != "\n")
            self.splice(blocks.replaced(self.text, holder, BlockText("", lines)))

    def can_become_block(self, holder: OutlineNode) -> bool:
        """Whether this is a bare `[]` or `{}`, which gives way to indented lines."""
        is_bare = not self.text[holder.start + 1 : holder.end - 1].strip()
        return is_bare and not holder.children and holder.parent is not None and not is_in_brackets(holder)

    def carried(self, node: OutlineNode, key: str | None, as_block: bool) -> EntryText:
        """An entry with its comments, written for its new holder: just as it was, if that holder is alike."""
        was_block = not is_in_brackets(node)
        copied = blocks.copied if was_block else brackets.copied
        entry = copied(self.text, node)
        if was_block == as_block and (node.key is None) == (key is None):
            return entry
        start = entry_start(self.text, node)
        within = comments_within(self.text, node, start, start + len(entry.text))
        comments = (*entry.above, *within, *filter(None, [entry.after.strip()]))
        head = "" if key is None else f"{self.writer.key(key)}: "
        if as_block:
            return EntryText(self.writer.entry(key, value_of(node)), above=comments)
        if self.writer.is_json:  # Its numbers must stay numbers.
            return entry._replace(text=head + self.text[node.start : node.end])
        return EntryText(head + self.writer.inline(value_of(node)), above=comments)

    def steady(self, node: OutlineNode | None) -> None:
        """Stops the `|` or `>` text that ends a value from taking in the lines which come to follow it."""
        while node and is_block(node):
            node = node.children[-1]
        if node is None or node.style not in ("|", ">"):
            return
        header = blocks.LINES_HEADER.match(self.text, node.start)
        if header and node.end == len(self.text) and line_start(self.text, node.end) > node.start:
            unended = re.sub("[-+]", "", header[0]) + "-"  # Its last line has no newline, and must gain none.
            self.splice([Splice(*header.span(), unended)])
        else:
            self.splice(blocks.replaced(self.text, node, BlockText(self.writer.inline(node.text, False))))

    def _in_brackets(
        self, value: Editable, like: OutlineNode | None, depth: int | None = None
    ) -> bool | None:
        """Whether a collection goes in brackets: as its like does, and not if it is a section or a ship."""
        like = followed(like) if like else None
        if like and like.children and like.kind == ("keys" if isinstance(value, Mapping) else "list"):
            return bool(like.style)
        return False if depth == 1 or (depth == 2 and like is None and isinstance(value, Mapping)) else None

    def _is_spread(self, holder: OutlineNode, beside: OutlineNode) -> bool:
        is_short_item = holder.kind == "list" and "\n" not in self.text[beside.start : beside.end]
        return brackets.has_own_lines(self.text, beside) and not is_short_item
