"""The functions that formulas may call. Their docstrings are the reference page's text."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeVar

from aidgen import limits, markup
from aidgen.files.scalars import Number, exact
from aidgen.formulas.arithmetic import add, bounded, power, too_costly
from aidgen.formulas.chance import current_chance
from aidgen.formulas.data import Data, key_value
from aidgen.formulas.values import FormulaError, Grid, Record, no_such, show, whole

FUNCTIONS: dict[str, Callable[..., Any]] = {}
ROLLING = frozenset({"dice", "each_die", "exploding", "kept", "passes"})  # The functions that roll dice.
DIRECTIONS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


F = TypeVar("F", bound=Callable[..., Any])


def function(body: F) -> F:
    """Lets formulas call this, by its name without any last underscore."""
    FUNCTIONS[body.__name__.removesuffix("_")] = body
    return body


@function
def ceil(number: Number) -> int:
    """Rounds up."""
    return math.ceil(number)


@function
def floor(number: Number) -> int:
    """Rounds down."""
    return math.floor(number)


@function
def round_(number: Number, places: int = 0) -> Number:
    """Rounds to a whole number, or to so many decimal places. Halves go up."""
    if not places:
        return (2 * number + 1) // 2
    scale = power(10, places)
    return exact(Fraction(math.floor(number * scale + Fraction(1, 2)), scale))


@function
def abs_(number: Number) -> Number:
    """The number without its sign."""
    return max(number, -number)


@function
def min_(*numbers: Any) -> Any:
    """The least of several numbers, or of one list."""
    return min(*numbers)


@function
def max_(*numbers: Any) -> Any:
    """The greatest of several numbers, or of one list."""
    return max(*numbers)


@function
def sum_(numbers: tuple[Number, ...]) -> Any:
    """The total of a list."""
    total = 0
    for number in numbers:
        total = add(total, number)
    return total


@function
def len_(items: tuple[Any, ...]) -> int:
    """How many items a list has."""
    return len(items)


@function
def any_(items: tuple[Any, ...]) -> bool:
    """Whether at least one item is true."""
    return any(items)


@function
def all_(items: tuple[Any, ...]) -> bool:
    """Whether every item is true."""
    return all(items)


@function
def range_(*ends: int) -> tuple[int, ...]:
    """Whole numbers as in Python, without the end: `range(3, 6)` is 3, 4, 5."""
    numbers = range(*ends)
    if len(numbers) > limits.FORMULA_ITEMS:
        raise too_costly(f"a list longer than the limit of {limits.FORMULA_ITEMS:,}")
    return tuple(numbers)


@function
def unique(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """The list without repeats."""
    return tuple(dict.fromkeys(items))


@function
def sorted_(items: tuple[Any, ...], by: str = "") -> tuple[Any, ...]:
    """The list from the least up, or in the order of an attribute: `sorted(weapons, 'reach')`."""
    return tuple(sorted(items, key=lambda item: _in_order(item[by] if by else item)))


def _in_order(value: Any) -> Any:
    """Numbers and lists as they are, and anything else as it prints."""
    if isinstance(value, Number) or (isinstance(value, tuple) and not isinstance(value, Data)):
        return value
    return markup.plain(show(value)).casefold()


@function
def reversed_(items: tuple[Any, ...]) -> tuple[Any, ...]:
    """The list from its last item to its first."""
    return tuple(items)[::-1]


@function
def join(items: tuple[Any, ...], between: str = ", ") -> str:
    """The items as one text. Empty ones are left out."""
    texts, length = [], 0
    for text in filter(None, map(show, items)):
        texts.append(text)
        length += len(text) + len(between)
        if length > limits.FORMULA_ITEMS:
            raise too_costly(f"a text longer than the limit of {limits.FORMULA_ITEMS:,}")
    return show(between).join(texts)


@function
def text(value: Any) -> str:
    """A value as it prints, for joining to other text with `+`."""
    return str(bounded(show(value)))


@function
def lower(value: Any) -> str:
    """In small letters."""
    return show(value).lower()


@function
def sentences(lines: str) -> str:
    """Lines of text as one paragraph, each with its full stop."""
    return " ".join(line if line.endswith((".", "!", "?")) else f"{line}." for line in lines.splitlines())


@function
def signed(number: Number) -> str:
    """With its sign: +1, −2, ±0."""
    return ("+" if number > 0 else "" if number else "±") + show(number)


@function
def percent(chance: Number) -> str:
    """A chance as a whole percentage. Only the impossible is 0%, and only the certain 100%."""
    rounded = round_(chance * 100)
    if rounded in (0, 100) and chance not in (0, 1):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


@function
def plural(number: Number, one: str, many: str = "") -> str:
    """The number and its noun: `plural(2, 'box', 'boxes')` is "2 boxes". `many` defaults to adding an s."""
    return f"{show(number)} {one if number == 1 else many or one + 's'}"


@function
def icon(name: str) -> str:
    """An icon within text, like `[[name]]`."""
    return markup.icon(name) if name else ""


@function
def chance(roll: Any, modifier: Number = 0) -> Number:
    """The exact chance that one of `rolls` succeeds: `chance(rolls.repair, -1)`."""
    return exact(_test(roll, "chance").chance(modifier))


@function
def needs(roll: Any, modifier: Number = 0) -> str:
    """What a roll's dice must show: "5+", "6" if nothing is higher, or for a pool "2 at 5+"."""
    return str(_test(roll, "needs").in_words(modifier))


