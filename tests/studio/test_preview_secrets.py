"""No problem shows a game master's secret in the preview, and no other problem loses anything there."""

import json
import re
from html import unescape

import pytest

from aidgen.studio.printing.kept_drawings import problems_to_report
from tests.studio.printouts import DOWNLOAD, KITE

ROOK = "  - {name: Rook, defence: 2, thrust: 3, "
SCENARIO = "scenario:\n  briefing: Hold the line\n  sides: {}\n"
SHEET = "Name,Defence,Thrust,GM notes\nKite,2,3,Quiet\n"
HIDDEN = "variant: A\nrulings:\n  mines:\n    add: true\n    for_players: false\n"


def fleet(ending):
    return {"fleet.yaml": KITE + ending}


def sheet(text):
    return {"fleet.yaml": "game: delta-vector\nships: a.csv\n", "a.csv": text}


def variant(text, **others):
    return fleet("variants: [a.yaml]\n") | {"a.yaml": text} | {f"{key}.yaml": others[key] for key in others}


OWN_GAME = """
name: Fair
options: {depth: 1}
stats: {hull: {type: number, min: 1, max: 3}}
rulings:
  mines: {for_players: false, text: "{{ 'a trap' if 6 / depth > 1 else 'none' }}"}
"""
LEAKS = {
    "comma in braces": fleet(ROOK + "gm_notes: It is, a trap}\n"),
    "comma and colon": fleet(ROOK + "gm_notes: It is, a trap: beware}\n"),
    "past a known key": fleet(ROOK + "gm_notes: It is, side: Reds, a trap}\n"),
    "no space": fleet(ROOK + "gm_notes:It is a trap}\n"),
    "misspelt notes": fleet(ROOK + "GM note: It is, a trap}\n"),
    "lost indent": fleet("    gm_notes: Beware\n    Turn two: wait\n    a trap: here\n"),
    "run into a stat": {"fleet.yaml": KITE.replace("thrust: 3", "thrust: 3\n      gm_notes:a trap")},
    "taken for a ship": fleet("    gm_notes:\n  - It is a trap\n"),
    "comment": fleet("    gm_notes: It is a trap #1\n"),
    "tag": fleet("    gm_notes: !trap here\n"),
    "alias in a broken file": fleet("    gm_notes: *trap\n  ]\n"),
    "anchor": fleet("    notes: &same a trap #1\n    gm_notes: *same\n"),
    "class": fleet("classes:\n  Scout: {gm_notes: It is, a trap: beware}\n"),
    "encoding": {"fleet.yaml": (KITE + "    gm_notes: a trapé\n").encode("cp1252")},
    "mixed encodings": {"fleet.yaml": (KITE + "    notes: é\n    gm_notes: a trap").encode() + b"\xe9\n"},
    "orders as text": fleet("    side: Reds\nscenario:\n  sides:\n    Reds: It is a trap\n"),
    "key in the scenario": fleet("scenario:\n  a trap: here\n"),
    "scenario as text": fleet("scenario: It is a trap\n"),
    "scenario's picture": fleet("scenario: {picture: trap.png}\n"),
    "out of the scenario": fleet(SCENARIO + "a trap: here\n"),
    "misspelt scenario": fleet("senario:\n  event: a trap #1\n  briefing: Hold\n"),
    "orders under sides": fleet("sides:\n  Reds:\n    objective: a trap #1\n"),
    "json": {
        "fleet.json": json.dumps({"game": "delta-vector", "ships": [], "scenario": {"sides": "a trap"}})
    },
    "ragged row": sheet(SHEET.replace("Quiet", "") + "Rook,2,3,It is, a trap\n"),
    "shifted cells": sheet("Name,Referee notes,Defence,Thrust,Notes\nRook,It is, a trap,2,3,\n"),
    "twice shifted": sheet("Name,GM notes,Defence,Thrust,Notes,Class\nRook,It is, alas, a trap,2,3,,\n"),
    "cell under no heading": sheet("Name,GM notes,,Defence,Thrust\nRook,It is,a trap,2,3\n"),
    "broken line": sheet(SHEET + "Rook,2,3,It is\nsurely a trap for them.\n"),
    "ruling's formula": variant(HIDDEN + "    text: It is {{ trap }}\n"),
    "ruling's syntax": variant(HIDDEN + "    text: It is {{ a trap }}\n"),
    "ruling's comma": variant("variant: A\nrulings:\n  mines: {text: It is, a trap, for_players: false}\n"),
    "ruling that a variant breaks": {
        "fleet.yaml": "game: fair/game.yaml\nvariants: [a.yaml]\nships: [{name: Kite, hull: 1}]\n",
        "fair/game.yaml": OWN_GAME,
        "a.yaml": "variant: A\noptions: {depth: 0}\n",
    },
    "reworded ruling": variant(
        "variant: B\nbuilds_on: b.yaml\nrulings:\n  mines:\n    text: It is {{ trap }}\n",
        b=HIDDEN + "    text: Mines\n",
    ),
}


