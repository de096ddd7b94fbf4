"""Record sheets. Each ship takes the first size that it fits, and runs on to further sheets of the last."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product

from aidgen.aids.binding import Binder
from aidgen.aids.blank_sheets import blank_blocks
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.header import Header, continued
from aidgen.aids.flow import attempts, fits, last_resorts, run_on
from aidgen.aids.piece import Job, Piece, drawing
from aidgen.aids.sheet_frames import (
    GAP,
    GUTTER,
    Frame,
    frames_of,
    least_area,
)
from aidgen.aids.squadron_sheets import SquadronSheets
from aidgen.aids.squadrons import SHEET_BLOCKS, SheetSplitter, by_squadron, ship_blocks
from aidgen.drawing.items import Group, Item, NoRoom, Placed
from aidgen.drawing.style import Style
from aidgen.fleet.model import Ship
from aidgen.problems import Place
from aidgen.rules.schema.pieces import SheetSpec

ENLARGED = 1.12  # A whole page that has the room is set larger.
_LARGER = {"sixth": ("half", "page"), "quarter": ("half", "page"), "half": ("page",)}


def sheets(job: Job, ships: Sequence[Ship] | None = None) -> Iterator[Piece]:
    """Each ship's or squadron's sheets and any blank ones; or those of only these ships."""
    spec = job.fleet.rules.game.sheet
    if spec is None:
        return
    maker = _SheetMaker(spec, job)
    for group in by_squadron(job.ships if ships is None else ships):
        yield from maker.of_ship(group[0]) if len(group) == 1 else maker.of_squadron(group)
        job.progress(len(group))
    if job.settings.blank and ships is None:
        yield from maker.blank() * job.settings.blank


class _SheetMaker:
    def __init__(self, spec: SheetSpec, job: Job) -> None:
        self.spec, self.job, self.place = spec, job, job.fleet.rules.place("sheet")
        self.binder = Binder(spec.blocks, SHEET_BLOCKS, job.evaluator)
        self.fitter = _Fitter(self._frames(spec.sizes), spec, job.style, len(self.binder.ranks))

    def _frames(self, sizes: Sequence[str]) -> list[Frame]:
        chosen = self.job.settings.sheet_size
        with drawing("a sheet", self.place):
            return frames_of([chosen] if chosen else sizes, self.job)

    @cached_property
    def _squadrons(self) -> SquadronSheets:
        """Where one ship takes part of a page, a squadron may take more of it."""
        frames = self._frames([*self.spec.sizes, *_LARGER.get(self.spec.sizes[-1], ())])
        return SquadronSheets(SheetSplitter(self.binder, self.job.style), frames, self.fitter.column_width)

    def _piece(self, name: str, face: Group, place: Place, ships: Sequence[Ship] = ()) -> Piece:
        return self.job.checked(Piece(name, face, gap=GAP, cut=False, ships=ships), place)

    def of_ship(self, ship: Ship) -> list[Piece]:
        place = ship.data.at("name")
        with drawing("its sheet", place, ship):
            least = least_area(self.spec, ship, self.job)
            faces = self.fitter.faces(ship_blocks(self.binder, ship), continued(ship), least)
            return [self._piece(f"{ship.tag} {ship.name}", face, place, [ship]) for face in faces]

    def of_squadron(self, ships: Sequence[Ship]) -> Iterator[Piece]:
        """A ship that fits beside no other has its usual sheet."""
        place = ships[0].data.at("squadron")
        with drawing(f"the sheet of {ships[0].squadron}", place):
            for share in self._squadrons.shares(ships):
                if len(share) == 1:
                    yield from self.of_ship(share[0])
                else:
                    names = ", ".join(f"{ship.tag} {ship.name}" for ship in share)
                    face = self._squadrons.face(share)
                    yield self._piece(f"{share[0].squadron}: {names}", face, place, share)

    def blank(self) -> list[Piece]:
        with drawing("a blank sheet", self.place):
            blocks = blank_blocks(self.spec, self.job.fleet.rules, self.job.style.theme)
            faces = self.fitter.faces(blocks, Header("", "", "", "", "line"))
        return [self._piece("Blank sheet", face, self.place) for face in faces]


class _Fitter:
    def __init__(self, frames: list[Frame], spec: SheetSpec, style: Style, optional: int) -> None:
        self.frames, self.style, self.spreads = frames, style, spec.spread
        self.column_width = spec.column_width and spec.column_width * style.theme.sizes.type_scale
        self.styles, self.last_resorts = attempts(style, optional), last_resorts(style, optional)

    def faces(self, blocks: list[Block], again: Block, least: float = 0) -> list[Group]:
        whole = BlockColumn(blocks)
        large_enough = [each for each in self.frames[:-1] if math.prod(each.size) >= least]
        for each in [*large_enough, self.frames[-1]]:
            for style in self._worth_trying(whole, each):
                if columns := self._on_one(whole, each, style):
                    return [self._face(columns, each, style)]
        for style in (self.styles[1], *self.last_resorts[:-1]):
            try:
                return self._on_several(blocks, again, style)
            except NoRoom:
                continue
        return self._on_several(blocks, again, self.last_resorts[-1])

    def _worth_trying(self, whole: BlockColumn, frame: Frame) -> Iterator[Style]:
        if frame.border is None and not self.column_width:
            yield self.style.tighter(ENLARGED, 0)
        yield self.styles[0]
        if frame is self.frames[-1]:
            yield from self.styles[1:] + self.last_resorts
        elif self._on_one(whole, frame, self.styles[-1]):  # If the tightest cannot fit, none can.
            yield from self.styles[1:]

    def _columns(self, frame: Frame) -> tuple[int, float]:
        width = frame.room[0] + GUTTER
        count = max(1, int(width / (self.column_width + GUTTER))) if self.column_width else 1
        return count, width / count - GUTTER

    def _on_one(self, whole: BlockColumn, frame: Frame, style: Style) -> list[BlockColumn] | None:
        (count, width), height = self._columns(frame), frame.room[1]
        if count == 1:
            return [whole] if fits(whole, width, height, style) else None
        # The columns are kept as even as they can be, but no block is split only to even them.
        for may_split, share in product((False, True), (0.55, 0.7, 0.85, 1)):
            try:
                return run_on(whole.blocks, width, [height * share], style, count, may_split)
            except NoRoom:
                continue
        return None

    def _on_several(self, blocks: list[Block], again: Block, style: Style) -> list[Group]:
        frame = self.frames[-1]
        (count, width), height = self._columns(frame), frame.room[1]
        head = again.laid(frame.room[0], style)
        columns = run_on(blocks, width, [height] * count + [height - head.height - style.gap], style)
        starts = range(0, len(columns), count)
        return [
            self._face(columns[start : start + count], frame, style, head if start else None)
            for start in starts
        ]

    def _face(
        self, columns: list[BlockColumn], frame: Frame, style: Style, head: Group | None = None
    ) -> Group:
        _, width = self._columns(frame)
        items: list[Item] = [Placed(frame.border)] if frame.border else []
        top = head.height + style.gap if head else 0
        items += [Placed(head, frame.inset, frame.inset)] if head else []
        for index, column in enumerate(columns):
            drawn = replace(column, spreads=self.spreads).draw(width, style, frame.room[1] - top)
            items.append(Placed(drawn, frame.inset + index * (width + GUTTER), frame.inset + top))
        return Group(*frame.size, items)
