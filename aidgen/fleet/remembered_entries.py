"""Reading the entries under `ships` again, without the cost of those that are unchanged."""

from collections.abc import Sequence
from functools import cached_property

from typing_extensions import override

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntries, ShipEntry
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ship_keys
from aidgen.problems import Problem
from aidgen.rules.rules import Rules

# By the id of each item of `ships`. The item is kept too, so that no other can come to have that id.
_KeptEntries = dict[int, tuple[Map, ShipEntry]]


class RememberedEntries(ShipEntries):
    """Reuses each entry that had no problem, while its item is the same object and its class is unchanged."""

    def __init__(
        self,
        documents: Sequence[Map],
        rules: Rules,
        problems: list[Problem],
        last: "RememberedEntries | None",
    ) -> None:
        self.kept: _KeptEntries = {}
        self._last = last
        super().__init__(documents, ship_keys(rules), problems, state_keys(rules).gm_notes)
        self._last, self._reusable = None, {}  # Or each load would hold all those before it.

    @cached_property
    def _reusable(self) -> _KeptEntries:
        """The last load's entries that can be reused. The classes have been read by the time it is asked."""
        last = self._last
        if last is None or last.keys != self.keys:
            return {}
        if last.classes.keys() != self.classes.keys():  # Any label may now be a class, or a slip for one.
            return {key: kept for key, kept in last.kept.items() if not _class_of(kept[1])}
        changed = {key for key in self.classes if last._as_written(key) != self._as_written(key)}
        return _without_classes(last.kept, changed) if changed else last.kept

    def _as_written(self, key: str) -> object:
        name, data = self.classes[key]
        return name, data, data.places

    @override
    def alone(self, given: Map, document: int) -> ShipEntry:
        kept, known = self._reusable.get(id(given)), len(self.problems)
        if kept is None or kept[1].document != document:
            kept = given, super().alone(given, document)
        if len(self.problems) == known:
            self.kept[id(given)] = kept
        return kept[1]


def _without_classes(entries: _KeptEntries, classes: set[str]) -> _KeptEntries:
    return {key: kept for key, kept in entries.items() if _class_of(kept[1]) not in classes}


def _class_of(entry: ShipEntry) -> str:
    return fold(str(entry.data.get("class") or ""))
