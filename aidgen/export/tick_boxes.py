"""A drawing's tick boxes: listed for a screen, and as a PDF's check boxes, which share a few appearances."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from aidgen.drawing.items import POINT, Field, Group, Marked, Placed, leaves
from aidgen.drawing.shapes import Bounds, circle
from aidgen.export import operators
from aidgen.export.operators import number
from aidgen.export.streams import Formatted, Streams, stream
from aidgen.fleet.ticks_fields import field_name, field_words
from aidgen.rules.box_address import BoxAddress, BoxKind, ShipBox

_UNIT_FORM = "/Type/XObject/Subtype/Form/BBox[0 0 1 1]/Resources<<>>"
_WIDGET = "/Type/Annot/Subtype/Widget/FT/Btn/F 4"
_MARKS = {
    "cross": "0.11 w 1 J 0.17 0.17 m 0.83 0.83 l 0.83 0.17 m 0.17 0.83 l S",
    "ring": f"0.09 w {operators.outline(circle(0.5, 0.5, 0.44))} S",
    "spot": f"{operators.outline(circle(0.5, 0.5, 0.33))} f",
}


class PlacedBox(NamedTuple):
    """A box that a ship's `damage` can mark, where it lies on a drawing."""

    bounds: Bounds  # Left, top, right and bottom, in millimetres.
    address: BoxAddress
    marked: bool
    label: str  # In players' words, as in "Hull, box 7".


def tick_boxes_on(drawing: Group) -> list[PlacedBox]:
    """Those of a piece or a page, which has them only if it was drawn with `fillable`."""
    return [
        PlacedBox(bounds, field.box.address, field.box.marked, field.box.label)
        for field, bounds in _fields(drawing)
        if field.box
    ]


def _fields(drawing: Group) -> list[tuple[Field, Bounds]]:
    return [
        (item, at.bounds((item.x, item.y, item.x + item.side, item.y + item.side)))
        for item, at in leaves(drawing)
        if type(item) is Field
    ]


def without_marks(drawings: list[Group]) -> list[Group]:
    """The same pages without the marks that check boxes will show, so that a player can clear those too."""

    @cache
    def cleared(group: Group) -> Group:
        if isinstance(group, Marked):
            return group.unmarked
        items = tuple(
            item._replace(group=cleared(item.group)) if type(item) is Placed else item for item in group.items
        )
        return group if items == group.items else Group(group.width, group.height, items, group.clip)

    return list(map(cleared, drawings))


class TickBoxes:
    """Adds the check boxes to a document's pages. With `ships_only`, only those that have an address."""

    def __init__(self, streams: Streams, ships_only: bool = False) -> None:
        self.streams, self.canvas, self.ships_only = streams, streams.canvas, ships_only
        self._appearance = cache(self._new_appearance)
        self._copies: Counter[BoxAddress] = Counter()

    def _new_appearance(self, mark: str) -> int:
        ink = operators.colour(self.streams.theme.ink)
        return self.streams.added(stream(f"{ink} RG {ink} rg {_MARKS[mark]}" if mark else "q Q", _UNIT_FORM))

    def add(self, drawing: Group, page: int) -> None:
        """Forms cannot hold annotations, so these are laid over the page that is being written."""
        for index, (field, (left, top, right, bottom)) in enumerate(_fields(drawing), 1):
            if field.box.address.kind is BoxKind.GAP if field.box else self.ships_only:
                continue
            edges = (left, drawing.height - bottom, right, drawing.height - top)
            rect = " ".join(number(edge / POINT) for edge in edges)
            keys = self._of_a_ship(field.box) if field.box else f"/T(box-{page}-{index})/V/Off/AS/Off"
            looks = f"/AP<</N<</Yes {self._appearance(field.mark)} 0 R/Off {self._appearance('')} 0 R>>>>"
            widget = Formatted(f"<<{_WIDGET}{keys}{looks}/Rect[{rect}]>>".encode())
            self.canvas._addAnnotation(widget)
            self.canvas.acroForm.fields.append(self.canvas.acroForm.getRef(widget))

    def _of_a_ship(self, box: ShipBox) -> str:
        """Its name says all that is needed to read it back, since viewers keep names and drop other keys."""
        self._copies[box.address] += 1
        value = "/Yes" if box.marked else "/Off"
        words = field_words(box).encode("utf-16-be").hex()
        name = field_name(box, self._copies[box.address])
        return f"/T({name})/TU<FEFF{words}>/V{value}/DV{value}/AS{value}"