def all_answers(page):
    """What the preview answers on each of its screens, and to a download and an edit."""
    views = [{"tab": "ships", "ship": ship, "name": None} for ship in (0, 1)]
    views += [{"on": "class", "which": "Scout"}, {"on": "side", "which": "Reds"}, {"on": "fleet"}]
    answers = [page.go(**view) for view in (*views, {"tab": "print", "on": None})]
    answers += [page.do(DOWNLOAD, what="sheets"), page.do("ships.fields.set_field", key="name", value="A")]
    return re.sub(r"base64,[\w+/=]+", "", unescape(json.dumps(answers))).lower()


@pytest.mark.parametrize("files", LEAKS.values(), ids=list(LEAKS))
def test_only_the_terminal_has_the_words_of_a_secret(asking, files):
    page = asking(files, editable=False)
    leaks = [each for each in problems_to_report(page.studio.session) if "trap" in each.message + each.hint]
    assert leaks
    assert str(leaks[0].place) in page.words("paper") and "terminal" in page.words("paper")
    assert "trap" not in all_answers(page)


@pytest.mark.parametrize("case", ["comma and colon", "key in the scenario", "ruling's formula"])
def test_the_studio_has_them_too(asking, case):
    page = asking(LEAKS[case])
    page.go(tab="print")
    assert "trap" in page.words("paper").lower()


def test_a_form_says_where_a_withheld_problem_is(asking):
    page = asking(LEAKS["key in the scenario"], editable=False)
    page.go(tab="ships", on="fleet")
    assert "It is at fleet.yaml:8, and the terminal has the whole message." in page.words("form")


def test_a_note_on_the_encoding_of_a_variant_that_is_off_is_withheld(asking):
    files = {
        "fleet.yaml": "game: fair/game.yaml\nships: [{name: Kite, hull: 1}]\n",
        "fair/game.yaml": OWN_GAME + "sheet: {blocks: {words: {type: text, text: Hello}}}\n",
        "fair/variants/a.yaml": (HIDDEN + "    text: a trapé\n").encode("cp1252"),
    }
    page = asking(files, editable=False)
    page.go(paper="a5")
    assert "a.yaml:6" in page.words("list") and "trap" not in page.words("list")


def test_a_failure_of_ours_is_withheld(asking, monkeypatch, caplog):
    def fail(*_):
        raise KeyError("a trap")

    monkeypatch.setattr("aidgen.studio.printing.fleet_drawing.switched_fleet", fail)
    page = asking(fleet(""), editable=False)
    assert "terminal" in page.words("paper") and "trap" not in page.words("paper")
    assert "a trap" in caplog.text
    caplog.clear()


NOTED = "game: delta-vector\n" + SCENARIO + "ships:\n  - gm_notes: a trap\n    name: Kite\n"
ORDINARY = {
    "wrong stat": {"fleet.yaml": NOTED + "    defence: two\n    thrust: 3\n"},
    "missing stat": {"fleet.yaml": NOTED + "    thrust: 3\n"},
    "broken rule": {"fleet.yaml": NOTED + "    defence: 2\n    thrust: 3\nlimit: 1\n"},
    "unknown part": {"fleet.yaml": NOTED + "    defence: 2\n    thrust: 3\n    weapons: [kazoo]\n"},
    "unknown key": {"fleet.yaml": NOTED + "    defence: 2\n    thrust: 3\n    kazoo: 1\n"},
    "comment": {"fleet.yaml": NOTED + "    class: Mark #2\n"},
    "syntax": {"fleet.yaml": NOTED + "    defence: [2\n"},
    "misspelt stat after notes": fleet("  - {name: Rook, gm_notes: a trap, defenc: 2, thrust: 3}\n"),
    "misspelt notes": fleet("    gm_note: a trap\n"),
    "next ship": fleet("    gm_notes: a trap\n  - {name: Rook, defence: two, thrust: 3}\n"),
    "wrong cell": sheet(SHEET + "Rook,two,3,a trap\n"),
    "unknown column": sheet("Name,Defence,Thrust,Paint,GM notes\nKite,2,3,Red,a trap\n"),
    "sheet with no notes": sheet("Name,Defence,Thrust\nKite,2,3,4\n"),
    "players' ruling": variant(
        HIDDEN + "    text: a trap\n  open:\n    add: true\n    text: It is {{ kazoo }}\n"
    ),
}


@pytest.mark.parametrize("files", ORDINARY.values(), ids=list(ORDINARY))
def test_other_problems_are_shown_whole_beside_secrets(asking, files):
    page = asking(files, editable=False)
    problems, listed = problems_to_report(page.studio.session), page.words("paper")
    assert problems and all(each.message in listed and each.hint in listed for each in problems)
    answers = all_answers(page)
    assert "terminal" not in answers and "trap" not in answers
