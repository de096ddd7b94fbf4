"""The files that `aidgen new` writes: a fleet and house rules for a game, or a whole small game."""

import re
from os.path import lexists
from pathlib import Path

from aidgen.authoring import derived_starter
from aidgen.authoring.fleet_schema import schema_files
from aidgen.authoring.region import usual_paper
from aidgen.authoring.schemas import as_bytes
from aidgen.files import builtin
from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.files.writing import loose_files, write_output
from aidgen.fleet.loading import load_fleet
from aidgen.fleet.writers.moved_paths import path_from
from aidgen.fleet.writers.spreadsheet import as_spreadsheet
from aidgen.problems import stop_on_errors
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.rules import Rules

FLEET, HOUSE_RULES, SPREADSHEET, SCHEMAS = "fleet.yaml", "house-rules.yaml", "ships.csv", "schemas"
OWN_GAME = builtin.TEMPLATES / "own-game"
EXAMPLES = builtin.TEMPLATES / "example-games"
_SCHEMA_OF = {FLEET: "fleet.json", HOUSE_RULES: "variant.json", builtin.GAME_FILE: "game.json"}

Files = dict[str, bytes]


def new_fleet(game: str, folder: Path, spreadsheet: bool = False) -> list[Path]:
    """The game's `starter` folder, with whatever that lacks made up from its stats and options."""
    workspace = DiskWorkspace()
    rules = load_rules(workspace, Named(game))
    starter = rules.file.parent / "starter"
    files = _files_in(workspace, starter)
    if spreadsheet:
        fleet = load_fleet(workspace, [starter / FLEET]) if FLEET in files else derived_starter.fleet(rules)
        stop_on_errors(fleet.problems)
        files[SPREADSHEET] = as_spreadsheet(fleet)
        files[FLEET] = derived_starter.head(rules, f"# Its ships are a row each in {SPREADSHEET}.\n").encode()
        files[FLEET] += f"ships: {SPREADSHEET}\n".encode()
    elif FLEET not in files:
        files[FLEET] = derived_starter.fleet_file(rules).encode()
    if HOUSE_RULES not in files:
        files[HOUSE_RULES] = derived_starter.house_rules(rules).encode()
    line = derived_starter.entry("game", _game_from(folder, rules)).encode()
    for name in (FLEET, HOUSE_RULES):
        files[name] = re.sub(rb"(?m)^game:[^\r\n]*", lambda _: line, files[name])
    return _written(folder, files, rules)


def example_games() -> dict[str, Path]:
    """The folder of each game that a user's own can start from, besides the tutorial's."""
    files = sorted(DiskWorkspace().files_in(EXAMPLES, deep=True))
    return {file.parent.name: file.parent for file in files if file.name == builtin.GAME_FILE}


def new_game(folder: Path, source: Path = OWN_GAME) -> list[Path]:
    """Writes a small working game with its pictures and a fleet, for the user to make their own."""
    workspace = DiskWorkspace()
    return _written(folder, _files_in(workspace, source), load_rules(workspace, Named(str(source))))


def _files_in(workspace: Workspace, folder: Path) -> Files:
    """Without hidden files, or the schemas and output of anyone who has worked in the folder."""
    paths = (path.relative_to(folder) for path in workspace.files_in(folder, deep=True))
    wanted = (path for path in paths if path.parts[0] not in (SCHEMAS, "output") and path.name[0] != ".")
    return {path.as_posix(): workspace.read_bytes(folder / path) for path in wanted}


def _game_from(folder: Path, rules: Rules) -> str:
    """How a file in `folder` names the game. A path starts with a dot, so it is never a built-in name."""
    home = rules.file.parent if rules.file.name == builtin.GAME_FILE else rules.file
    if home.resolve() == builtin.games().get(rules.key):
        return rules.key
    path = path_from(folder, home)
    return path if path.startswith(".") or Path(path).is_absolute() else f"./{path}"


def _written(folder: Path, files: Files, rules: Rules) -> list[Path]:
    files[FLEET] = re.sub(rb"(?m)^(  paper: )a4\b", rb"\1" + usual_paper().encode(), files[FLEET])
    schemas = schema_files(rules)
    for name in [name for name in _SCHEMA_OF if name in files]:
        path = f"{SCHEMAS}/{_SCHEMA_OF[name]}"
        text = re.sub(rb"# yaml-language-server:.*\n", b"", files[name].removeprefix(b"\xef\xbb\xbf"))
        files[name] = f"# yaml-language-server: $schema={path}\n".encode() + text
        if not lexists(folder / path):  # One that is there is kept: `aidgen schema` renews it.
            files[path] = as_bytes(schemas[_SCHEMA_OF[name]])
    hint = "name another folder, or move the file"
    return write_output(folder, loose_files(files.items()), rules.workspace, if_taken=hint).files
