"""PyYAML's pure parser, made to take all that libyaml does, and to parse no text twice."""

import hashlib
import pickle
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

PARSED = Path("/app/parsed")
"""The events of each built-in file, which are saved when the site is made."""
_LONGEST_REMEMBERED = 60_000  # A longer text is parsed only as far as it is read, so that limits stop it.
_BREAKS = "\r\n\x85\u2028\u2029"
_ENDS = f"\0 \t{_BREAKS}"
_WORD = re.compile(f"(?:[^{_ENDS}:]|:(?![{_ENDS}]))*")
_WORD_IN_BRACKETS = re.compile(rf"(?:[^{_ENDS}:,\[\]{{}}]|:(?![{_ENDS},\[\]{{}}]))*")
_SPACES, _BLANKS = re.compile(" *"), re.compile("[ \t]*")
_COMMENT = re.compile(f"#[^\0{_BREAKS}]*")
_DOCUMENT_MARK = re.compile(rf"(---|\.\.\.)[{_ENDS}]")
_BLOCK_HEAD = re.compile(r"[|>][-+\d]*[ \t]*")


class LibyamlsEqual(yaml.BaseLoader):
    """It takes a tab between words, and `?` within brackets, so that a file from the desktop opens here.

    Matching whole words also makes it quicker than PyYAML's own, which goes letter by letter.
    """

    buffer: Any
    pointer: int
    index: int
    column: int
    allow_simple_key: bool

    def _taken(self, pattern: re.Pattern[str]) -> str:
        """Moves past what a pattern matches, which is never a line's end."""
        found = pattern.match(self.buffer, self.pointer)
        text = found[0] if found else ""
        self.pointer += len(text)
        self.index += len(text)
        self.column += len(text)
        return text

    def scan_to_next_token(self) -> None:
        """A tab may part tokens, but never indent one."""
        scanner: Any = self
        if self.index == 0 and scanner.peek() == "\ufeff":
            scanner.forward()
        while True:
            self._taken(_BLANKS if self.flow_level or not self.allow_simple_key else _SPACES)
            if self.buffer[self.pointer] == "#":
                self._taken(_COMMENT)
            if self.buffer[self.pointer] not in _BREAKS:
                return
            scanner.scan_line_break()
            self.allow_simple_key = self.allow_simple_key or not self.flow_level

    def scan_plain(self) -> yaml.ScalarToken:
        """A value without quotes, which may run over several lines."""
        scanner: Any = self
        start = end = scanner.get_mark()
        text, gap, indent = "", "", self.indent + 1
        pattern = _WORD_IN_BRACKETS if self.flow_level else _WORD
        while self.buffer[self.pointer] != "#" and (word := self._taken(pattern)):
            self.allow_simple_key = False
            text, end = text + gap + word, scanner.get_mark()
            gap = self._gap(indent)
            if not gap or (not self.flow_level and self.column < indent):
                break
        return yaml.ScalarToken(text, True, start, end)

    def _gap(self, indent: int) -> str:
        """What the blanks and line ends before the next word stand for. Nothing, at a document's end."""
        scanner: Any = self
        blanks, breaks = self._taken(_BLANKS), []
        while self.buffer[self.pointer] in _BREAKS:
            breaks.append(scanner.scan_line_break())
            self.allow_simple_key = True
            if _DOCUMENT_MARK.match(self.buffer, self.pointer):
                return ""
            self._taken(_SPACES)
            if self.column >= indent:
                self._taken(_BLANKS)
        if breaks[:1] == ["\n"]:
            return "".join(breaks[1:]) or " "
        return "".join(breaks) or blanks

    def scan_block_scalar(self, style: str) -> Any:
        """Tabs may follow its `|` or `>`."""
        head = _BLOCK_HEAD.match(self.buffer, self.pointer)
        if head and "\t" in head[0]:
            self.buffer = self.buffer[: head.start()] + head[0].replace("\t", " ") + self.buffer[head.end() :]
        return super().scan_block_scalar(style)


class RememberingParser:
    """For `yaml_outline.PARSER`. One edit reads its file several times, and every game's files again."""

    def __init__(self, text: str) -> None:
        events = events_of(text) if len(text) <= _LONGEST_REMEMBERED else None
        self.get_event: Any = iter(events).__next__ if events else LibyamlsEqual(text).get_event


@lru_cache(maxsize=96)
def events_of(text: str) -> list[Any] | None:
    """None if the text has a fault, which its reader must then meet in its turn."""
    if saved_at(text).is_file():
        events: list[Any] = pickle.loads(saved_at(text).read_bytes())
        return events
    try:
        return list(yaml.parse(text, LibyamlsEqual))
    except yaml.YAMLError:
        return None


def saved_at(text: str) -> Path:
    """Where a text's events are, if it is that of a built-in file."""
    return PARSED / hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:20]
