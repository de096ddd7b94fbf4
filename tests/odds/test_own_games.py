"""Games that exist only as data, against answers worked out another way."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import icepool
from hypothesis import given
from hypothesis import strategies as st

from aidgen.fleet.model import Fleet
from aidgen.odds.compare import compare
from aidgen.rules import dice as tests
from tests.rules.helpers import fleet, rules


def cases(game):
    """Each question's one case, for a game that needs no ship."""
    Path("game.yaml").write_text(json.dumps({"name": "Ours", **game}))
    return [topic.cases[0] for topic in compare(Fleet("", rules("game.yaml"), [], [])).topics]


def asked(game):
    """Each question's lines."""
    return [[list(line.values) for line in case.answers[0].lines] for case in cases(game)]


def track(*boxes, **more):
    return {"levels": {f"l{n}": {"boxes": count} for n, count in enumerate(boxes)}, **more}


def table(*rows):
    return {"die": len(rows), "rows": {f"r{n}": {"faces": n, **row} for n, row in enumerate(rows, 1)}}


def levels(steps, **attempt):
    return {"type": "levels", "track": "hull", "steps": steps, "attempt": attempt}


def by_level(totals, boxes):
    """The chance of each level, from equally likely totals of boxes crossed."""
    owner = [0] + [number for number, count in enumerate(boxes, 1) for _ in range(count)]
    counts = Counter(owner[min(total, sum(boxes))] for total in totals)
    return [Fraction(counts[number], len(totals)) for number in range(len(boxes) + 1)]


small = st.integers(1, 3)


@given(
    boxes=st.lists(small, min_size=1, max_size=3),
    armour=small,
    faces=st.lists(st.tuples(st.sampled_from(["armour", "hull"]), st.integers(0, 3)), min_size=2, max_size=4),
    times=st.integers(1, 2),
    steps=small,
)
def test_a_die_table_with_overflow_agrees_with_enumeration(boxes, armour, faces, times, steps):
    ((*_, ours),) = asked(
        {
            "tracks": {"armour": track(armour, overflow="hull"), "hull": track(*boxes)},
            "tables": {"hit": table(*({"step": {key: step}} for key, step in faces))},
            "odds": {"q": levels(steps, table="hit", times=times)},
        }
    )
    totals = [
        sum(n for key, n in rolls if key == "hull")
        + max(0, sum(n for key, n in rolls if key != "hull") - armour)
        for rolls in product(faces, repeat=times * steps)
    ]
    assert ours == by_level(totals, boxes)


@given(
    bonuses=st.lists(st.integers(-2, 2), min_size=1, max_size=3),
    bands=st.dictionaries(st.integers(1, 4), small, min_size=1),
    die=st.integers(2, 4),
    target=st.integers(1, 5),
    dice=small,
    worth=st.integers(1, 2),
    steps=st.integers(1, 2),
)
def test_volleys_against_bands_agree_with_enumeration(bonuses, bands, die, target, dice, worth, steps):
    hull = {f"l{n}": {"modifiers": {"aim": bonus}} for n, bonus in enumerate(bonuses)}
    rows = {f"b{start}": {"from": start, "step": {"hull": bands[start]}} for start in sorted(bands)}
    ((*_, ours),) = asked(
        {
            "modifiers": {"aim": {}},
            "tracks": {"hull": {"levels": hull}},
            "tables": {"volley": {"rows": rows}},
            "rolls": {"shot": {"die": die, "target": target, "always_fails": 1}},
            "odds": {
                "q": levels(
                    steps, table="volley", roll="shot", times=dice, amount=worth, modifier="modifiers.aim"
                )
            },
        }
    )

    def played(volleys):
        level = 0
        for volley in volleys:
            damage = worth * sum(roll > 1 and roll + [0, *bonuses][level] >= target for roll in volley)
            reached = [bands[start] for start in sorted(bands) if damage >= start]
            level = min(len(bonuses), level + (reached[-1] if reached else 0))
        return level

    games = product(product(range(1, die + 1), repeat=dice), repeat=steps)
    assert ours == by_level(list(map(played, games)), [1] * len(bonuses))


@given(
    dice=small,
    die=st.integers(1, 6),
    target=st.integers(-1, 12),
    need=st.none() | st.integers(0, 4),
    modifier=st.integers(-3, 3),
)
def test_rolls_agree_with_enumeration(dice, die, target, need, modifier):
    passed = [
        sum(rolls) + modifier >= target
        if need is None
        else sum(n + modifier >= target for n in rolls) >= need
        for rolls in product(range(1, die + 1), repeat=dice)
    ]
    assert tests.Test(dice, die, target, need).chance(modifier) == Fraction(sum(passed), len(passed))


@given(boxes=st.integers(1, 5), faces=st.lists(st.integers(-2, 2), min_size=2, max_size=4))
def test_mean_steps_agree_with_icepool_even_where_damage_comes_and_goes(boxes, faces):
    question = {"type": "mean", "track": "hull", "attempt": {"table": "hit"}, "until": f"crossed == {boxes}"}
    (((ours,),),) = asked(
        {
            "tracks": {"hull": track(boxes)},
            "tables": {"hit": table(*({"step": {"hull": step}} for step in faces))},
            "odds": {"q": question},
        }
    )

    def step(crossed):
        return crossed if crossed == boxes else icepool.Die([max(0, min(boxes, crossed + n)) for n in faces])

    assert ours == (icepool.Die([0]).mean_time_to_absorb(step) if max(faces) > 0 else None)


def test_rerolls_are_followed_exactly():
    rows = [{"roll": "hit"}, {}, {"step": {"hull": 1}}, {"step": {"hull": 1}, "roll": "hit"}]
    game = {
        "tracks": {"hull": track(1, 1)},
        "tables": {"hit": table(*rows)},
        "odds": {"q": levels(1, table="hit")},
    }
    assert asked(game) == [[[Fraction(1, 3), Fraction(4, 9), Fraction(2, 9)]]]


def test_damage_dice_armour_and_a_full_track():
    question = levels(1, amount=2, amount_die=6, onto="armour") | {"full": "Wrecked"}
    game = {"tracks": {"armour": track(3, overflow="hull"), "hull": track(2, 2)}, "odds": {"q": question}}
    assert asked(game) == [[[Fraction(ways, 36) for ways in (3, 7, 5, 21)]]]


def test_a_ship_without_armour_takes_it_on_the_hull(write):
    write(
        "ours.yaml",
        """
        name: Ours
        stats: {plates: {type: number, min: 0}}
        tracks:
          armour: {when: plates, overflow: hull, levels: {plate: {boxes: plates}}}
          hull: {levels: {holed: {}, sunk: {final: true}}}
        odds:
          q: {type: mean, track: hull, attempt: {onto: armour}, until: level.final}
        """,
    )
    cases = compare(fleet("ours.yaml", "plates: 0", "plates: 3")).topics[0].cases
    assert [case.answers[0].lines[0].values for case in cases] == [(2,), (5,)]


def test_a_question_with_too_many_outcomes_is_simulated():
    question = levels(2, roll="shot", times=100, amount=2, amount_die=100)
    game = {
        "tracks": {"hull": track(2000)},
        "rolls": {"shot": {"die": 6, "target": 4}},
        "odds": {"q": question},
    }
    (case,) = cases(game)
    assert [line.values for line in case.answers[0].lines] == [(0, 1), (0, 1)]
    assert "Simulated from 4,000 trials" in case.method("levels")
