"""The columns in which the chances of a track's levels are shown."""

from collections.abc import Iterable, Sequence

from aidgen import markup
from aidgen.odds.model import AnswerColumn
from aidgen.rules.tracks import Level, Track
from aidgen.rules.views import span


def column_at_each_box(track: Track, full: str | None) -> list[AnswerColumn]:
    """The column for each number of crossed boxes. `full` names one for when all are."""
    if track.spec.to:
        columns = _number_columns(track)
    else:
        by_level = {
            each: AnswerColumn(each.key, markup.plain(each.name), _colour(each)) for each in track.states
        }
        columns = [by_level[track.level_at(crossed)] for crossed in range(track.furthest + 1)]
    if not full:
        return columns
    # Black is then the full track's alone.
    others = [each._replace(colour="") if each.colour == "black" else each for each in columns[:-1]]
    return [*others, AnswerColumn("full", full, "black")]


def _colour(level: Level) -> str:
    """The undamaged state has none, and a level without one leaves it to the chart, unless it is final."""
    if not level.number:
        return ""
    return level.colour or ("black" if level.final else "")


def _number_columns(track: Track) -> list[AnswerColumn]:
    """A column starts at each marked number or, if there are no marks, at every number."""
    numbers, marks = track.numbers, track.marks
    starts = [index for index, number in enumerate(numbers) if not index or not marks or number in marks]
    columns = []
    for start, stop in zip(starts, [*starts[1:], len(numbers)], strict=True):
        held, mark = numbers[start:stop], marks.get(numbers[start])
        column = AnswerColumn(str(held[0]), span(min(held), max(held)), mark.colour if mark else "")
        columns += [column] * len(held)
    return columns


def merged_columns(several: Iterable[Sequence[AnswerColumn]]) -> list[AnswerColumn]:
    """The columns of several tracks as one run. Each that is new goes before the next that was there."""
    found: list[AnswerColumn] = []
    for columns in several:
        place = len(found)
        for column in reversed(columns):
            keys = [each.key for each in found]
            if column.key in keys:
                place = keys.index(column.key)
            else:
                found.insert(place, column)
    return found
