"""Finding the lines, punctuation and comments around the entries of an outline.

An entry is a key with its value, or a list's item. Its own comments are those within it, at the end of
its last line, directly above it at its indent, and directly below it at a deeper indent.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from aidgen.files.outline import OutlineNode

_SPACE_AND_COMMENTS = re.compile(r"(?:\s+|#.*)*")
_COMMENT = re.compile(r"(?<!\S)#.*|(?<=[\]}\"',\[{])#.*")


class EntryText(NamedTuple):
    """An entry on its way into a list or a set of keys."""

    text: str
    """From its key, dash or bracket on. In block style it is whole lines."""
    indent: str = ""
    """The indent of the line that it was written for, which its later lines have too."""
    above: tuple[str, ...] = ()
    after: str = ""
    """In brackets, the comment that follows its comma."""

    def at(self, indent: str) -> str:
        """Its comments and itself, to start where a line has this indent already."""
        first, *later = self.text.split("\n")
        if indent != self.indent:
            later = [indent + _outdented(line, len(self.indent)) if line else "" for line in later]
        return "".join(f"{comment}\n{indent}" for comment in self.above) + "\n".join([first, *later])


def _outdented(line: str, most: int) -> str:
    return line[min(most, len(line) - len(line.lstrip(" \t"))) :]


def line_start(text: str, offset: int) -> int:
    """Where the line that holds an offset starts."""
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    """Where that line's newline is, or the end of the text."""
    found = text.find("\n", offset)
    return len(text) if found < 0 else found


def next_line(text: str, offset: int) -> int:
    """Where the following line starts, or the end of the text."""
    return min(line_end(text, offset) + 1, len(text))


def indent_at(text: str, offset: int) -> str:
    """The spaces and tabs that start the line which holds an offset."""
    line = text[line_start(text, offset) : line_end(text, offset)]
    return line[: len(line) - len(line.lstrip(" \t"))]


def starts_line(text: str, offset: int) -> bool:
    """Whether there is only an indent before an offset."""
    return not text[line_start(text, offset) : offset].strip(" \t")


def next_sign(text: str, offset: int) -> int:
    """The first character from here on that is neither space nor comment."""
    match = _SPACE_AND_COMMENTS.match(text, offset)
    return match.end() if match else offset


def holder_of(node: OutlineNode) -> OutlineNode:
    """The list or set of keys that an entry is in."""
    assert node.parent is not None
    return node.parent


def is_in_brackets(node: OutlineNode) -> bool:
    """Whether a value lies within `[ ]` or `{ }`."""
    return node.parent is not None and bool(node.parent.style)


def is_block(node: OutlineNode) -> bool:
    """Whether a value is a list or a set of keys that is written by its indent."""
    return node.kind in ("list", "keys") and not node.style


def neighbour(node: OutlineNode, step: int) -> OutlineNode | None:
    """The entry before (-1) or after (1) this one."""
    siblings = holder_of(node).children
    index = siblings.index(node) + step
    return siblings[index] if 0 <= index < len(siblings) else None


def entry_start(text: str, node: OutlineNode) -> int:
    """Where a value's entry starts: at its key or its dash, or in brackets at the item itself."""
    if is_in_brackets(node):
        return (node.key or node).lead
    previous = neighbour(node, -1)
    return next_sign(text, previous.end if previous else holder_of(node).start)


def comments_above(text: str, node: OutlineNode) -> tuple[int, tuple[str, ...]]:
    """Where an entry's own comments above it start, and what they are. A file's first are the file's."""
    start, previous = entry_start(text, node), neighbour(node, -1)
    opens_file = holder_of(node).parent is None and previous is None and not is_in_brackets(node)
    if opens_file or not starts_line(text, start):
        return start, ()
    indent = indent_at(text, start)
    comments: list[str] = []
    while line_start(text, start) > 0:
        above = line_start(text, line_start(text, start) - 1)
        if not text.startswith(indent + "#", above) or (previous and above < previous.end):
            break
        start = above + len(indent)
        comments.insert(0, text[start : line_end(text, start)])
    return start, tuple(comments)


def comments_within(text: str, node: OutlineNode, start: int, end: int) -> Iterator[str]:
    """Every comment between two offsets that lie around an entry."""
    for each in node.walk():
        for written in (each.key, each):
            if written is None or written.kind != "text":
                continue
            is_headed = written.style in ("|", ">")  # A comment may follow the `|`.
            stop = min(line_end(text, written.start), written.end) if is_headed else written.start
            yield from _COMMENT.findall(text, start, stop)
            start = written.end
    yield from _COMMENT.findall(text, start, end)