@function
def dice(count: int, faces: int) -> int:
    """Rolls dice and adds them: `dice(1, 3)` is a d3. Only in a row's steps and in an attempt."""
    return current_chance().dice(whole(count, "dice", limits.DICE), _faces(faces))


@function
def each_die(count: int, faces: int) -> tuple[int, ...]:
    """Rolls dice, and gives the list of what they show, highest first. Only where `dice` is."""
    return current_chance().each_die(whole(count, "dice", limits.DICE), _faces(faces))


@function
def kept(count: int, faces: int, keep: int, skip: int = 0) -> int:
    """Rolls as `dice` does, sets aside the `skip` highest, and adds the `keep` highest of the rest."""
    count, keep, skip = (whole(each, "dice", limits.DICE) for each in (count, keep, skip))
    return current_chance().kept(count, _faces(faces), range(skip, min(skip + keep, count)))


@function
def exploding(faces: int, most: int) -> tuple[int, ...]:
    """Rolls a die, and another after each highest face, up to `most` dice. Gives what they show."""
    shown: list[int] = []
    for _ in range(whole(most, "dice", limits.DICE)):
        shown.append(dice(1, faces))
        if shown[-1] < faces:
            break
    return tuple(shown)


@function
def passes(roll: Any, tries: int = 1, modifier: Number = 0) -> int:
    """Makes one of `rolls` so many times, and gives how many succeed. Only where `dice` is."""
    ways: dict[int, int] = _test(roll, "passes").successes(whole(tries, "dice", limits.DICE), modifier)
    return current_chance().pick(ways)


def _test(roll: Any, function_name: str) -> Any:
    """The figures of a roll, as a `rules.dice.Test`."""
    if not hasattr(roll, "test"):
        hint = f"write {function_name}(rolls.NAME)"
        raise FormulaError(f"{function_name}() takes one of the game's rolls", hint)
    return roll.test


def _faces(faces: int) -> int:
    if not whole(faces, "faces", limits.DIE_FACES):
        raise FormulaError("a die has at least one face")
    return int(faces)


@function
def look_up(data: Data, number: Number) -> Any:
    """In a map of `data` whose keys are numbers, the entry with the greatest key that is not above this."""
    return _map(data, "look_up").at_most(number)


@function
def up_to(data: Data, number: Number) -> Any:
    """The same for range bands: the entry with the least key that is not below this, or else `null`."""
    return _map(data, "up_to").at_least(number)


@function
def keys(data: Data) -> tuple[Any, ...]:
    """The list of the keys of a map of `data`."""
    return tuple(map(key_value, _map(data, "keys").entries))


def _map(data: Any, function_name: str) -> Data:
    if not isinstance(data, Data):
        raise FormulaError(f"{function_name}() takes a map of `data`", "give the map's name")
    return data


@function
def after(level: Any, row: Any) -> Any:
    """The level that a track reaches from the last box of `level` when a table's `row` applies."""
    if not (hasattr(level, "track") and hasattr(row, "step")):
        raise FormulaError("after() takes a track's level and a table's row")
    return level.track.level_at(level.track.stepped(level.last, row.step.get(level.track.key, 0)))


@function
def level_at(track: Any, crossed: int) -> Any:
    """A track's level when this many of its boxes are crossed."""
    return track.level_at(crossed)


@function
def crossed_after(track: Any, crossed: int, row: Any) -> int:
    """How many of a track's boxes are crossed once a table's `row` applies to it."""
    return int(track.stepped(crossed, row.step.get(track.key, 0)))


@function
def clear(grid: Grid, part: Record, direction: str = "") -> bool:
    """Whether no part lies further `up`, `down`, `left` or `right` of this one; by default, on some side."""
    if direction and direction not in DIRECTIONS:
        raise no_such(direction, DIRECTIONS)
    blocked = _blocked(grid, part["row"], part["column"])
    return direction not in blocked if direction else len(blocked) < len(DIRECTIONS)


def _blocked(grid: Grid, row: int, column: int) -> set[str]:
    blocked = set()
    for its_row, its_column in grid.cells:
        if its_row == row and its_column != column:
            blocked.add("left" if its_column < column else "right")
        elif its_column == column and its_row != row:
            blocked.add("up" if its_row < row else "down")
    return blocked


@function
def neighbours(grid: Grid, part: Record) -> int:
    """On how many of its four sides a part has another."""
    row, column = part["row"], part["column"]
    return sum((row + down, column + across) in grid.cells for down, across in DIRECTIONS.values())


@function
def groups(grid: Grid) -> int:
    """How many separate clusters the parts make, joined side to side."""
    left, count = set(grid.cells), 0
    while left:
        count += 1
        edge = [left.pop()]
        for row, column in edge:
            for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if cell in left:
                    left.remove(cell)
                    edge.append(cell)
    return count
