"""Finding a family by its name: a theme's own, or one that comes with aidgen."""

from collections.abc import Collection, Mapping
from functools import cache

from aidgen.drawing.items import Undrawable
from aidgen.drawing.silhouettes.family_file import ShipFamily
from aidgen.drawing.theme_file import ThemeFile
from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.files.validation import validated
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import suggestion

_FILE = builtin.TEMPLATES / "silhouettes.yaml"


def family_names(own: Mapping[str, ShipFamily] | None = None) -> list[str]:
    """The built-in families in the order in which sides take them, and then a theme's `own`."""
    return list(dict.fromkeys([*_written(), *(own or ())]))


def family_named(name: str, own: Mapping[str, ShipFamily] | None = None) -> ShipFamily:
    """A theme's `own` families come first. Raises `Undrawable` if there is none of this name."""
    for known, family in (own or {}).items():
        if fold(known) == fold(name):
            return family
    if fold(name) not in _written():
        hint = suggestion(name, family_names(own))
        raise Undrawable(message=f"unknown family of ships {name!r}", hint=hint, code="unknown-family")
    return _built_in(fold(name))


def family_of_side(turn: int, taken: Collection[str], theme: ThemeFile) -> str:
    """The name of the family whose turn it is, from 0. Those `taken` are left out while any other is free."""
    names = list(dict.fromkeys([*theme.side_families, *family_names(theme.families)]))
    unavailable = {fold(name) for name in taken}
    free = [name for name in names if fold(name) not in unavailable] or names
    return free[turn % len(free)]


@cache
def _written() -> Map:
    return parse_yaml(_FILE.read_text(encoding="utf-8"), _FILE.name)


@cache
def _built_in(name: str) -> ShipFamily:
    return validated(ShipFamily, _written()[name])
