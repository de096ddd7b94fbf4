"""A fault in a damage model is an error at its own line, and so is a key that does nothing."""

import pytest

import aidgen
from aidgen.odds.budget import WORK, Budget
from aidgen.odds.compare import compare
from tests.odds.playing import files, loaded
from tests.rules.helpers import refused

SOUND = {
    "data": "{spots: {arm: {plates: 2}, leg: {plates: 3}}}",
    "modifiers": "{aim: {}}",
    "tracks": "{armour: {each: spot in spots, key: spot.key, boxes: 2}, "
    "hull: {boxes: 3}, heat: {to: 5}, TRACK}",
    "tables": "{hit: {die: 2, takes: {points: the damage}, "
    "rows: {a: {faces: 1-2, step: {hull: points}}}}, TABLE}",
    "odds": "{QUESTION}",
}
LINES = {section: line for line, section in enumerate(SOUND, 2)}


def track(keys):
    return "tracks", SOUND["tracks"].replace("TRACK", f"ours: {{{keys}}}")


def table(keys):
    return "tables", SOUND["tables"].replace("TABLE", f"ours: {{{keys}}}")


def row(keys):
    return table(f"die: 2, rows: {{a: {{faces: 1-2, {keys}}}}}")


def question(keys):
    return "odds", f"{{q: {{{keys}}}}}"


def attempt(keys, kind="levels"):
    return question(f"type: {kind}, track: hull, attempt: {{{keys}}}")


def game(section, text):
    sections = (SOUND | {section: text}).items()
    lines = "\n".join(f"{key}: {value}" for key, value in sections)
    return lines.replace(", TRACK", "").replace(", TABLE", "").replace("QUESTION", "")


def problems(section, text):
    return aidgen.check("game.yaml", workspace=files(game(section, text))).problems


def test_the_game_that_the_faults_are_put_into_is_sound():
    assert problems(*attempt("table: hit, with: {points: 2}")) == []


@pytest.mark.parametrize(
    ("fault", "code", "words"),
    [
        (row("step: {\"armour['lag']\": 1}"), "unknown-name", "did you mean 'leg'"),
        (row("step: {\"armor['leg']\": 1}"), "unknown-name", "did you mean 'armour'"),
        (row('step: {"armour[leg]": 1}'), "unknown-name", "'leg'"),
        (row("step: {\"armour['leg'][1]\": 1}"), "unknown-name", "give fewer keys"),
        (row("step: {\"hull['leg']\": 1}"), "formula-failed", "does not repeat"),
        (row("step: {\"armour['leg'\": 1}"), "bad-formula", "does not name a track"),
        (row("step: {hull: spots.arm.plate}"), "unknown-name", "did you mean 'plates'"),
        (row("step: {hull: 1}, otherwise: nxt"), "unknown-name", "did you mean 'next'"),
        (row("roll: hit"), "missing-key", "takes 'points'"),
        (row("roll: hit, with: {points: 1, pints: 2}"), "unknown-name", "did you mean 'points'"),
        (row('text: "{{ dice(1, 6) }}"'), "bad-formula", "no dice are rolled here"),
        (table("rows: {a: {from: 1, step: {hull: 1}, otherwise: reroll}}"), "unknown-name", "reroll"),
        (table("die: 2, rows: {a: {each: n in range(3), faces: n}}"), "impossible-face", "cannot roll"),
        (table("die: 2, rows: {a: {each: n in range(1), faces: n + 1}}"), "missing-face", "no row for 2"),
        (track("boxes: 1, overflow: \"armour['lag']\""), "unknown-name", "did you mean 'leg'"),
        (track('each: "n in [1, 2]", boxes: 1, overflow: "ours[3 - n]"'), "loop", "ours_1 > ours_2"),
        (track('each: "n in [1]", when: false, boxes: 1, key: n, overflow: ours'), "loop", "ours > ours"),
        (track('each: "n in [1, 2]", key: "1", boxes: 1'), "repeated-key", "two repeats"),
        (track('boxes: "dice(1, 6)"'), "bad-formula", "no dice are rolled here"),
        (track("boxes: 1, roll: hit"), "missing-key", "takes 'points'"),
        (track('boxes: 1, roll: hit, with: {points: "dice(1, 6)"}'), "bad-formula", "no dice"),
        (track("each: n in range(30000), boxes: 1"), "too-large", "limit"),
        (track('boxes: "up_to([1], 3)"'), "formula-failed", "takes a map"),
        (attempt("table: hit"), "missing-key", "takes 'points'"),
        (attempt("onto: \"armour['lag']\""), "unknown-name", "did you mean 'leg'"),
        (attempt("amount: now.hul"), "unknown-name", "did you mean 'hull'"),
        (attempt("amount: modifiers.aym"), "unknown-name", "did you mean 'aim'"),
        (attempt("amount: attacker.name"), "unknown-name", "'attacker'"),
        (attempt("amount: attacker.nose", "attack"), "unknown-name", "'nose'"),
        (attempt("amount: attacker.now.hul", "attack"), "unknown-name", "did you mean 'hull'"),
        (attempt('when: "dice(1, 6) > 3"'), "bad-formula", "no dice are rolled here"),
        (attempt("amount: 1 / 2"), "formula-failed", "whole number"),
        (attempt("times: 201"), "too-large", "limit of 200"),
        (attempt('amount: "dice(1, 101)"'), "too-large", "limit of 100"),
        (attempt('amount: "len(exploding(1, 201))"'), "too-large", "limit of 200"),
        (
            attempt("steps: {a: {amount: b, onto: hull}, b: {}, c: {amount: b, onto: hull}}"),
            "unknown-name",
            "'b'",
        ),
        (
            attempt("steps: {a: {each: \"n in [1, 'x']\", amount: n}, b: {amount: a, onto: hull}}"),
            "wrong-type",
            "cannot be added up",
        ),
        (question("type: levels, track: armour, attempt: {}"), "wrong-value", "armour['arm']"),
        (question("type: levels, track: hull, attempt: {}, choices: {a: '1'}"), "unknown-name", "setting"),
        (question("type: levels, track: hull, attempt: {}, values: {a: b, b: a}"), "loop", "depend on"),
        (
            question("type: mean, track: hull, attempt: {amount: step_number}, until: crossed"),
            "unknown-name",
            "step",
        ),
        (
            question("type: mean, track: hull, given: hit, attempt: {}, until: crossed"),
            "missing-key",
            "points",
        ),
    ],
    ids=lambda value: value[1][-50:] if isinstance(value, tuple) else "",
)
def test_a_fault_is_an_error_at_its_line(fault, code, words):
    (problem,) = problems(*fault)
    assert (problem.place.line, problem.severity, problem.code) == (LINES[fault[0]], "error", code)
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("fault", "key"),
    [
        (track("boxes: 1, key: 1"), "key"),
        (track("boxes: 1, from: 1"), "from"),
        (track("boxes: 1, with: {points: 1}"), "with"),
        (track("to: 3, repair: {levels_from_worst: 1}"), "repair"),
        (track("boxes: 1, repair: {word: fixed}"), "word"),
        (track("levels: {a: {removes: true}}"), "removes"),
        (track("levels: {a: {with: {points: 1}}}"), "with"),
        (table("dice: 2, rows: {a: {from: 1}}"), "dice"),
        (table("otherwise: next, rows: {a: {from: 1}}"), "otherwise"),
        (row("box: 1"), "box"),
        (row("box: 1, step: {heat: 1}"), "box"),
        (row("otherwise: next"), "otherwise"),
        (("modifiers", "{aim: {shown_on: hull}}"), "shown_on"),
        (("modifiers", "{aim: {base: 1, shown_on: heat}}"), "shown_on"),
        (attempt("result: 1"), "result"),
        (attempt("with: {points: 1}"), "with"),
        (attempt("box: 1, repairs: true"), "box"),
        (attempt("box: 1, onto: heat"), "box"),
        (attempt("steps: {a: {box: 1}, b: {amount: a, onto: hull}}"), "box"),
        (attempt("amount: 2, steps: {a: {onto: hull}}"), "amount"),
        (attempt("amount_die: 6, steps: {a: {onto: hull}}"), "amount_die"),
        (attempt("steps: {a: {onto: hull}, hits: {times: 2}}"), "hits"),
        (question("type: levels, track: hull, attempt: {}, label: Line"), "label"),
    ],
    ids=lambda value: value[1][-50:] if isinstance(value, tuple) else "",
)
def test_a_key_with_no_effect_is_an_error(fault, key):
    (problem,) = problems(*fault)
    assert (problem.place.line, problem.code, problem.path[-1]) == (LINES[fault[0]], "idle-key", key)


