"""Varied, legal fleets from a seed: `python -m tests.benchmarks.fleets GAME COUNT FILE`."""

from pathlib import Path
from random import Random

import click

from aidgen.files.builtin import TEMPLATES
from tests.benchmarks.designs import DESIGNS, tank
from tests.benchmarks.formats import save

SEED = 1
VARIANTS = {"battlestations": ["expanded-damage"]}
SIDES = ("Concord", "Outer League", "Free Traders", "Żelazna Straż")
CLASSES = ("Scout", "Corvette", "Frigate", "Destroyer", "Light cruiser", "Heavy cruiser", "Tender", "Carrier")
FIRST_WORDS = (
    "Patient", "Second", "Long", "Quiet", "Iron", "Amber", "Restless", "Distant", "Bright", "Hollow",
    "Stubborn", "Winter", "Crimson", "Wandering", "Last", "Honest", "Silver", "Sudden", "Northern",
    "Gentle", "Błękitny", "Fière", "Unrepentant", "Lucky", "Old", "Thankless",
)  # fmt: skip
LAST_WORDS = (
    "Heron", "Thoughts", "Harvest", "Lantern", "Kettle", "Promise", "Anvil", "Comet", "Jackdaw", "Meridian",
    "Sparrow", "Bargain", "Tide", "Compass", "Thistle", "Ember", "Verdict", "Pilgrim", "Señora", "Aurora",
    "Marée", "Argument", "Horizon", "Otter", "Reckoning",
)  # fmt: skip
PLACES = ("Vesper", "Kepler Gate", "Tycho Yard", "Marrow Deep", "the Reach", "Cinder", "Halfway House")
NOTES = (
    "Refitted at {place} in {year}.",
    "Taken as a prize off {place}. Her papers, dated {year}, are not in order.",
    "Must reach {place} by turn {turn}, or her side loses {turn} victory points. She may not fire first, "
    "and her captain has not been told why.",
)


def _ship(rng: Random, design: dict) -> dict:
    name = f"{rng.choice(FIRST_WORDS)} {rng.choice(LAST_WORDS)}"
    name += f" of {rng.choice(PLACES)}" if rng.random() < 0.3 else ""
    name += f" {rng.randint(2, 99)}" if rng.random() < 0.3 else ""
    ship = {"name": name, "class": rng.choice(CLASSES), "side": rng.choice(SIDES), **design}
    if rng.random() < 0.3:
        blanks = {"place": rng.choice(PLACES), "year": rng.randint(2200, 2400), "turn": rng.randint(3, 12)}
        ship["notes"] = rng.choice(NOTES).format(**blanks)
    return ship


def fleet(game: str, count: int, seed: int = SEED) -> dict:
    """A fleet file's data. No two ships share a name or a design, and a larger fleet extends a smaller."""
    rng, ships, seen = Random(f"{game} {seed}"), [], set()
    while len(ships) < count:
        design = DESIGNS[game](rng)
        ship = _ship(rng, design)
        marks = {ship["name"], repr(design | {"damage": None})}
        if not marks & seen:
            seen |= marks
            ships.append(ship)
    return {
        "game": game,
        "title": "Muster at Halfway House",
        "variants": VARIANTS.get(game, []),
        "ships": ships,
    }


def convention(game: str, seats: int, seed: int = SEED) -> dict:
    """A scenario for two sides, with two ships for each seat."""
    data, players = fleet(game, 2 * seats, seed), [f"Seat {number + 1}" for number in range(seats)]
    for index, ship in enumerate(data["ships"]):
        ship |= {"side": SIDES[index % seats % 2], "player": players[index % seats]}

    def orders(place: str) -> dict:
        return {
            "objective": f"Hold **{place}** until the last turn.",
            "secret": f"No help will reach {place}.",
        }

    data["scenario"] = {
        "event": "Saturday, 10:00, table 4",
        "briefing": "\n\n".join(NOTES[2].format(place=place, turn=8) for place in PLACES[:3]),
        "setup": '- The table is 6 ft by 4 ft.\n- Each side starts within 12" of its own short edge.\n',
        "sides": {side: orders(place) for side, place in zip(SIDES[:2], PLACES, strict=False)},
        "players": {player: orders(PLACES[index % len(PLACES)]) for index, player in enumerate(players)},
    }
    return data


def tanks(count: int, seed: int = SEED) -> dict:
    """For the example game whose armour lies on a picture."""
    rng = Random(f"tanks {seed}")
    ships = [_ship(rng, tank(rng)) | {"name": f"{rng.choice(LAST_WORDS)} {n + 1}"} for n in range(count)]
    return {"game": str(TEMPLATES / "example-games" / "tanks"), "title": "The causeway", "ships": ships}


@click.command()
@click.argument("game", type=click.Choice(list(DESIGNS)))
@click.argument("count", type=click.IntRange(1, 10_000))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--seed", default=SEED, show_default=True)
def main(game: str, count: int, file: Path, seed: int) -> None:
    """Write COUNT ships to FILE, which ends in .yaml, .json, .csv, .xlsx, .xml or .ftlibship.json."""
    try:
        save(fleet(game, count, seed), file)
    except ValueError as error:
        raise click.UsageError(str(error)) from error


if __name__ == "__main__":
    main()
