"""Downloading and removing the fleets in the folder."""

from collections.abc import Sequence
from pathlib import Path

from aidgen.files.builtin import TEMPLATES
from aidgen.studio.calls import action
from aidgen.studio.sharing.named_files import (
    DATA,
    FONTS,
    PICTURES,
    TEMPLATE_FILES,
    is_fleet,
    with_named_files,
)
from aidgen.studio.sharing.zips import zipped
from aidgen.studio.ships.selection import gone
from aidgen.studio.visit import Visit


def files_of(visit: Visit, name: str) -> list[Path]:
    """A fleet's file, and then those in the folder that it needs."""
    file, workspace = visit.folder.path_of(name), visit.folder.workspace()
    if not workspace.is_file(file):
        raise gone("fleet")
    return with_named_files(workspace, [file], visit.folder.files())


def by_name(visit: Visit, files: Sequence[Path]) -> dict[str, bytes]:
    """Their contents, by their paths from the nearest folder that holds them all."""
    top = next(each for each in files[0].parents if all(file.is_relative_to(each) for file in files))
    return {file.relative_to(top).as_posix(): visit.folder.content(file) or b"" for file in files}


@action
def download(visit: Visit, *, name: str) -> None:
    """Gives one fleet: as its file if it needs no other, and otherwise as a zip."""
    files = files_of(visit, name)
    contents = _with_the_sites_rules(visit, files)
    if len(contents) == 1:
        visit.offer(files[0].name, contents[files[0].name])
    else:
        visit.offer(f"{files[0].stem}.zip", zipped(contents))


@action
def download_all(visit: Visit) -> None:
    """Gives every file in the folder, as a zip."""
    files = visit.folder.files()
    if not files:
        raise gone("fleet")
    visit.offer("fleets.zip", zipped(_with_the_sites_rules(visit, files)))


def _with_the_sites_rules(visit: Visit, files: Sequence[Path]) -> dict[str, bytes]:
    """A site's own game or house rules go beside each fleet, where aidgen on the desktop finds them."""
    contents, workspace = by_name(visit, files), visit.folder.workspace()
    homes = {
        Path(name).parent for name, file in zip(contents, files, strict=True) if is_fleet(workspace, file)
    }
    for name, built_in in visit.session.launch.own_rules.items():
        for home in sorted(homes):
            contents.setdefault((home / name).as_posix(), workspace.read_bytes(TEMPLATES / built_in))
    return contents


@action
def remove(visit: Visit, *, name: str) -> None:
    """Removes a fleet, with the pictures and fonts that nothing else uses. Rules and themes stay."""
    fleet, *named = files_of(visit, name)
    files = visit.folder.files()
    staying = [file for file in files if file != fleet and file.suffix.lower() in (*DATA, *TEMPLATE_FILES)]
    used = with_named_files(visit.folder.workspace(), staying, files)
    unused = [file for file in named if file not in used and file.suffix.lower() in (*PICTURES, *FONTS)]
    for file in (fleet, *unused):
        visit.write(file, None)
    visit.view = {"tab": "start"}
    visit.answer["notice"] = f"Removed {name}."
