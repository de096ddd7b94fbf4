"""The actions on a list of parts. An address names a list, as `stores`, or a part, as `stores/2`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from aidgen import limits
from aidgen.files.edits.value_text import Editable, as_read
from aidgen.fleet.parts import Parts
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.rules.schema.ships import ListStat
from aidgen.studio.calls import action
from aidgen.studio.controls import as_written
from aidgen.studio.ships.catalogue import NewPart, plainest
from aidgen.studio.ships.design import Design, edited_design
from aidgen.studio.ships.renames import follow_player
from aidgen.studio.ships.rings import after_click
from aidgen.studio.ships.selection import gone
from aidgen.studio.ships.written_parts import WrittenPart, given_list, tried, written_parts
from aidgen.studio.visit import Visit


class AddressedList:
    """A list of a ship's, or a list within one of its parts. That is edited as a field of the part."""

    def __init__(self, design: Design, address: str) -> None:
        self.design, self.holder, self.position = design, None, 0
        outer, _, self.key = address.rpartition("/")
        if outer:
            self.holder, self.position = part_at(design, outer)
            part = self.holder.written[self.position]
            stat, given = self.holder.parts.stats_of(part).get(self.key), part.get(self.key)
        else:
            stat = design.checker.lists.get(self.key)
            given = given_list(design, self.key) if stat else None
        if not isinstance(stat, ListStat):
            raise gone("list")
        self.parts: Parts = design.checker.parts[stat.of]
        self.written: list[WrittenPart] = written_parts(given, self.parts.catalogue)

    def add(self, part: Mapping[str, Editable]) -> None:
        """Adds a part at the end."""
        if self.holder:
            self._replace([*self.written, part])
            return
        with self._editing() as ship:
            ship.add_part(self.key, part)

    def change(self, position: int, changes: Mapping[str, Editable]) -> None:
        """Sets some fields of a part. None takes one away."""
        if self.holder:
            part = {
                key: value
                for key, value in {**self.written[position], **changes}.items()
                if value is not None
            }
            self._replace([*self.written[:position], part, *self.written[position + 1 :]])
            return
        with self._editing() as ship:
            ship.change_part(self.key, position, changes)

    def remove(self, position: int) -> None:
        """Takes a part out."""
        if self.holder:
            self._replace([*self.written[:position], *self.written[position + 1 :]])
            return
        with self._editing() as ship:
            ship.remove_part(self.key, position)

    def move(self, position: int, to: int) -> None:
        """Gives a part another position."""
        if self.holder:
            moved: list[Mapping[str, Editable]] = list(self.written)
            moved.insert(to, moved.pop(position))
            self._replace(moved)
            return
        with self._editing() as ship:
            ship.move_part(self.key, position, to)

    def _replace(self, parts: list[Mapping[str, Editable]]) -> None:
        assert self.holder is not None
        if not all(self.written):
            raise gone("list")
        self.holder.change(self.position, {self.key: parts})

    @contextmanager
    def _editing(self) -> Iterator[ShipEditor]:
        """A list that is still the game's default is first written out."""
        with self.design.editing() as ship:
            if self.design.data.get(self.key) is None and self.written:
                ship.set(self.key, given_list(self.design, self.key))
            yield ship


def part_at(design: Design, address: str) -> tuple[AddressedList, int]:
    """The list that holds a part, and the part's position in it."""
    outer, _, position = address.rpartition("/")
    found = AddressedList(design, outer)
    if position not in map(str, range(len(found.written))):
        raise gone("part")
    return found, int(position)


@action
def add(visit: Visit, *, address: str, part: NewPart | None = None) -> None:
    """Adds a part, or one more of a part that the list has already."""
    found = AddressedList(edited_design(visit), address)
    new = part or plainest(found.parts)
    alike = [{key: value for key, value in each.items() if key != "count"} for each in found.written]
    if part and as_read(new) in alike and "count" not in found.parts.stats_of(new):
        position = alike.index(as_read(new))  # type: ignore[arg-type]
        copies = tried(found.written[position], found.parts, found.design.values).copies
        found.change(position, {"count": copies + 1})
    else:
        position = len(found.written)
        found.add(new)
    visit.go(dialog=None, find=None, part=f"{address}/{position}")
    visit.answer["focus"] = f"part-{address}/{position}"


@action
def set_field(visit: Visit, *, address: str, key: str, value: str | bool) -> None:
    """Sets one field of a part."""
    found, position = part_at(edited_design(visit), address)
    stat = found.parts.stats_of(found.written[position]).get(key)
    if stat is None or isinstance(stat, ListStat):
        raise gone("field")
    found.change(position, {key: as_written(stat, value)})
    if key == "player" and found.parts.takes_players:
        follow_player(visit, str(found.written[position].get(key) or ""), str(value), found.design.entry)


@action
def add_copies(visit: Visit, *, address: str, by: int) -> None:
    """Makes a part more or fewer, but never none."""
    found, position = part_at(edited_design(visit), address)
    copies = tried(found.written[position], found.parts, found.design.values).copies + by
    if 1 <= copies <= limits.PARTS:
        found.change(position, {"count": copies if copies > 1 else None})


@action
def remove(visit: Visit, *, address: str) -> None:
    """Takes a part out, with all its copies."""
    found, position = part_at(edited_design(visit), address)
    found.remove(position)
    outer = address.rpartition("/")[0]
    visit.go(part=outer.rpartition("/")[0] or None)
    visit.answer["focus"] = f"add-{outer}"


@action
def move(visit: Visit, *, address: str, by: int) -> None:
    """Moves a part up or down its list."""
    found, position = part_at(edited_design(visit), address)
    if position + by in range(len(found.written)):
        found.move(position, position + by)
        visit.go(part=f"{address.rpartition('/')[0]}/{position + by}")
        visit.answer["focus"] = f"part-{visit.view['part']}"


@action
def duplicate(visit: Visit, *, address: str) -> None:
    """Adds one more like this part as a row of its own, so that it can differ."""
    found, position = part_at(edited_design(visit), address)
    part = dict(found.written[position])
    if "count" not in found.parts.stats_of(part):
        part.pop("count", None)
    found.add(part)
    visit.go(part=f"{address.rpartition('/')[0]}/{len(found.written)}")
    visit.answer["focus"] = f"part-{visit.view['part']}"


@action
def click_arc(visit: Visit, *, address: str, arc: int) -> None:
    """Turns one arc of a part on or off."""
    found, position = part_at(edited_design(visit), address)
    design = found.design
    setting = after_click(arc, found.written[position], found.parts, design.rules, design.values)
    if setting is None:
        visit.answer["notice"] = "This part cannot be set that way."
    else:
        found.change(position, setting)
