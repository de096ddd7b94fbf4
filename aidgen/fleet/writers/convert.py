"""A checked fleet written out again, as a tidy fleet file."""

import io
from pathlib import Path
from typing import Any

import yaml

from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.workspace import beside
from aidgen.fleet.model import Fleet
from aidgen.fleet.writers.plain_ships import Tidier, path_from, plain
from aidgen.fleet.writers.spreadsheet import as_spreadsheet as as_spreadsheet
from aidgen.problems import Place, Problem
from aidgen.rules.loading import variants_of


def as_fleet_file(fleet: Fleet, folder: Path = Path()) -> str:
    """YAML that gives the same fleet when it is saved in `folder`."""
    tidier, rules = Tidier(fleet, folder), fleet.rules
    games = {place / builtin.GAME_FILE: name for name, place in builtin.games().items()}
    own_variants = {file.resolve(): name for name, file in variants_of(rules.workspace, rules.file).items()}
    head = {
        "game": games.get(rules.file.resolve()) or path_from(folder, rules.file),
        "title": fleet.title,
        "variants": [own_variants.get(v.file.resolve()) or path_from(folder, v.file) for v in rules.variants],
        "print": _with_paths(fleet.print, folder, "theme", "template"),
    }
    scenario = _with_paths(fleet.scenario.data if fleet.scenario else None, folder, "picture")
    sections = [head, {"scenario": scenario}, {"classes": tidier.classes()}]
    texts = [_dump(kept) for each in sections if (kept := {key: v for key, v in each.items() if v})]
    ships = [_dump({"ships": [ship]}).removeprefix("ships:\n") for ship in tidier.ships(with_classes=True)]
    return "\n".join([*texts, "ships:\n" + "\n".join(ships)])


def stranded_pictures(fleet: Fleet, folder: Path) -> list[Problem]:
    """A warning for each picture that a fleet file in `folder` may not use."""
    pictures = [ship.scope["image"] for ship in fleet.ships] + [fleet.scenario and fleet.scenario.picture]
    paths = dict.fromkeys(picture.path for picture in pictures if picture)
    message, hint = "this picture is outside the new file's folder", "copy it there, and change its path"
    outside = (path for path in paths if not fleet.rules.workspace.is_within(path, [folder]))
    return [Problem(Place(str(path)), "outside-folder", message, hint, "warning") for path in outside]


def _with_paths(section: Map | None, folder: Path, *keys: str) -> Any:
    tidy = plain(section or {})
    for key, name in (section or {}).items():
        if section and key.lower() in keys and isinstance(name, str) and name:
            path = beside(section.at(key), name)
            tidy[key] = path_from(folder, path) if path.suffix or path.exists() else name
    return tidy


class _Dumper(yaml.SafeDumper):
    """Indents lists, writes lines of text as a block, and puts small things on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _text)


def _dump(section: dict[str, Any]) -> str:
    flow: Any = False if "scenario" in section else None  # None: whatever holds only scalars.
    stream = io.StringIO()
    dumper = _Dumper(stream, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=10**6)
    node: Any = dumper.represent_data(section)
    node.flow_style = False
    for ship in node.value[0][1].value if "ships" in section else ():
        ship.flow_style = False
    dumper.open()
    dumper.serialize(node)
    return stream.getvalue()
