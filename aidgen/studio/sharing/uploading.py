"""Bringing in a zip or several files. Nothing that is in the folder is ever replaced."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from aidgen.files.workspace import MemoryWorkspace
from aidgen.files.writing import file_name
from aidgen.problems import COMMAND_LINE, counted, refusal
from aidgen.studio.calls import action
from aidgen.studio.messages import Upload
from aidgen.studio.sharing.named_files import DATA, is_fleet
from aidgen.studio.sharing.zips import MOST_BYTES, MOST_FILES, too_much, unzipped
from aidgen.studio.start import importing
from aidgen.studio.start.folder_contents import top_lines
from aidgen.studio.visit import Visit


@action
def dropped(visit: Visit, *, value: list[Upload]) -> None:
    """Takes whatever was dropped on the start screen."""
    if len(value) == 1 and not _is_zip(value[0]):
        importing.dropped(visit, value=value[0])
        return
    files: dict[str, bytes] = {}
    for each in value:
        given = unzipped(each.content, each.name) if _is_zip(each) else {each.name: each.content}
        if clash := next((name for name in given if files.get(name, given[name]) != given[name]), None):
            raise refusal(COMMAND_LINE, "same-name", f"two of these are called {clash}", "bring them in turn")
        files |= given
        if len(files) > MOST_FILES or sum(map(len, files.values())) > MOST_BYTES:
            raise too_much("that")
    take_in(visit, files)


def _is_zip(upload: Upload) -> bool:
    return upload.name.lower().endswith(".zip")


def fleets_among(files: Mapping[str, bytes]) -> list[str]:
    """The names of the fleet files, but for those that come with a game."""
    workspace = MemoryWorkspace(files)
    own = (name for name in files if Path(name).parent.name != "starter" and not _is_example(name, files))
    return [name for name in own if is_fleet(workspace, Path(name))]


def _is_example(name: str, files: Mapping[str, bytes]) -> bool:
    return Path(name).name == "example.yaml" and Path(name).with_name("game.yaml").as_posix() in files


def take_in(visit: Visit, given: Mapping[str, bytes]) -> None:
    """Saves files that may name one another, and opens their fleet if there is just one.

    If any name is taken by another file, they all go in a new folder, where their names still hold.
    """
    files = _without_the_sites_rules(visit, given)
    if not files:
        raise refusal(COMMAND_LINE, "no-files", "there are no files in that")
    fleets, home = fleets_among(files), ""
    if any(_is_taken(visit, name, files) for name in files):
        wanted = file_name(Path(fleets[0]).stem) if len(fleets) == 1 else "uploaded"
        home = f"{visit.folder.free_path(visit.folder.root / wanted).name}/"
    for name, content in files.items():
        visit.write(visit.folder.path_of(home + name), content)
    visit.view = {"fleet": home + fleets[0], "tab": "ships"} if len(fleets) == 1 else {"tab": "start"}
    visit.answer["notice"] = _outcome(visit, home)


def _outcome(visit: Visit, home: str) -> str:
    new = sum(change.before != change.after for change in visit.changes.values())
    if home:
        return f"You had other files of the same names, so these are in {home[:-1]}."
    return f"Brought in {counted(new, 'file')}." if new else "You had all of that already."


def _without_the_sites_rules(visit: Visit, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A download holds them for the desktop. The site has its own, which may be newer.

    They stay for a fleet that names its game by a path. So do pictures, which a fleet may use too.
    """
    launch, workspace = visit.session.launch, MemoryWorkspace(files)
    spare: set[str] = set()
    needed: set[str] = set()
    for fleet in fleets_among(files):
        is_of_the_site = top_lines(workspace, Path(fleet), "game").get("game") in launch.games
        beside = (str(PurePosixPath(fleet).parent / name) for name in launch.own_rules)
        (spare if is_of_the_site else needed).update(beside)
    ours = {name for name in spare - needed if name.endswith(DATA)}
    return {str(PurePosixPath(name)): content for name, content in files.items() if name not in ours}


def _is_taken(visit: Visit, name: str, files: Mapping[str, bytes]) -> bool:
    path, workspace = visit.folder.path_of(name), visit.folder.workspace()
    above = [str(each) for each in PurePosixPath(name).parents][:-1]
    if clash := next((each for each in above if each in files), None):
        raise refusal(COMMAND_LINE, "same-name", f"{clash} is both a file and a folder")
    if workspace.is_folder(path) or any(workspace.is_file(visit.folder.root / each) for each in above):
        return True
    return visit.folder.content(path) not in (None, files[name])
