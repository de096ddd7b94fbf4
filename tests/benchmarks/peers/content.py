"""The peers' ready-made data. Every sum and size is worked out here, outside the time that they are given."""

import json
import shutil
from math import ceil
from pathlib import Path

import fontpkg_fira_sans_condensed as fira
import yaml

from aidgen import Ship
from aidgen.files.builtin import TEMPLATES
from tests.benchmarks.designs import modules_of
from tests.benchmarks.formats import rule_file, save
from tests.benchmarks.peers.artwork import Artwork

THEME = yaml.safe_load((TEMPLATES / "themes" / "default.yaml").read_text("utf-8"))
COLOURS = THEME["colours"]
MAP_WIDTH, MAP_HEIGHT, LARGEST_TILE, HULL_UNIT = 132, 130, 36, 33  # Millimetres, like every length here.
MAP_TOP = 46
HITS = (
    ([1, 2, 3], "1d6", "–"),
    ([4], "2d6", "add 1 counter"),
    ([5], "2d6", "add 2 counters Δ"),
    ([6], "2d6", "add 3 counters Δ"),
)
LEVELS = (
    ("yellow", "Broken", "11+", "Does not work."),
    ("orange", "Slagged", "14+", "Does not work. Moving in it costs double."),
    (
        "red",
        "Breached Δ",
        "14+",
        "Does not work. Move one square a phase. No life support: EVA, or take vacuum damage. At the breach, "
        "those inside pass Athletics 8 (Luck allowed) or become spacewalkers.",
    ),
    (
        "pink",
        "Destroyed Δ",
        "dry dock",
        "As breached. No repair in a mission; ready for the next, with no upgrade that turn.",
    ),
    (
        "black",
        "Eliminated Δ",
        "never",
        "The module is gone. Those inside roll as for losing a fighter, and become spacewalkers. Requisition "
        "another within one campaign turn, or step down to a size that the ship legally fills.",
    ),
)


def _hull(size: int, crossed: int) -> dict:
    """Eleven groups in two lines. Each row of a group is its number of boxes, and of crosses."""
    down = 2 if size <= 7 else 3
    across = ceil(2 * size / down)
    groups = []
    for target in range(2, 13):
        boxes, wide, unit = (4 * size, 2 * across, 0) if target == 2 else (2 * size, across, target - 1)
        rows = []
        for start in range(0, boxes, wide):
            length = min(wide, boxes - start)
            rows.append([length, min(length, crossed)])
            crossed -= rows[-1][1]
        holds = sum(one + other >= target for one in range(1, 7) for other in range(1, 7)) / 36
        label = {2: "No check", 12: "12"}.get(target, f"{target}+")
        group = {"label": label, "holds": f"{holds:.0%} holds" if unit else "", "rows": rows}
        width = HULL_UNIT * (1 if unit else 2) - 2
        groups.append(group | {"x": unit % 6 * HULL_UNIT, "y": unit // 6 * 18, "width": width})
    return {"size": size, "box": round(min(13 / down, (HULL_UNIT - 2) / across), 2), "groups": groups}


def _gaps(filled: list[list[int]], columns: int, left: float, side: int) -> list[tuple[float, float]]:
    """The middle of each empty cell."""
    return [
        (left + (across + 0.5) * side, MAP_TOP + (down + 0.5) * side)
        for down, taken in enumerate(filled)
        for across in range(columns)
        if across not in taken
    ]


def _map(ship: dict, checked: Ship, kinds: dict[str, dict], artwork: Artwork) -> dict:
    modules = modules_of(ship)
    rows, columns = (sorted({module[lane] for module in modules}) for lane in ("row", "column"))
    side = min(LARGEST_TILE, MAP_WIDTH // len(columns), MAP_HEIGHT // len(rows))
    damage = ship.get("damage", {}).get("layout", {})
    tiles = [
        {
            "x": columns.index(module["column"]) * side,
            "y": rows.index(module["row"]) * side,
            "face": kinds[module["code"]]
            | {key: module[key] for key in ("upgraded", "rotation")}
            | {"crossed": damage.get(f"{module['row']},{module['column']}", 0)},
        }
        for module in modules
    ]
    spare_lines = max(0, (MAP_HEIGHT - side * len(rows) - 8) // 5)
    left = 11 + (MAP_WIDTH - side * len(columns)) / 2
    filled = [[columns.index(each["column"]) for each in modules if each["row"] == row] for row in rows]
    return {
        "rows": rows,
        "columns": columns,
        "side": side,
        "left": left,
        "tiles": tiles,
        "gaps": _gaps(filled, len(columns), left, side),
        "plating": artwork.hull(checked, filled, side, (left - 0.3, MAP_TOP - 0.3)),
        "lines": spare_lines,
    }


def _sheet(ship: dict, checked: Ship, kinds: dict[str, dict], artwork: Artwork) -> dict:
    modules = modules_of(ship)
    size = len(modules) // 3 + 2
    support = sum(4 + module["upgraded"] for module in modules if module["code"] == "LS")
    stats = [("SIZE", size), ("MODULES", len(modules)), ("LIFE SUPPORT", support), ("CREW", ship.get("crew"))]
    return {
        "name": ship["name"],
        "name_size": min(23, 400 // len(ship["name"])),
        "tag": checked.tag,
        "colour": artwork.colour(checked),
        "picture": artwork.picture(checked),
        "subtitle": f"{ship['class']} · {ship['registry']} registry · {ship['side']}",
        "stats": [(label, str(value)) for label, value in stats if value],
        "notes": ship.get("notes", ""),
        "map": _map(ship, checked, kinds, artwork),
        "power": [("Helm", size), ("Guns", size), ("Shields", size), ("OOC", 6), ("Speed", 11)],
        "crew": ship.get("crew", min(support, 8)),
        "hull": _hull(size, ship.get("damage", {}).get("hull", 0)),
    }


def content(fleet: dict, artwork: Artwork) -> dict:
    kinds = {
        kind["code"]: {
            "name": kind.get("name", key.replace("_", " ").capitalize()),
            "colour": COLOURS[kind["colour"]],
            "icon": kind["icon"],
        }
        for key, kind in rule_file("battlestations", "game")["parts"]["module"]["types"].items()
    }
    checked = {ship.name: ship for ship in artwork.fleet.ships}
    sheets = [_sheet(ship, checked[ship["name"]], kinds, artwork) for ship in fleet["ships"]]
    return {
        "footer": f"{fleet['title']} · Battlestations · Δ Expanded Damage Control",
        "hits": HITS,
        "levels": [(COLOURS[colour], *rest) for colour, *rest in LEVELS],
        "sheets": sheets,
    }


def prepare(fleet: dict, folder: Path) -> Path:
    """Fills a folder with the data, the scripts, and our pictures, icons and fonts."""
    shutil.copytree(Path(__file__).parent, folder)
    shutil.copytree(TEMPLATES / "icons", folder / "icons")
    (folder / "fonts").mkdir()
    for font in THEME["fonts"].values():
        shutil.copy(fira.ROOT / "files" / font, folder / "fonts")
    # With only these fonts installed, no peer spends time on the machine's others.
    settings = f"<fontconfig><dir>{folder}/fonts</dir><cachedir>{folder}/fonts-cache</cachedir></fontconfig>"
    (folder / "fonts.conf").write_text(settings, "utf-8")
    artwork = Artwork(save(fleet, folder / "fleet.yaml"), folder)
    (folder / "sheets.json").write_text(json.dumps(content(fleet, artwork)), "utf-8")
    return folder
