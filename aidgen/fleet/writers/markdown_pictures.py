"""Finding the pictures in a Markdown text, so that their paths can be changed and nothing else."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkDestination

from aidgen.files.mismatch_words import Mismatch
from aidgen.problems import quoted

_BEFORE_A_PATH = re.compile(r"\]\(\s*")
_NEEDS_ESCAPING = re.compile(r"[\s()<>\\|]")


class _Destination(NamedTuple):
    start: int
    end: int
    name: str


def with_picture_paths(text: str, new_path: Callable[[str], str]) -> str:
    """The text with each picture's path replaced. One that stays the same stays as it was typed.

    Raises `Mismatch` for a path that Markdown cannot hold.
    """
    parser = MarkdownIt("zero").enable("image")
    found = list(_destinations(text, parser))
    # The parser gives no positions. So each path is swapped for a number, to see which are pictures.
    numbered = _replaced(text, {each: str(number) for number, each in enumerate(found)})
    tokens = parser.parseInline(numbered)[0].children or []
    pictures = {token.attrs["src"] for token in tokens if token.type == "image"}
    changes = {}
    for number, each in enumerate(found):
        path = new_path(each.name) if str(number) in pictures else each.name
        if path != each.name:
            changes[each] = _written(path, parser)
    return _replaced(text, changes)


def _written(path: str, parser: MarkdownIt) -> str:
    written = _NEEDS_ESCAPING.sub(lambda sign: quote(sign[0]), path)
    if [each.name for each in _destinations(f"]({written})", parser)] != [path]:
        hint = "write the new file beside this one, or rename the folder"
        raise Mismatch(f"a picture in Markdown cannot have the path {quoted(path)}", hint)
    return written


def _destinations(text: str, parser: MarkdownIt) -> Iterator[_Destination]:
    """Whatever follows `](`, in a picture, a link or neither."""
    end = 0
    for opening in _BEFORE_A_PATH.finditer(text):
        if opening.start() < end:
            continue
        parsed = parseLinkDestination(text, opening.end(), len(text))
        if parsed.ok:
            end = parsed.pos
            yield _Destination(opening.end(), end, parser.normalizeLinkText(parser.normalizeLink(parsed.str)))


def _replaced(text: str, changes: dict[_Destination, str]) -> str:
    pieces, done = [], 0
    for destination, path in changes.items():
        pieces += [text[done : destination.start], path]
        done = destination.end
    return "".join([*pieces, text[done:]])
