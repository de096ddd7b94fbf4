"""The actions on a ship's or a class's own keys."""

from pathlib import Path

from aidgen.files.edits.value_text import Editable
from aidgen.files.pictures import read_picture
from aidgen.files.workspace import MemoryWorkspace
from aidgen.files.writing import file_name
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.report import Report
from aidgen.fleet.ships import waivable
from aidgen.problems import COMMAND_LINE
from aidgen.studio.calls import action
from aidgen.studio.comments import loses_comments
from aidgen.studio.controls import as_written
from aidgen.studio.messages import Upload
from aidgen.studio.sharing import named_files
from aidgen.studio.ships.design import Design, edited_design
from aidgen.studio.ships.entries import take_out
from aidgen.studio.ships.placeholder import placeholder_of
from aidgen.studio.ships.renames import follow_player, forget_side_if_empty
from aidgen.studio.visit import Visit

PICTURES = "pictures"


@action
def set_field(visit: Visit, *, key: str, value: str | bool) -> None:
    """Sets a stat, or a key that every game's ships have."""
    design = edited_design(visit)
    written: Editable = as_written(design.checker.plain.get(key), value)
    if key == "tag" and "," in str(written):  # One for each copy.
        written = [tag.strip() for tag in str(written).split(",")]
    _write(design, key, "" if written is None and key == "name" else written, is_off=value is False)
    if design.entry:
        _follow_change(visit, design.entry, key, str(value))


def _write(design: Design, key: str, written: Editable, is_off: bool) -> None:
    if written is None and key not in design.class_data():
        _remove(design, key)
        return
    with design.editing() as ship:  # An empty value replaces the class's.
        ship.set(key, False if written is None and is_off else written)


def _follow_change(visit: Visit, entry: ShipEntry, key: str, value: str) -> None:
    """Changes whatever else goes with a ship's name, player or side."""
    if key == "name":
        visit.go(name=" ".join(value.split()))
    elif key == "player":
        follow_player(visit, entry.player, value, entry)
    elif key == "side" and value != entry.side:
        if blank := placeholder_of(visit, value):
            take_out(visit, [blank])
        forget_side_if_empty(visit, [entry])


def _remove(design: Design, key: str) -> None:
    """A key that has a comment stays, with no value, since an emptied field is mostly filled again."""
    visit = design.visit
    file = visit.written_at(design.data.place)
    saved = visit.content(file)
    with design.editing() as ship:
        before = ship.file.content
        ship.remove(key)
    if loses_comments(before, ship.file.content, str(file), visit.session.launch.encoding):
        visit.write(file, saved)
        with design.editing() as ship:
            ship.set(key, None)


@action
def inherit(visit: Visit, *, key: str) -> None:
    """Takes away a ship's own value, so that its class's applies."""
    with edited_design(visit).editing() as ship:
        ship.remove(key)
    visit.answer["focus"] = f"stat-{key}"


@action
def waive(visit: Visit, *, code: str, allowed: bool) -> None:
    """Lets a ship break a check, which its sheet then says; or holds it to the check again."""
    design = edited_design(visit)
    codes = [each for each in design.checker.waived(design.data, Report([])) if each != code]
    codes += [code] if allowed and code in waivable(design.rules) else []
    with design.editing() as ship:
        if codes or "waive" in design.class_data():
            ship.set("waive", codes)
        else:
            ship.remove("waive")


@action
def set_picture(visit: Visit, *, value: Upload) -> None:
    """Gives the ship a picture of its own."""
    design = edited_design(visit)
    name = kept_picture(visit, value, visit.written_at(design.data.place))
    with design.editing() as ship:
        ship.set("image", name)


def kept_picture(visit: Visit, upload: Upload, named_in: Path) -> str:
    """Copies a picture into the folder, and gives its name from a file. Raises `InputError` if it is none."""
    given = upload.path
    suffix = given.suffix.lower() if given.suffix.lower() in named_files.PICTURES else ".png"
    name = Path(file_name(given.stem) + suffix)
    read_picture(MemoryWorkspace({str(name): upload.content}), name, COMMAND_LINE)
    path = visit.add_file(named_in.parent / PICTURES / name, upload.content)
    return f"{PICTURES}/{path.name}"
