"""A generated fleet in each format that aidgen reads. Only YAML and JSON carry damage and variants."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import yaml

from aidgen.files.builtin import TEMPLATES
from tests.benchmarks.designs import modules_of


def rule_file(game: str, name: str) -> dict:
    return yaml.safe_load((TEMPLATES / "games" / game / f"{name}.yaml").read_text("utf-8"))


class _Dumper(yaml.CSafeDumper):
    """Writes pictures as blocks and repeats in full, as people do."""

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str, lambda out, text: out.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def _yaml(fleet: dict, file: Path) -> None:
    text = yaml.dump(fleet, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None)
    file.write_text(text, "utf-8")


def _json(fleet: dict, file: Path) -> None:
    file.write_text(json.dumps(fleet, indent=2, ensure_ascii=False), "utf-8")


def _phrase(part: dict) -> str:
    fields = (f"{key} {value}" for key, value in part.items() if key not in ("type", "name"))
    return " ".join([part.get("type") or part["name"], *fields]).replace("_", " ")


def _cell(value: object) -> object:
    if isinstance(value, list):
        return ", ".join(_phrase(item) if isinstance(item, dict) else str(item) for item in value)
    return value


def _rows(fleet: dict) -> list[list]:
    keys = list(dict.fromkeys(key for ship in fleet["ships"] for key in ship if key != "damage"))
    headings = [key.replace("_", " ").capitalize() for key in keys]
    return [headings, *([_cell(ship.get(key)) for key in keys] for ship in fleet["ships"])]


def _csv(fleet: dict, file: Path) -> None:
    with file.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows(_rows(fleet))


def _xlsx(fleet: dict, file: Path) -> None:
    from openpyxl import Workbook

    scope = Workbook()
    for row in _rows(fleet):
        scope.active.append(row)
    scope.save(file)


def _their_names(game: str, tool: str) -> dict[str, str]:
    types = rule_file(game, "imports")["imports"][tool]["types"]
    return {entry["type"]: name for name, entry in types.items() if "type" in entry}


def _ship_creator(fleet: dict, file: Path) -> None:
    types = rule_file("battlestations", "game")["parts"]["module"]["types"]
    names = {
        types[kind]["code"]: name for kind, name in _their_names("battlestations", "ship-creator").items()
    }
    root = ElementTree.Element("Ships")
    for ship in fleet["ships"]:
        element = ElementTree.SubElement(root, "Ship", name=ship["name"], species=ship["registry"])
        if "notes" in ship:
            ElementTree.SubElement(ElementTree.SubElement(element, "Notes"), "Note").text = ship["notes"]
        modules = ElementTree.SubElement(element, "Modules")
        for module in modules_of(ship):
            keys = {"name": names[module["code"]], "rotation": str(module["rotation"])}
            keys |= {"row": str(module["row"]), "col": str(module["column"])}
            ElementTree.SubElement(
                modules, "Module", keys | ({"upgraded": "T"} if module["upgraded"] else {})
            )
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(file, encoding="UTF-8", xml_declaration=True)


def _ftlibship_parts(parts: list[dict], names: dict[str, str]) -> list[dict]:
    renamed, written = {"rating": "class", "arcs": "numArcs", "left_arc": "leftArc"}, []
    for part in parts:
        name = names[part["type"]]
        entry = {"name": name, "id": f"{name}{1 + sum(each['name'] == name for each in written)}"}
        for key, value in part.items():
            if key != "type":
                entry[renamed.get(key, key)] = f"{key}{value}" if key in ("magazine", "hangar") else value
        written.append(entry)
    return written


def _ftlibship(fleet: dict, file: Path) -> None:
    names, ships = _their_names("full-thrust", "ftlibship"), []
    lists = {"salvo": "ordnance", "salvoLauncher": "ordnance", "fighters": "fighters"}
    for ship in fleet["ships"]:
        entry = {key: ship[key] for key in ("name", "class", "mass", "notes") if key in ship}
        entry |= {"hull": {"points": ship["hull"], "rows": 4}, "armour": [[ship["armour"], 0]]}
        drives = [{"name": "drive", "thrust": ship["thrust"]}, *([{"name": "ftl"}] if ship["ftl"] else [])]
        entry["systems"] = drives + _ftlibship_parts(ship["systems"], names)
        for weapon in _ftlibship_parts(ship["weapons"], names):
            entry.setdefault(lists.get(weapon["name"], "weapons"), []).append(weapon)
        ships.append(entry)
    _json({"name": fleet["title"], "ships": ships}, file)


# Each ending's writer, and the one game that it is for, if any.
FORMATS = {
    ".yaml": (_yaml, None),
    ".ftlibship.json": (_ftlibship, "full-thrust"),
    ".json": (_json, None),
    ".csv": (_csv, None),
    ".xlsx": (_xlsx, None),
    ".xml": (_ship_creator, "battlestations"),
}


def save(fleet: dict, file: Path) -> Path:
    for ending, (write, game) in FORMATS.items():
        if file.name.endswith(ending) and game in (None, fleet["game"]):
            write(fleet, file)
            return file
    raise ValueError(f"a {fleet['game']} fleet cannot be written as {file.name}")
