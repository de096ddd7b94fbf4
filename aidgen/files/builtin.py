"""Where the built-in templates are, and which games and themes they hold."""

from importlib import import_module
from pathlib import Path

TEMPLATES = Path(import_module("aidgen.templates").__path__[0]).resolve()
GAME_FILE = "game.yaml"


def games() -> dict[str, Path]:
    """Each built-in game's folder, by name."""
    return {file.parent.name: file.parent for file in sorted(TEMPLATES.glob(f"games/*/{GAME_FILE}"))}


def themes() -> dict[str, Path]:
    return {file.stem: file for file in sorted(TEMPLATES.glob("themes/*.yaml"))}
