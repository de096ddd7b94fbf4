"""House rules that remove, reroute or reword things leave no old rule on any piece."""

import re

import pytest

import aidgen
from tests.games.wording import BS, DV, FT, SHIPS, lines_of
from tests.reading_back import Printed, text_in

MORALE = """tables:
  morale: {add: true, die: 6, rows: {holds: {faces: 1-4}, flees: {faces: 5-6, text: The ship flees}}}
tracks: {hull: {levels: {crippled: {roll: morale}}}}"""
ROUNDED_DOWN = """values: {halved_thrust: floor(thrust / 2)}
tracks: {mobility: {levels: {slowed: {text: "Half thrust, rounded down"}}}}"""
THIRD = "values: {halved_thrust: ceil(thrust / 3)}"


def loaded(game, *variants):
    """Each variant builds on the one before."""
    files = {"f.yaml": f"game: {game}\nships: [{SHIPS[game]}]"}
    for index, text in enumerate(variants):
        base = f"builds_on: v{index - 1}.yaml\n" if index else ""
        files[f"v{index}.yaml"] = f"variant: V{index}\n{base}{text}"
    return aidgen.load("f.yaml", variants=list(files)[1:], workspace=aidgen.MemoryWorkspace(files))


def said(game, *variants):
    return "\n".join(sorted(lines_of(loaded(game, *variants))))


def on_paper(fleet):
    return " ".join(map(text_in, aidgen.render(fleet).values()))


@pytest.mark.parametrize(
    ("game", "variant", "old", "new"),
    [
        (
            DV,
            "tracks: {systems: {overflow: hull}}",
            "A hit on a full track does nothing",
            "Systems: further damage goes to Hull",
        ),
        (DV, MORALE, "d10 at each|critical for each", "5–6 The ship flees"),
        (DV, "tables: {salvo: {rows: {shaken: null}}}", "shaken", "Own-roll penalties apply"),
        (
            DV,
            "tables: {salvo: {rows: {shaken: {text: it may not turn}}}}",
            "is enemy range −1|^range −1|through is −1|for each shaken",
            "it may not turn",
        ),
        (
            DV,
            "rulings: {damage-per-hit: {text: A hit is 2 damage.}}",
            "1 damage",
            "reaches.*A hit is 2 damage",
        ),
        (DV, "rulings: {one-repair: {text: Try twice.}}", "once a turn", "Try twice. Roll a CQ die"),
        (
            DV,
            "tracks: {hull: {levels: {heavy: {roll: null}, crippled: {roll: null}}}}",
            "d10 at each|for each hull box",
            "d10 on a light hit",
        ),
        (
            DV,
            "tables: {salvo: {rows: {light: {name: Glancing}, shaken: {name: Rattled}}}}",
            "light hit|light salvo|shaken marker",
            "on a glancing hit",
        ),
        (DV, "stats: {defence: {name: Armour}}", "Defence", "^Armour$"),
        (BS, "tracks: {hull: {levels: {lost: {text: It is a hulk}}}}", "is lost", "and it is a hulk"),
        (BS, "tracks: {module: {overflow: hull}}", "stop at", "goes to Hull"),
        (BS, "tracks: {module: {levels: {broken: {text: Works badly}}}}", "works when it has none", "badly"),
        (
            BS,
            "tables: {personal: {rows: {six: null, harmless: {faces: 1-6}}}}",
            "aimed at|When a personal weapon",
            "Ship weapon hit",
        ),
        (FT, "tracks: {part: {repair: {levels_from_worst: 0}}}", "Damage control|restores one", "Hull"),
        (FT, "tracks: {hull: {marks: {crew: null}}}", "is one party|its star", "Hull"),
        (FT, "stats: {hull_rows: {default: 5}}", "four rows", "End of row 4"),
        (FT, "tracks: {hull: {levels: {row_6: {values: {lost_on: 3}}}}}", "no check then", "End of row 3"),
        (FT, "options: {core_systems: false}", "They roll in each", "Hull"),
        (FT, "tracks: {part: {levels: {hurt: {add: true, before: lost}}}}", "lost on", "Hurt on 6"),
    ],
)
def test_the_old_rule_gives_way(game, variant, old, new):
    after = said(game, variant)
    assert re.search(old, said(game), re.MULTILINE)
    assert re.findall(f".*(?:{old}).*", after, re.MULTILINE | re.IGNORECASE) == []
    assert re.search(new, after, re.MULTILINE)


@pytest.mark.parametrize(
    "first",
    [
        ROUNDED_DOWN,
        "tracks: {mobility: {levels: {slowed: {brief: 'Half thrust, rounded down'}}}}",
        "tracks: {mobility: {levels: {slowed: {text: 'Half thrust, rounded down. No turns.'}}}}",
    ],
)
def test_a_variants_own_sentence_gives_way_to_a_later_variant(first):
    assert "Half thrust, rounded down" in said(DV, first)
    after = said(DV, first, THIRD)
    assert "Half thrust" not in after and "Thrust ÷ 3" in after
    assert ("No turns" in after) == ("No turns" in first)


def test_the_reason_for_a_rule_goes_when_the_rule_is_wholly_replaced():
    first = "why: Ships die too soon.\noptions: {destroyed_multiple: 4}"
    assert "die too soon" in on_paper(loaded(DV, first, "options: {crew_target: 5}"))
    assert "die too soon" not in on_paper(loaded(DV, first, "options: {destroyed_multiple: 2.5}"))


def test_a_rule_in_words_that_brings_its_own_tokens_is_a_house_rule():
    ramming = "why: A ship may ram.\ntokens: {ram: {add: true, count: 2, label: Ramming}}"
    assert "A ship may ram" in on_paper(loaded(DV, ramming))


def test_a_why_beside_a_rename_reaches_the_players_and_marks_nothing(tmp_path):
    fleet = loaded(DV, "why: A ship may ram.\ntracks: {hull: {levels: {crippled: {name: Rammer}}}}")
    built = aidgen.build(fleet, tmp_path)
    cards = Printed(built, "cards").text
    assert ("A ship may ram." in cards, "Δ" in cards, built.notes) == (True, False, [])


def test_a_brief_that_may_be_meant_as_a_rule_is_queried(tmp_path):
    variant = "tracks: {mobility: {levels: {adrift: {brief: May not shoot}}}}"
    (note,) = aidgen.build(loaded(DV, variant), tmp_path, only="sheets").notes
    assert "change `text` too" in note


def test_the_same_formula_in_another_spelling_is_no_change():
    assert loaded(DV, "values: {halved_thrust: (ceil(thrust/2))}").rules.changes == ()


def test_an_entrys_own_wording_wins_over_a_newer_attribute():
    fleet = loaded(DV, "tables: {critical: {words: {result: {add: true, value: Ours}}}}")
    assert fleet.ships[0].scope["tables"]["critical"].rows[0]["result"] == "Ours"


@pytest.mark.parametrize(
    ("game", "variant", "heading"),
    [
        (BS, "stats: {layout: {lanes: [3, 9]}}", "MODULES Δ"),
        (FT, "tracks: {part: {levels: {hurt: {add: true, before: lost}}}}", "Boxes of a system: Hurt Δ"),
    ],
)
def test_a_block_is_marked_when_what_it_draws_has_changed(game, variant, heading):
    assert heading in on_paper(loaded(game, variant))
    assert heading not in on_paper(loaded(game, "rolls: {repair: {die: 8}}"))
