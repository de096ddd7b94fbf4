"""Finding things in another tool's file by a path of keys, such as `hull.points`."""

from collections.abc import Iterator
from typing import NamedTuple

from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.problems import Place


class FoundValue(NamedTuple):
    """Something in a file, with where it is written and the set of keys that holds it."""

    value: object
    place: Place
    holder: Map | None = None


def found_in(data: Map | Seq, path: str) -> Iterator[FoundValue]:
    """Everything at a path, stepping through any lists on the way. The path `.` is the data itself."""
    return _found_at(FoundValue(data, data.place), path)


def texts_in(data: object, path: str) -> Iterator[str]:
    """The texts at a path. Whatever is not a set of keys has none."""
    if isinstance(data, Map):
        yield from (found.value for found in found_in(data, path) if isinstance(found.value, str))


def _found_at(start: FoundValue, path: str) -> Iterator[FoundValue]:
    step, _, rest = path.partition(".")
    if isinstance(start.value, Seq):
        for item, place in start.value.placed():
            yield from _found_at(FoundValue(item, place, start.holder), path)
    elif not step:
        yield start
    elif isinstance(start.value, Map):
        for key, value in start.value.items():
            if fold(key) == fold(step):
                yield from _found_at(FoundValue(value, start.value.at(key), start.value), rest)
