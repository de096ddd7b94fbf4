"""The markup within a line of the scenario's texts: asterisks, links and pictures."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_STARS = re.compile(r"\*+")
_LINK = re.compile(r"\[([^\[\]\n]+)\]\(((?:https?://|mailto:)[^\s()]+)\)")
_TAGS = {"*": ("<em>", "</em>"), "**": ("<strong>", "</strong>"), "***": ("<em><strong>", "</strong></em>")}
_QUOTES = "\"'“”‘’„«»"
_BEFORE_A_WORD = f"{_QUOTES}([{{—–-/¿¡"
_AFTER_A_WORD = f"{_QUOTES})]}}—–-/.,:;!?…"


def add_rules(parser: MarkdownIt) -> None:
    """Turns on pictures, links and asterisks. `pair_stars` then decides which asterisks are markup."""
    rules = parser.inline.ruler
    rules.at("escape", _escaped_star)
    rules.at("emphasis", _stars)
    rules.at("link", _link)
    rules.enable(["escape", "emphasis", "link", "image"])


def _escaped_star(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("\\*", state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 2
    return True


def _link(state: StateInline, silent: bool) -> bool:
    """Paper cannot be clicked, so the address follows the words."""
    found = _LINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        end = state.posMax
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.pending += f" ({found[2]})"
    state.pos = found.end()
    return True


def _stars(state: StateInline, silent: bool) -> bool:
    found = _STARS.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        before = state.src[found.start() - 1] if found.start() else " "
        after = state.src[found.end() : found.end() + 1] or " "
        token = state.push("html_inline", "", 0)
        token.content = token.markup = found[0]
        token.meta = {"opens": _opens(found[0], before, after), "closes": _closes(before, after)}
    state.pos = found.end()
    return True


def _is_edge(neighbour: str, punctuation: str) -> bool:
    """Whether a word may start or end beside this character. Chinese and Japanese have no spaces."""
    return neighbour.isspace() or neighbour in punctuation or unicodedata.east_asian_width(neighbour) in "WF"


def _opens(stars: str, before: str, after: str) -> bool:
    if stars == "*" and not (after.isalpha() or after in _QUOTES):  # As in "damage *2".
        return False
    return _is_edge(before, _BEFORE_A_WORD) and not after.isspace()


def _closes(before: str, after: str) -> bool:
    return not before.isspace() and _is_edge(after, _AFTER_A_WORD)


def pair_stars(tokens: Sequence[Token]) -> None:
    """Turns each pair of equal runs of asterisks into tags. The other runs print as they are."""
    waiting: dict[str, list[int]] = defaultdict(list)
    for index, token in enumerate(tokens):
        if token.markup not in _TAGS:
            continue
        if token.meta["closes"] and waiting[token.markup]:
            start = waiting[token.markup].pop()
            tokens[start].content, token.content = _TAGS[token.markup]
            for openers in waiting.values():  # A pair cannot start inside this one and end outside it.
                while openers and openers[-1] > start:
                    openers.pop()
        elif token.meta["opens"]:
            waiting[token.markup].append(index)
