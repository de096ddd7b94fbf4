"""A random legal design for each built-in game, as the stats of a ship in a fleet file."""

from math import ceil
from random import Random

Cell = tuple[int, int]
FIRST_LANE, LANES = 4, 7
SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))  # Clockwise from the bow.
TURNS = ("", ">", "v", "<")
WEAPONS = ("CA", "CA", "CA", "MB", "MB", "FC")
FITTINGS = ("CB", "CB", "TE", "TR", "ML", "FB", "GL", "CD", "DC", "SB", "LS", "LS", "CT", "CS", "CL", "CO")
REGISTRIES = ("Human", "Human", "Silicoid", "Xeloxian", "Canosian", "Tentac")
ARCS = ("F", "FS", "AS", "A", "AP", "FP")


def _outline(rng: Random, count: int) -> list[Cell]:
    """Cells that join side to side. Those with more neighbours are likelier, as in real designs."""
    cells = [(LANES // 2, LANES // 2)]
    while len(cells) < count:
        row, column = rng.choice(cells)
        down, right = rng.choice(SIDES)
        cell = row + down, column + right
        if cell not in cells and min(cell) >= 0 and max(cell) < LANES:
            cells.append(cell)
    return cells


def _clear(cells: list[Cell], cell: Cell, side: Cell) -> bool:
    return not any((cell[0] + side[0] * far, cell[1] + side[1] * far) in cells for far in range(1, LANES))


def _modules(rng: Random, count: int) -> dict[Cell, str]:
    cells = _outline(rng, count)
    rng.shuffle(cells)
    helm = next(cell for cell in cells if _clear(cells, cell, SIDES[0]))
    aft = [cell for cell in cells if cell != helm and _clear(cells, cell, SIDES[2])]
    modules = {helm: "HE"} | dict.fromkeys(aft[: rng.randint(1, 3)], "EN")
    free = [cell for cell in cells if cell not in modules]
    modules |= zip(free, ("LS", "HY", "SC"), strict=False)
    for cell in free[3:]:
        open_sides = [turn for turn, side in zip(TURNS, SIDES, strict=True) if _clear(cells, cell, side)]
        if open_sides and rng.random() < 0.45:
            modules[cell] = rng.choice(WEAPONS) + rng.choice(open_sides)
        elif all((cell[0] + down, cell[1] + right) in cells for down, right in SIDES) and rng.random() < 0.3:
            modules[cell] = "HS"
        else:
            modules[cell] = rng.choice(FITTINGS) + (rng.choice(TURNS) if rng.random() < 0.3 else "")
    for cell, code in modules.items():
        if code != "HY" and rng.random() < 0.1:
            modules[cell] = f"{code[:2]}+{code[2:]}"
    return modules


def battlestations(rng: Random) -> dict:
    count = rng.choices((9, 12, 15, 18, 21, 24, 27, 30), (5, 6, 5, 4, 3, 2, 1, 1))[0]
    modules = _modules(rng, count)
    rows, columns = (range(min(lanes), max(lanes) + 1) for lanes in zip(*modules, strict=True))
    lines = (" ".join(modules.get((row, column), ".").ljust(4) for column in columns) for row in rows)
    ship = {
        "registry": rng.choice(REGISTRIES),
        "layout": "".join(f"{line.rstrip()}\n" for line in lines),
        "origin": [FIRST_LANE + rows[0], FIRST_LANE + columns[0]],
    }
    if rng.random() < 0.8:
        ship["crew"] = rng.randint(2, min(8, 4 * sum(code[:2] == "LS" for code in modules.values())))
    if rng.random() < 0.25:
        hit = rng.sample(sorted(modules), rng.randint(1, 3))
        ship["damage"] = {
            "hull": rng.randint(1, 3 * count),
            "layout": {f"{FIRST_LANE + row},{FIRST_LANE + column}": rng.randint(1, 2) for row, column in hit},
        }
    return ship


def delta_vector(rng: Random) -> dict:
    defence = rng.randint(1, 8)
    ship = {
        "defence": defence,
        "thrust": rng.randint(1, 6),
        "crew": rng.choice(("green", "regular", "regular", "veteran", "elite")),
        "size": rng.choice(("small", "medium", "medium", "large")),
        "weapons": [_delta_vector_weapon(rng) for _ in range(rng.randint(1, 1 + defence // 2))],
    }
    if rng.random() < 0.4:
        ship["cq_range"] = rng.randint(4, 12)
    if rng.random() < 0.3:
        names = rng.sample(("Drones", "Fighters", "Decoys", "Shuttles"), rng.randint(1, 2))
        ship["stores"] = [{"name": name, "count": rng.randint(2, 12)} for name in names]
    if rng.random() < 0.25:
        ship["damage"] = {"hull": rng.choice(("light", "heavy", "crippled"))}
        ship["damage"] |= {"mobility": 1} if rng.random() < 0.4 else {}
    return ship


def _delta_vector_weapon(rng: Random) -> dict:
    weapon = {"type": rng.choice(("beam", "kinetic", "grapeshot", "missiles", "mines"))}
    weapon["dice"] = rng.randint(1, 6)
    return weapon | ({"ammo": rng.randint(2, 8)} if weapon["type"] in ("missiles", "mines") else {})


def _full_thrust_fitting(rng: Random, mass: int, systems: list[dict]) -> tuple[int, list[dict], list[dict]]:
    """The mass of one more fitting, its systems and its weapons."""
    arcs, left = rng.randint(1, 3), {"left_arc": rng.choice(ARCS)}
    magazine, hangar = (1 + sum(part["type"] == kind for part in systems) for kind in ("magazine", "hangar"))
    launcher = {"type": "salvo_launcher", "arcs": 3, "magazine": magazine, **left}
    return rng.choice((
        (1, [], [{"type": "beam", "rating": 1, "arcs": 6, "left_arc": "F"}]),
        (2, [], [{"type": "beam", "rating": 2, "arcs": 3, **left}]),
        (3 + arcs, [], [{"type": "beam", "rating": 3, "arcs": arcs, **left}]),
        (3 + arcs, [], [{"type": "pulse_torpedo", "arcs": arcs, **left}]),
        (1, [], [{"type": "point_defence"}]),
        (4, [], [{"type": "salvo_rack", "arcs": 3, **left}]),
        (5 + 2 * arcs, [{"type": "magazine", "capacity": arcs + 1}], [launcher]),
        (9, [{"type": "hangar"}], [{"type": "fighters", "hangar": hangar}]),
        (max(3, ceil(mass / 20)), [{"type": "screen"}], []),
        (1, [{"type": "fire_control"}], []),
    ))  # fmt: skip


def full_thrust(rng: Random) -> dict:
    mass = round(rng.triangular(14, 220, 30))
    hull, armour = ceil(mass * rng.uniform(0.15, 0.35)), rng.randint(0, mass // 15)
    thrust, ftl = rng.randint(2, 6), rng.random() < 0.8
    room = mass - hull - armour - ceil(mass * thrust / 20) - ftl * ceil(mass / 10) - 1
    systems, weapons = [{"type": "fire_control"}], []
    for _ in range(3 + mass // 10):
        needs, more_systems, more_weapons = _full_thrust_fitting(rng, mass, systems)
        if needs <= room:
            room, systems, weapons = room - needs, systems + more_systems, weapons + more_weapons
    stats = {"mass": mass, "hull": hull, "armour": armour, "thrust": thrust, "ftl": ftl}
    return stats | {"systems": systems, "weapons": weapons}


def tank(rng: Random) -> dict:
    guns = rng.sample(("cannon", "spike", "rocket", "repeater"), rng.randint(1, 2))
    design = {
        "armour": rng.randint(4, 6),
        "hull": rng.randint(12, 18),
        "speed": rng.randint(3, 9),
        "guns": guns,
    }
    if rng.random() < 0.25:
        design["damage"] = {"plate": {"front": {rng.randint(1, 7): rng.randint(1, 4)}}}
    return design


DESIGNS = {"battlestations": battlestations, "delta-vector": delta_vector, "full-thrust": full_thrust}


def modules_of(ship: dict) -> list[dict]:
    """The modules in a Battlestations design's picture."""
    top, left = ship["origin"]
    return [
        {
            "row": row,
            "column": column,
            "code": code[:2],
            "upgraded": "+" in code,
            "rotation": 90 * TURNS.index(code[2:].lstrip("+")),
        }
        for row, line in enumerate(ship["layout"].splitlines(), top)
        for column, code in enumerate(line.split(), left)
        if code != "."
    ]
