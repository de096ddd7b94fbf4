"""Each statement of the reference's "When a roll fires" and "What `amount` means"."""

from fractions import Fraction

import icepool
import pytest

import aidgen
from tests.odds.playing import counted, every_game, files, last, of_die

LOGGED = """
    tracks:
      armour: {boxes: 1, overflow: hull}
      hull: HULL
      log: {COUNTED}
    tables:
      one: {die: 2, rows: {any: {faces: 1-2, step: {log: 1}}}}
      two: {die: 2, rows: {any: {faces: 1-2, step: {log: 10}}}}
      first: {die: 2, rows: {any: {faces: 1-2, step: {log: 1}, box: 1}}}
      hit: {die: 2, rows: {any: ROW}}
    odds: {q: {type: levels, track: log, attempt: ATTEMPT}}
"""


def logged(hull, attempt, ship="{name: A}", row="{faces: 1-2}"):
    """The boxes on `log`: 1 for each roll on `one`, and 10 for each on `two`.

    A roll on `first` crosses box 1, so it shows only if it comes before any other.
    """
    game = LOGGED.replace("HULL", hull).replace("ATTEMPT", attempt).replace("ROW", row)
    ((boxes, chance),) = last(game.replace("COUNTED", counted(40)), ship).items()
    assert chance == 1
    return boxes


def hits(*amounts, onto="hull"):
    return f'{{each: "points in {list(amounts)}", amount: points, onto: {onto}}}'


def test_a_level_rolls_once_as_its_first_box_is_crossed():
    hull = "{levels: {light: {}, heavy: {boxes: 3, roll: one}}}"
    assert [logged(hull, hits(*[1] * count)) for count in range(1, 5)] == [0, 1, 1, 1]


def test_a_last_level_of_no_boxes_rolls_when_it_is_reached():
    hull = "{levels: {light: {}, lost: {boxes: 0, final: true, roll: one}}}"
    assert [logged(hull, hits(*amounts)) for amounts in ([1], [2], [2, 1])] == [0, 1, 1]


def test_one_hit_rolls_for_each_level_that_it_enters_in_order():
    assert logged("{levels: {a: {roll: first}, b: {roll: two}}}", hits(2)) == 11
    assert logged("{levels: {a: {roll: two}, b: {roll: first}}}", hits(2)) == 10


def test_a_track_rolls_once_for_each_hit_that_crosses_a_box():
    hull = "{boxes: 4, roll: one}"
    assert [logged(hull, hits(*amounts)) for amounts in ([3], [1, 1, 1], [0], [4, 1])] == [1, 3, 0, 1]


def test_a_track_rolls_after_its_levels():
    assert logged("{roll: two, levels: {a: {roll: first}}}", hits(1)) == 11
    assert logged("{roll: first, levels: {a: {roll: two}}}", hits(1)) == 10


def test_overflow_is_a_hit():
    assert [logged("{boxes: 4, roll: one}", hits(points, onto="armour")) for points in (1, 3)] == [0, 1]


def test_a_row_rolls_each_time_after_the_rolls_of_its_own_steps():
    row = "{faces: 1-2, step: {hull: 1}, roll: two}"
    assert logged("{levels: {a: {roll: first}, b: {}}}", "{times: 2, table: hit}", row=row) == 21


def test_marked_damage_and_clearing_fire_nothing_but_a_box_crossed_again_does():
    hull, marked = "{levels: {a: {roll: one}, b: {}}}", "{name: A, damage: {hull: 1}}"
    clear = "{faces: 1-2, step: {hull: -1}}"
    assert logged(hull, hits(1), marked) == 0
    assert logged(hull, "{table: hit}", marked, clear) == 0
    assert logged(hull, "{steps: {mend: {table: hit}, again: {onto: hull}}}", marked, clear) == 1


def test_a_repair_fires_nothing():
    game = f"""
        tracks: {{hull: {{{counted(4)}, roll: worse}}}}
        tables: {{worse: {{die: 2, rows: {{no: {{faces: 1}}, yes: {{faces: 2, step: {{hull: 1}}}}}}}}}}
        odds: {{q: {{type: levels, track: hull, attempt: {{amount: 2, repairs: true}}}}}}
    """
    assert last(game, "{name: A, damage: {hull: 3}}") == {1: 1}


def test_the_rolls_of_one_hit_are_made_before_the_next_lands():
    attempt = "{steps: {a: {onto: hull}, b: {amount: 10, onto: log}}}"
    assert logged("{boxes: 4, roll: first}", attempt) == 11


def test_a_row_applies_while_its_overflow_has_room():
    row = "{faces: 1-2, step: {armour: 1}, roll: one, otherwise: reroll}"
    assert logged("{boxes: 2}", "{times: 5, table: hit}", row=row) == 3


def test_without_otherwise_a_row_that_crosses_nothing_still_rolls():
    assert logged("{boxes: 1}", "{times: 3, table: hit}", row="{faces: 1-2, step: {hull: 1}, roll: one}") == 3


def test_rows_that_give_way_to_each_other_stop_once_all_are_tried():
    game = f"""
        tracks: {{hull: {{{counted(1)}}}}}
        tables:
          hit:
            die: 2
            rows: {{a: {{faces: 1, step: {{hull: 1}}, otherwise: b}}, b: {{faces: 2,
              step: {{hull: 1}}, otherwise: a}}}}
        odds: {{q: {{type: levels, track: hull, attempt: {{times: 3, table: hit}}}}}}
    """
    assert last(game) == {1: 1}


