"""The entries of a built-in game that are newer than format 1, and so unknown to stored variants."""

from pathlib import Path

from aidgen.files import builtin
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.files.yaml_text import read_yaml
from aidgen.rules.references import KeyPath

_RELEASED = builtin.TEMPLATES / "format-1-names.yaml"


def is_newer_entry(workspace: Workspace, game_file: Path, path: KeyPath) -> bool:
    """Whether the game is built in, and lacked the entry at this path when format 1 was released."""
    if not is_built_in(game_file):
        return False
    released = read_yaml(workspace, _RELEASED).get(game_file.parent.name)
    return released is not None and path[-1] not in released.get(".".join(path[:-1]), ())
