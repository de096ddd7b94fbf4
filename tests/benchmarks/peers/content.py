"""The peers' ready-made data. Every sum and size is worked out here, outside the time that they are given."""

import json
import shutil
from collections import Counter
from math import ceil
from pathlib import Path

import fontpkg_fira_sans_condensed as fira
import yaml

from aidgen.files.builtin import TEMPLATES
from tests.benchmarks.designs import modules_of
from tests.benchmarks.formats import rule_file

THEME = yaml.safe_load((TEMPLATES / "themes" / "default.yaml").read_text("utf-8"))
COLOURS = THEME["colours"]
MAP_WIDTH, MAP_HEIGHT, LARGEST_TILE, HULL_UNIT = 138, 140, 36, 33  # Millimetres, like every length here.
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
        "As breached. Dry dock has it ready for the next mission, with no upgrade that turn.",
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
    across = ceil(2 * size / (2 if size <= 7 else 3))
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
    return {"size": size, "box": round(min(6, (HULL_UNIT - 2) / across), 2), "groups": groups}


def _map(ship: dict, modules: list[dict], kinds: dict[str, dict]) -> dict:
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
    left = 8 + (MAP_WIDTH - side * len(columns)) / 2
    return {
        "rows": rows,
        "columns": columns,
        "side": side,
        "left": left,
        "tiles": tiles,
        "lines": spare_lines,
    }


def _sheet(ship: dict, tag: str, colour: str, kinds: dict[str, dict]) -> dict:
    modules = modules_of(ship)
    size = len(modules) // 3 + 2
    support = sum(4 + module["upgraded"] for module in modules if module["code"] == "LS")
    stats = [("SIZE", size), ("MODULES", len(modules)), ("LIFE SUPPORT", support), ("CREW", ship.get("crew"))]
    return {
        "name": ship["name"],
        "name_size": min(24, 580 // len(ship["name"])),
        "tag": tag,
        "colour": colour,
        "subtitle": f"{ship['class']} · {ship['registry']} registry · {ship['side']}",
        "stats": [(label, str(value)) for label, value in stats if value],
        "notes": ship.get("notes", ""),
        "map": _map(ship, modules, kinds),
        "power": [("Helm", size), ("Guns", size), ("Shields", size), ("OOC", 6), ("Speed", 11)],
        "crew": ship.get("crew", min(support, 8)),
        "hull": _hull(size, ship.get("damage", {}).get("hull", 0)),
    }


def content(fleet: dict) -> dict:
    kinds = {
        kind["code"]: {
            "name": kind.get("name", key.replace("_", " ").capitalize()),
            "colour": COLOURS[kind["colour"]],
            "icon": kind["icon"],
        }
        for key, kind in rule_file("battlestations", "game")["parts"]["module"]["types"].items()
    }
    sheets, sides = [], Counter()
    for ship in fleet["ships"]:
        sides[ship["side"]] += 1
        colour = COLOURS[THEME["sides"][list(sides).index(ship["side"])]]
        sheets.append(_sheet(ship, f"{ship['side'][0]}{sides[ship['side']]}", colour, kinds))
    return {
        "footer": f"{fleet['title']} · Battlestations · Δ Expanded Damage Control",
        "hits": HITS,
        "levels": [(COLOURS[colour], *rest) for colour, *rest in LEVELS],
        "sheets": sheets,
    }


def prepare(fleet: dict, folder: Path) -> Path:
    """Fills a folder with the data, the scripts, our icons and our fonts."""
    shutil.copytree(Path(__file__).parent, folder)
    shutil.copytree(TEMPLATES / "icons", folder / "icons")
    (folder / "fonts").mkdir()
    for font in THEME["fonts"].values():
        shutil.copy(fira.ROOT / "files" / font, folder / "fonts")
    # With only these fonts installed, no peer spends time on the machine's others.
    settings = f"<fontconfig><dir>{folder}/fonts</dir><cachedir>{folder}/fonts-cache</cachedir></fontconfig>"
    (folder / "fonts.conf").write_text(settings, "utf-8")
    (folder / "sheets.json").write_text(json.dumps(content(fleet)), "utf-8")
    return folder
