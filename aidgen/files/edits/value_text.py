"""Values as a person would write them in YAML or JSON, with quotes only where they are needed."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from io import StringIO
from textwrap import indent
from typing import NamedTuple, TypeAlias

from yaml.emitter import Emitter, ScalarAnalysis

Editable: TypeAlias = (
    "str | int | float | Fraction | bool | Sequence[Editable] | Mapping[str, Editable] | None"
)
"""What an edit may be given."""
AsRead: TypeAlias = "str | list[AsRead] | dict[str, AsRead] | None"
"""What the readers make of it, in which a number or a switch is text."""

STEP = "  "
_ONE_LINE = 80  # The longest list or set of keys that is written in brackets by choice.
_MEANS_NOTHING = ("", "null", "~")
_BARE_IN_JSON = re.compile(r"true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?", re.ASCII)
_NEEDS_ESCAPES = re.compile(r'(?=.*["\\]).*')  # One line that reads better in single quotes.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


class Verbatim(str):
    """Text that is already YAML, such as an alias."""


class BlockText(NamedTuple):
    """A value after its `key:` or `-`: what goes on that line, and whole lines to go under it."""

    first: str
    rest: str = ""


def as_read(value: Editable) -> AsRead:
    """What a value will read back as."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {str(key): as_read(each) for key, each in value.items()}
    if isinstance(value, Sequence):
        return [as_read(each) for each in value]
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value)


def is_collection(value: Editable) -> bool:
    """Whether a value is a list or a set of keys."""
    return isinstance(value, Mapping | Sequence) and not isinstance(value, str)


def is_bare_in_json(text: str) -> bool:
    """Whether JSON can hold this text without quotes, as a number or a switch."""
    return bool(_BARE_IN_JSON.fullmatch(text))


def _analysed(text: str) -> ScalarAnalysis:
    """PyYAML's own account of how a text may be written, which suits its pure parser as well as libyaml."""
    return Emitter(StringIO(), allow_unicode=True).analyze_scalar(text)


def _fits_under_bar(text: str) -> bool:
    """Whether a text is lines that a `|` can head, with no blank one at either end."""
    return "\n" in text and text[0] != "\n" and not text.endswith("\n\n") and _analysed(text).allow_block


@dataclass(frozen=True)
class ValueWriter:
    """Writes for one file. `quotes_all` is for the rare spot where bare text would be misread."""

    codec: str = "utf-8"
    is_json: bool = False
    quotes_all: bool = False

    def inline(self, value: Editable, in_brackets: bool = True) -> str:
        """A value on one line."""
        if isinstance(value, str):
            return self._text(value, in_brackets)
        if isinstance(value, Mapping):
            pairs = (f"{self.key(key)}: {self.inline(each)}" for key, each in value.items())
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, Sequence):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if value is None:
            return "null"
        text = str(as_read(value))
        return text if is_bare_in_json(text) else self._text(text, in_brackets)

    def key(self, key: str, in_brackets: bool = True) -> str:
        """A key, without its colon."""
        return ValueWriter(self.codec, self.is_json)._text(str(key), in_brackets)

    def spread(self, value: Editable, step: str) -> str:
        """A value in brackets, with a line for each entry."""
        if not value or isinstance(value, str) or not isinstance(value, Mapping | Sequence):
            return self.inline(value)
        if isinstance(value, Mapping):
            entries = [f"{self.key(key)}: {self.spread(each, step)}" for key, each in value.items()]
        else:
            entries = [self.spread(each, step) for each in value]
        opening, closing = "{}" if isinstance(value, Mapping) else "[]"
        return "\n".join([opening, indent(",\n".join(entries), step), closing])

    def block(self, value: Editable, in_brackets: bool | None = None) -> BlockText:
        """A value in block style. By default, a short and flat collection goes in brackets."""
        if isinstance(value, str):
            return self._lines(value) or BlockText(self._text(value, in_brackets=False))
        if not value or not isinstance(value, Mapping | Sequence):
            return BlockText(self.inline(value, in_brackets=False))
        if self._is_short(value) if in_brackets is None else in_brackets:
            return BlockText(self.inline(value))
        if isinstance(value, Mapping):
            entries = [self.entry(str(key), each) for key, each in value.items()]
        else:
            entries = [self.entry(None, each) for each in value]
        return BlockText("", indent("".join(entries), STEP))

    def entry(self, key: str | None, value: Editable, in_brackets: bool | None = None) -> str:
        """The whole lines of a key and its value or, with no key, of a list's item."""
        first, rest = self.block(value, in_brackets)
        if key is None and not first:
            return "- " + rest.removeprefix(STEP)
        head = "-" if key is None else f"{self.key(key, in_brackets=False)}:"
        return f"{head} {first}\n{rest}" if first else f"{head}\n{rest}"

    def _is_short(self, value: Mapping[str, Editable] | Sequence[Editable]) -> bool:
        entries = value.values() if isinstance(value, Mapping) else value
        is_flat = not any(is_collection(each) or "\n" in str(each) for each in entries)
        return is_flat and len(self.inline(value)) <= _ONE_LINE

    def _lines(self, text: str) -> BlockText | None:
        """Text of several lines under a `|`, if it can be written so."""
        if self.quotes_all or not _fits_under_bar(text) or not self._is_writable(text):
            return None
        depth = str(len(STEP)) if text.startswith(" ") else ""
        lines = [STEP + line if line else "" for line in text.removesuffix("\n").split("\n")]
        return BlockText(f"|{depth}" if text.endswith("\n") else f"|{depth}-", "\n".join(lines) + "\n")

    def _text(self, text: str, in_brackets: bool) -> str:
        if isinstance(text, Verbatim):
            return text
        if self.is_json or self.quotes_all or text in _MEANS_NOTHING or not self._is_writable(text):
            return self._in_double_quotes(text)
        analysis = _analysed(text)
        if analysis.allow_flow_plain if in_brackets else analysis.allow_block_plain:
            return text
        if _NEEDS_ESCAPES.fullmatch(text) and analysis.allow_single_quoted:
            return "'" + text.replace("'", "''") + "'"
        return self._in_double_quotes(text)

    def _is_writable(self, text: str) -> bool:
        """Whether the file can hold these characters as they are."""
        return not _UNPRINTABLE.search(text) and text.encode(self.codec, "replace").decode(self.codec) == text

    def _in_double_quotes(self, text: str) -> str:
        written = json.dumps(text, ensure_ascii=False)  # YAML has all of JSON's escapes.
        return "".join(each if self._is_writable(each) else self._escaped(each) for each in written)

    def _escaped(self, character: str) -> str:
        if ord(character) <= 0xFFFF:
            return f"\\u{ord(character):04x}"
        return json.dumps(character)[1:-1] if self.is_json else f"\\U{ord(character):08x}"
