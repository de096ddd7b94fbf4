"""Finding a table's headings among its rows, and making one heading of two that stand over each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen import limits
from aidgen.files.spreadsheet_rows import SheetRow
from aidgen.fleet.importers.heading_words import HeadingWords, bare, one_line
from aidgen.fleet.importers.sheet_table import ShipTable
from aidgen.fleet.report import too_many_keys
from aidgen.problems import InputError

ROWS_SEARCHED = 50
_MOST_TIERS = 3


class HeadingRows(NamedTuple):
    """The rows from `start` up to `stop` are headings, which between them name these keys."""

    start: int
    stop: int
    keys: frozenset[str]

    @property
    def strength(self) -> int:
        """How many keys the headings name, or 0 if Name is not among them."""
        return len(self.keys) if "name" in self.keys else 0


class Heading(NamedTuple):
    """One column's heading. Under a list's heading, a lower one may name a field of the part before it."""

    title: str
    row: SheetRow
    part_field: str = ""


def find_headings(rows: Sequence[SheetRow], words: HeadingWords) -> HeadingRows:
    """The likeliest headings near the top. Any rows above them are titles."""
    best = HeadingRows(0, 0, frozenset())
    for index in range(min(len(rows), ROWS_SEARCHED)):
        found = headings_at(rows, index, words)
        if _rank(found) > _rank(best):
            best = found
        if best.strength > 2:
            break
    return best


def _rank(headings: HeadingRows) -> tuple[bool, int, int]:
    return headings.strength > 1, len(headings.keys), headings.strength


def headings_at(rows: Sequence[SheetRow], index: int, words: HeadingWords) -> HeadingRows:
    """This row as headings, with any rows of headings that stand directly over and under it."""
    keys = _keys(rows[index], words)
    start, stop = index, index + 1
    if "name" in keys:
        name_at = keys.index("name")
        while stop < min(len(rows), index + _MOST_TIERS) and _is_lower_tier(rows, stop, name_at, words):
            stop += 1
        if index and _is_upper_tier(rows[index - 1], rows[index], words):
            start -= 1
    named = {key for row in rows[start:stop] for key in _keys(row, words) if key}
    return HeadingRows(start, stop, frozenset(named))


def _keys(row: SheetRow, words: HeadingWords) -> list[str | None]:
    return [words.key(cell) if cell else None for cell in row.cells[: limits.KEYS]]


def _is_lower_tier(rows: Sequence[SheetRow], index: int, name_at: int, words: HeadingWords) -> bool:
    row, upper = rows[index], rows[index - 1]
    name = row.cell(name_at)
    if row.number != upper.number + 1 or (name and words.key(name) != "name"):
        return False
    filled = {at: cell for at, cell in enumerate(row.cells[: limits.KEYS]) if cell and at != name_at}
    return _are_subheadings(filled, upper, words)


def _are_subheadings(cells: dict[int, str], upper: SheetRow, words: HeadingWords) -> bool:
    if any(words.key(cell) or words.is_unit(cell) for cell in cells.values()):
        return True
    # Words or numbers that only divide a list's heading, as 1 and 2 do under Weapons.
    is_divided = len(cells) > 1 and not all(map(upper.cell, cells))
    return is_divided and all(words.key(_nearest_to_left(upper, at)) in words.lists for at in cells)


def _is_upper_tier(upper: SheetRow, row: SheetRow, words: HeadingWords) -> bool:
    """Whether the row above heads a column that this row does not."""
    is_title = not any(upper.cells[1:])
    if upper.number != row.number - 1 or is_title:
        return False
    for at, key in enumerate(_keys(upper, words)):
        if key and (not row.cell(at) or (key in words.lists and not words.key(row.cell(at)))):
            return not upper.cell(at).endswith(":")
    return False


def _nearest_to_left(row: SheetRow, column: int) -> str:
    return next(filter(None, reversed(row.cells[: column + 1])), "")


def joined_headings(table: ShipTable, found: HeadingRows, words: HeadingWords) -> list[Heading]:
    """One heading for each column. The lowest is used, unless only a higher one says what the column is."""
    rows = table.rows[found.start : found.stop]
    for row in rows:
        if any(row.cells[limits.KEYS :]):
            raise InputError(too_many_keys(table.place(row)))
    width = min(max(len(row.cells) for row in rows), limits.KEYS)
    headings = [Heading(one_line(rows[-1].cell(at)), rows[-1]) for at in range(width)]
    for at, heading in enumerate(headings):
        if words.key(heading.title) in words.lists:  # It heads each column that it is merged across.
            beyond = min(table.merged_across.get((heading.row.number, at), at) + 1, width)
            headings[at:beyond] = [heading] * (beyond - at)
    for upper in reversed(rows[:-1]):
        headings = list(_under(upper, headings, table, words))
    return headings


def _under(upper: SheetRow, lower: list[Heading], table: ShipTable, words: HeadingWords) -> Iterator[Heading]:
    taken = {words.key(heading.title) for heading in lower}
    group, last_merged, in_parts = Heading("", upper), -1, False
    for at, heading in enumerate(lower):
        if upper.cell(at):
            group, in_parts = Heading(one_line(upper.cell(at)), upper), False
            last_merged = table.merged_across.get((upper.number, at), at)
        # Text has no merged cells, so there a heading reaches as far as the words that can only divide it.
        divides = heading.title.isdigit() or (in_parts and _part_field(group, heading, words))
        chosen = _one_of(group, heading, taken, in_parts, words) if at <= last_merged or divides else heading
        in_parts = chosen.row is upper and not heading.title.isdigit()
        yield chosen


def _part_field(group: Heading, heading: Heading, words: HeadingWords) -> str:
    """The field of a part that a heading such as Dice or Qty names, under one such as Weapon."""
    fields = words.lists.get(words.key(group.title) or "")
    if fields is None:
        return ""
    return "count" if words.key(heading.title) == "count" else fields.get(bare(heading.title), "")


def _one_of(
    upper: Heading, lower: Heading, taken: set[str | None], in_parts: bool, words: HeadingWords
) -> Heading:
    key, field = words.key(upper.title), _part_field(upper, lower, words)
    if field and in_parts:
        return upper._replace(part_field=field)
    if not lower.title:
        return upper
    if words.key(lower.title):
        return lower
    both = f"{upper.title} {lower.title}"
    if words.key(both):
        return lower._replace(title=both)
    is_only_clue = key is not None and key not in taken
    return upper if key in words.lists or is_only_clue or words.is_unit(lower.title) else lower
