"""Telling a row of totals from a ship, by its label and by whether its figures add up."""

import re
from bisect import bisect
from collections import defaultdict
from copy import deepcopy
from typing import Literal

from aidgen.files.scalars import fold, switch, typed_number
from aidgen.files.spreadsheet_rows import SheetRow
from aidgen.fleet.importers.sheet_columns import SheetColumns, fault_of
from aidgen.rules.schema.ships import NumberStat

_TOTAL = {"total", "totals", "subtotal", "subtotals"}
_SUMMING = _TOTAL | {"sum", "sums", "average", "averages", "avg", "tot"}
_SUMMING |= {"gesamt", "summe", "gesamtsumme", "somme", "suma", "summa", "totale", "totaal", "razem", "итого"}
_COUNTED = {"point", "points", "pts", "cost", "costs", "value", "spent", "used", "left", "remaining", "count"}
_COUNTED |= {"fleet", "force", "list", "squadron", "ship", "ships", "side", "all", "overall", "combined"}
_JOINING = {"grand", "sub", "running", "the", "of", "for", "in", "per", "number", "no"}
_PLAIN = _SUMMING | _COUNTED | _JOINING
_WHOLE_FLEET = ("fleet", "whole fleet", "all", "all ships", "overall", "combined")
_GROUPS = {"fleet", "fleets", "forces", "squadron", "flotilla", "group", "navy"}
_SEVERAL_SHIPS = 3  # Two ships often add up to a third by chance.
_WORD = re.compile(r"[^\W_]+")
_ROUNDING = 0.051  # An average may be saved as it shows, to one decimal place.

RowVerdict = Literal["totals", "ship", "unclear"]
"""An unclear row adds up as totals do, and is named as a ship may be."""


def _words(text: str) -> list[str]:
    """The words of a label, or none if it is only a number."""
    words = _WORD.findall(fold(text[:100]))
    return [] if all(map(str.isdigit, words)) else words


class _Sums:
    """Each key's sum over some ships, both as the rows stand and times each row's count."""

    def __init__(self) -> None:
        self.rows = 0
        self.worded: set[str] = set()  # The keys for which every one of the ships has words.
        self.plain: dict[str, float] = defaultdict(float)
        self.weighted: dict[str, float] = defaultdict(float)

    def add(self, figures: dict[str, float], worded: set[str]) -> None:
        self.worded = self.worded & worded if self.rows else worded
        self.rows += 1
        for key, figure in figures.items():
            self.plain[key] += figure
            self.weighted[key] += figure if key == "count" else figure * figures.get("count", 1)
        if "count" not in figures:
            self.weighted["count"] += 1

    def explain(self, figures: dict[str, float]) -> bool:
        """Whether each figure is a sum or an average. Averages alone could be one more ship like the rest."""
        others = {key: figure for key, figure in figures.items() if not self._is_sum(key, figure)}
        averages = (abs(figure - self.plain[key] / self.rows) < _ROUNDING for key, figure in others.items())
        return any(figure for key, figure in figures.items() if key not in others) and all(averages)

    def columns_summed(self, figures: dict[str, float]) -> int:
        """How many of the figures are sums, if all are explained by two ships or more."""
        if self.rows < 2 or not self.explain(figures):
            return 0
        return sum(1 for key, figure in figures.items() if figure and self._is_sum(key, figure))

    def _is_sum(self, key: str, figure: float) -> bool:
        if key == "name":  # Its column can only hold how many ships there are.
            return figure in (self.rows, self.weighted["count"])
        return any(abs(figure - sums[key]) < _ROUNDING for sums in (self.plain, self.weighted))


