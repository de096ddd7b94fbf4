"""What the next game's files are called."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from aidgen.files.workspace import Workspace
from aidgen.fleet.model import Fleet
from aidgen.problems import Place, refusal

SUFFIXES = (".yaml", ".yml")
_NUMBERED = re.compile(r"(.+)-([0-9]{1,6})")
_GAME_DIGITS = 2  # A longer number is taken for a year or for points, unless `next` wrote the file.


def next_paths(fleet: Fleet, output: Path | None) -> tuple[list[Path], list[Path]]:
    """A free path for each of the fleet's files, or just `output`; and those passed over as taken.

    An `output` that is a folder, or has no ending, takes a file for each. Raises `InputError` if it is taken.
    """
    workspace = fleet.rules.workspace
    if output and output.suffix and not workspace.is_folder(output):
        _check(output, workspace)
        return [output], []
    paths: list[Path] = []
    taken: list[Path] = []
    for source in fleet.sources:
        names = _later_names(source.path.stem, bool(fleet.follows))
        for path in ((output or source.path.parent) / name for name in names):
            if _is_there(path, workspace):
                taken.append(path)
            elif not _is_among(path, paths, workspace):
                paths.append(path)
                break
    return paths, taken


def _later_names(stem: str, is_numbered: bool) -> Iterator[str]:
    found = _NUMBERED.fullmatch(stem)
    name, last = found.groups() if found and (is_numbered or len(found[2]) <= _GAME_DIGITS) else (stem, "1")
    return (f"{name}-{number:0{len(last)}}.yaml" for number in count(int(last) + 1))


def _is_there(path: Path, workspace: Workspace) -> bool:
    return workspace.stamp(path) is not None or workspace.is_folder(path)


def _is_among(path: Path, paths: Sequence[Path], workspace: Workspace) -> bool:
    return str(workspace.real(path)).casefold() in (str(workspace.real(each)).casefold() for each in paths)


def _check(output: Path, workspace: Workspace) -> None:
    if output.suffix.lower() not in SUFFIXES:
        hint = f"call it {output.with_suffix(SUFFIXES[0]).name}"
        raise refusal(Place(str(output)), "wrong-value", "a fleet file's name ends in .yaml", hint)
    if _is_there(output, workspace):
        raise refusal(Place(str(output)), "file-exists", "this file is already there", "choose another name")
