"""Asking a small game's questions, and playing the same rules out in plain Python for every roll."""

from collections import Counter
from fractions import Fraction
from textwrap import dedent

import aidgen
from aidgen.odds.compare import compare
from aidgen.odds.effort import Effort

SIMULATED = Effort(exact=0)


def files(game, ships=("{name: A}",), variant=None):
    """A workspace in which the game's text starts on line 2 of game.yaml."""
    held = {
        "game.yaml": f"name: Ours\n{dedent(game).strip()}\n",
        "fleet.yaml": f"game: game.yaml\nships: [{', '.join(ships)}]\n",
    }
    if variant:
        held["house.yaml"] = f"variant: House\n{dedent(variant).strip()}\n"
        held["fleet.yaml"] += "variants: [house.yaml]\n"
    return aidgen.MemoryWorkspace(held)


def loaded(game, *ships, variant=None):
    return aidgen.load("fleet.yaml", workspace=files(game, ships or ("{name: A}",), variant))


def chances(answer):
    """For each line, the chance of each column that can come about."""
    return [
        {column.key: value for column, value in zip(answer.columns, line.values, strict=True) if value}
        for line in answer.lines
    ]


def answer(game, *ships, attacks=False, effort=None, variant=None, **settings):
    """The first question's first case, under the rules in force. The first ship makes any attacks."""
    fleet = loaded(game, *ships, variant=variant)
    topic = compare(fleet, settings, fleet.ships[0] if attacks else None, effort).topics[0]
    return topic.cases[0].answers[-1]


def last(game, *ships, **more):
    """The chances on the last line, where each column is a number of boxes. See `counted`."""
    return by_number(chances(answer(game, *ships, **more))[-1])


def by_number(line):
    return {0 if key == "start" else int(key.rpartition("_")[2]): chance for key, chance in line.items()}


def counted(boxes):
    """A track's `levels` with one for each box, so that an answer shows how many are crossed."""
    return f"levels: {{box: {{each: n in range({boxes})}}}}"


class _Unrolled(Exception):
    pass


def every_game(play):
    """The chance of each result of `play(roll)`, where `roll(faces)` rolls one die."""
    found, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        rolled, chance = waiting.pop()
        left = iter(rolled)

        def roll(faces, left=left):
            for face in left:
                return face
            raise _Unrolled(faces)

        try:
            found[play(roll)] += chance
        except _Unrolled as wanted:
            (faces,) = wanted.args
            waiting += [((*rolled, face), chance / faces) for face in range(1, faces + 1)]
    return dict(found)


def of_die(die):
    """The chance of each outcome of one of icepool's dice."""
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}
