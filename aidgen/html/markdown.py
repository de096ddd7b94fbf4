"""The scenario's texts as HTML. Every character that was typed is printed, bar clear markup.

Markdown takes much that game masters mean literally, such as `2*3`, `> 5 hits` and `[Password]: swordfish`.
So the parser starts with no rules, and is given only these:

- `**bold**` and `*italic*` round whole words, and `\\*` for an asterisk
- lists, whose numbers print as typed
- tables, headings, and a line of dashes that stands alone
- `![caption](file)`, and `[words](https://...)`, which prints its address too
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from aidgen.html import markdown_blocks, markdown_inline

PictureHtml = Callable[[str], str]
"""From the name of a picture's file to the HTML that shows it."""

_BULLET = "•"
_LOOKS_LIKE_A_SIGN = re.compile(r"[\W_]*(\d|[dD]\d|$)")  # What follows the dash in "- 2 to hit" or "- d6".
# Styles are inline, so that they hold under a user's own copy of the style sheet.
_HANGING = "display:inline-block;min-width:1.3em;margin-left:-1.3em;text-align:right;white-space:pre"


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero")
    markdown_blocks.add_rules(parser)
    markdown_inline.add_rules(parser)
    return parser


def markdown_html(text: str, picture_html: PictureHtml) -> str:
    """The text as HTML. Any HTML that was typed in it stays text."""
    parser = _parser()
    tokens = parser.parse(text)
    for token in tokens:
        if token.children:
            markdown_inline.pair_stars(token.children)
            token.children = [_finished(child, parser, picture_html) for child in token.children]
    return str(parser.renderer.render(list(_with_markers(tokens)), parser.options, {}))


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def _finished(token: Token, parser: MarkdownIt, picture_html: PictureHtml) -> Token:
    if token.type == "text":
        return _html(escape(token.content).replace("\n", "<br>\n"))
    if token.type == "image":
        picture = picture_html(parser.normalizeLinkText(str(token.attrs["src"])))
        caption = escape(f"{token.content} {token.attrs.get('title', '')}".strip())
        return _html(f"{picture}<br>{caption}<br>" if caption else picture)
    return token


def _with_markers(tokens: Sequence[Token]) -> Iterator[Token]:
    """Gives each list item its marker as text, since a browser would number the items afresh."""
    markers = _markers(tokens)
    for index, token in enumerate(tokens):
        if index not in markers:
            yield token
            continue
        token.attrSet("style", "list-style:none")
        yield token
        marker = _html(f'<span style="{_HANGING}">{markers[index]} </span>')
        if tokens[index + 1].type == "paragraph_open":
            words = tokens[index + 2]
            words.children = [marker, *(words.children or ())]
        else:
            yield marker


def _markers(tokens: Sequence[Token]) -> dict[int, str]:
    """The marker of each list item, by the item's index."""
    markers: dict[int, str] = {}
    open_lists: list[list[int]] = []
    for index, token in enumerate(tokens):
        if token.type in ("bullet_list_open", "ordered_list_open"):
            open_lists.append([])
        elif token.type == "list_item_open":
            open_lists[-1].append(index)
        elif token.type in ("bullet_list_close", "ordered_list_close"):
            items = open_lists.pop()
            bullets = all(_is_plainly_a_bullet(tokens, item) for item in items)
            for item in items:
                markers[item] = _BULLET if bullets else tokens[item].info + tokens[item].markup
    return markers


def _is_plainly_a_bullet(tokens: Sequence[Token], item: int) -> bool:
    if tokens[item].markup not in ("-", "*") or tokens[item + 1].type != "paragraph_open":
        return False
    return not _LOOKS_LIKE_A_SIGN.match(tokens[item + 2].content)
