"""What a site offers: the built-in games, or a designer's game and house rules.

On the site those lie among the built-in files. So visitors cannot lose them, and a new version reaches all.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from aidgen.api.loading import examined
from aidgen.files import builtin
from aidgen.files.editing import FileEditor
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.files.writing import file_name
from aidgen.problems import COMMAND_LINE, Place, Problem, refusal, stop_on_errors
from aidgen.rules.loading import Named, find_game, variants_of
from aidgen.rules.rules import Rules
from aidgen.studio.sharing.named_files import DATA, with_named_files

_BESIDE_A_GAME = ("example.yaml", "starter/fleet.yaml", "LICENSE", "LICENSE.txt", "LICENSE.md")


@dataclass(frozen=True)
class Offering:
    """The default is every built-in game."""

    title: str = "aidgen studio"
    games: Sequence[str] = ()
    house_rules: Sequence[str] = ()
    files: dict[str, bytes] = field(default_factory=dict)
    """The designer's files, by their paths among the built-in ones."""
    own_rules: dict[str, str] = field(default_factory=dict)
    """Each of those paths, by the name that it needs beside a downloaded fleet."""
    sources: Sequence[Path] = ()
    warnings: Sequence[Problem] = ()


def offering(workspace: Workspace, game: str | None, variants: Sequence[str]) -> Offering:
    """Raises `InputError` if the game or a house rule has any error."""
    if not game and not variants:
        return Offering()
    if not game:
        raise refusal(COMMAND_LINE, "no-game", "house rules need their game", "add --game")
    checked = examined(workspace, [find_game(workspace, Named(game))], None, variants, False, None)
    stop_on_errors(checked.problems)
    return replace(_of_rules(workspace, checked.rules), warnings=checked.problems)


def _of_rules(workspace: Workspace, rules: Rules) -> Offering:
    key, own_game = (rules.key, {}) if is_built_in(rules.file) else _own_game(workspace, rules)
    house_rules, own_variants = _own_variants(workspace, rules, key)
    sources = own_game | own_variants
    files = {f"games/{key}/{name}": workspace.read_bytes(path) for name, path in sources.items()}
    for variant in rules.variants:
        if (name := f"variants/{house_rules[variant.file]}.yaml") in own_variants:
            files[f"games/{key}/{name}"] = _moved(workspace, variant.file, rules, key, house_rules)
    beside = {name: f"{key}/{name}" if own_game else name.removeprefix("variants/") for name in sources}
    own_rules = {beside[name]: f"games/{key}/{name}" for name in sources}
    title, names = f"{rules.game.name} ship builder", list(house_rules.values())
    return Offering(title, [key], names, files, own_rules, list(sources.values()))


def _own_game(workspace: Workspace, rules: Rules) -> tuple[str, dict[str, Path]]:
    """Only what the game needs is published, since its folder may hold the designer's own fleets too."""
    main, key = _absolute(rules.file), file_name(rules.key)
    if fold(key) in map(fold, builtin.games()):
        message = f"{key} is also the name of a built-in game, whose rules a downloaded fleet would get"
        raise refusal(Place(str(rules.file)), "taken-name", message, "give the folder a name of its own")
    home = main.parent
    extras = [home / name for name in _BESIDE_A_GAME if workspace.is_file(home / name)]
    variants = map(_absolute, variants_of(workspace, main).values())
    found = with_named_files(workspace, [main, *extras, *variants], _files_under(workspace, home))
    names = {file: file.relative_to(home).as_posix() for file in found if file.name != builtin.GAME_FILE}
    return key, {name: file for file, name in (names | {main: builtin.GAME_FILE}).items()}


def _own_variants(workspace: Workspace, rules: Rules, key: str) -> tuple[dict[Path, str], dict[str, Path]]:
    """The name of each variant in force, and the files of those that do not come with the game."""
    with_game = {workspace.real(file): name for name, file in variants_of(workspace, rules.file).items()}
    names: dict[Path, str] = {}
    files: dict[str, Path] = {}
    for variant in rules.variants:
        if workspace.real(variant.file) in with_game:
            names[variant.file] = with_game[workspace.real(variant.file)]
            continue
        name = f"site-{file_name(variant.file.stem)}"  # A visitor's own may well be called the same.
        main = _absolute(variant.file)
        if fold(name) in map(fold, [key, *with_game.values(), *names.values()]):
            message = f"the game or another of its house rules is also called {name}"
            raise refusal(Place(str(variant.file)), "taken-name", message, "rename this file")
        names[variant.file] = name
        among = [file for file in _files_under(workspace, main.parent) if file.suffix.lower() not in DATA]
        for file in with_named_files(workspace, [main], among)[1:]:
            place = f"variants/{file.relative_to(main.parent).as_posix()}"
            if files.setdefault(place, file) != file:
                message = f"two house rules each have their own {file.name}"
                raise refusal(Place(str(file)), "taken-name", message, "rename one")
        files[f"variants/{name}.yaml"] = main
    return names, files


def _moved(workspace: Workspace, file: Path, rules: Rules, key: str, names: dict[Path, str]) -> bytes:
    """A variant that names its game, and those that it builds on, as the site calls them."""
    editor = FileEditor(workspace.read_bytes(file), str(file))
    bases = next(variant.bases for variant in rules.variants if variant.file == file)
    if "game" in editor.data:
        editor.set(["game"], key if is_built_in(rules.file) else "..")
    if "builds_on" in editor.data:
        editor.set(["builds_on"], [name for each, name in names.items() if each in bases])
    return editor.content


def _absolute(path: Path) -> Path:
    return path.parent.resolve() / path.name


def _files_under(workspace: Workspace, folder: Path) -> list[Path]:
    """Without what is hidden, and what a link brings in from elsewhere."""
    files = workspace.files_in(folder, deep=True)
    shown = (file for file in files if not any(each[0] == "." for each in file.relative_to(folder).parts))
    return [file for file in shown if workspace.is_within(file, [folder])]
