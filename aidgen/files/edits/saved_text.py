"""A file's text for editing, which goes back into bytes just as it was saved."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from aidgen.files.text import saved_as

_LINE_END = re.compile(r"\r\n?|\n")


class Splice(NamedTuple):
    """New text in the place of that between two offsets."""

    start: int
    end: int
    text: str = ""


@dataclass(frozen=True)
class SavedText:
    """`text` is as the readers see it: with a plain newline after each line, and no byte-order mark."""

    text: str
    codec: str
    line_ends: tuple[str, ...]  # What each newline is in the file.
    usual_line_end: str
    head: str
    tail: str
    # Lines that the codec would write otherwise, since some have two ways to write one letter.
    odd_lines: dict[str, bytes]

    @classmethod
    def of(cls, content: bytes, file: str, encoding: str | None = None) -> "SavedText":
        """Decodes a file as the readers do. Raises `InputError` if they would."""
        whole, codec, _ = saved_as(content, file, encoding)
        body = whole.lstrip("\ufeff")
        head, tail = whole[: len(whole) - len(body)], "\x1a" if body.endswith("\x1a") else ""
        ends = tuple(_LINE_END.findall(body))
        usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
        odd_lines = {}
        if whole.encode(codec, errors="replace") != content:
            odd_lines = {line.decode(codec, errors="replace"): line for line in content.splitlines()}
        return cls(_LINE_END.sub("\n", body.removesuffix(tail)), codec, ends, usual, head, tail, odd_lines)

    def spliced(self, splices: Iterable[Splice]) -> "SavedText":
        """The text after these changes, which must not overlap. Those at one offset keep their order."""
        texts: list[str] = []
        ends: list[str] = []
        done = line = 0
        for start, end, new in sorted(splices, key=lambda splice: (splice.start, splice.end)):
            kept = self.text.count("\n", done, start)
            texts += (self.text[done:start], new)
            ends += (*self.line_ends[line : line + kept], *[self.usual_line_end] * new.count("\n"))
            done, line = end, line + kept + self.text.count("\n", start, end)
        return replace(
            self, text="".join(texts) + self.text[done:], line_ends=(*ends, *self.line_ends[line:])
        )

    def content(self) -> bytes:
        """The bytes to save."""
        lines = (self.head + self.text + self.tail).split("\n")
        ended = zip(lines, (*self.line_ends, ""), strict=True)
        if not self.odd_lines:
            return "".join(line + end for line, end in ended).encode(self.codec)
        return b"".join(
            (self.odd_lines.get(line) or line.encode(self.codec)) + end.encode() for line, end in ended
        )
