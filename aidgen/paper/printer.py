"""The printer's offset between the two sides of a sheet, as `aidgen calibrate` saves it."""

import os
from pathlib import Path

from aidgen.reading.sizes import Size
from aidgen.reading.yaml_text import read_yaml
from aidgen.settings import Settings
from aidgen.writing import write_files


def settings_file() -> Path:
    from platformdirs import user_config_path

    return (
        Path(os.environ.get("AIDGEN_CONFIG") or user_config_path("aidgen", appauthor=False)) / "printer.yaml"
    )


def offset_for(settings: Settings) -> Size:
    """How far to move the backs: as the options say, or else as saved."""
    if settings.backs not in ("long-edge", "short-edge"):
        return 0, 0
    if settings.offset is not None:
        return settings.offset
    file = settings_file()
    return (Settings.of(read_yaml(file)).offset if file.exists() else None) or (0, 0)


def save_offset(offset: Size) -> Path:
    file = settings_file()
    text = f"# Millimetres right and down that the backs are moved.\noffset: [{offset[0]:g}, {offset[1]:g}]\n"
    return write_files(file.parent, [(file.name, text.encode())])[0]
