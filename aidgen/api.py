"""Loading and checking, as the Python API and the commands both do it."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

from aidgen.fleet.loading import load_fleet
from aidgen.fleet.model import Fleet, Ship
from aidgen.problems import InputError, Problem, errors, stop_on_errors
from aidgen.settings import Settings

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Checked:
    ships: list[Ship]
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return not errors(self.problems)


def _examined(
    files: Sequence[StrPath],
    game: StrPath | None,
    variants: Sequence[StrPath],
    allow_illegal: bool,
    encoding: str | None,
) -> Fleet:
    paths, names = [Path(file) for file in files], [fspath(variant) for variant in variants]
    fleet = load_fleet(
        paths, fspath(game) if game else None, names, allow_illegal=allow_illegal, encoding=encoding
    )
    try:
        Settings.of(fleet.print)
    except InputError as error:
        fleet.problems += error.problems
    return fleet


def load(
    *files: StrPath,
    game: StrPath | None = None,
    variants: Sequence[StrPath] = (),
    allow_illegal: bool = False,
    encoding: str | None = None,
) -> Fleet:
    """The checked fleet that these files make. Raises `InputError` with every problem if any is an error."""
    fleet = _examined(files, game, variants, allow_illegal, encoding)
    stop_on_errors(fleet.problems)
    return fleet


def check(
    *files: StrPath,
    game: StrPath | None = None,
    variants: Sequence[StrPath] = (),
    allow_illegal: bool = False,
    encoding: str | None = None,
) -> Checked:
    """Every problem in these files, with the ships that could be read. Bad input does not raise."""
    try:
        fleet = _examined(files, game, variants, allow_illegal, encoding)
    except InputError as error:
        return Checked([], error.problems)
    return Checked(fleet.ships, fleet.problems)
