import json

import pytest

from aidgen.explain.changes import Difference, describe
from aidgen.files import builtin
from tests.rules.helpers import BS, DV, rules, variant


def told(found, kind="rule"):
    return [f"{each.subject} | {each.old} | {each.new}" for each in describe(found) if each.kind == kind]


def test_an_option_is_told_by_its_effect():
    assert describe(rules(DV, "tough-hulls")) == [
        Difference(
            "Tough hulls", "Damage from one salvo: Destroyed", "3 × Defence or more", "4 × Defence or more"
        )
    ]


def test_expanded_damage():
    breached, destroyed, eliminated, five, six, *rest = told(rules(BS, "expanded-damage"))
    dry_dock, requisition, ruling, *_ = rest
    assert "Destroyed modules" in dry_dock and "Eliminated modules" in requisition
    assert breached.startswith("Module damage: Breached | none | a new level, after Slagged; Does not work")
    assert "Athletics 8" in breached and "Repair −3" in breached
    assert "dry dock" in destroyed and "The module is gone" in eliminated
    assert "The Athletics roll is made once" in ruling
    assert [five, six] == [
        "Ship weapon hit: roll of 5 | add 1 counter | add 2 counters",
        "Ship weapon hit: roll of 6 | add 1 counter | add 3 counters",
    ]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("values: {defence_cost: 4 * defence}", "Defence cost | Defence squared | 4 × Defence"),
        ("options: {repair_ties_succeed: true}", "A tied repair roll succeeds | no | yes"),
        ("options: {shaken_range: -2}", "Enemy range for each shaken marker | −1 | −2"),
        ("options: {crew_target: 5}", "Repair | each die passes on 4 or more | each die passes on 5 or more"),
        ("stats: {defence: {max: 12}}", "Defence | at most 200 | at most 12"),
        ("stats: {crew: {choices: {green: {values: {die: 4}}}}}", "Crew: Green | Die 6 | Die 4"),
        ("parts: {weapon: {types: {mines: null}}}", "Weapon: Mines | present | removed"),
        ("tracks: {hull: {levels: {light: {boxes: 2}}}}", "Hull: Light | 1 box | 2 boxes"),
        ("tracks: {hull: {levels: {heavy: {roll: null}}}}", "Hull: Heavy | roll for critical hit | nothing"),
        (
            "tracks: {mobility: {levels: {slowed: {after: adrift}}}}",
            "Mobility: Slowed | first | after Without power",
        ),
        (
            "tracks: {hull: {levels: {light: {modifiers: {enemy_range: 1}}}}}",
            "Hull: Light | Enemy range −1 | Enemy range +1",
        ),
        (
            "checks: {slow: {add: true, require: thrust <= 5, message: too fast}}",
            "Check: Slow | none | Thrust is at most 5",
        ),
    ],
)
def test_a_change_in_players_words(body, words):
    assert told(rules(DV, variant(body))) == [words]


@pytest.mark.parametrize(
    "body",
    [
        "tracks: {hull: {levels: {light: {colour: sky}}}}",
        "labels: {defence_cost: Points}",
        "rulings: {source: {add: true, text: From the blog., for_players: false}}",
        "sheet: {blocks: {notes: null}}",
        "cards: {ours: {add: true, title: Ours, blocks: {a: {type: text, text: Hello}}}}",
        "name: Our Vector",
    ],
)
def test_looks_and_labels_are_not_rules(body):
    found = rules(DV, variant(body))
    assert (len(told(found)), len(told(found, "paper"))) == (0, 1)


def test_only_the_last_word_on_a_rule_is_told():
    found = rules(DV, variant("builds_on: tough-hulls\noptions: {destroyed_multiple: 5}"))
    assert [(each.variant, each.old[0], each.new[0]) for each in describe(found)] == [("House", "3", "5")]


def test_a_variant_that_changes_nothing(run):
    file = variant("game: delta-vector\noptions: {destroyed_multiple: 3}")
    assert describe(rules(DV, file)) == []
    assert "It changes nothing" in run("rules", file).stdout


def test_rules_lists_the_games_and_their_variants(run):
    listed = run("rules").stdout
    assert all(name in listed for name in (*builtin.games(), "tough-hulls", "expanded-damage"))
    assert [game["key"] for game in json.loads(run("rules", "--json").stdout)["games"]] == list(
        builtin.games()
    )


@pytest.mark.parametrize("game", builtin.games())
def test_rules_shows_every_ruling_with_its_standing_and_the_credits(run, game):
    shown, document = run("rules", game).stdout, json.loads(run("rules", game, "--json").stdout)
    words = " ".join(shown.split())
    assert document["credits"] in words
    assert len(document["rulings"]) == len(rules(game).game.rulings)
    assert all(f"{each['standing']} {each['text']}" in words for each in document["rulings"])
    assert "{{" not in shown


def test_rules_shows_old_beside_new(run):
    result = run("rules", DV, "--variant", "tough-hulls")
    assert "Destroyed 3 × Defence or more 4 × Defence or more" in " ".join(result.stdout.split())
    assert "destroyed_multiple" not in result.stdout
    assert run("rules", "--variant", "tough-hulls").exit_code == 2


def test_rules_suggests_a_game(run):
    result = run("rules", "delta-vectr")
    assert (result.exit_code, "did you mean 'delta-vector'?" in result.stderr) == (1, True)


def test_square_brackets_stay_text(run):
    assert (
        "[bold]x[/]"
        in run("rules", DV, "--variant", variant("rulings: {salvo: {text: '[bold]x[/]'}}")).stdout
    )