def test_a_roll_brings_its_inputs_and_a_row_passes_its_own_on():
    game = f"""
        tracks:
          armour: {{boxes: 1, values: {{blast: 2}}, roll: outer, with: {{points: blast}}}}
          hull: {{{counted(20)}}}
        tables:
          outer:
            die: 2
            takes: {{points: the damage}}
            rows: {{same: {{faces: 1, roll: inner}}, more: {{faces: 2, roll: inner,
              with: {{points: 5 * points}}}}}}
          inner: {{die: 2, takes: {{points: the damage}}, rows: {{any: {{faces: 1-2,
            step: {{hull: points}}}}}}}}
        odds: {{q: {{type: levels, track: hull, attempt: {{onto: armour}}}}}}
    """
    assert last(game) == {2: Fraction(1, 2), 10: Fraction(1, 2)}


def total(attempt, *ship, steps=1):
    game = f"""
        tracks:
          armour: {{boxes: 2, overflow: hull}}
          hull: {{{counted(30)}}}
        rolls: {{even: {{die: 2, target: 2}}}}
        tables:
          bands: {{rows: {{none: {{from: 0, step: {{hull: 7}}}}, some: {{from: 2, step: {{hull: 1}}}}}}}}
          d3: {{die: 3, rows: {{n: {{each: "n in range(1, 4)", faces: n, step: {{hull: n}}}}}}}}
        odds: {{q: {{type: levels, settings: {{shots: 2}}, track: hull, steps: {steps}, attempt: {attempt}}}}}
    """
    return last(game, *ship)


COIN, D3 = icepool.Die([0, 1]), icepool.d(3)


@pytest.mark.parametrize(
    ("attempt", "die"),
    [
        ("{times: 3, roll: even, amount: 2}", (3 @ COIN) * 2),
        ('{times: 2, amount: "dice(1, 3)"}', 2 @ D3),
        ('{times: 2, amount: "dice(1, 3) - 2"}', 2 @ (D3 - 2).clip(0, None)),
        ("{times: 2, roll: even, amount: 2, amount_die: 3}", ((2 @ COIN) * 2) @ D3),
        ("{amount: 5, onto: armour}", icepool.Die([3])),
        ("{times: 3, roll: even, table: bands}", (3 @ COIN).map(lambda hits: 1 if hits >= 2 else 7)),
        ("{amount: 0, table: bands}", icepool.Die([7])),
        ("{times: 2, roll: even, table: d3}", (2 @ COIN) @ D3),
        ("{times: 2, roll: even, table: d3, result: 3}", ((2 @ COIN) > 0) * 3),
        ('{table: d3, result: "dice(1, 6) - 1"}', (icepool.d6 - 1).clip(1, 3)),
        ("{roll: even, table: bands, result: 0}", COIN * 7),
        ("{times: 2, roll: even, steps: {a: {table: d3}, b: {onto: hull}}}", (2 @ COIN) @ (D3 + 1)),
        ("{steps: {a: {amount: 1 - 3}, b: {amount: 5 + a, onto: hull}}}", icepool.Die([5])),
        ('{steps: {a: {amount: "dice(1, 3)"}, b: {amount: a * a, onto: hull}}}', D3.map(lambda n: n * n)),
        ('{steps: {a: {each: "n in [1, 2]", times: n, roll: even}, b: {amount: a, onto: hull}}}', 3 @ COIN),
        ("{steps: {a: {when: false, amount: 4}, b: {amount: 1 + a, onto: hull}}}", icepool.Die([1])),
        ("{steps: {shots: {times: shots + 1, roll: even}, b: {amount: shots, onto: hull}}}", 3 @ COIN),
        ('{amount: 2, box: "dice(1, 2) + 28"}', COIN + 1),
    ],
)
def test_what_a_steps_total_does(attempt, die):
    assert total(attempt) == {int(boxes): chance for boxes, chance in of_die(die).items()}


def test_a_total_can_be_boxes_repaired():
    assert total("{times: 2, roll: even, amount: 2, repairs: true}", "{name: A, damage: {hull: 3}}") == {
        3: Fraction(1, 4),
        1: Fraction(1, 2),
        0: Fraction(1, 4),
    }


def test_an_inner_total_hides_an_outer_one_only_within_its_own_steps():
    inner = '{times: n, steps: {n: {amount: "n + dice(1, 2)"}, hit: {amount: n, onto: hull}}}'
    attempt = (
        f'{{steps: {{n: {{amount: "dice(1, 2)"}}, each_n: {inner}, last: {{amount: 10 * n, onto: hull}}}}}}'
    )

    def play(roll):
        n = roll(2)
        return sum(n + roll(2) for _ in range(n)) + 10 * n

    assert total(attempt) == every_game(play)


def test_step_number_counts_the_questions_steps():
    assert total("{when: step_number != 2, amount: step_number}", steps=4) == {8: 1}


def test_an_example_brings_inputs_and_follows_otherwise():
    game = """
        tracks:
          arm: {each: "side_of in ['left', 'right']", key: side_of, boxes: 3}
        tables:
          hit:
            die: 2
            takes: {points: the damage}
            otherwise: next
            rows: {left: {faces: 1, step: {"arm['left']": points}}, right: {faces: 2,
              step: {"arm['right']": points}}}
        examples: {e: {track: "arm['right']", then: [arm left 1, hit 1, hit 1], with: {points: 2}, ends: 2}}
    """

    def codes(text):
        return [
            (each.place.line, each.code) for each in aidgen.check("game.yaml", workspace=files(text)).problems
        ]

    assert codes(game) == []
    assert codes(game.replace("ends: 2", "ends: 3")) == [(11, "example-failed")]
    assert codes(game.replace(" with: {points: 2},", "")) == [(11, "missing-key")]
