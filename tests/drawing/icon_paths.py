"""Writes the built-in icons as paths: `python -m tests.drawing.icon_paths`."""

import json

from aidgen.drawing.icons import ICON_PATHS
from aidgen.drawing.svg_paths import paths_of

ICONS = ICON_PATHS.with_name("icons")


def paths_by_name():
    files = sorted(ICONS.glob("*.svg"), key=lambda file: file.stem)
    return {file.stem: paths_of(file.read_text(encoding="utf-8"), curves_per_turn=4) for file in files}


if __name__ == "__main__":
    lines = (f"{name} {json.dumps(paths, separators=',:')}\n" for name, paths in paths_by_name().items())
    ICON_PATHS.write_text("".join(lines), encoding="utf-8", newline="\n")
