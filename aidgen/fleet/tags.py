"""The short tag that a ship's sheet, strip and tokens share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from string import ascii_uppercase
from unicodedata import normalize

LONGEST = 6
_ABBREVIATION = re.compile(r"[(\[]([^\W\d_]{2,6})[)\]]")


class Tagger:
    """Gives each side a letter of its own, and its ships C1, C2..., stepping round tags that users set."""

    def __init__(self, sides: Sequence[str], taken: Iterable[str]) -> None:
        self.taken = {tag.casefold() for tag in taken}
        self.letters: dict[str, str] = {}
        self._tags: dict[str, Iterator[str]] = {}  # Those that are left, for each letter.
        self._sides_with_word: Counter[str] = Counter()
        for side in sides:
            self._sides_with_word.update(set(_words(side)))
        self._first_letters = {_words(side)[0][0] for side in sides if side}

    def next(self, side: str) -> str:
        """The tag of this side's next ship."""
        if side not in self.letters:
            free = (letter for letter in self._wanted(side) if letter.isupper() and letter not in self._tags)
            letter = self.letters[side] = next(free, "X")
            tags = (f"{letter}{number}" for number in count(1))
            self._tags.setdefault(letter, (tag for tag in tags if tag.casefold() not in self.taken))
        return next(self._tags[self.letters[side]])

    def _wanted(self, side: str) -> list[str]:
        """Letters, the best first. The last word leads, since "Outer League" is the League."""
        words = _words(side)
        initials = [word[0] for word in reversed(words)]
        telling = [word[0] for word in reversed(words) if self._tells_apart(word, words[0])]
        # "Free Rim (FRN) Escorts" says how it is shortened, where "Pirates (NPC)" does not.
        shortened = [found[0].upper() for found in _ABBREVIATION.findall(side) if found.isupper()]
        stated = [letter for letter in shortened if letter in initials]
        return [*stated, *telling, *initials, *" ".join(words), "S", *ascii_uppercase]

    def _tells_apart(self, word: str, first_word: str) -> bool:
        """Not if another side has the word too, as with "Fleet", or starts with its letter."""
        starts_another = word[0] in self._first_letters and word[0] != first_word[0]
        return self._sides_with_word[word] == 1 and not starts_another


def _words(side: str) -> list[str]:
    return normalize("NFKC", side).upper().split()
