"""File names for the seats' packs."""

from collections.abc import Iterable

from aidgen.files.writing import file_name


def stems(names: Iterable[str]) -> list[str]:
    """One for each name, distinct even where letter case counts for nothing."""
    made: dict[str, str] = {}
    for name in names:
        stem = plain = f"pack-{file_name(name)}"
        number = 1
        while stem.upper() in made:
            number += 1
            stem = f"{plain}-{number}"
        made[stem.upper()] = stem
    return list(made.values())
