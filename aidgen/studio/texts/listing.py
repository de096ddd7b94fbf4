"""The files that the tab offers: those that the fleet uses, and the others in its folder."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from aidgen.files.builtin import TEMPLATES
from aidgen.files.formats import TEXT_TABLES, WORKBOOKS
from aidgen.files.workspace import is_built_in
from aidgen.problems import COMMAND_LINE, InputError, refusal
from aidgen.studio.house_rules.in_force import in_force, names_in
from aidgen.studio.sharing import named_files
from aidgen.studio.ships.fields import PICTURES
from aidgen.studio.visit import Visit

FileKind = Literal["yaml", "template", "picture", "font", "foreign"]
"""A `foreign` file is a spreadsheet or another tool's, which is never written."""

FONTS = "fonts"
BUILT_IN = "built-in:"  # No name in the folder has a colon.
MOST_FILES = 200
_KINDS: dict[FileKind, tuple[str, ...]] = {
    "yaml": (".yaml", ".yml"),
    "template": named_files.TEMPLATE_FILES,
    "picture": named_files.PICTURES,
    "font": named_files.FONTS,
    "foreign": (".json", ".xml", *TEXT_TABLES, *WORKBOOKS),
}


class ListedFile(NamedTuple):
    """One file, by the name that the view gives it."""

    name: str
    path: Path
    kind: FileKind
    is_used: bool

    @property
    def is_built_in(self) -> bool:
        """Whether it comes with aidgen."""
        return self.name.startswith(BUILT_IN)

    @property
    def title(self) -> str:
        """What the page shows for it."""
        return self.path.name if self.is_built_in else self.name


def kind_of(path: Path) -> FileKind | None:
    """What a file is, by its name. None for one that has nothing to do with a fleet."""
    return next((kind for kind, suffixes in _KINDS.items() if path.suffix.lower() in suffixes), None)


def printed_with(visit: Visit, option: str) -> Path | None:
    """The file that a print option of the fleet names, if it names one."""
    fleet = visit.opened.last_read
    name = fleet.print.get(option) if fleet and fleet.print else None
    if not (fleet and fleet.print and isinstance(name, str)):
        return None
    path = Path(fleet.print.at(option).file).parent / name
    return next(filter(visit.session.workspace.is_file, (path, Path(f"{path}.yaml"))), None)


def _used(visit: Visit) -> Iterator[Path]:
    opened = visit.opened
    yield from opened.launch.files
    if opened.last_read:
        rules = opened.last_read.rules
        yield from (*opened.last_read.files, *(each.file for each in rules.variants), rules.file)
        yield from (rules.file.parent / name for name in names_in(rules.base.get("include")))
    yield from filter(None, (printed_with(visit, option) for option in ("theme", "template")))
    yield from (Path(each.place.file) for each in opened.failure)
    if opened.last_read is None:
        with suppress(InputError):
            yield from (in_force(visit).game, *in_force(visit).sets)


def _listed(visit: Visit, path: Path, is_used: bool) -> ListedFile | None:
    workspace, kind = visit.session.workspace, kind_of(path) or "foreign"
    if not workspace.is_file(path):
        return None
    real = workspace.real(path)
    if is_built_in(real):
        return ListedFile(BUILT_IN + real.relative_to(TEMPLATES).as_posix(), real, kind, is_used)
    if not visit.folder.holds(path):
        return None
    name = real.relative_to(workspace.real(visit.folder.root)).as_posix()
    if kind == "foreign" and is_used and visit.opened.may_edit(path):
        kind = "yaml"  # A fleet file in JSON.
    return ListedFile(name, visit.folder.root / name, kind, is_used)


def _beside(visit: Visit, used: list[ListedFile]) -> list[Path]:
    ours = [visit.folder.root, *(each.path.parent for each in used if not each.is_built_in)]
    under = [folder / name for folder in ours for name in (PICTURES, FONTS, "variants")]
    files = (
        path for folder in dict.fromkeys(ours + under) for path in visit.session.workspace.files_in(folder)
    )
    return list(islice(filter(kind_of, files), MOST_FILES))


def listed_files(visit: Visit) -> list[ListedFile]:
    """Those in use come first. Of the folders under ours, only those in use are looked into."""
    used = [each for path in dict.fromkeys(_used(visit)) if (each := _listed(visit, path, True))]
    others = [each for path in _beside(visit, used) if (each := _listed(visit, path, False))]
    found: dict[str, ListedFile] = {}
    for each in used + others:
        found.setdefault(each.name, each)
    return list(found.values())


def file_in_view(visit: Visit, files: list[ListedFile] | None = None) -> ListedFile:
    """Raises `InputError` if the view names none of the listed files."""
    found = (each for each in files or listed_files(visit) if each.name == visit.view.get("file"))
    if file := next(found, None):
        return file
    raise refusal(COMMAND_LINE, "missing-file", "that file is no longer here, so nothing was changed")
