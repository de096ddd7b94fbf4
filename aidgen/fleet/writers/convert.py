"""A checked fleet written out again, as a tidy fleet file."""

import io
from pathlib import Path
from typing import Any

import yaml

from aidgen.fleet.model import Fleet
from aidgen.fleet.writers.moved_paths import paths_from
from aidgen.fleet.writers.plain_ships import Tidier, plain
from aidgen.problems import Problem, stop_on_errors


def as_fleet_file(fleet: Fleet, folder: Path = Path()) -> str:
    """YAML that gives the same fleet when it is saved in `folder`.

    Raises `InputError` if the fleet has a picture or a template that a file there may not name.
    """
    tidier = Tidier(fleet, folder)
    sections = head_sections(fleet, tidier)
    ships = tidier.ships(with_classes=True)
    stop_on_errors(tidier.paths.out_of_reach)
    ship_texts = [_dump({"ships": [ship]}).removeprefix("ships:\n") for ship in ships]
    return "\n".join([*map(_dump, sections), "ships:\n" + "\n".join(ship_texts)])


def stranded_pictures(fleet: Fleet, folder: Path) -> list[Problem]:
    """A warning for each picture or template that is missing already, and so is for a file in `folder`."""
    tidier = Tidier(fleet, folder)
    head_sections(fleet, tidier)
    return tidier.paths.missing


def head_sections(fleet: Fleet, tidier: Tidier) -> list[dict[str, Any]]:
    """All that comes before the ships, in the groups that blank lines set apart."""
    rules, paths = fleet.rules, tidier.paths
    head = {
        "game": paths.game(rules),
        "title": fleet.title,
        "follows": paths_from(paths.folder, fleet.follows),
        "variants": [paths.variant(variant.file, rules) for variant in rules.variants],
        "print": plain(paths.print_options(fleet.print)) if fleet.print else None,
    }
    sections: list[dict[str, Any]] = [{key: value for key, value in head.items() if value}]
    sides = fleet.side_settings
    if sides.limit:
        sections[0]["limit"] = plain(str(sides.limit.amount))
    if sides.data:
        sections.append({"sides": plain(sides.data)})
    if fleet.scenario:
        sections.append({"scenario": plain(paths.scenario(fleet.scenario.data))})
    if fleet.classes:
        sections.append({"classes": tidier.classes()})
    return sections


class _Dumper(yaml.SafeDumper):
    """Indents lists, writes lines of text as a block, and puts small things on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indents the items of a list under its key."""
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        """Writes a value out each time that it comes."""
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
