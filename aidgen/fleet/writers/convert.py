"""A checked fleet written out again, as a tidy fleet file or as a spreadsheet."""

import csv
import io
from pathlib import Path
from typing import Any

import yaml

from aidgen.files import builtin
from aidgen.files.located_data import Map
from aidgen.files.scalars import switch
from aidgen.files.workspace import beside
from aidgen.fleet.model import Fleet
from aidgen.fleet.writers.plain_ships import Tidier, path_from, plain
from aidgen.problems import Place, Problem
from aidgen.rules.loading import variants_of
from aidgen.rules.schema.ships import Catalogue, ListStat, NumberStat, TextStat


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


def as_spreadsheet(fleet: Fleet) -> bytes:
    """The ships as CSV, with a column for every stat. The byte-order mark tells Excel that it is UTF-8."""
    tidier, rules = Tidier(fleet, fleet.files[0].parent if fleet.files else Path()), fleet.rules
    ships = tidier.ships(with_classes=False)
    usual = {"name", "class", "side", "count", "damage", "notes", *rules.game.stats}
    keys = [key for key in tidier.order if key in usual or any(key in ship for ship in ships)]
    writer = csv.writer(stream := io.StringIO())
    writer.writerow(
        _kept_as_text(rules.label(key) if key in rules.game.stats else key.title()) for key in keys
    )
    for ship in ships:
        writer.writerow(_cell(key, ship.get(key), tidier) for key in keys)
    return stream.getvalue().encode("utf-8-sig")


def _cell(key: str, value: Any, tidier: Tidier) -> Any:
    game = tidier.fleet.rules.game
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value]
    if isinstance(stat := game.stats.get(key), ListStat):
        value = ", ".join(_phrase(part, game.parts[stat.of]) for part in value)
    elif key in tidier.checker.grids:
        value = " / ".join(" ".join(row.split()) for row in value.splitlines())
    elif key == "damage":
        value = "; ".join(
            _damage(track, taken, track in game.tracks or track not in game.stats)
            for track, taken in value.items()
        )
    elif isinstance(value, list):
        value = ", ".join(map(str, value))
    return _kept_as_text(value) if isinstance(value, str) else value


def _kept_as_text(text: str) -> str:
    """A space in front stops a spreadsheet from running text as a formula, and is dropped when it is read."""
    return f" {text}" if text.startswith(("=", "+", "-", "@")) else text


def _phrase(part: dict[str, Any], catalogue: Catalogue) -> str:
    kind = part["type"] if catalogue.types else ""
    stats = catalogue.fields | (catalogue.types[kind].fields if kind else {})
    first = next((key for key, stat in stats.items() if isinstance(stat, NumberStat)), None)
    words = [kind.replace("_", " ")]
    for key, stat in stats.items():
        value, name = part.get(key), key.replace("_", " ")
        if value is None or value is False:
            continue
        if isinstance(stat, TextStat):
            bare = not kind and value.isalpha() and value.lower() not in (*stats, "none", "nil", "x")
            words.append(value if bare else f"“{value}”" if '"' in value else f'"{value}"')
        elif isinstance(stat, NumberStat):
            words.append(str(value) if key == first else f"{name} {value}")
        else:
            words.append(name if value is True else value.replace("_", " "))
    if "count" in part and "count" not in stats:
        words.append(f"x{part['count']}")
    return " ".join(filter(None, words))


def _damage(key: str, taken: Any, is_track: bool) -> str:
    if not is_track:
        return "; ".join(f"{key} {spot} {level}" for spot, level in taken.items())
    if not isinstance(taken, dict):
        return f"{key} {taken}"
    given = {name.lower(): value for name, value in taken.items()}
    patched = given.get("patched", 0)
    count = int(on) if (on := switch(str(patched))) is not None else patched
    return f"{key} {given['worst']}" + {0: "", 1: " patched"}.get(count, f" patched {count}")
