"""Making a list of moves in one folder: all of them, or none.

New files wait in a work folder, and the files that they replace go there. The list is saved in it before the
first move and removed after the last, so that after a kill the next run can make the moves that are left.
"""

import errno
import json
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from aidgen.files.output.interrupts import uninterrupted
from aidgen.files.output.record import digest_at, is_hidden_by_others, small_file, stays_inside

WORK = ".aidgen-work"
_MOVES = f"{WORK}/moves.json"


class Move(NamedTuple):
    """Both ends are paths from the folder. Nothing may be at the target."""

    source: str
    target: str
    digest: str  # Of the file that is moved, so that one saved after a kill is left alone.


@contextmanager
def work_folder(folder: Path) -> Iterator[None]:
    """Makes `WORK` in the folder, and clears it away unless moves are left to make."""
    try:
        # Not a temporary folder: on Windows, files from one of those stay closed to other accounts.
        (folder / WORK).mkdir(parents=True)
        yield
    finally:
        with uninterrupted():
            if not lexists(folder / _MOVES):
                shutil.rmtree(folder / WORK, ignore_errors=True)


def swap(folder: Path, moves: Sequence[Move]) -> None:
    """Makes the moves. If one fails, as when a viewer has locked a file, it undoes the others."""
    draft = folder / f"{_MOVES}.draft"
    draft.write_bytes(json.dumps(moves).encode())
    with uninterrupted():
        try:
            draft.rename(folder / _MOVES)
            for move in moves:
                _move(folder / move.source, folder / move.target)
        except BaseException:
            _undo(folder, moves)
            _finish(folder, moves)
            raise
        _finish(folder, moves)


def finish_killed_swap(folder: Path, is_input: Callable[[Path], bool]) -> list[Move]:
    """Makes the moves that a killed run left, and clears its work folder. Gives those that stand made."""
    work = folder / WORK
    if not lexists(work):
        return []
    if not (work.is_dir() and stays_inside(folder, _MOVES)):
        work.unlink()
        return []
    moves = _saved_moves(folder)
    with uninterrupted():
        for move in moves:
            source, target = folder / move.source, folder / move.target
            if _is_safe(folder, move) and not lexists(target) and not is_input(source):
                _move(source, target)
        _finish(folder, moves)
        made = [move for move in moves if _is_at(folder, move.target, move.digest)]
        shutil.rmtree(work)
    return made


def _saved_moves(folder: Path) -> list[Move]:
    try:
        moves = TypeAdapter(list[Move]).validate_python(json.loads(small_file(folder / _MOVES)))
    except (ValueError, RecursionError):
        return []
    return [move for move in moves if _is_inside(folder, move)]


def _is_inside(folder: Path, move: Move) -> bool:
    ends = (move.source, move.target)
    return all(stays_inside(folder, name) and not is_hidden_by_others(name) for name in ends)


def _is_safe(folder: Path, move: Move) -> bool:
    """Asked just before each move, since an earlier one may have put a link on its path."""
    return _is_inside(folder, move) and _is_at(folder, move.source, move.digest)


def _is_at(folder: Path, name: str, digest: str) -> bool:
    return lexists(folder / name) and digest_at(folder / name) == digest


def _move(source: Path, target: Path) -> None:
    if lexists(target):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
    target.parent.mkdir(parents=True, exist_ok=True)
    source.rename(target)


def _undo(folder: Path, moves: Sequence[Move]) -> None:
    for move in reversed(moves):
        source, target = folder / move.source, folder / move.target
        if lexists(target) and not lexists(source):
            target.rename(source)


def _finish(folder: Path, moves: Sequence[Move]) -> None:
    """Removes the folders that the moves have left empty, and then the list."""
    ends = (name for move in moves for name in (move.source, move.target))
    inner = {parent for name in ends for parent in Path(name).parents[:-1]}
    for parent in sorted(inner, reverse=True):
        if stays_inside(folder, parent.as_posix()):
            with suppress(OSError):
                (folder / parent).rmdir()
    with suppress(FileNotFoundError):
        (folder / _MOVES).unlink()
