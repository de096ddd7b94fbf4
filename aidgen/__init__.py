"""Game aids, printed from the rules that checked the ships: `build(load("fleet.yaml"))`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from aidgen.api import Checked, check, load
    from aidgen.building import Built, build
    from aidgen.fleet.model import Fleet, Ship
    from aidgen.handout.pack import Pack, write_pack
    from aidgen.problems import InputError, Problem

__all__ = [
    "Built",
    "Checked",
    "Fleet",
    "InputError",
    "Pack",
    "Problem",
    "Ship",
    "build",
    "check",
    "load",
    "write_pack",
]

_HOMES = {
    "api": ("Checked", "check", "load"),
    "building": ("Built", "build"),
    "fleet.model": ("Fleet", "Ship"),
    "handout.pack": ("Pack", "write_pack"),
    "problems": ("InputError", "Problem"),
}


def __getattr__(name: str) -> Any:
    """Imports a stage when it is first used, so that the command starts quickly."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"aidgen.{module}"), name)
    raise AttributeError(f"module 'aidgen' has no attribute {name!r}")
