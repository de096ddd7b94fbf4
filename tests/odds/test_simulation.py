"""Simulated odds: near the exact ones, the same on every run, and always labelled."""

import json
import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pdfplumber
import pytest

import aidgen
from aidgen.files import builtin
from aidgen.odds.compare import compare
from tests.odds.playing import SIMULATED, answer, chances, counted, files
from tests.odds.test_damage_models import GUNNER, LOCATIONS

# Forty dice have too many sets of faces to follow, and a single die has not.
WIDE = """
    tracks: {hull: {levels: {light: {boxes: 2}, heavy: {boxes: 8}}}}
    odds:
      q:
        type: attack
        each: count in [1, 40]
        track: hull
        attempt: {amount: "each_die(count, 10)[count // 2] - 3"}
"""


def errors_in_margins(exact, simulated):
    assert not exact.trials and simulated.trials
    pairs = zip(exact.lines, simulated.lines, strict=True)
    return [abs(a - b) / simulated.margin for x, y in pairs for a, b in zip(x.values, y.values, strict=True)]


@pytest.mark.parametrize("game", builtin.games())
def test_simulated_attacks_agree_with_exact_ones(game):
    fleet = aidgen.load(builtin.games()[game] / "example.yaml")
    fleet.ships = [fleet.ships[0], fleet.ships[-2]][:: -1 if game == "full-thrust" else 1]
    exact, simulated = (compare(fleet, {}, fleet.ships[0], effort).topics for effort in (None, SIMULATED))
    errors = [
        error
        for one, other in zip(exact, simulated, strict=True)
        for error in errors_in_margins(one.cases[0].answers[-1], other.cases[0].answers[-1])
    ]
    assert 0 < max(errors) < 1.5
    assert sum(error > 1 for error in errors) <= len(errors) / 20


def test_one_simulation_serves_every_location():
    both = (answer(LOCATIONS, GUNNER, "{name: B}", attacks=True, effort=each) for each in (None, SIMULATED))
    assert 0 < max(errors_in_margins(*both)) < 1


MEAN = f"""
    tracks: {{hull: {{{counted(4)}}}}}
    tables: {{hit: {{die: 3, rows: {{back: {{faces: 1, step: {{hull: -1}}}}, on: {{faces: 2-3,
      step: {{hull: 1}}}}}}}}}}
    odds: {{q: {{type: mean, track: hull, attempt: {{table: hit}}, until: crossed == GOAL}}}}
"""


def test_a_simulated_mean_is_within_its_margin():
    both = (answer(MEAN.replace("GOAL", "4"), effort=each) for each in (None, SIMULATED))
    assert 0 < max(errors_in_margins(*both)) < 1


def test_a_mean_that_wanders_for_ever_is_never_by_either_method():
    game = MEAN.replace("GOAL", "5")
    assert [answer(game, effort=each).lines[0].values for each in (None, SIMULATED)] == [(None,)] * 2
    assert aidgen.check("game.yaml", workspace=files(game)).problems == []


def test_a_reroll_for_a_rare_result_is_never_given_up():
    game = """
        tracks: {gun: {when: false, boxes: 1}, hull: {boxes: 1}}
        tables:
          hit:
            die: 6
            dice: 4
            otherwise: reroll
            rows: {gun: {faces: 4-23, step: {gun: 1}}, hull: {faces: 24, step: {hull: 1}}}
        odds: {q: {type: levels, track: hull, attempt: {table: hit}}}
    """
    assert chances(answer(game, effort=SIMULATED._replace(trials=10))) == [{"damaged": 1}]


def test_only_the_lines_that_need_it_are_simulated():
    few, many = answer(WIDE, attacks=True).lines
    assert (few.simulated, few.values) == (False, (Fraction(3, 10), Fraction(1, 5), Fraction(1, 2)))
    assert many.simulated


@pytest.fixture
def wide(write):
    write("game.yaml", "name: Ours\n" + WIDE.replace("\n    ", "\n"))
    return write("fleet.yaml", "game: game.yaml\nships: [{name: Kite}, {name: Wren}]")


def test_the_terminal_the_json_and_the_pdf_all_say_so(run, wide):
    said = "* Simulated from 4,000 trials, with a margin of ±1.6 points"
    shown = " ".join(run("odds", wide, "--attacker", "kite", "-o", "out").stdout.split())
    assert said in shown and "1 30% 20% 50% 40 1%* 56%* 43%*" in shown
    with pdfplumber.open("out/odds.pdf") as pdf:
        text = " ".join(pdf.pages[0].extract_text().split())
    assert said in text and "attacks by Kite" in text and text.count("%*") > 2
    document = json.loads(run("odds", wide, "--attacker", "kite", "--json").stdout)
    (ours,) = document["questions"][0]["cases"][0]["answers"]
    assert (document["attacker"], ours["simulated"]) == (
        "Kite",
        {"trials": 4000, "seed": 0, "margin": 0.0155},
    )
    assert [line.get("simulated") for line in ours["lines"]] == [None, True]


def test_the_figures_are_the_same_in_every_process(wide):
    command = [sys.executable, "-m", "aidgen", "odds", str(Path(wide)), "--attacker", "kite", "--json"]
    for seed in ("1", "2"):
        done = subprocess.run(
            command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        line = json.loads(done.stdout)["questions"][0]["cases"][0]["answers"][0]["lines"][1]
        assert line["levels"] == {"start": "21/4000", "light": "2249/4000", "heavy": "173/400"}
