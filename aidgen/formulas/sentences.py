"""Sentences that say which rules they describe, as in `Half speed {{ describes values.slow_speed }}`."""

import re
from itertools import pairwise
from typing import NamedTuple

HOLE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_PATH = r"\w+(?:\.(?:[\w-]+|\*))+"
_TAG = re.compile(
    rf"(?<![ \t])[ \t]*\{{\{{\s*describes\s+({_PATH}(?:\s*,\s*{_PATH})*)\s*(?:else\b([^{{}}]*))?\}}\}}"
)
_SENTENCE_END = re.compile(r"[.!?][*\")]*[ ]+|\n")


class Sentence(NamedTuple):
    """A stretch of a text, and the rules that it puts into words."""

    start: int
    end: int
    describes: tuple[tuple[str, ...], ...]  # Key paths, in which `*` is any key.
    otherwise: str | None  # What stands in its place once they change. None asks for generated wording.


def without_tags(source: str) -> tuple[str, list[Sentence]]:
    """The text as it prints, and the sentence that each `describes` tag followed."""
    text, sentences, done = "", list[Sentence](), 0
    for tag in _TAG.finditer(source):
        text += source[done : tag.start()]
        done = tag.end()
        start = _last_sentence(text, sentences[-1].end if sentences else 0)
        paths = tuple(tuple(path.strip().split(".")) for path in tag[1].split(","))
        sentences.append(Sentence(start, len(text), paths, None if tag[2] is None else tag[2].strip()))
    return text + source[done:], sentences


def _last_sentence(text: str, earliest: int) -> int:
    """Where it starts."""
    rest = _masked(text[earliest:])
    blank = len(rest) - len(rest.lstrip())
    return earliest + max([blank, *(end.end() for end in _SENTENCE_END.finditer(rest))])


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where each sentence starts and ends, without the space around it."""
    masked = _masked(text)
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(masked)), len(text)]
    pieces = ((start, masked[start:end]) for start, end in pairwise(cuts))
    return [
        (start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip()))
        for start, piece in pieces
        if piece.strip()
    ]


def _masked(text: str) -> str:
    """The text with its holes blotted out, since a full stop inside one ends nothing."""
    return HOLE.sub(lambda hole: "x" * len(hole[0]), text)


def replaced(text: str, wording: dict[Sentence, str]) -> str:
    """The text with these sentences in other words. One that has none goes, with its line if that is all."""
    for sentence in sorted(wording, reverse=True):
        before, after = text[: sentence.start], text[sentence.end :]
        words = wording[sentence].replace("{{", "{ {")
        if not words:
            starts_line = not before or before.endswith("\n")
            before, after = (before, after.lstrip()) if starts_line else (before.rstrip(" "), after)
        text = before + words + after
    return text
