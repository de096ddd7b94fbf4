"""The short tag that a ship's sheet, strip and tokens share."""

from collections.abc import Collection, Iterable
from itertools import count
from string import ascii_uppercase
from unicodedata import normalize

LONGEST = 6


class Tagger:
    """Gives each side a letter of its own, and its ships C1, C2..., stepping round tags that users set."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = {tag.casefold() for tag in taken}
        self.letters: dict[str, str] = {}
        self.numbers: dict[str, count[int]] = {}

    def next(self, side: str) -> str:
        if side not in self.letters:
            self.letters[side] = _letter(side, self.letters.values())
        letter = self.letters[side]
        tags = (f"{letter}{number}" for number in self.numbers.setdefault(letter, count(1)))
        return next(tag for tag in tags if tag.casefold() not in self.taken)


def _letter(side: str, used: Collection[str]) -> str:
    """The last word's initial comes first, since "Outer League" is the League."""
    side = normalize("NFKC", side)
    initials = [word[0] for word in reversed(side.upper().split())]
    wanted = [*initials, *side.upper(), "S", *ascii_uppercase]
    return next((letter for letter in wanted if letter.isupper() and letter not in used), "X")
