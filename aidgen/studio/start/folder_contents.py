"""The fleets in the folder, and the files that ships could be taken from."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from aidgen.files.formats import TEXT_TABLES, WORKBOOKS
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError
from aidgen.studio.visit import Visit

MOST_LISTED = 100
_SHIPS = re.compile(r"""^\s*["']?ships["']?\s*:""", re.MULTILINE | re.IGNORECASE)
_GAME = re.compile(r"""(^|[{,])\s*["']?game["']?\s*:""", re.MULTILINE | re.IGNORECASE)
_VARIANT = re.compile(r"^(variant|stats):", re.MULTILINE)  # Or a game.
_OF_OTHER_TOOLS = (*set(TEXT_TABLES) - {".txt"}, *WORKBOOKS, ".ship", ".xml", ".json")


class FoundFile(NamedTuple):
    """A file with ships in it."""

    name: str
    title: str
    game: str
    is_fleet: bool


def top_lines(workspace: Workspace, file: Path, *keys: str) -> dict[str, str]:
    """Some of a YAML file's outermost texts, without the cost of parsing all of it."""
    found: dict[str, str] = {}
    for key in keys:
        with suppress(InputError):
            lines = re.search(rf"^{key}:.*(\n .*)*", workspace.read_text(file), re.MULTILINE | re.IGNORECASE)
            (value,) = parse_yaml(lines[0], str(file)).values() if lines else [None]
            found |= {key: value} if isinstance(value, str) else {}
    return found


def is_fleet_text(text: str) -> bool:
    """Whether a file is one of our own fleet files, as far as a glance can tell."""
    return bool(_GAME.search(text) and (_SHIPS.search(text) or '"ships"' in text))


def files_with_ships(visit: Visit) -> list[FoundFile]:
    """The fleet files, and then the spreadsheets and other tools' files."""
    workspace, found = visit.session.workspace, []
    workspace.files_in(visit.folder.root)  # So that the page hears of a new file.
    for file in visit.folder.files():
        name, suffix = visit.folder.name_of(file), file.suffix.lower()
        if file.parent.name in ("schemas", "starter", "variants"):
            continue
        if suffix in (".yaml", ".yml", ".json") and _is_fleet(visit, file):
            head = top_lines(workspace, file, "title", "game")
            found.append(FoundFile(name, head.get("title", ""), head.get("game", ""), True))
        elif suffix in _OF_OTHER_TOOLS:
            found.append(FoundFile(name, "", "", False))
    return sorted(found, key=lambda each: not each.is_fleet)[:MOST_LISTED]


def _is_fleet(visit: Visit, file: Path) -> bool:
    """On the site this list is the only way to a fleet, so it also has one that has lost either key."""
    try:
        text = visit.session.workspace.read_text(file)
    except InputError:
        return False
    may_be = visit.session.launch.in_browser and file.suffix != ".json" and not _VARIANT.search(text)
    return is_fleet_text(text) or (may_be and bool(_SHIPS.search(text) or _GAME.search(text)))
