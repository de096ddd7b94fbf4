"""Telling games, variants and fleets apart among the files of one command."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.validation import keys_of
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_text import read_yaml
from aidgen.problems import InputError, Place, nearest, refusal
from aidgen.rules.loading import Named, read_variant
from aidgen.rules.schema.game import Game

Role = Literal["game", "variant", "fleet"]
_SHIPS = re.compile(rb"^[\"']?ships[\"']?\s*:", re.MULTILINE)
_SECTIONS = set(keys_of(Game)) - {"format", "name"}


def sort_files(workspace: Workspace, files: Iterable[Path]) -> dict[Role, list[Path]]:
    """The files of one command, by what each of them is."""
    found: dict[Role, list[Path]] = {"game": [], "variant": [], "fleet": []}
    for file in files:
        role, path = _role(workspace, file)
        found[role].append(path)
    return found


def _role(workspace: Workspace, file: Path) -> tuple[Role, Path]:
    try:
        if workspace.is_folder(file) and workspace.is_file(file / builtin.GAME_FILE):
            return "game", file
        if not (file.suffix or workspace.is_file(file)) and nearest(str(file), builtin.games(), cutoff=0.8):
            return "game", file  # If it is misspelt, finding it will say so.
        # A fleet can be long, so it is not parsed here as well.
        if file.suffix.lower() not in (".yaml", ".yml") or _SHIPS.search(workspace.read_bytes(file)):
            return "fleet", file
        data = read_yaml(workspace, file, blanks=True)
    except InputError:
        return "fleet", file  # Reading it as one reports what is wrong.
    return _role_of(workspace, data, file)


def _role_of(workspace: Workspace, data: Map, file: Path) -> tuple[Role, Path]:
    has_rules = not _SECTIONS.isdisjoint(data)
    if "variant" in data or ("game" in data and has_rules):
        return "variant", file
    if has_rules or file.name == builtin.GAME_FILE:
        main = file.with_name(builtin.GAME_FILE)
        return "game", main if "name" not in data and workspace.is_file(main) else file
    return "fleet", file


def game_of(workspace: Workspace, variants: Iterable[Path]) -> Named:
    """The game that these variant files say they are for, or in whose `variants` folder they lie."""
    files = list(variants)
    for file in files:
        variant, above = read_variant(workspace, file), workspace.real(file).parent.parent / builtin.GAME_FILE
        if variant.head.game:
            return Named(variant.head.game, variant.body.at("game"))
        if workspace.is_file(above):
            return Named(str(above))
    hint = f"add `game: ...` or use --game, with one of {', '.join(builtin.games())} or a folder"
    raise refusal(Place(str(files[0])), "no-game", "this variant does not say which game it is for", hint)
