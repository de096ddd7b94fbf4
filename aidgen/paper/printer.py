"""The printer's offset between the two sides of a sheet, as `aidgen calibrate` saves it."""

from typing import Annotated

from pydantic import BeforeValidator

from aidgen.files.print_lengths import read_offset
from aidgen.files.sizes import Size
from aidgen.files.validation import Model, validated
from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.files.writing import FolderChanges, loose_files, write_output
from aidgen.files.yaml_text import read_yaml
from aidgen.print_options import PrintOptions

FILE = "printer.yaml"
FLIPS = ("long-edge", "short-edge")


class _Saved(Model):
    long_edge: Annotated[Size, BeforeValidator(read_offset)] | None = None
    short_edge: Annotated[Size, BeforeValidator(read_offset)] | None = None


def saved_offsets(workspace: Workspace) -> dict[str, Size]:
    """By flip. One that suits the long edge seldom suits the short, since the back is the other way up."""
    folder = workspace.settings_folder()
    if folder is None or not workspace.is_file(folder / FILE):
        return {}
    saved = validated(_Saved, read_yaml(workspace, folder / FILE))
    found = zip(FLIPS, (saved.long_edge, saved.short_edge), strict=True)
    return {flip: offset for flip, offset in found if offset is not None}


def offset_for(workspace: Workspace, settings: PrintOptions) -> Size:
    """How far to move the backs: as the options say, or else as saved."""
    if settings.backs not in FLIPS:
        return 0, 0
    return (
        settings.offset
        if settings.offset is not None
        else saved_offsets(workspace).get(settings.backs, (0, 0))
    )


def printer_advice(workspace: Workspace, settings: PrintOptions) -> str:
    """How to set the printer for these options, in two lines."""
    if settings.backs == "none":
        sides = "Print on one side."
    elif settings.backs == "fold":
        sides = "Print on one side. Fold cards and tokens on the dashed line, glue, and then cut."
    else:
        sides = f"Print cards and tokens on both sides, flipping on the {settings.backs.replace('-', ' ')}."
    right, down = offset_for(workspace, settings)
    moved = f" Backs are moved {right:g} mm right and {down:g} mm down." if right or down else ""
    return (
        f'Printer: {settings.paper_name} paper, at 100% or "Actual size", never "Fit to page".\n'
        f"{sides}{moved} The ruler on each page should measure 50 mm."
    )


def save_offset(workspace: DiskWorkspace, offset: Size, flip: str | None = None) -> FolderChanges:
    """Saves it for one flip, keeping the other's; or for both, which needs no readable earlier file."""
    offsets = saved_offsets(workspace) | {flip: offset} if flip else dict.fromkeys(FLIPS, offset)
    lines = ["# Millimetres right and down that the backs are moved. `aidgen calibrate` writes this file."]
    for name, (right, down) in sorted(offsets.items()):
        lines.append(f"{name.replace('-', '_')}: [{round(right, 3):g}, {round(down, 3):g}]")
    content = "\n".join([*lines, ""]).encode()
    return write_output(workspace.settings_folder(), loose_files([(FILE, content)]))
