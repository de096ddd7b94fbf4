"""Keeping the comments of a key that a form has taken out, since the form never showed them."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

import yaml

from aidgen.files.editing import FileEditor
from aidgen.files.edits.saved_text import SavedText, Splice


def loses_comments(old: bytes, new: bytes, file: str, encoding: str | None = None) -> bool:
    """Whether an edit has taken any comment out of a file."""
    if old.count(b"#") <= new.count(b"#") or file.lower().endswith(".json"):
        return False
    return bool(_lost(*(SavedText.of(content, file, encoding).text for content in (old, new))))


def with_comments_of(old: bytes, new: bytes, file: str, encoding: str | None = None) -> bytes:
    """The new content, with each comment that it has lost left on a line of its own."""
    if not loses_comments(old, new, file, encoding):
        return new
    before, after = (SavedText.of(content, file, encoding) for content in (old, new))
    kept = after.spliced(_restorations(before.text, after.text)).content()
    return kept if FileEditor(kept, file, encoding).data == FileEditor(new, file, encoding).data else new


def _lost(old: str, new: str) -> Counter[str]:
    return Counter(_comments(old).values()) - Counter(_comments(new).values())


def _restorations(old: str, new: str) -> Iterator[Splice]:
    comments, lost, lines = _comments(old), _lost(old, new), new.split("\n")
    for kind, start, end, at, _ in SequenceMatcher(None, old.split("\n"), lines).get_opcodes():
        offset = min(sum(map(len, lines[:at])) + at, len(new))
        for comment in filter(None, map(comments.get, range(start, end) if kind != "equal" else ())):
            if lost[comment] > 0:
                lost[comment] -= 1
                yield Splice(offset, offset, f"\n{comment}" if at == len(lines) else f"{comment}\n")


def _comments(text: str) -> dict[int, str]:
    """Each comment, by its line counted from 0. A `#` within a value starts none."""
    letters = list(text)
    for token in yaml.scan(text):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start, end = token.start_mark.index, token.end_mark.index
            letters[start:end] = text[start:end].replace("#", " ")
    found = (re.search("#.*", line) for line in "".join(letters).split("\n"))
    return {number: each[0] for number, each in enumerate(found) if each}