def test_a_variant_that_leaves_an_earlier_key_idle_is_no_error():
    text = game(*track("from: 1, to: 4"))
    assert loaded(text, variant="tracks: {ours: {to: null, boxes: 2}}").problems == []


def test_a_number_tracks_unit_is_used_in_its_rows():
    text = game(*row("step: {heat: 2}")).replace("{to: 5}", "{to: 5, unit: [degree, degrees]}")
    assert loaded(text).ships[0].scope["tables"]["ours"].rows["a"].action == "move 2 degrees on Heat"


def test_a_ring_of_repeats_that_a_ship_lacks_is_an_error():
    ring = 'each: "n in [1, 2]", when: false, key: n, boxes: 1, overflow: "ours[3 - n]"'
    text = game(*track(ring)).replace("hull: {boxes: 3}", 'hull: {boxes: 3, overflow: "ours[1]"}')
    (problem,) = refused(loaded, text)
    assert (problem.place.line, problem.code) == (LINES["tracks"], "loop")


@pytest.mark.parametrize(
    "keys",
    [
        "times: 200, steps: {a: {times: 200, steps: {b: {times: 200, steps: {c: {onto: hull}}}}}}",
        'times: 200, steps: {a: {times: 200, amount: "sum(each_die(200, 100)) % 2", onto: hull}}',
        "each: n in range(20000), times: 200, amount: 2000, repairs: true",
    ],
)
def test_a_huge_question_is_refused_for_little_more_than_the_exact_work(keys, monkeypatch):
    spent, spend = [], Budget.spend

    def counting(budget, work, *sizes):
        spent.append(min(work, max(0, budget.left)))
        spend(budget, work, *sizes)

    monkeypatch.setattr(Budget, "spend", counting)
    (problem,) = refused(compare, loaded(game(*attempt(keys))))
    assert (problem.place.line, problem.code) == (LINES["odds"], "too-large")
    assert sum(spent) < 2 * WORK
