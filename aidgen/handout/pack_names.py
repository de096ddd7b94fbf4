"""File names for the seats' packs."""

from collections.abc import Iterable
from itertools import count

from aidgen.files.writing import file_name


def stems(names: Iterable[str]) -> list[str]:
    """One for each name, distinct even where letter case counts for nothing."""
    made: dict[str, str] = {}
    for name in names:
        tries = (f"pack-{file_name(name)}" + f"-{number}" * (number > 1) for number in count(1))
        stem = next(each for each in tries if each.upper() not in made)
        made[stem.upper()] = stem
    return list(made.values())
