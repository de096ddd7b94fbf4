"""Putting one name for another in running text, with the capital, the plural and the article that fit."""

import re
from collections.abc import Callable, Iterable

from aidgen.formulas.sentences import HOLE

_VOWELS = "aeiouAEIOU"
_LONGEST_NAME = 60


def bare_name(name: str) -> str:
    """The words of a name, such as "Beam" in `Beam {{ rating }}`. Empty if a hole stands between words."""
    between_holes = HOLE.split(name)[::2]
    pieces = [each.removeprefix("'s ").strip(" -") for each in between_holes if any(map(str.isalpha, each))]
    return " ".join(pieces[0].split()) if len(pieces) == 1 else ""


def stem(name: str) -> str:
    """What a name has in common with its plural, in any case and with or without hyphens."""
    return _singular(name).casefold().replace("-", " ")


def _singular(name: str) -> str:
    if len(name) > 4 and name.endswith("ies"):
        return name[:-3] + "y"
    if name.endswith(("xes", "ches", "shes", "sses", "does")):
        return name[:-2]
    return name[:-1] if len(name) > 3 and name.endswith("s") and not name.endswith(("ss", "us")) else name


def _plural(name: str) -> str:
    if _singular(name) != name or name.endswith("ed"):
        return name
    if name.endswith("y") and name[-2:-1] not in _VOWELS:
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh", "do")) else "s")


class NameFinder:
    """Finds any of some names as whole words, the longest first."""

    def __init__(self, names: Iterable[str]) -> None:
        spellings = {
            spelling: stem(name)
            for name in names
            if 1 < len(name) <= _LONGEST_NAME
            for spelling in (name, _singular(name), _plural(_singular(name)))
        }
        self._stems = {_folded(spelling): found for spelling, found in spellings.items()}
        either = "|".join(map(_pattern, sorted(spellings, key=len, reverse=True))) or "(?!)"
        self._names = re.compile(rf"(?P<article>\b[Aa]n? )?(?<!\w)(?P<name>{either})(?!\w)")

    def has_any(self, source: str) -> bool:
        """A quick test, which may also find one in a formula or within a longer word."""
        folded = _folded(source)
        return any(found.removesuffix("y") in folded for found in self._stems.values())

    def swapped(self, words: str, swap_for: Callable[[str], tuple[str, str] | None]) -> str:
        """The words with names replaced. `swap_for(stem)` gives the old name and the new, or None."""

        def swap(found: re.Match[str]) -> str:
            names = swap_for(self._stems.get(_folded(found["name"]), ""))
            if names is None:
                return found[0]
            new = _in_the_form_of(found["name"], *names)
            return new if not found["article"] else f"{_article(found['article'], new)} {new}"

        return self._names.sub(swap, words)


def _folded(words: str) -> str:
    return " ".join(words.casefold().replace("-", " ").split())


def _pattern(name: str) -> str:
    """A name in capitals is found only so, or "AS" would be every "as"."""
    words = "[ -]".join(map(re.escape, re.split("[ -]", name)))
    return words if name.removesuffix("s").isupper() else f"(?i:{words})"


def _in_the_form_of(found: str, old: str, new: str) -> str:
    """The new name with the number and the capital of the words found: "dents" gives "scratches"."""
    if _folded(found) != _folded(old):
        new = _singular(new) if _folded(found) == stem(old) else _plural(new)
    if found[0].isupper() and (found[1:] == found[1:].lower() or not found.isupper()):
        return new[0].upper() + new[1:]
    has_own_capitals = new[1:] != new[1:].lower()
    return new.lower() if found[0].islower() and not has_own_capitals else new


def _article(old: str, name: str) -> str:
    """The "a" or "an" for a name, with the old article's capital."""
    return old[0] + ("n" if name[0] in _VOWELS else "")
