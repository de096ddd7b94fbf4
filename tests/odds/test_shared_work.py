"""Exact odds share work between states, lines and ships, and none of that may show in an answer."""

from itertools import permutations

import pytest

from aidgen.odds.compare import compare
from aidgen.odds.effort import Effort
from tests.odds.playing import answer, chances, counted, every_game, last, loaded


def test_a_step_that_reads_the_level_tells_the_levels_apart():
    game = """
        tracks: {hull: {levels: {box: {each: n in range(4), boxes: 2}}}}
        odds:
          q:
            type: levels
            track: hull
            steps: 2
            attempt:
              steps:
                hit: {amount: "dice(1, 3)", onto: hull}
                fire: {when: level.number > 1, amount: "dice(1, level.number) - 1", onto: hull}
    """

    def play(roll):
        crossed = 0
        for _ in range(2):
            crossed = min(8, crossed + roll(3))
            if crossed > 2:
                crossed = min(8, crossed + roll((crossed + 1) // 2) - 1)
        return (crossed + 1) // 2

    assert last(game) == every_game(play)


@pytest.mark.parametrize("reads", ["crossed", "now.hull", "target.now.hull", "crossed + 0 * level.number"])
def test_a_step_that_reads_more_tells_every_state_apart(reads):
    game = f"""
        tracks:
          hull: {{levels: {{light: {{boxes: 4}}, heavy: {{boxes: 4}}}}}}
        odds:
          q:
            type: attack
            track: hull
            attempt:
              steps:
                hit: {{amount: "dice(1, 4)", onto: hull}}
                again: {{amount: {reads} + 0 * len(attacker.name), onto: hull}}
    """

    assert chances(answer(game, attacks=True)) == [{"light": 0.5, "heavy": 0.5}]


def test_a_large_hit_calls_for_a_tracks_roll_once_and_not_for_each_box():
    game = f"""
        tracks:
          armour: {{boxes: 2, overflow: frame}}
          frame: {{boxes: 5, roll: shock}}
          hull: {{{counted(6)}}}
        tables: {{shock: {{die: 2, rows: {{none: {{faces: 1}}, hurt: {{faces: 2, step: {{hull: 1}}}}}}}}}}
        odds: {{q: {{type: levels, track: hull, steps: 3, attempt: {{amount: "dice(1, 4)", onto: armour}}}}}}
    """

    def play(roll):
        taken = hull = 0
        for _ in range(3):
            before, taken = taken, min(7, taken + roll(4))
            hull += roll(2) - 1 if taken > max(2, before) else 0
        return hull

    assert last(game) == every_game(play)


def test_a_large_hit_from_a_box_covers_the_boxes_after_that_one():
    game = f"""
        tracks: {{hull: {{{counted(6)}}}}}
        odds:
          q:
            type: levels
            track: hull
            steps: 2
            attempt:
              steps:
                where: {{amount: "dice(1, 3) - 1"}}
                hit: {{amount: "dice(1, 3)", onto: hull, box: 2 * where}}
    """

    def play(roll):
        crossed = set()
        for _ in range(2):
            first, amount = 2 * (roll(3) - 1), roll(3)
            free = [box for box in range(1, 7) if box not in crossed]
            crossed |= set(range(first, first + amount) if first else free[:amount])
        return len(crossed)

    assert last(game) == every_game(play)


MANY_LINES = """
    stats: {first: {type: number}, last: {type: number}}
    tracks: {hull: {levels: {light: {boxes: 20}, heavy: {boxes: 20}}}}
    odds:
      q:
        type: levels
        each: bonus in range(first, last)
        track: hull
        steps: 2
        attempt: {amount: "dice(2, 6) + bonus", onto: hull}
"""


@pytest.mark.parametrize("work", [6_000, 12_000, 20_000])
def test_which_lines_are_simulated_does_not_depend_on_the_other_ships(work):
    ships = {"A": "first: 0, last: 3", "B": "first: 0, last: 20", "C": "first: 10, last: 22"}

    def answers(*names):
        fleet = loaded(MANY_LINES, *(f"{{name: {name}, {ships[name]}}}" for name in names))
        (topic,) = compare(fleet, effort=Effort(work, trials=20)).topics
        return {case.ships[0]: case.answers[0] for case in topic.cases}

    alone = answers("A") | answers("B") | answers("C")
    assert any(line.simulated for line in alone["B"].lines)
    assert not any(line.simulated for line in alone["A"].lines)
    for order in permutations(ships):
        assert answers(*order) == alone
