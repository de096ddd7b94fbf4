"""Game aids, printed from the rules that checked the ships: `build(load("fleet.yaml"))`."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from aidgen.api.roomy_stack import on_a_roomy_stack

if TYPE_CHECKING:
    from aidgen.api.building import Built, build
    from aidgen.api.loading import Checked, check, load
    from aidgen.api.next_game import next_game
    from aidgen.api.packs import Pack, render_pack, render_packs, write_pack
    from aidgen.api.printed_pieces import PrintedPieces
    from aidgen.api.rendering import printed_pieces, render
    from aidgen.campaign.outcomes import NextGame
    from aidgen.files.workspace import MemoryWorkspace
    from aidgen.files.writing import FolderChanges
    from aidgen.fleet.model import Fleet, Ship
    from aidgen.problems import InputError, Problem

__all__ = [
    "Built",
    "Checked",
    "Fleet",
    "FolderChanges",
    "InputError",
    "MemoryWorkspace",
    "NextGame",
    "Pack",
    "PrintedPieces",
    "Problem",
    "Ship",
    "build",
    "check",
    "load",
    "next_game",
    "printed_pieces",
    "render",
    "render_pack",
    "render_packs",
    "write_pack",
]

_HOMES = {
    "api.loading": ("Checked", "check", "load"),
    "api.building": ("Built", "build"),
    "api.rendering": ("printed_pieces", "render"),
    "api.printed_pieces": ("PrintedPieces",),
    "files.writing": ("FolderChanges",),
    "files.workspace": ("MemoryWorkspace",),
    "fleet.model": ("Fleet", "Ship"),
    "api.packs": ("Pack", "render_pack", "render_packs", "write_pack"),
    "api.next_game": ("next_game",),
    "campaign.outcomes": ("NextGame",),
    "problems": ("InputError", "Problem"),
}


def __getattr__(name: str) -> Any:
    """Imports a stage when it is first used, so that the command starts quickly."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(on_a_roomy_stack(partial(import_module, f"aidgen.{module}")), name)
    raise AttributeError(f"module 'aidgen' has no attribute {name!r}")
