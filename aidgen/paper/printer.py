"""The printer's offset between the two sides of a sheet, as `aidgen calibrate` saves it."""

import os
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from aidgen.reading.models import Model, validated
from aidgen.reading.sizes import Size
from aidgen.reading.yaml_text import read_yaml
from aidgen.settings import Settings, read_offset
from aidgen.writing import write_files

FLIPS = ("long-edge", "short-edge")


class _Saved(Model):
    long_edge: Annotated[Size, BeforeValidator(read_offset)] | None = None
    short_edge: Annotated[Size, BeforeValidator(read_offset)] | None = None


def settings_file() -> Path:
    from platformdirs import user_config_path

    return (
        Path(os.environ.get("AIDGEN_CONFIG") or user_config_path("aidgen", appauthor=False)) / "printer.yaml"
    )


def saved_offsets() -> dict[str, Size]:
    """By flip. One that suits the long edge seldom suits the short, since the back is the other way up."""
    if not (file := settings_file()).exists():
        return {}
    saved = validated(_Saved, read_yaml(file))
    found = zip(FLIPS, (saved.long_edge, saved.short_edge), strict=True)
    return {flip: offset for flip, offset in found if offset is not None}


def offset_for(settings: Settings) -> Size:
    """How far to move the backs: as the options say, or else as saved."""
    if settings.backs not in FLIPS:
        return 0, 0
    return settings.offset if settings.offset is not None else saved_offsets().get(settings.backs, (0, 0))


def save_offset(offset: Size, flip: str | None = None) -> Path:
    """For one flip, keeping the other's; or for both, which also replaces a file that cannot be read."""
    offsets = saved_offsets() | {flip: offset} if flip else dict.fromkeys(FLIPS, offset)
    lines = ["# Millimetres right and down that the backs are moved. `aidgen calibrate` writes this file."]
    for name, (right, down) in sorted(offsets.items()):
        lines.append(f"{name.replace('-', '_')}: [{round(right, 3):g}, {round(down, 3):g}]")
    file = settings_file()
    return write_files(file.parent, [(file.name, "\n".join([*lines, ""]).encode())])[0]
