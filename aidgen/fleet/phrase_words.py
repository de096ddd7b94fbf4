"""Cutting a list of parts into items, and one item into words."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from aidgen.files.scalars import fold, number

NOTHING = ("", "none", "n/a", "nil")
# `re` compiles these when they are first used, which for most fleet files is never.
# Between straight double quotes, "" stands for one.
_QUOTED = r"""(?<![^\s\[])(?:"(?:[^"]|"")*"|“[^“”]*”|'[^']*'(?!\w)|‘[^‘’]*’(?!\w))"""
_QUOTED_OR_BRACKET = rf"{_QUOTED}|[][]"
_ITEM = rf"(?:{_QUOTED}|\([^()]*\)|[^,;\n])+"
_TIMES = r"(?<![^\s(])(?:\d+ ?[x×*](?=\s|$)|[x×*] ?\d+(?![^\s)]))|(?<=[^\W\d])×\d+"
_QUOTED_OR_TIMES = rf"(?i){_QUOTED}|(?P<times>{_TIMES})"
_WORD = rf"{_QUOTED}|(?:(?<!\w)[-−+])?\d+(?:[./]\d+)?|[^\W\d_]+|[^\s\w():=,-]"
_NAME_WORD = rf"{_QUOTED}|[^\s():=]+"  # Where the words are a name, Mk2 and B-52 are each one.


def items_of(text: str) -> list[str]:
    """The parts of a list in words. A comma within quotes or brackets does not end one."""
    masked = text
    for start, end in bracketed(text):
        masked = masked[:start] + "_" * (end - start) + masked[end:]
    items = (text[found.start() : found.end()].strip() for found in re.finditer(_ITEM, masked))
    return [item for item in items if item.lower() not in NOTHING]


def bracketed(text: str) -> list[tuple[int, int]]:
    """Where each outermost pair of square brackets starts and ends. They hold a list within a part."""
    spans: list[tuple[int, int]] = []
    opened: list[int] = []
    for found in re.finditer(_QUOTED_OR_BRACKET, text) if "[" in text else ():
        if found[0] == "[":
            opened.append(found.start())
        elif found[0] == "]" and opened:
            start = opened.pop()
            spans += [] if opened else [(start, found.end())]
    return spans


def words_of(text: str) -> list[str]:
    """The words of a list that is written as one text, without the quotes that any has."""
    words = (Word(item, 0, len(item)) for item in items_of(text))
    return [word.unquoted if word.is_quoted else word.text for word in words]


def in_quotes(text: str) -> str:
    """A text as a part in words holds it, so that none of it is read as anything else."""
    return '"' + text.replace('"', '""') + '"'


class Word(NamedTuple):
    """A word, a number or a quoted text, with where it lies in its item."""

    text: str
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        """Whether it is a number and nothing else."""
        return number(self.text) is not None

    @property
    def is_quoted(self) -> bool:
        """Whether it is a text in quotes."""
        return len(self.text) > 1 and self.text[0] in "\"“'‘" and self.text[-1] in "\"”'’"

    @property
    def unquoted(self) -> str:
        """What lies between the quotes of a quoted text."""
        inside = self.text[1:-1]
        return inside.replace('""', '"') if self.text[0] == '"' else inside


class Spelling(NamedTuple):
    """Some words of an item that mean a key: those from `first` up to but not including `stop`."""

    first: int
    stop: int
    key: str


class ItemWords:
    """The words of one item, and which of them have been understood and so taken."""

    def __init__(self, text: str, is_name: bool) -> None:
        self.text = text
        self.counts = [_word(found) for found in re.finditer(_QUOTED_OR_TIMES, text) if found["times"]]
        """Each `x2` or `2x`. They are not among the words."""
        rest = self.without(self.counts, " ")
        self.words = [_word(found) for found in re.finditer(_NAME_WORD if is_name else _WORD, rest)]
        self._taken: set[int] = set()

    def without(self, words: list[Word], filler: str) -> str:
        """The item's text with each letter of these words replaced."""
        letters = list(self.text)
        for word in words:
            letters[word.start : word.end] = [filler] * (word.end - word.start)
        return "".join(letters)

    def left(self) -> dict[int, Word]:
        """The words that are not yet taken, by their index."""
        return {index: word for index, word in enumerate(self.words) if index not in self._taken}

    def taken(self) -> list[Word]:
        """The words that are taken, with the counts."""
        return [*self.counts, *(self.words[index] for index in self._taken)]

    def take(self, index: int) -> str:
        """Takes one word, and gives its text."""
        self._taken.add(index)
        return self.words[index].text

    def put_back(self, spelling: Spelling) -> None:
        """Leaves words to be understood some other way."""
        self._taken.difference_update(range(spelling.first, spelling.stop))

    def take_spellings(self, known: Mapping[str, str]) -> Iterator[Spelling]:
        """Takes each of these folded spellings from the words, the longest first."""
        folded = [fold(word.text) for word in self.words]
        wanted = [(re.findall(_WORD, spelling), key) for spelling, key in known.items()]
        for words, key in sorted(wanted, key=lambda each: -len(each[0])):
            if not words or words[0] not in folded:
                continue
            for first in range(len(folded)):
                indexes = range(first, first + len(words))
                if folded[first : indexes.stop] == words and self._taken.isdisjoint(indexes):
                    self._taken.update(indexes)
                    yield Spelling(first, indexes.stop, key)


def _word(found: re.Match[str]) -> Word:
    return Word(found[0], *found.span())
