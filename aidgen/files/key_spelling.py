"""Finding a key in a user's file, which may write `ships` as `Ships`."""

from collections.abc import Iterable

from aidgen.files.scalars import fold


def spelt(written: Iterable[str], key: str) -> str:
    """The key as a file spells it, given the keys that it has. If it lacks the key, the key as it is."""
    return next((each for each in written if fold(each) == fold(key)), key)
