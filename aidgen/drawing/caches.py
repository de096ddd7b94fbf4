"""The caches that let a large fleet's ships share their drawings, and that can be emptied together."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_emptiers: list[Callable[[], None]] = []


def drawing_cache(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` of this many results, which `forget_drawings` empties."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=size)(function)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


def forget_drawings() -> None:
    """Frees the layouts of earlier builds. What every build needs, such as fonts and styles, stays."""
    for empty in _emptiers:
        empty()
