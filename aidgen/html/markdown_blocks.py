"""The blocks that the scenario's texts may have: markdown-it's rules, narrowed so that none loses text."""

import re

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit

DEEPEST_LIST = 6  # A marker deeper than this prints as text.
WIDEST_TABLE = 30  # Columns. A wider table prints as text.
_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
_EXTRA_SPACE = re.compile(r"(?<![^ \n]) ")  # One that starts a line or follows another.
_WRAPPED = re.compile(r"(?<=[^\n]{70}[\w,])\n(?=[a-z])")  # A long line that stops in mid-sentence.


def add_rules(parser: MarkdownIt) -> None:
    """Turns on tables, lines of dashes, lists, headings and paragraphs."""
    rules = parser.block.ruler
    rules.at("table", _table, {"alt": ["paragraph"]})
    rules.at("hr", _dashes)
    rules.at("list", _list, {"alt": ["paragraph", "blockquote"]})  # "blockquote" rules also end a table.
    rules.at("heading", _heading, {"alt": ["paragraph", "blockquote"]})
    rules.at("paragraph", _paragraph)
    parser.enable(["table", "hr", "list", "heading"])


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].strip()


def _push(state: StateBlock, tag: str, words: str, attributes: dict[str, str | int | float]) -> None:
    state.push(f"{tag}_open", tag, 1).attrs = attributes
    inline = state.push("inline", "", 0)
    inline.content, inline.children = words, []
    state.push(f"{tag}_close", tag, -1)


def _paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Keeps indents, runs of spaces, and each line break but those that only wrap a long line."""
    rules_block.paragraph(state, start, end, silent)
    typed = state.getLines(start, state.line, state.blkIndent, False).rstrip()
    state.tokens[-2].content = _EXTRA_SPACE.sub("\xa0", _WRAPPED.sub(" ", typed))
    return True


def _dashes(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only between blank lines."""
    alone = (start == 0 or state.isEmpty(start - 1)) and (start + 1 == end or state.isEmpty(start + 1))
    only_dashes = not state.level and not _line(state, start).strip("-")
    return alone and only_dashes and rules_block.hr(state, start, end, silent)


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it drops whatever lies past its own limit of nesting. A list and its item are two levels."""
    return state.level < 2 * DEEPEST_LIST and rules_block.list_block(state, start, end, silent)


def _heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`# Orders` is one, but `# of ships` and `# 1` are not."""
    found = _HEADING.fullmatch(_line(state, start))
    if not found:
        return False
    hashes, words = found.groups()
    if hashes == "#" and (words[0].islower() or not words[0].isalpha()):
        return False
    if not silent:
        _push(state, f"h{len(hashes)}", words, {})
        state.line = start + 1
    return True


def _cells(line: str) -> list[str]:
    cells = escapedSplit(line)
    if not cells[0]:
        del cells[0]
    if cells and not cells[-1]:
        del cells[-1]
    return [cell.strip() for cell in cells]


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it says where a table starts. The rows are ours, since it drops a row's extra cells."""
    if not rules_block.table(state, start, end, True) or not _is_row(state, start):
        return False
    if silent:
        return True
    alignments = [_alignment(cell) for cell in _cells(_line(state, start + 1))]
    state.push("table_open", "table", 1)
    state.push("thead_open", "thead", 1)
    _push_row(state, start, "th", alignments)
    state.push("thead_close", "thead", -1)
    state.line = start + 2
    while state.line < end and _is_row(state, state.line):
        _push_row(state, state.line, "td", alignments)
        state.line += 1
    state.push("table_close", "table", -1)
    return True


def _is_row(state: StateBlock, number: int) -> bool:
    line = _line(state, number)
    return "|" in line and state.sCount[number] >= state.blkIndent and len(_cells(line)) <= WIDEST_TABLE


def _alignment(dashes: str) -> str:
    if not dashes.endswith(":"):
        return ""
    return "center" if dashes.startswith(":") else "right"


def _push_row(state: StateBlock, number: int, tag: str, alignments: list[str]) -> None:
    state.push("tr_open", "tr", 1)
    for column, words in enumerate(_cells(_line(state, number))):
        alignment = alignments[column] if column < len(alignments) else ""
        _push(state, tag, words, {"style": f"text-align:{alignment}"} if alignment else {})
    state.push("tr_close", "tr", -1)
