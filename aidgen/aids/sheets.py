"""Record sheets. Each ship takes the first size that it fits, and runs on to further sheets of the last."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from aidgen.aids.binding import Binder
from aidgen.aids.blocks.base import Block
from aidgen.aids.blocks.column import BlockColumn
from aidgen.aids.blocks.header import Header, continued
from aidgen.aids.blocks.text import Paragraphs
from aidgen.aids.evaluator import BlankScope, Evaluator
from aidgen.aids.flow import attempts, fits, last_resorts, run_on
from aidgen.aids.piece import Job, Piece, drawing
from aidgen.drawing.items import DrawnPath, Group, Item, NoRoom, Placed
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.style import Style
from aidgen.drawing.typeset import paragraph
from aidgen.files import sizes
from aidgen.files.sizes import Size
from aidgen.fleet.fields import Fields
from aidgen.fleet.model import Ship
from aidgen.formulas.values import Unknown
from aidgen.problems import InputError, unknown
from aidgen.rules.schema.pieces import SheetSpec
from aidgen.rules.schema.ships import ChoiceStat

GAP = 2.5
PADDING = 2.8
GUTTER = 5
ENLARGED = 1.12  # A whole page that has the room is set larger.
FULL_PAGE = 197.3, 279.0  # An A4 page's room. Larger paper holds several such sheets.
_PATH = ("sheet", "blocks")


class Frame(NamedTuple):
    """A sheet's size, its border and footer, and the room inside them."""

    size: Size
    border: Group | None
    inset: float
    room: Size


@lru_cache(maxsize=1024)
def frame(size: Size, footer: str, style: Style) -> Frame:
    """The border of a sheet or strip of this size, with the rules in force at its foot."""
    width, height = size
    words = paragraph(footer, style.pen(6, colour=style.theme.muted, label=True), width - 2 * PADDING)
    foot = height - 1.2 - words.height
    edge = DrawnPath(rectangle(0.15, 0.15, width - 0.3, height - 0.3, 2.2), None, style.theme.ink, 0.3)
    border = Group(width, height, [edge, Placed(words, PADDING, foot)])
    return Frame(size, border, PADDING, (width - 2 * PADDING, foot - 0.7 - PADDING))


def page_size(area: Size) -> Size:
    """A whole-page sheet fills the paper, unless that is much larger than A4."""
    return area if area[0] < 1.3 * FULL_PAGE[0] else (FULL_PAGE[0], min(area[1], FULL_PAGE[1] - 2))


def _frames(names: Sequence[str], job: Job) -> list[Frame]:
    page = page_size(job.area)
    width, height = page if page[0] > 180 else FULL_PAGE  # On small paper a quarter is still a quarter of A4.
    named = {
        "quarter": ((width - GAP) / 2, (height - GAP) / 2),
        "half": (width, (height - GAP) / 2),
        "index": (127, 76.2),
    }
    frames = []
    for name in names:
        size = page if name == "page" else sizes.size(name, named)
        if name in ("page", "half", "quarter") and (
            size == job.area or size[0] > page[0] or size[1] > page[1]
        ):
            frames.append(
                Frame(page, None, 0, (page[0], page[1] - 1))
            )  # The page's own footer names the rules.
        else:
            frames.append(frame(size, job.in_force, job.style))
    return frames


def sheets(job: Job, ships: Sequence[Ship] | None = None) -> Iterator[Piece]:
    """Each ship's sheets and any blank ones; or those of only these ships."""
    rules = job.fleet.rules
    if (spec := rules.game.sheet) is None:
        return
    with drawing("a sheet", rules.place("sheet")):
        frames = _frames([job.settings.sheet_size] if job.settings.sheet_size else spec.sizes, job)
    binder = Binder(spec.blocks, _PATH, job.evaluator)
    fitter = _Fitter(frames, spec.column_width, job.style, len(binder.ranks))
    for ship in job.ships if ships is None else ships:
        place = ship.data.at("name")
        with drawing("its sheet", place, ship):
            blocks = binder.blocks(ship.scope)
            if notices := ship.scope["notices"]:
                blocks.insert(1, Paragraphs(notices, "notice"))
            for face in fitter.faces(blocks, continued(ship)):
                yield job.checked(Piece(f"{ship.tag} {ship.name}", face, gap=GAP, cut=False), place)
        job.progress(1)
    if job.settings.blank and ships is None:
        with drawing("a blank sheet", rules.place("sheet")):
            binder = Binder(spec.blocks, _PATH, Evaluator(rules, job.style.theme, blank=True))
            faces = fitter.faces(_blank(binder, spec), Header("", "", "", "", "line"))
        blanks = [
            job.checked(Piece("Blank sheet", face, gap=GAP, cut=False), rules.place("sheet"))
            for face in faces
        ]
        yield from blanks * job.settings.blank


def _blank(binder: Binder, spec: SheetSpec) -> list[Block]:
    rules, chosen = binder.evaluator.rules, {}
    for key, assumed in spec.blank.items():
        if isinstance(stat := rules.game.stats.get(key), ChoiceStat):
            choices, name = Fields(rules).choices(stat)[1], assumed.source.strip("'\"")
            if name not in choices:
                raise InputError(unknown(assumed.place, "unknown-choice", key, name, choices))
            chosen[key] = choices[name]
    try:
        return binder.blocks(BlankScope(rules, chosen, spec.blank))
    except Unknown:
        raise binder.evaluator.not_assumed("one of its tracks") from None


class _Fitter:
    def __init__(self, frames: list[Frame], column_width: float | None, style: Style, optional: int) -> None:
        self.frames, self.style = frames, style
        self.column_width = column_width and column_width * style.theme.sizes.type_scale
        self.styles, self.last_resorts = attempts(style, optional), last_resorts(style, optional)

    def faces(self, blocks: list[Block], again: Block) -> list[Group]:
        whole = BlockColumn(blocks)
        for each in self.frames:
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
        for share in (0.55, 0.7, 0.85, 1):  # The columns are kept as even as they can be.
            try:
                return run_on(whole.blocks, width, [height * share], style, most=count)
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
            drawn = column.draw(width, style, frame.room[1] - top)
            items.append(Placed(drawn, frame.inset + index * (width + GUTTER), frame.inset + top))
        return Group(*frame.size, items)
