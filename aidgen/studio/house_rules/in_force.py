"""The game and the variants that a fleet names. They can be had even while the rules fail to load."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from aidgen.files.editing import FileEditor
from aidgen.files.edits.value_text import Editable
from aidgen.files.key_spelling import spelt
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.files.validation import keys_of
from aidgen.files.workspace import is_built_in
from aidgen.files.yaml_text import read_yaml
from aidgen.fleet.writers.moved_paths import path_from
from aidgen.problems import COMMAND_LINE, InputError, Place, refusal
from aidgen.rules.loading import Named, find_file, find_game, variants_of
from aidgen.rules.schema.game import VariantHead
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.visit import Visit


class RuleSet(NamedTuple):
    """A variant file as it is written, whatever is wrong with it."""

    file: Path
    data: Map  # Empty if it cannot be read.
    bases: tuple[Path, ...]

    @property
    def title(self) -> str:
        """What it calls itself, or else its file's name."""
        return str(self.data.get("variant") or self.file.name)

    @property
    def body(self) -> Map:
        """Its changes."""
        return self.data.without(*keys_of(VariantHead))


def names_in(given: object) -> list[str]:
    """A key's names, whether it gives one or a list."""
    return [each for each in (given if isinstance(given, list) else [given]) if isinstance(each, str)]


@lru_cache(maxsize=4)
def _head(content: bytes, file: str, encoding: str | None) -> dict[str, list[str]]:
    """A long fleet is parsed once, however many rules are changed."""
    data = FileEditor(content, file, encoding).data
    return {fold(key): names_in(value) for key, value in data.items() if fold(key) in ("game", "variants")}


class InForce:
    """Which rule sets a fleet has turned on. Raises `InputError` if not even its game can be found."""

    def __init__(self, opened: OpenFleet) -> None:
        self.opened, self.workspace = opened, opened.workspace
        launch = opened.launch
        self.heads = {
            file: _head(self.workspace.read_bytes(file), str(file), launch.encoding)
            for file in launch.files
            if opened.may_edit(file) and not self._is_variant(file)
        }
        self.game = self._game()
        self.ready_made = variants_of(self.workspace, self.game)
        self.listed = [
            self.file_of(name, file) for file, head in self.heads.items() for name in head.get("variants", ())
        ]
        """Those that the fleet's own files name, which can be turned off."""
        given = [self.file_of(name, None) for name in launch.variants]
        self.fixed = given + [self.workspace.real(file) for file in launch.files if self._is_variant(file)]
        """Those that the studio was started with."""
        self.sets: dict[Path, RuleSet] = {}
        """All that apply, each after those that it builds on."""
        for file in (*self.listed, *self.fixed):
            self._add(file, ())

    def _is_variant(self, file: Path) -> bool:
        return file != self.opened.launch.files[0] and "variant" in self._data(file)

    def _game(self) -> Path:
        if not self.opened.failure:
            return self.opened.rules.file
        named = [
            Named(name, Place(str(file)))
            for file, head in self.heads.items()
            for name in head.get("game", ())
        ]
        if self.opened.launch.game:
            named.insert(0, Named(self.opened.launch.game))
        if not named:
            raise InputError(*self.opened.failure)
        return find_game(self.workspace, named[0])

    def _add(self, file: Path, above: tuple[Path, ...]) -> None:
        if file not in self.sets and file not in above:
            found = self.read(file)
            for base in found.bases:
                self._add(base, (*above, file))
            self.sets[file] = found

    def _data(self, file: Path) -> Map:
        with suppress(InputError):
            return read_yaml(self.workspace, file, blanks=True)
        return Map(Place(str(file)))

    def read(self, file: Path) -> RuleSet:
        """Any variant file."""
        data = self._data(file)
        return RuleSet(
            file, data, tuple(self.file_of(name, file) for name in names_in(data.get("builds_on")))
        )

    def file_of(self, name: str, named_in: Path | None) -> Path:
        """The file that a variant's name stands for, whether or not it is there."""
        place = Place(str(named_in)) if named_in else COMMAND_LINE
        try:
            return self.workspace.real(
                find_file(self.workspace, Named(name, place), "variant", self.ready_made)
            )
        except InputError:
            return Path(name)

    def is_ready_made(self, file: Path) -> bool:
        """Whether it comes with the game."""
        return file in map(self.workspace.real, self.ready_made.values())

    def name_for(self, file: Path, named_in: Path) -> str:
        """How a fleet or another variant names this one."""
        return (
            file.stem if self.is_ready_made(file) else path_from(self.workspace.real(named_in).parent, file)
        )

    def game_for(self, named_in: Path) -> str:
        """How a new variant names the game."""
        if is_built_in(self.game):
            return self.game.parent.name
        return path_from(self.workspace.real(named_in).parent, self.game)

    def builds_on(self, file: Path, base: Path) -> bool:
        """Whether one set in force builds on another, however indirectly."""
        reached = {base}
        for each in self.sets.values():
            if reached.intersection(each.bases):
                reached.add(each.file)
        return file != base and file in reached

    @property
    def main_file(self) -> Path:
        """The fleet file that takes a new variant. Raises `InputError` if there is none."""
        if not self.heads:
            message = "these ships are in a file that the studio does not write"
            raise refusal(COMMAND_LINE, "cannot-edit", message, "make a fleet of them first")
        return next(iter(self.heads))

    def turn_on(self, visit: Visit, file: Path, before: Path | None = None) -> None:
        """Names a variant in the fleet file: last, or before another."""
        main = self.main_file
        names = self.heads[main].get("variants", [])
        files = [self.file_of(name, main) for name in names]
        with visit.editing(main) as editor:
            position = files.index(before) if before in files else len(files)
            add_name(editor, "variants", self.name_for(file, main), position)

    def drop_name(self, editor: FileEditor, key: str, file: Path) -> None:
        """Takes a variant out of the names under a key."""
        key = spelt(editor.data, key)
        names = names_in(editor.data.get(key))
        found = [at for at, name in enumerate(names) if self.file_of(name, Path(editor.file)) == file]
        if found and len(found) == len(names):
            editor.remove([key])
            return
        for position in reversed(found):
            editor.remove([key, position])


def in_force(visit: Visit) -> InForce:
    """The rule sets of the fleet in view."""
    return visit.opened.once("rule sets", lambda: InForce(visit.opened))


def add_name(editor: FileEditor, key: str, name: str, position: int | None = None) -> None:
    """Adds to the names under a top key. A new key goes just after `game`."""
    key = spelt(editor.data, key)
    given, names = editor.data.get(key), names_in(editor.data.get(key))
    position = len(names) if position is None else position
    if isinstance(given, list):
        editor.add([key, position], name)
    else:
        set_near_top(editor, key, [*names[:position], name, *names[position:]])


def set_near_top(editor: FileEditor, key: str, value: Editable) -> None:
    """Sets a top key. A new one goes just after `game`, and not after a thousand ships."""
    keys, game = list(editor.data), spelt(editor.data, "game")
    following = keys[keys.index(game) + 1 :] if game in keys else keys[1:]
    if key in keys:
        editor.set([key], value)
    else:
        editor.add([key], value, before=next(iter(following), None))
