"""The entries under `ships` in the next game's file, as plain data."""

from collections.abc import Mapping, Sequence
from typing import Any

from aidgen.campaign.pins import Pins
from aidgen.campaign.ship_changes import ShipChange
from aidgen.files.scalars import fold
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ship_keys

Written = dict[str, Any]


class EntryChanger:
    """Puts ships' changes and pins into their entries, under the keys as each entry spells them."""

    def __init__(
        self, fleet: Fleet, changes: Sequence[ShipChange], pins: Pins | None = None, *, pins_tags: bool = True
    ) -> None:
        """Without `pins`, no picture is written down. Without `pins_tags`, a whole entry gains no tag."""
        self.pins, self.pins_tags, self.keys = pins, pins_tags, ship_keys(fleet.rules)
        self.after_name = ("tag", state_keys(fleet.rules).status)
        self.classes = {fold(name): keys for name, keys in fleet.classes.items()}
        self.copies: dict[int, list[ShipChange]] = {}  # By the id of the data that they share.
        for change in changes:
            self.copies.setdefault(id(change.ship.data), []).append(change)

    def changed(self, written: Written, data: Mapping[str, Any]) -> list[Written]:
        """What takes the place of the entry with this `data`: one for each copy, if they now differ."""
        copies = self.copies[id(data)]
        is_whole = all(each.keys == copies[0].keys for each in copies)
        keys = [each.keys | self._picture(each.ship, is_whole and len(copies) > 1) for each in copies]
        tags = [each.ship.tag for each in copies]
        inherited: Mapping[str, Any] = self.classes.get(fold(data.get("class") or ""), {})
        if is_whole and all(each == keys[0] for each in keys):
            return [self._with(written, self._tag(data, tags) | keys[0], inherited)]
        return [
            self._with(written, {"name": each.ship.name, "tag": tag, "count": None} | own, inherited)
            for each, tag, own in zip(copies, tags, keys, strict=True)
        ]

    def _tag(self, data: Mapping[str, Any], tags: list[str]) -> Written:
        return _tag_pin(data.get("tag"), tags) if self.pins_tags or "tag" in data else {}

    def _picture(self, ship: Ship, shares_entry: bool) -> Written:
        return self.pins.of_ship(ship, shares_entry) if self.pins else {}

    def _with(self, written: Written, changes: Written, inherited: Mapping[str, Any]) -> Written:
        spelt = {self.keys.get(key) or self.keys.get(fold(key)): key for key in written}
        early = [key for key in self.after_name if key in changes and key not in spelt]
        entry = _with_room(written, spelt.get("name"), early)
        for key, value in changes.items():
            if value is None and inherited.get(key) is None:
                entry.pop(spelt.get(key, key), None)
            else:
                entry[spelt.get(key, key)] = value
        return entry


def _tag_pin(given: object, tags: list[str]) -> Written:
    if given and (isinstance(given, str) or given == tags):
        return {}
    return {"tag": tags if len(tags) > 1 else tags[0]}


def _with_room(written: Written, after: str | None, new: list[str]) -> Written:
    """The same entry with places for new keys, so that they come after this one and not last."""
    entry: Written = {}
    for key, value in written.items():
        entry |= {key: value} | dict.fromkeys(new if key == after else ())
    return entry
