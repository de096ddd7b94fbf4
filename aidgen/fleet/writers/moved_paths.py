"""The paths in a fleet's files, as a new file in another folder must write them."""

import re
from collections.abc import Iterable
from os.path import relpath
from pathlib import Path

from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace, beside
from aidgen.problems import Place, Problem, quoted
from aidgen.rules.loading import variants_of
from aidgen.rules.rules import Rules

_ADDRESS = re.compile(r"[a-zA-Z][\w+.-]+:|//")
_MARKDOWN_KEYS = ("briefing", "setup", "set_up", "objective", "secret")


def path_from(folder: Path, path: Path) -> str:
    """How a file in `folder` names a path."""
    try:
        return Path(relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return path.resolve().as_posix()


def paths_from(folder: Path, paths: Iterable[Path]) -> str | list[str]:
    """How it names one path or several."""
    names = [path_from(folder, path) for path in paths]
    return names[0] if len(names) == 1 else names


class MovedPaths:
    """Rewrites paths for a file in `folder`, and notes each that such a file may not name."""

    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self.workspace, self.folder = workspace, folder
        self.out_of_reach: list[Problem] = []
        """An error for each picture or template that the new file could not name."""
        self.missing: list[Problem] = []
        """A warning for each picture or template that is not there even now."""

    def anywhere(self, path: Path, built_in: dict[str, Path]) -> str:
        """A game, variant or theme, which may lie in any folder. A built-in one goes by its name."""
        for name, file in built_in.items():
            if self.workspace.real(file) == self.workspace.real(path):
                return name
        name = path_from(self.folder, path)
        return f"./{name}" if fold(name) in map(fold, built_in) else name

    def game(self, rules: Rules) -> str:
        """The game of these rules."""
        games = {name: folder / builtin.GAME_FILE for name, folder in builtin.games().items()}
        return self.anywhere(rules.file, games)

    def variant(self, file: Path, rules: Rules) -> str:
        """One of their variants."""
        return self.anywhere(file, variants_of(self.workspace, rules.file))

    def nearby(self, name: str, place: Place) -> str:
        """A picture or a template, which must lie in or under the folder of the file that names it."""
        path = beside(place, name)
        if not self.workspace.is_within(path, [self.folder]):
            message = f"{quoted(name)} is outside the new file's folder, and so could not be used"
            hint = "write the new file beside this one, or in a folder above it"
            self.out_of_reach.append(Problem(place, "outside-folder", message, hint))
            return name
        if not self.workspace.is_file(path):
            message, hint = f"cannot find {quoted(name)}", "check the name and the folder"
            self.missing.append(Problem(place, "missing-file", message, hint, "warning"))
        return path_from(self.folder, path)

    def print_options(self, section: Map) -> Map:
        """A fleet's `print`, with the paths of its theme and its template moved."""
        moved = section.copy()
        for key, name in section.items():
            if not name or not isinstance(name, str):
                continue
            if fold(key) == "template":
                moved[key] = self.nearby(name, section.at(key))
            elif fold(key) == "theme" and fold(name) not in map(fold, builtin.themes()):
                moved[key] = self.anywhere(beside(section.at(key), name), builtin.themes())
        return moved

    def scenario(self, section: Map) -> Map:
        """A checked scenario or any orders within it, with the paths of its pictures moved."""
        moved = section.copy()
        for key, value in section.items():
            if isinstance(value, Map):
                moved[key] = self.scenario(value)
            elif not isinstance(value, str):
                continue
            elif fold(key) == "picture" and value.strip():
                moved[key] = self.nearby(value.strip(), section.at(key))
            elif fold(key) in _MARKDOWN_KEYS and "![" in value:
                moved[key] = self._markdown(value, section.at(key))
        return moved

    def _markdown(self, text: str, place: Place) -> str:
        from aidgen.fleet.writers.markdown_pictures import with_picture_paths

        def moved(name: str) -> str:
            return name if _ADDRESS.match(name) else self.nearby(name, place)

        try:
            return with_picture_paths(text, moved)
        except Mismatch as error:
            self.out_of_reach.append(Problem(place, error.code, str(error), error.hint))
            return text
