"""The name of a part that has no type, such as `Mk 2 torpedoes x6`: all that is not a number or a field."""

import re

from aidgen.fleet.phrase_words import ItemWords, Word

# A number after one of these, or before one of those, is part of a name: "Torpedo Mk 2", "88 mm shells".
_BEFORE_A_NAMES_NUMBER = frozenset(
    {"mk", "mark", "type", "class", "model", "mod", "series", "block", "pattern", "no", "nr", "#"}
)
_AFTER_A_NAMES_NUMBER = frozenset(
    {
        "mm",
        "cm",
        "in",
        "inch",
        "lb",
        "kg",
        "ton",
        "tonne",
        "kt",
        "kiloton",
        "megaton",
        "pdr",
        "pounder",
        "cal",
    }
)
_CUT = "\0"  # Stands where a word was taken. No user's text holds it.
_CUT_WITH_PUNCTUATION = re.compile(rf"(?<![ :=])(?: [-–—])?[ :=]*{_CUT}[{_CUT} :=]*(?:[-–—] )?")
_BRACKETS = re.compile(r"\([^()]*\)")


def name_in(item: ItemWords, leaving_out: list[Word]) -> str:
    """What is left of an item, as typed, less the punctuation that only set off a word that was taken."""
    text = " ".join(item.without([*item.taken(), *leaving_out], _CUT).split())
    text = _CUT_WITH_PUNCTUATION.sub(_CUT, text)
    text = text.replace(f"({_CUT})", _CUT).replace(f"({_CUT}", "(").replace(f"{_CUT})", ")")
    return " ".join(_CUT_WITH_PUNCTUATION.sub(" ", text).split())


def is_marked_as_name(index: int, item: ItemWords) -> bool:
    """Whether the word beside a number says that it belongs to the name."""
    left = item.left()
    before, after = _bare(left.get(index - 1)), _bare(left.get(index + 1))
    return before in _BEFORE_A_NAMES_NUMBER or after in _AFTER_A_NAMES_NUMBER


def lies_within_name(number: Word, item: ItemWords) -> bool:
    """Whether a number has words of the name on both sides, or shares brackets with one."""
    starts = [word.start for word in item.left().values() if _is_of_name(word)]
    if starts and starts[0] < number.start < starts[-1]:
        return True
    for brackets in _BRACKETS.finditer(item.text):
        inside = range(*brackets.span())
        if number.start in inside and any(start in inside for start in starts):
            return True
    return False


def _is_of_name(word: Word) -> bool:
    return not word.is_number and not word.is_quoted and any(map(str.isalnum, word.text))


def _bare(word: Word | None) -> str:
    return word.text.lower().strip(".[]") if word else ""
