"""What a campaign says of a ship: its `status`, `record` and `silhouette`, and the key of `gm_notes`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.fields import line_of, text_of
from aidgen.fleet.report import Report, spellings
from aidgen.fleet.side_families import SideFamily, read_silhouette
from aidgen.problems import quoted
from aidgen.rules.rules import Rules

Status = Literal["active", "laid-up", "lost"]
STATUSES: dict[str, Status] = {"active": "active", "laid_up": "laid-up", "lost": "lost"}
"""Each status by its folded spelling."""
MOST_RECORD_COLUMNS = 12
LONGEST_RECORD_TEXT = 80


class StateKeys(NamedTuple):
    """The keys under which one game's ships have these."""

    status: str = "status"
    record: str = "record"
    gm_notes: str = "gm_notes"
    silhouette: str = "silhouette"


def state_keys(rules: Rules) -> StateKeys:
    """A game's own stat of one of these names wins, and ours is then such as `ship_status`."""
    taken = spellings(rules.game.stats)
    return StateKeys(*(f"ship_{key}" if key in taken else key for key in StateKeys()))


class EntryState(NamedTuple):
    """What the copies of one entry share."""

    status: Status
    record: Mapping[str, str]
    silhouette: SideFamily | None


AS_NEW = EntryState("active", {}, None)
"""The state of an entry that says nothing of these."""


class StateReader:
    """Reads the ships of one fleet, whose record's columns are spelt as they first were."""

    def __init__(self, rules: Rules) -> None:
        self.keys = state_keys(rules)
        self._columns: dict[str, str] = {}

    def read(self, data: Map, report: Report) -> EntryState:
        """What is wrong is reported, and left out."""
        keys = self.keys
        if data.keys().isdisjoint(keys):
            return AS_NEW
        return EntryState(
            self._status(data, report),
            self._record(data, report),
            read_silhouette(line_of(data, keys.silhouette, report), data.at(keys.silhouette), report),
        )

    def _status(self, data: Map, report: Report) -> Status:
        key = self.keys.status
        status = data.get(key) and report.pick(data[key], STATUSES, data.at(key), key, "unknown-choice")
        return cast(Status, status or "active")

    def _record(self, data: Map, report: Report) -> dict[str, str]:
        key = self.keys.record
        given, record = data.get(key) or Map(data.place), {}
        if not isinstance(given, Map):
            report.wrong_type(data.at(key), key, "a set of keys", given, "write it as {Kills: 1}")
            return {}
        for written in given:
            place, text = given.at(written), line_of(given, written, report)
            name = " ".join(text_of(written, place, "a column's name", report).split())
            column = self._columns.setdefault(fold(name), name)
            if column in record:
                report.error(place, "repeated-key", f"{quoted(column)} is given twice", "keep one")
            elif max(len(name), len(text)) > LONGEST_RECORD_TEXT:
                message = f"this is longer than a record's limit of {LONGEST_RECORD_TEXT} characters"
                report.error(place, "too-large", message, "put a longer story under `notes`")
            elif len(self._columns) > MOST_RECORD_COLUMNS:
                del self._columns[fold(name)]
                message = f"the fleet's records have more than the limit of {MOST_RECORD_COLUMNS} columns"
                report.error(place, "too-large", message, "put the rest under `notes`")
                break
            record[column] = text
        return record
