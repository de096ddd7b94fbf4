"""Which ships share a sheet, and which of the sheet's blocks they need only once."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.evaluator import Evaluator
from aidgen.aids.record_line import record_blocks
from aidgen.drawing.items import Group, NoRoom, Placed
from aidgen.drawing.style import Style
from aidgen.fleet.model import Ship, common_notices
from aidgen.fleet.parties import identity
from aidgen.formulas.arithmetic import allowance
from aidgen.rules.references import models
from aidgen.rules.schema.blocks import (
    AnyBlock,
    ColumnBlock,
    HeaderBlock,
    ImageBlock,
    LinesBlock,
    RowBlock,
    TableBlock,
    TextBlock,
    TilesBlock,
)

SHEET_BLOCKS = ("sheet", "blocks")
_ONLY_READ = RowBlock, ColumnBlock, TextBlock, TilesBlock, TableBlock, ImageBlock, LinesBlock
_WRITTEN_ON = {"boxes", "crossed", "track", "count"}  # Keys that give a block something to mark in play.
_SMALLER_HEADER = {"large": "normal", "normal": "line", "line": "line"}
_TRIAL_WIDTH = 180


def by_squadron(ships: Sequence[Ship]) -> list[list[Ship]]:
    """The ships in order, with each squadron where its first ship is. One sheet never serves two seats."""
    groups: dict[Hashable, list[Ship]] = {}
    for ship in ships:
        key = (ship.side, ship.player, identity(ship.squadron)) if ship.squadron else ship
        groups.setdefault(key, []).append(ship)
    return list(groups.values())


def ship_blocks(binder: Binder, ship: Ship, said_already: Sequence[str] = ()) -> list[Block]:
    """One ship's blocks, with its notices and its record under the first."""
    blocks = binder.blocks(ship.scope)
    blocks[1:1] = record_blocks(ship)
    if ship.scope["notices"]:
        blocks[1:1] = _notice_blocks([each for each in ship.scope["notices"] if each not in said_already])
    return blocks


def _notice_blocks(notices: Sequence[str]) -> list[Block]:
    return [Paragraphs(tuple(notices), "notice")] if notices else []


class SharedSheet(NamedTuple):
    """The blocks of a sheet that several ships share."""

    above: list[Block]  # What they have in common, and comes before anything that is one ship's own.
    own: list[list[Block]]
    below: list[Block]


class SheetSplitter:
    """Splits a sheet's blocks into those that some ships have in common, and each one's own."""

    def __init__(self, whole: Binder, style: Style) -> None:
        self.whole, self.style = whole, style
        self.evaluator: Evaluator = whole.evaluator
        self.specs: Mapping[str, AnyBlock] = whole.specs
        self.units = list(self._units(None))
        self.only_read = [key for key in self.units if self._is_only_read(key)]
        self._binders: dict[tuple[str, ...], Binder] = {}
        self._looks: dict[tuple[Block, ...], int] = {}
        self._drawings: dict[Hashable, int] = {}
        self._of_ships: dict[Ship, dict[str, int]] = {}

    def split(self, ships: Sequence[Ship]) -> SharedSheet:
        """A block is common if nothing is marked on it in play, and it looks the same for every ship."""
        looks = [self._looks_of(ship) for ship in ships]
        common = [key for key in self.only_read if len({each[key] for each in looks}) == 1]
        own = [key for key in self.units if key not in common]
        above = self._leading(common)
        notices = common_notices(ships)
        return SharedSheet(
            _notice_blocks(notices) + self._binder(above).blocks(ships[0].scope),
            [ship_blocks(self._binder(own), ship, notices) for ship in ships],
            self._binder(common[len(above) :]).blocks(ships[0].scope),
        )

    def _leading(self, common: Sequence[str]) -> list[str]:
        """Those that come before any block of a ship's own but its header."""
        body = (key for key in self.units if not isinstance(self.specs[key], HeaderBlock))
        return list(takewhile(common.__contains__, body))

    def _units(self, parent: str | None) -> Iterator[str]:
        """The blocks that go whole to one place. A row or column that only arranges others is opened up."""
        for key in self.whole.children.get(parent, ()):
            spec = self.specs[key]
            if isinstance(spec, RowBlock | ColumnBlock) and not (
                spec.each or spec.when or spec.title or spec.note
            ):
                yield from self._units(key)
            else:
                yield key

    def _within(self, key: str) -> Iterator[str]:
        yield key
        for child in self.whole.children.get(key, ()):
            yield from self._within(child)

    def _is_only_read(self, key: str) -> bool:
        specs = [self.specs[each] for each in self._within(key)]
        if not all(isinstance(spec, _ONLY_READ) for spec in specs):
            return False
        cells = (model for spec in specs for path, model in models(spec) if path[-1:] != ("arcs",))
        return not any(cell.model_fields_set & _WRITTEN_ON for cell in cells)

    def _looks_of(self, ship: Ship) -> dict[str, int]:
        if ship not in self._of_ships:
            with allowance():
                blocks = {key: tuple(self.whole.named(key, ship.scope)) for key in self.only_read}
            self._of_ships[ship] = {key: self._look(each) for key, each in blocks.items()}
        return self._of_ships[ship]

    def _look(self, blocks: tuple[Block, ...]) -> int:
        """A number that is the same for blocks that are drawn alike."""
        if blocks not in self._looks:
            try:
                drawn: Hashable = tuple(_contents(block.laid(_TRIAL_WIDTH, self.style)) for block in blocks)
            except NoRoom:
                drawn = blocks
            self._looks[blocks] = self._drawings.setdefault(drawn, len(self._drawings))
        return self._looks[blocks]

    def _binder(self, units: Sequence[str]) -> Binder:
        """One for just these blocks, in the rows and columns that hold them."""
        name = tuple(units)
        if name not in self._binders:
            kept = {each for key in units for each in (*self._within(key), *self._holders(key))}
            specs = {key: _compact(spec) for key, spec in self.specs.items() if key in kept}
            self._binders[name] = Binder(specs, (*SHEET_BLOCKS, *name), self.evaluator)
        return self._binders[name]

    def _holders(self, key: str) -> Iterator[str]:
        parent = self.specs[key].parent
        if parent is not None:
            yield parent
            yield from self._holders(parent)


def _compact(spec: AnyBlock) -> AnyBlock:
    if isinstance(spec, HeaderBlock):
        return spec.model_copy(update={"style": _SMALLER_HEADER[spec.style]})
    return spec


def _contents(group: Group) -> Hashable:
    """A drawing as a value. Groups themselves are equal only if they are one object."""
    return group.height, *(
        (_contents(item.group), *item[1:]) if isinstance(item, Placed) else item for item in group.items
    )