class SheetTotals:
    """Keeps the sums of the ships so far, and of those since the last subtotal or section."""

    def __init__(self) -> None:
        self._whole, self._group = _Sums(), _Sums()
        self._unsummed: list[tuple[SheetRow, SheetColumns, str]] = []  # Most sheets never need the sums.
        self._sides: set[str] = set()
        self._suspect: SheetRow | None = None  # The latest ship that added up, with another right after it.
        self._after_suspect, self._but_suspect = _Sums(), _Sums()
        self._exposed: list[SheetRow] = []

    def add_ship(self, row: SheetRow, columns: SheetColumns, side: str) -> None:
        """Counts a row that was read as a ship."""
        self._unsummed.append((row, columns, side))

    def end_group(self) -> None:
        """Notes that the next subtotal starts here."""
        self._catch_up()
        self._group = _Sums()

    def exposed(self) -> list[SheetRow]:
        """Rows that were read as ships, but that later totals treat as subtotals. Each is given once."""
        found, self._exposed = self._exposed, []
        return found

    def judge(self, row: SheetRow, columns: SheetColumns) -> RowVerdict:
        """What a row is, going by its formulas, its label and its figures."""
        if _describes_a_ship(row, columns):
            return "ship"
        if self._suspect not in (None, row) and self._leaves_out_the_suspect(row, columns):
            return self._with_suspect_exposed(row, columns)
        return self._judge_alone(row, columns)

    def _leaves_out_the_suspect(self, row: SheetRow, columns: SheetColumns) -> bool:
        self._catch_up()
        figures = _figures(row, columns)
        adds_up = any(sums.columns_summed(figures) > 1 for sums in (self._after_suspect, self._but_suspect))
        return adds_up and not _is_one_ship(row, columns) and _ends_a_run(row, columns)

    def _with_suspect_exposed(self, row: SheetRow, columns: SheetColumns) -> RowVerdict:
        self._exposed += [self._suspect] if self._suspect else []
        self._suspect = None
        return "totals" if self._judge_alone(row, columns) == "totals" else "unclear"

    def _judge_alone(self, row: SheetRow, columns: SheetColumns) -> RowVerdict:
        if not columns.keys.keys().isdisjoint(columns.table.summing.get(row.number, ())):
            return "totals"
        name = _words(columns.cell(row, "name"))
        label = name or next(filter(None, map(_words, row.cells)), [])
        if not _SUMMING.isdisjoint(label):
            is_plain = not name or _can_only_be_totals(label)
            return "totals" if is_plain else self._judge_by_figures(row, columns, label)
        if name:
            return self._judge_named(row, columns, name)
        is_totals = has_only_figures(row, columns) and self._adds_up(row, columns, least_rows=2)
        return "totals" if is_totals else "ship"

    def _judge_by_figures(self, row: SheetRow, columns: SheetColumns, label: list[str]) -> RowVerdict:
        """For a label with other words in it, as in "Total mass", "Total Red" and "Total Eclipse"."""
        self._catch_up()
        known = _PLAIN.union(*map(_words, self._sides))
        known.update(*map(_words, [*columns.titles, *columns.words.worked_out]))
        known.update(filter(str.isdigit, label))
        if set(label) <= known and (not _figures(row, columns) or self._adds_up(row, columns)):
            return "totals"
        return self._judge_named(row, columns, label)

    def _judge_named(self, row: SheetRow, columns: SheetColumns, name: list[str]) -> RowVerdict:
        """For a name that a ship could have. It takes more than a sum or two to say that it is not one."""
        self._catch_up()
        figures = _figures(row, columns)
        summed = {sums: sums.columns_summed(figures) for sums in (self._whole, self._group)}
        if not any(summed.values()) or _is_one_ship(row, columns):
            return "ship"
        if _names_them_all(name):
            return "totals"
        widely = [sums for sums, count in summed.items() if count > 1]
        if widely:  # The whole sheet's come first, and are of the most ships.
            return self._judge_by_name(row, columns, name, widely[0])
        return _judge_one_sum(row, columns, name, next(filter(summed.get, summed)))

    def _judge_by_name(
        self, row: SheetRow, columns: SheetColumns, name: list[str], sums: _Sums
    ) -> RowVerdict:
        """For a row that has several of these sums."""
        names_a_side = "_".join(name) in self._sides
        names_a_group = names_a_side or name[-1] in _GROUPS
        if sums.rows >= _SEVERAL_SHIPS:
            return "totals" if names_a_group else "unclear"
        if names_a_side and "side" in sums.worded - _worded(row, columns):
            return "totals"  # It is named for a side, and is not on one.
        if names_a_group or not _SUMMING.isdisjoint(name):
            return "unclear"
        return self._judge_by_place(row, columns, sums)

    def _judge_by_place(self, row: SheetRow, columns: SheetColumns, sums: _Sums) -> RowVerdict:
        """For the sums of two ships. It is a third if it looks like them, and lies amid other ships."""
        if _ends_a_run(row, columns) or not sums.worded <= _worded(row, columns):
            return "unclear"
        if row is not self._suspect:
            self._suspect, self._after_suspect, self._but_suspect = row, _Sums(), deepcopy(self._whole)
        return "ship"

    def _adds_up(self, row: SheetRow, columns: SheetColumns, least_rows: int = 1) -> bool:
        self._catch_up()
        figures = _figures(row, columns)
        return any(sums.rows >= least_rows and sums.explain(figures) for sums in (self._whole, self._group))

    def _catch_up(self) -> None:
        for row, columns, side in self._unsummed:
            self._sides.add(fold(side))
            figures, worded = _figures(row, columns), _worded(row, columns)
            around = (self._after_suspect, self._but_suspect) if self._suspect not in (None, row) else ()
            for sums in (self._whole, self._group, *around):
                sums.add(figures, worded)
        self._unsummed.clear()


