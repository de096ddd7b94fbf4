"""The splices that change a list or a set of keys which is written by its indent."""

import re
from textwrap import indent

from aidgen.files.edits.entry_text import (
    EntryText,
    comments_above,
    entry_start,
    holder_of,
    is_block,
    line_end,
    line_start,
    neighbour,
    next_line,
    next_sign,
    starts_line,
)
from aidgen.files.edits.saved_text import Splice
from aidgen.files.edits.value_text import STEP, BlockText
from aidgen.files.outline import OutlineNode

_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")
LINES_HEADER = re.compile(r"[|>][-+\d]*")


def indent_of(text: str, node: OutlineNode) -> str:
    """Spaces as far as the column in which an entry starts."""
    start = entry_start(text, node)
    return " " * (start - line_start(text, start))


def entry_end(text: str, node: OutlineNode) -> int:
    """The start of the line after an entry and its own comments."""
    deeper_comment = re.compile(indent_of(text, node) + " +#")
    end = next_line(text, node.end)
    while deeper_comment.match(text, end):
        end = next_line(text, end)
    return end


def copied(text: str, node: OutlineNode) -> EntryText:
    """An entry as it is written, with its own comments."""
    lines = text[entry_start(text, node) : entry_end(text, node)].removesuffix("\n") + "\n"
    return EntryText(lines, indent_of(text, node), comments_above(text, node)[1])


def inserted(text: str, holder: OutlineNode, index: int, entry: EntryText) -> list[Splice]:
    """Puts an entry at a position, with a blank line beside it if its neighbours have one."""
    margin = indent_of(text, holder.children[0])
    gap = "\n" if _is_spaced(text, holder, index) else ""
    if index == 0:
        start = comments_above(text, holder.children[0])[0]
        return [Splice(start, start, entry.at(margin) + gap + margin)]
    end = entry_end(text, holder.children[index - 1])
    if text[end - 1] != "\n":
        gap += "\n"
    return [Splice(end, end, gap + margin + entry.at(margin))]


def _is_spaced(text: str, holder: OutlineNode, index: int) -> bool:
    if len(holder.children) < 2 or (holder.kind == "keys" and holder.parent is None):
        return False
    before = holder.children[max(0, min(index - 1, len(holder.children) - 2))]
    end = entry_end(text, before)
    return _past_blank_lines(text, end) > end


def _past_blank_lines(text: str, offset: int) -> int:
    match = _BLANK_LINES.match(text, offset)
    return match.end() if match else offset


def removed(text: str, node: OutlineNode) -> list[Splice]:
    """Takes out an entry with its own comments. What is left empty becomes `[]` or `{}`."""
    holder = holder_of(node)
    start, end = comments_above(text, node)[0], entry_end(text, node)
    if len(holder.children) == 1:
        empty = "[]" if holder.kind == "list" else "{}"
        if not starts_line(text, start) or holder.parent is None:
            return [Splice(start, end, empty + "\n")]
        head = _head_end(text, holder)
        return [Splice(head, head, f" {empty}"), Splice(line_start(text, start), end)]
    if not starts_line(text, start):  # As the first key after a dash: the next line moves up to the dash.
        return [Splice(start, len(text) - len(text[end:].lstrip()))]
    return [_with_spacing(text, node, line_start(text, start), end)]


def _with_spacing(text: str, node: OutlineNode, start: int, end: int) -> Splice:
    """An entry's lines, and the blank ones that set it apart if they would now be doubled or stranded."""
    previous = neighbour(node, -1)
    if previous is None:
        is_under_comment = text[line_start(text, max(start - 1, 0)) : start].lstrip().startswith("#")
        return Splice(start, end if is_under_comment else _past_blank_lines(text, end))
    blank_from = next_line(text, len(text[:start].rstrip()))
    is_stranded = neighbour(node, 1) is None or _past_blank_lines(text, end) > end
    return Splice(max(blank_from, min(start, previous.end)) if is_stranded else start, end)


def _head_end(text: str, node: OutlineNode) -> int:
    """Just past the colon or dash before a value, or past its anchor."""
    if node.lead < node.start:
        return node.lead + len(re.split(r"\s#|\n", text[node.lead : node.start])[0].rstrip())
    return (next_sign(text, node.key.end) if node.key else entry_start(text, node)) + 1


def replaced(text: str, node: OutlineNode, new: BlockText) -> list[Splice]:
    """Puts another value in the place of one. The comment on its first line stays."""
    is_on_one_line = not is_block(node) and node.style not in ("|", ">")
    if is_on_one_line and not new.rest and node.end > node.start:
        return [Splice(node.start, node.end, new.first)]
    first, rest = new
    head = _head_end(text, node)
    comment, others, end = _around_value(text, node, head)
    is_bare_item = node.key is None and node.lead == node.start and not comment.strip()
    if is_bare_item and not first:  # It can start on the line of its dash.
        first, _, rest = rest.removeprefix(STEP).partition("\n")
    rest = indent(rest, indent_of(text, node), lambda line: line != "\n")
    return [Splice(head, end, (f" {first}" if first else "") + f"{comment}\n{others}{rest}")]


def _around_value(text: str, node: OutlineNode, head: int) -> tuple[str, str, int]:
    """What stays when a value goes: the end of its first line, and whole lines. Then where they all end."""
    starts_below = line_end(text, head) < node.start
    if is_block(node):
        end = entry_end(text, node.children[-1])
        if not starts_below:
            return "", "", end
        own = line_start(text, comments_above(text, node.children[0])[0])
        return text[head : line_end(text, head)], text[next_line(text, head) : own], end
    header = LINES_HEADER.match(text, node.start) if node.style in ("|", ">") else None
    after = header.end() if header else node.end
    comment, end = text[after : line_end(text, after)], next_line(text, node.end)
    if not starts_below:
        return comment, "", end
    others = text[next_line(text, head) : line_start(text, node.start)]
    if comment.strip():
        others += f"{indent_of(text, node)}{comment.strip()}\n"
    return text[head : line_end(text, head)], others, end
