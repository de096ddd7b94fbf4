"""The three kinds of question, answered for one ship under one set of rules."""

from collections.abc import Mapping
from fractions import Fraction

from aidgen import limits, markup
from aidgen.files.scalars import Number
from aidgen.formulas.formula import Names
from aidgen.formulas.values import FormulaError, show
from aidgen.odds.attempts import Stepper
from aidgen.odds.chains import Budget, Chain, Spread, certain, counted
from aidgen.odds.model import Answer, AnswerColumn, Line
from aidgen.problems import refusal
from aidgen.rules.damage_flow import Play, State
from aidgen.rules.rules import Rules, RuleScope
from aidgen.rules.schema.questions import ChanceQuestion, LevelsQuestion, Listed, MeanQuestion, Question
from aidgen.rules.scope import Scope, said, turns
from aidgen.rules.tracks import Damage, Track

LINES = 200


def settings_of(rules: Rules, question: Question, given: Mapping[str, Number]) -> dict[str, Number]:
    """The question's numbers: as given, or else its defaults."""
    scope = RuleScope(rules)
    return {name: given.get(name, default.number(scope)) for name, default in question.settings.items()}


def answer(key: str, outer: RuleScope, given: Mapping[str, Number]) -> Answer | None:
    """None if the question is not asked of this ship."""
    question = outer.rules.game.odds[key]
    scope = Scope(settings_of(outer.rules, question, given), outer)
    try:
        if question.when and not question.when(scope):
            return None
        if isinstance(question, ChanceQuestion):
            return _chances(question, outer, scope)
        if all(track.path[-1] != question.track for track in outer["tracks"]):
            return None
        play = Play(outer, question.track)
        return (
            _means(question, play, scope)
            if isinstance(question, MeanQuestion)
            else _levels(question, play, scope)
        )
    except FormulaError as error:
        raise refusal(outer.rules.place("odds", key), error.code, f"{key}: {error}", error.hint) from error


def _lines(question: Listed, scope: Names) -> list[tuple[str, Names]]:
    found = turns(question.each, scope)
    if len(found) > LINES:
        raise FormulaError(f"an answer has at most {LINES} lines, not {len(found):,}", code="too-large")
    variables = question.each.variables if question.each else ()
    return [
        (markup.plain(said(question.label, turn)) or show(tuple(turn[name] for name in variables)), turn)
        for turn in found
    ]


def _chances(question: ChanceQuestion, outer: RuleScope, scope: Names) -> Answer:
    test, modifier = outer["rolls"][question.roll].test, question.modifier
    lines = (
        Line(label, (test.chance(modifier.number(turn) if modifier else 0),))
        for label, turn in _lines(question, scope)
    )
    return Answer((AnswerColumn("chance", "Chance"),), tuple(lines))


def _own_state(play: Play) -> State:
    """A part's track starts clear, and a ship's with the damage that it has."""
    of_parts = play.track.key in play.scope.rules.part_tracks
    return play.state({} if of_parts else play.scope["damage"])


def _in_words(play: Play, state: State) -> str:
    found = []
    for track, damage in zip(play.tracks, state, strict=True):
        if damage.now:
            level = track.level_at(damage.now)
            where = markup.plain(level.name) if level.boxes <= 1 else f"{damage.now} of {track.boxes}"
            found.append(where if len(play.tracks) == 1 else f"{markup.plain(track.name)} {where}")
    return ", ".join(found)


def _levels(question: LevelsQuestion, play: Play, scope: Names) -> Answer:
    budget, start, track = Budget(), _own_state(play), play.track
    stepper = Stepper(question.attempt, play, scope, budget)
    steps = question.steps.count(scope, "steps", limits.DICE_TIMES_STEPS)
    if (dice := stepper.dice(start)) * steps > limits.DICE_TIMES_STEPS:
        message = f"{dice:,} dice × {steps:,} steps is over the limit of {limits.DICE_TIMES_STEPS:,}"
        raise FormulaError(message, "ask for fewer dice or steps", "too-large")
    keys, columns = _columns(track, question.full)
    now, lines = certain(start), []
    for step in range(1, steps + 1):
        now = now.then(stepper.step, budget)
        ways = counted(
            (keys[min(play.crossed(state), len(keys) - 1)], n) for state, n in now.ways.items()
        ).ways
        lines.append(Line(str(step), tuple(Fraction(ways.get(each.key, 0), now.total) for each in columns)))
    return Answer(tuple(columns), tuple(lines), _in_words(play, start))


def _columns(track: Track, full: str | None) -> tuple[list[str], list[AnswerColumn]]:
    """The key of the column for each number of crossed boxes, and the columns."""
    keys = [track.level_at(crossed).key for crossed in range(track.furthest + 1)]
    if full:
        keys[-1] = "full"
    states = (state for state in track.states if state.key in keys)
    columns = [
        AnswerColumn(each.key, markup.plain(each.name), each.colour if each.number else "") for each in states
    ]
    return keys, [*columns, AnswerColumn("full", full, "black")] if full else columns


def _means(question: MeanQuestion, play: Play, scope: Names) -> Answer:
    budget = Budget()
    start = play.state({}) if question.start else _own_state(play)
    lines = (
        Line(label, (_mean(question, play, turn, start, budget),)) for label, turn in _lines(question, scope)
    )
    return Answer((AnswerColumn("mean", "Mean"),), tuple(lines), _in_words(play, start))


def _mean(question: MeanQuestion, play: Play, scope: Names, start: State, budget: Budget) -> Fraction | None:
    stepper = Stepper(question.attempt, play, scope, budget)

    def step(state: State) -> Spread[State] | None:
        return None if question.until(stepper.at(state)) else stepper.step(state)

    if question.start:
        crossed = question.start.count(scope, "boxes", limits.BOXES)
        start = play.with_damage(start, Damage(min(crossed, play.track.furthest)))
    starts = certain(start)
    if question.given:
        rolled = stepper.rolling.settled((start, (question.given,)))
        starts = counted((state, ways) for state, ways in rolled.ways.items() if step(state))
    chain = Chain(step, budget)
    endings = [(chance, chain.ending(state)) for state, chance in starts.chances().items()]
    if not all(ending.sure for _, ending in endings):
        return None
    return sum((chance * ending.steps for chance, ending in endings), Fraction(0))