def _judge_one_sum(row: SheetRow, columns: SheetColumns, name: list[str], sums: _Sums) -> RowVerdict:
    """That is common by chance, unless it is the row's only figure and comes after several ships."""
    is_all = len(_figures(row, columns)) == 1 and sums.rows >= _SEVERAL_SHIPS and _ends_a_run(row, columns)
    return "unclear" if is_all or not _SUMMING.isdisjoint(name) else "ship"


def _names_them_all(name: list[str]) -> bool:
    """Whether a name is like "Whole fleet" or "2 ships"."""
    return " ".join(name) in _WHOLE_FLEET or (name[0].isdigit() and _COUNTED.issuperset(name[1:]))


def _can_only_be_totals(label: list[str]) -> bool:
    if set(label) <= _PLAIN:
        return True
    return label[-1] in _TOTAL or (label[0] in _TOTAL and label[1] in ("for", "of"))


def _figures(row: SheetRow, columns: SheetColumns) -> dict[str, float]:
    amounts = ((key, typed_number(row.cell(at)[:40])) for at, key in columns.keys.items())
    return {key: float(amount) for key, amount in amounts if amount is not None}


def _worded(row: SheetRow, columns: SheetColumns) -> set[str]:
    merged = columns.table.merged_down.get(row.number, ())
    return {key for at, key in columns.keys.items() if at in merged or _is_text(row.cell(at))}


def _is_one_ship(row: SheetRow, columns: SheetColumns) -> bool:
    """Whether it has a count of 1, a tag or a class, which the sum of several ships would not."""
    return columns.cell(row, "count") == "1" or any(
        _is_text(columns.cell(row, key)) for key in ("tag", "class")
    )


def _ends_a_run(row: SheetRow, columns: SheetColumns) -> bool:
    """Whether it lies where totals do: with no more ships of the same side and player right after it."""
    rows = columns.table.rows
    index = bisect(rows, row.number, key=lambda each: each.number)
    if index == len(rows) or rows[index].number > row.number + 1:
        return True
    after = rows[index]
    name = _words(columns.cell(after, "name"))
    is_ship = bool(name) and _SUMMING.isdisjoint(name) and any(_figures(after, columns).values())
    return not is_ship or any(
        columns.cell(row, key) != columns.cell(after, key) for key in ("side", "player")
    )


def has_only_figures(row: SheetRow, columns: SheetColumns) -> bool:
    """Whether a row has no words in the columns that are read, bar a side."""
    return not any(_is_text(row.cell(at)) for at, key in columns.keys.items() if key != "side")


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell[:100])) and not fault_of(cell) and switch(cell[:100]) is None


def _describes_a_ship(row: SheetRow, columns: SheetColumns) -> bool:
    """Whether a row has parts, a layout or a choice, none of which can be added up."""
    stats = columns.words.stats
    worded = [
        at for at, key in columns.keys.items() if key in stats and not isinstance(stats[key], NumberStat)
    ]
    return any(_is_text(cell) and _SUMMING.isdisjoint(_words(cell)) for cell in map(row.cell, worded))
