"""Where each key and value stands in a file's text: for the spans of problems, and for edits."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from aidgen.problems import DataPath, Place, TextSpan


@dataclass(slots=True, eq=False)
class OutlineNode:
    """A key or a value as it is written, from the offset of its first character to just past its last."""

    kind: Literal["text", "list", "keys", "alias"]
    start: int
    end: int
    style: str = ""
    """`flow` in brackets; `pair` for the bare key in `[gun: 3]`; a text's quote, `|` or `>`; or nothing."""
    text: str | None = None
    anchor: str | None = None
    """The name that it is given with `&`, or that an alias repeats."""
    lead: int = -1
    """Where its anchor or tag starts, if it has one, and else the same as `start`."""
    key: "OutlineNode | None" = field(default=None, repr=False)
    parent: "OutlineNode | None" = field(default=None, repr=False)
    target: "OutlineNode | None" = field(default=None, repr=False)
    """What an alias repeats."""
    children: list["OutlineNode"] = field(default_factory=list, repr=False)

    def __post_init__(self) -> None:
        if self.lead < 0:
            self.lead = self.start

    def adopt(self, child: "OutlineNode", key: "OutlineNode | None") -> None:
        """Adds an item to a list, or a value to a set of keys."""
        child.parent, child.key = self, key
        self.children.append(child)

    def child(self, step: str | int) -> "OutlineNode | None":
        """What is written here under a key or at a position, not counting aliases and merges."""
        if isinstance(step, str):
            return next((each for each in self.children if each.key and each.key.text == step), None)
        return self.children[step] if self.kind == "list" and 0 <= step < len(self.children) else None

    def deepest(self, path: DataPath) -> tuple["OutlineNode", DataPath]:
        """The last thing on a path that is written here, and the steps that are left."""
        node = self
        for index, step in enumerate(path):
            child = node.child(step)
            if child is None:
                return node, path[index:]
            node = child
        return node, ()

    def retype(self, text: str, written: str) -> None:
        """Keeps the outline true after this text is replaced with one that is written so."""
        growth = len(written) - (self.end - self.start)
        self.text, self.style = text, written[0] if written[0] in "'\"" else ""
        node = self
        node.end += growth
        while node.parent:
            for later in node.parent.children[node.parent.children.index(node) + 1 :]:
                later._shift(growth)
            node = node.parent
            node.end += growth

    def _shift(self, distance: int) -> None:
        self.lead += distance
        self.start += distance
        self.end += distance
        if self.key:
            self.key._shift(distance)
        for child in self.children:
            child._shift(distance)

    def walk(self) -> Iterator["OutlineNode"]:
        """This and every value within it, in the order of the text."""
        yield self
        for child in self.children:
            yield from child.walk()


class FileText:
    """A file's text, which turns offsets into lines and columns."""

    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.text))]

    def line_at(self, offset: int) -> int:
        """The number of the line that holds a character."""
        return bisect_right(self._line_starts, offset)

    def between(self, start: int, end: int) -> TextSpan:
        """The span from one offset to another."""
        first, last = self.line_at(start), self.line_at(end)
        starts = self._line_starts
        return TextSpan(first, start - starts[first - 1] + 1, last, end - starts[last - 1] + 1)

    def line_span(self, line: int) -> TextSpan | None:
        """What is written on a line, without the space around it."""
        if not 1 <= line <= len(self._line_starts):
            return None
        start = self._line_starts[line - 1]
        end = self._line_starts[line] if line < len(self._line_starts) else len(self.text)
        written = self.text[start:end].rstrip()
        return self.between(start + len(written) - len(written.lstrip()), start + len(written))

    def place(self, start: int, end: int, path: DataPath = ()) -> Place:
        """The place of the text between two offsets."""
        span = self.between(start, end)
        return Place(self.file, span.line, "", path, span)

    def place_of_character(self, offset: int) -> Place:
        """The place at which a parser stopped. At the end of a line, it covers nothing."""
        offset = min(offset, len(self.text))
        at_line_end = self.text[offset : offset + 1] in ("", "\n", "\r")
        return self.place(offset, offset if at_line_end else offset + 1)


class Outlined(FileText):
    """A YAML or JSON text, which is parsed again for its outline when a span is first asked for."""

    def __init__(self, file: str, text: str, outline: Callable[[str], OutlineNode | None]) -> None:
        super().__init__(file, text)
        self._outline = outline

    @cached_property
    def _top(self) -> OutlineNode | None:
        return self._outline(self.text)

    def span(self, path: DataPath, of_key: bool) -> TextSpan | None:
        """Where a value or its key is written. For one that is missing, where its holder is."""
        if self._top is None:
            return None
        node, missing = self._top.deepest(path)
        if of_key and node.key and not missing:
            node = node.key
        return self.between(node.start, node.end)
