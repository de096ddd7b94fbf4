"""A variant's new name reaches the sentences that were written with the old one, and nothing else."""

import pytest

import aidgen
from aidgen import markup
from aidgen.api.origins import rules_of_play
from aidgen.api.rendering import Rendering
from aidgen.drawing.items import TextRun, leaves

GAME = """\
name: Carts
stats:
  speed: {type: number}
  gear: {type: list, of: gear}
  paint: {type: choice, default: plain, choices: {plain: {}, gilded: {}}}
parts:
  gear:
    words: {family: other}
    types:
      ram: {words: {family: ram}}
      steam_ram: {}
values:
  rams: len([part for part in gear if part.family == 'ram'])
labels: {rams: Rams aboard}
tracks:
  plating:
    levels: {dent: {}, wreck: {}}
rolls:
  speed_check: {die: 6, target: 4}
rulings:
  one: {text: "TEXT"}
"""
RAM = "parts: {gear: {types: {ram: {name: Iron beak}}}}"
DENT = "tracks: {plating: {levels: {dent: {name: Scratch}}}}"


def fleet_of(text, *variants):
    files = {f"v{number}.yaml": f"variant: V{number}\n{body}" for number, body in enumerate(variants)}
    fleet = f"game: g.yaml\nvariants: [{', '.join(files)}]\nships: [{{name: A, speed: 2, gear: [ram]}}]"
    workspace = aidgen.MemoryWorkspace({"f.yaml": fleet, "g.yaml": GAME.replace("TEXT", text), **files})
    return aidgen.load("f.yaml", workspace=workspace)


def ruling(text, *variants):
    fleet = fleet_of(text, *variants)
    return markup.plain(fleet.rules.game.rulings["one"].text(fleet.scope))


@pytest.mark.parametrize(
    ("old", "variant", "new"),
    [
        (
            "A ram hits. Rams rust, a ram's tip first.",
            RAM,
            "An iron beak hits. Iron beaks rust, an iron beak's tip first.",
        ),
        ("A steam ram is no tram or ramp.", RAM, "A steam ram is no tram or ramp."),
        ("Write `ram 2`.", RAM, "Write `ram 2`."),
        ("Two dents wreck it.", DENT, "Two scratches wreck it."),
        ("{{ 'One dent' if true else '' }}", DENT.replace("Scratch", "Devil's mark"), "One devil’s mark"),
        (
            "A dent, then a wreck.",
            "tracks: {plating: {levels: {dent: {name: Wreck}, wreck: {name: Dent}}}}",
            "A wreck, then a dent.",
        ),
        ("Make a speed check at full speed.", "labels: {speed: Pace}", "Make a pace check at full pace."),
        ("It is plain to see.", "stats: {paint: {choices: {plain: {name: Bare}}}}", "It is plain to see."),
        (
            "Plain carts rust. {{ describes stats.paint }}",
            "stats: {paint: {choices: {plain: {name: Bare}}}}",
            "Bare carts rust.",
        ),
    ],
)
def test_a_sentence_follows_a_rename(old, variant, new):
    assert ruling(old, variant) == new


def test_a_variants_own_sentence_stays_and_anothers_follows():
    own = "rulings: {one: {text: A scratch was once a dent.}}"
    assert ruling("", f"{DENT}\n{own}") == "A scratch was once a dent."
    assert ruling("", DENT, "rulings: {one: {text: Mend a dent.}}") == "Mend a scratch."


def test_a_thing_that_is_renamed_twice():
    again = "builds_on: v0.yaml\n" + DENT.replace("Scratch", "Nick")
    assert ruling("Mend a dent.", DENT, again) == "Mend a nick."


def test_a_rename_changes_nothing_in_play():
    plain, renamed = fleet_of("A ram."), fleet_of("A ram.", RAM)
    assert (renamed.ships[0].values["rams"], renamed.rules.label("rams")) == (1, "Iron beaks aboard")
    assert (renamed.rules.house_rules, rules_of_play(renamed.rules)) == ([], rules_of_play(plain.rules))


def test_a_rename_beside_a_house_rule_adds_no_mark():
    def marks(*variants):
        ships = "ships: [{name: A, defence: 4, thrust: 3, weapons: [beam 3]}]"
        files = {
            "f.yaml": f"game: delta-vector\n{ships}",
            "v.yaml": "variant: V\nstats: {thrust: {name: Boost}}\n"
            "tracks: {hull: {levels: {light: {name: Minor}}}}",
        }
        fleet = aidgen.load("f.yaml", variants=variants, workspace=aidgen.MemoryWorkspace(files))
        pieces = (piece for made in Rendering(fleet, {}).draw_all().documents for piece in made.pieces)
        runs = (item for piece in pieces for item, _ in leaves(piece.front) if isinstance(item, TextRun))
        return sum(run.text.count(markup.HOUSE_RULE) for run in runs)

    assert marks("tough-hulls", "v.yaml") == marks("tough-hulls") > 0
