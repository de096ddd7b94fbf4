"""Telling a row of totals from a ship, by its label and by whether its figures add up."""

import re
from collections import defaultdict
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

RowVerdict = Literal["totals", "ship", "doubtful", "unclear"]
"""A doubtful row adds up, as a ship may by chance. An unclear one does so too well to be taken for a ship."""


def _words(text: str) -> list[str]:
    """The words of a label, or none if it is only a number."""
    words = _WORD.findall(fold(text[:100]))
    return [] if all(map(str.isdigit, words)) else words


class _Sums:
    """Each key's sum over some ships, both as the rows stand and times each row's count."""

    def __init__(self) -> None:
        self.rows = 0
        self.plain: dict[str, float] = defaultdict(float)
        self.weighted: dict[str, float] = defaultdict(float)

    def add(self, figures: dict[str, float]) -> None:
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

    def add_ship(self, row: SheetRow, columns: SheetColumns, side: str) -> None:
        """Counts a row that was read as a ship."""
        self._unsummed.append((row, columns, side))

    def end_group(self) -> None:
        """Notes that the next subtotal starts here."""
        self._catch_up()
        self._group = _Sums()

    def judge(self, row: SheetRow, columns: SheetColumns) -> RowVerdict:
        """What a row is, going by its formulas, its label and its figures."""
        if _describes_a_ship(row, columns):
            return "ship"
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
        summed = {sums.rows: sums.columns_summed(figures) for sums in (self._whole, self._group)}
        if not any(summed.values()):
            return "ship"
        ships = max(rows if count > 1 else 0 for rows, count in summed.items())  # That several columns sum.
        if self._names_a_group(name, has_several_sums=ships > 0):
            return "totals"
        if ships >= _SEVERAL_SHIPS:
            return "unclear"
        is_suspect = (ships and row is columns.table.rows[-1]) or not _SUMMING.isdisjoint(name)
        return "doubtful" if is_suspect else "ship"

    def _names_a_group(self, name: list[str], has_several_sums: bool) -> bool:
        """Whether a name is like "2 ships" or, given several sums, like "Home Fleet" or a side's."""
        if " ".join(name) in _WHOLE_FLEET or (name[0].isdigit() and _COUNTED.issuperset(name[1:])):
            return True
        return has_several_sums and (name[-1] in _GROUPS or "_".join(name) in self._sides)

    def _adds_up(self, row: SheetRow, columns: SheetColumns, least_rows: int = 1) -> bool:
        self._catch_up()
        figures = _figures(row, columns)
        return any(sums.rows >= least_rows and sums.explain(figures) for sums in (self._whole, self._group))

    def _catch_up(self) -> None:
        for row, columns, side in self._unsummed:
            self._sides.add(fold(side))
            figures = _figures(row, columns)
            self._whole.add(figures)
            self._group.add(figures)
        self._unsummed.clear()


def _can_only_be_totals(label: list[str]) -> bool:
    if set(label) <= _PLAIN:
        return True
    return label[-1] in _TOTAL or (label[0] in _TOTAL and label[1] in ("for", "of"))


def _figures(row: SheetRow, columns: SheetColumns) -> dict[str, float]:
    amounts = ((key, typed_number(row.cell(at)[:40])) for at, key in columns.keys.items())
    return {key: float(amount) for key, amount in amounts if amount is not None}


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
