"""A side's colour is never one that stands for damage."""

import json
import math

import pytest

import aidgen
from aidgen.drawing.colours import as_rgb
from aidgen.drawing.theme import load_theme
from aidgen.fleet.side_colours import COLOUR_WORDS
from aidgen.rules.loading import Named

DAMAGE = ("yellow", "orange", "red", "maroon", "black")


def colours_of(names, **keys):
    ships = [{"name": "A", "side": side, "defence": 1, "thrust": 1} for side in names]
    text = json.dumps({"game": "delta-vector", "ships": ships} | keys)
    fleet = aidgen.load("fleet.json", workspace=aidgen.MemoryWorkspace({"fleet.json": text}))
    theme = load_theme(fleet.rules.workspace, Named("default"))
    damage = [as_rgb(theme.colour(name)) for name in DAMAGE]
    return [as_rgb(theme.colour(ship.scope["side_colour"])) for ship in fleet.ships], damage


@pytest.mark.parametrize(
    "sides",
    [[f"{word.title()} Fleet" for word in COLOUR_WORDS], [f"Guild {number}" for number in range(60)]],
    ids=["named for colours", "more than the theme has"],
)
def test_no_side_could_be_mistaken_for_damage(sides):
    colours, damage = colours_of(sides)
    nearest = {
        side: min(math.dist(own, each) for each in damage) for side, own in zip(sides, colours, strict=True)
    }
    assert [side for side, distance in nearest.items() if distance < 70] == []


def test_a_side_called_red_is_red_whether_named_or_given():
    (named,), _ = colours_of(["Red"])
    (given,), _ = colours_of(["Home"], sides={"Home": {"colour": "red"}})
    red, green, blue = named
    assert given == named
    assert red > 200 and green < 70 and blue < 70
