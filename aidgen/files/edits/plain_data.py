"""Edits on plain data: what an edited text must read back as, and which paths make no sense."""

from collections.abc import Callable
from typing import Any

from aidgen.files.edits.value_text import AsRead
from aidgen.problems import DataPath


class WrongPath(Exception):
    """Why a key path cannot be edited."""


def path_in_words(path: DataPath) -> str:
    """A key path as messages show it."""
    return " > ".join(map(str, path))


def value_at(data: AsRead, path: DataPath) -> AsRead:
    """The value at a path, which must be there."""
    value: Any = data
    for depth, step in enumerate(path, 1):
        if not _has(value, step):
            raise WrongPath(f"there is no {path_in_words(path[:depth])}")
        value = value[step]
    found: AsRead = value
    return found


def with_set(data: AsRead, path: DataPath, value: AsRead) -> AsRead:
    """A copy in which a path has this value."""
    return _changed(data, path, lambda holder, step: _put(holder, step, value))


def with_added(data: AsRead, path: DataPath, value: AsRead) -> AsRead:
    """A copy with a new key, or with a new item before the one that has its position."""

    def add(holder: Any, step: str | int) -> None:
        if isinstance(holder, list):
            holder.insert(int(step), value)
        elif step in holder:
            raise WrongPath(f"{path_in_words(path)} is there already")
        else:
            holder[step] = value

    return _changed(data, path, add)


def without(data: AsRead, path: DataPath) -> AsRead:
    """A copy that lacks the entry at a path."""
    value_at(data, path)
    return _changed(data, path, lambda holder, step: holder.pop(step))


def _has(holder: AsRead, step: str | int) -> bool:
    if isinstance(holder, list):
        return isinstance(step, int) and 0 <= step < len(holder)
    return isinstance(holder, dict) and step in holder


def _put(holder: Any, step: str | int, value: AsRead) -> None:
    if isinstance(holder, list) and step == len(holder):
        holder.append(value)
    else:
        holder[step] = value


def _changed(data: AsRead, path: DataPath, change: Callable[[Any, str | int], object]) -> AsRead:
    """Copies the holders along a path, making any that are missing or blank, and changes the last."""
    if not path:
        raise WrongPath("the path is empty")
    step, holder = path[0], _copy_for(data, path[0])
    if len(path) == 1:
        change(holder, step)
    else:
        _put(holder, step, _changed(holder[step] if _has(holder, step) else None, path[1:], change))
    changed: AsRead = holder
    return changed


def _copy_for(data: AsRead, step: str | int) -> Any:
    if data is None or data == "":
        data = {} if isinstance(step, str) else []
    if isinstance(step, str) and isinstance(data, dict):
        return dict(data)
    if isinstance(step, int) and isinstance(data, list) and 0 <= step <= len(data):
        return list(data)
    raise WrongPath(f"there is no place for {step!r} there")
