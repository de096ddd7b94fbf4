"""Lists of parts written in words, as in a spreadsheet's cell: `2x gun 3, rocket 2 ammo 4 "Old Faithful"`."""

import re
from collections.abc import Iterator, Mapping

from aidgen import limits
from aidgen.files.scalars import fold, number
from aidgen.files.validation import Mismatch
from aidgen.fleet.report import spellings
from aidgen.problems import quoted, suggestion
from aidgen.rules.schema.ships import Catalogue, ChoiceStat, NumberStat, PlainStat, SwitchStat, TextStat

NOTHING = ("", "none", "n/a", "nil")
_QUOTED = r"""(?<!\S)(?:"[^"]*"|“[^“”]*”|'[^']*'(?!\w)|‘[^‘’]*’(?!\w))"""
_ITEM = re.compile(rf"(?:{_QUOTED}|\([^()]*\)|[^,;\n])+")
_TIMES = re.compile(
    r"(?<![^\s(])(?:(\d+) ?[x×*](?=\s|$)|[x×*] ?(\d+)(?![^\s)]))|(?<=[^\W\d])×(\d+)", re.IGNORECASE
)
_TOKEN = re.compile(rf"{_QUOTED}|(?:(?<!\w)[-−+])?\d+(?:[./]\d+)?|[^\W\d_]+|[^\s\w():=,-]")
_FREE_TOKEN = re.compile(rf"{_QUOTED}|[^\s():=]+")  # Where the words are a name, Mk2 is one of them.

Words = tuple[str, ...]


def items_of(text: str) -> list[str]:
    return [item.strip() for item in _ITEM.findall(text) if item.strip().lower() not in NOTHING]


def _is_quoted(token: str) -> bool:
    return len(token) > 1 and token[0] in "\"“'‘" and token[-1] in "\"”'’"


def _phrases(known: Mapping[str, str]) -> list[tuple[Words, str]]:
    """Each spelling as words, the longest first."""
    phrases = [(tuple(_TOKEN.findall(spelling)), key) for spelling, key in known.items()]
    return sorted((phrase for phrase in phrases if phrase[0]), key=lambda phrase: -len(phrase[0]))


class Phrase:
    """One part's words. Each step takes those that it understands, and leaves blanks in their places."""

    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self.text, self.catalogue = text, catalogue
        self.given: dict[str, str] = {}
        self.stats: dict[str, PlainStat] = dict(catalogue.fields)
        self.words: list[str] = []
        for index, piece in enumerate(re.split(f"({_QUOTED})", text)):
            for times in () if index % 2 else _TIMES.findall(piece):
                self.give("count", "".join(times))
            piece = piece if index % 2 else _TIMES.sub(" ", piece)
            self.words += (_TOKEN if catalogue.types else _FREE_TOKEN).findall(piece)

    def read(self) -> dict[str, str]:
        """The keys that the part would have if it were written out. Raises `Mismatch`."""
        if len(self.words) > limits.NESTING:
            raise self.unclear("it has too many words")
        if self.catalogue.types:
            self.take_type()
        self.take_named()
        self.take_numbers()
        self.take_text()
        return self.given

    def unclear(self, why: str) -> Mismatch:
        fields = f"; it can have {', '.join(self.stats)}" if self.stats else ""
        hint = f'put a comma between parts, "quotes" round a name, and x2 for two{fields}'
        return Mismatch(f"cannot read {quoted(self.text)}: {why}", hint)

    def give(self, key: str, value: str) -> None:
        if key in self.given:
            raise self.unclear(f"it gives the {key} twice")
        self.given[key] = value

    def take(self, known: Mapping[str, str]) -> Iterator[tuple[int, int, str]]:
        """Takes each of these spellings from the words, and gives its start, its end and its key."""
        folded = tuple(map(fold, self.words))
        for phrase, key in _phrases(known):
            for start in range(len(folded)) if phrase[0] in folded else ():
                end = start + len(phrase)
                if folded[start:end] == phrase and all(self.words[start:end]):
                    self.words[start:end] = [""] * len(phrase)
                    yield start, end, key

    def take_type(self) -> None:
        types = self.catalogue.types
        found = next(self.take(spellings(types)), None)
        if found is None:
            name = " ".join(word for word in self.words if word.isalpha())
            raise Mismatch(
                f"{quoted(self.text)} names no known part", suggestion(name, types), "unknown-part"
            )
        self.given["type"] = found[2]
        self.stats |= types[found[2]].fields
        # "2 gun" could be two guns, or one gun of 2.
        if found[0] == 1 and self.is_number(0) and "count" not in self.stats and self.of_kind(NumberStat):
            raise self.unclear(f"write {self.words[0]}x for that many, or put the number after the word")

    def of_kind(self, kind: type) -> dict[str, PlainStat]:
        return {key: stat for key, stat in self.stats.items() if isinstance(stat, kind)}

    def is_number(self, index: int) -> bool:
        return 0 <= index < len(self.words) and number(self.words[index]) is not None

    def take_named(self) -> None:
        """Choices and switches name themselves. A number may have its field's name after it or before."""
        for key, stat in self.stats.items():
            if isinstance(stat, ChoiceStat):
                for _, _, choice in self.take(spellings(stat.choices)):
                    self.give(key, choice)
        numbers = self.of_kind(NumberStat)
        units = {fold(unit): key for key, stat in numbers.items() for unit in getattr(stat, "units", ())}
        named = self.stats if self.catalogue.types else numbers | self.of_kind(SwitchStat)
        for start, end, key in sorted(self.take(units | spellings(named)), reverse=True):
            if isinstance(self.stats[key], SwitchStat):
                self.give(key, "true")
            elif key in numbers:
                at = end if self.is_number(end) else start - 1
                if not self.is_number(at):
                    raise self.unclear(f"{key} has no number")
                self.give(key, self.words[at])
                self.words[at] = ""
            elif isinstance(self.stats[key], ChoiceStat) and key not in self.given:
                hint = f"choose from {', '.join(getattr(self.stats[key], 'choices', ()))}"
                raise Mismatch(f"{quoted(self.text)} names no known {key}", hint, "unknown-choice")

    def take_numbers(self) -> None:
        free = [key for key in self.of_kind(NumberStat) or ["count"] if key not in self.given]
        for index in filter(self.is_number, range(len(self.words))):
            if not free:
                raise self.unclear("it has too many numbers")
            self.given[free.pop(0)], self.words[index] = self.words[index], ""

    def take_text(self) -> None:
        texts = [word[1:-1] for word in self.words if _is_quoted(word)]
        loose = " ".join(word for word in self.words if word and not _is_quoted(word))
        if loose and self.catalogue.types:
            raise self.unclear(f"{quoted(loose)} means nothing here")
        texts, free = [loose, *texts] if loose else texts, list(self.of_kind(TextStat))
        if len(texts) > len(free):
            raise self.unclear(f"there is no place for {quoted(texts[-1])}")
        self.given.update(zip(free, texts, strict=False))
