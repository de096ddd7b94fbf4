"""Where the built-in templates are, and which games, themes and export formats come with aidgen."""

from importlib import import_module
from pathlib import Path

TEMPLATES = Path(import_module("aidgen.templates").__path__[0]).resolve()
GAME_FILE = "game.yaml"
FORMAT_PREFIX = "as_"


def games() -> dict[str, Path]:
    """Each built-in game's folder, by name."""
    return {file.parent.name: file.parent for file in sorted(TEMPLATES.glob(f"games/*/{GAME_FILE}"))}


def themes() -> dict[str, Path]:
    """Each built-in theme's file, by name."""
    return {file.stem: file for file in sorted(TEMPLATES.glob("themes/*.yaml"))}


def export_formats() -> list[str]:
    """The names that `--format` takes: one for each module `export/as_NAME.py`, none of which is imported."""
    files = (Path(__file__).parent.parent / "export").iterdir()
    modules = {file.stem for file in files if file.suffix in (".py", ".pyc")}
    return sorted(name.removeprefix(FORMAT_PREFIX) for name in modules if name.startswith(FORMAT_PREFIX))
