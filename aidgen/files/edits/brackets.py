"""The splices that change a list or a set of keys which is written in brackets, in YAML or JSON."""

import re

from aidgen.files.edits.entry_text import (
    EntryText,
    comments_above,
    entry_start,
    holder_of,
    indent_at,
    line_end,
    line_start,
    neighbour,
    next_line,
    next_sign,
    starts_line,
)
from aidgen.files.edits.saved_text import Splice
from aidgen.files.edits.value_text import STEP
from aidgen.files.outline import OutlineNode

_REST_OF_LINE = re.compile(r"[ \t]*,?(?P<comment>[ \t]*#.*)?[ \t]*$", re.MULTILINE)


def has_own_lines(text: str, node: OutlineNode) -> bool:
    """Whether an entry shares its lines with nothing but its comma and its comment."""
    return starts_line(text, entry_start(text, node)) and bool(_REST_OF_LINE.match(text, node.end))


def _comma_after(text: str, node: OutlineNode) -> int | None:
    sign = next_sign(text, node.end)
    return sign if text.startswith(",", sign) else None


def copied(text: str, node: OutlineNode) -> EntryText:
    """An entry as it is written, with its own comments."""
    start = entry_start(text, node)
    entry = EntryText(text[start : node.end], indent_at(text, start))
    rest = _REST_OF_LINE.match(text, node.end)
    if rest is None or not has_own_lines(text, node):
        return entry
    return entry._replace(above=comments_above(text, node)[1], after=rest["comment"] or "")


def inserted(text: str, holder: OutlineNode, index: int, entry: EntryText) -> list[Splice]:
    """Puts an entry at a position, on a line of its own if its neighbour has one."""
    if not holder.children:
        return [Splice(holder.start + 1, holder.start + 1, _among_others(text, holder.start, entry))]
    is_last = index == len(holder.children)
    beside = holder.children[-1 if is_last else index]
    if has_own_lines(text, beside):
        return _on_own_line(text, beside, entry, is_last)
    written = _among_others(text, beside.end, entry)
    if is_last:
        return [Splice(beside.end, beside.end, f", {written}")]
    start = entry_start(text, beside)
    return [Splice(start, start, f"{written}, ")]


def _among_others(text: str, offset: int, entry: EntryText) -> str:
    """An entry for the middle of a line. Any comments that it brings go above it, and so break the line."""
    margin = indent_at(text, offset)
    comments = (*entry.above, entry.after.strip()) if entry.after else entry.above
    if not comments:
        return entry.at(margin)
    margin += 2 * STEP
    return f"\n{margin}" + entry._replace(above=comments).at(margin)


def _on_own_line(text: str, beside: OutlineNode, entry: EntryText, is_last: bool) -> list[Splice]:
    start = comments_above(text, beside)[0]
    margin = indent_at(text, start)
    if not is_last:
        return [Splice(start, start, f"{entry.at(margin)},{entry.after}\n{margin}")]
    comma = _comma_after(text, beside)
    end = line_end(text, beside.end)
    if comma is not None and comma < end:
        return [Splice(end, end, f"\n{margin}{entry.at(margin)},{entry.after}")]
    return [
        Splice(beside.end, beside.end, ","),
        Splice(end, end, f"\n{margin}{entry.at(margin)}{entry.after}"),
    ]


def removed(text: str, node: OutlineNode) -> list[Splice]:
    """Takes out an entry with one comma and its own comments."""
    start, end = entry_start(text, node), node.end
    comma = _comma_after(text, node)
    if has_own_lines(text, node):
        start, end = line_start(text, comments_above(text, node)[0]), next_line(text, end)
    elif comma is not None and not text[end:comma].strip():
        return [_with_comma(text, start, comma)]
    holder, previous = holder_of(node), neighbour(node, -1)
    if not (text[holder.start + 1 : start] + text[end : holder.end - 1]).strip():
        return [Splice(holder.start + 1, holder.end - 1)]
    if comma is None and previous:
        return _without_last(text, previous, start, end)
    return (
        [Splice(start, end)]
        if comma is None or comma < end
        else [Splice(start, end), Splice(comma, comma + 1)]
    )


def _with_comma(text: str, start: int, comma: int) -> Splice:
    following = text[comma + 1 : line_end(text, comma)]
    if following.strip():
        return Splice(start, comma + 1 + len(following) - len(following.lstrip()))
    return Splice(len(text[:start].rstrip(" ")), comma + 1)


def _without_last(text: str, previous: OutlineNode, start: int, end: int) -> list[Splice]:
    """The comma before a last entry goes too, unless more than space follows it, as only YAML allows."""
    comma = next_sign(text, previous.end)
    if text[comma + 1 : start].strip():
        return [Splice(start, end)]
    if text[end - 1] == "\n":
        return [Splice(comma, comma + 1), Splice(start, end)]
    return [Splice(comma, end)]
