"""A drawing's tick boxes: listed for a screen, and as a PDF's check boxes, which share a few appearances."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc
from typing_extensions import override

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.items import POINT, Field, Group, Placed, leaves
from aidgen.drawing.shapes import Bounds, circle
from aidgen.drawing.theme import Theme
from aidgen.export import operators
from aidgen.export.operators import number
from aidgen.export.streams import Formatted, Streams, references, stream
from aidgen.fleet.ticks_fields import field_name, field_words
from aidgen.rules.box_address import BoxAddress, BoxKind, ShipBox

_FORM = "/Type/XObject/Subtype/Form"
_WIDGET = "/Type/Annot/Subtype/Widget/FT/Btn/F 4"
_CROSS = "0.17 0.17 m 0.83 0.83 l 0.83 0.17 m 0.17 0.83 l S"
_MARKS = {
    "cross": "1 J 1 G 0.19 w " + _CROSS + " {ink} RG 0.11 w " + _CROSS,  # A white edge sets it off an icon.
    "ring": "{ink} RG 0.09 w " + operators.outline(circle(0.5, 0.5, 0.44)) + " S",
    "spot": "{ink} rg " + operators.outline(circle(0.5, 0.5, 0.33)) + " f",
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
        PlacedBox(
            _bounds(field, at, field.side, field.side), field.box.address, field.box.marked, field.box.label
        )
        for field, at in _fields(drawing)
        if field.box
    ]


def _fields(drawing: Group) -> list[tuple[Field, Placed]]:
    return [(item, at) for item, at in leaves(drawing, only_in=_has_fields) if type(item) is Field]


@drawing_cache(65536)
def _has_fields(group: Group) -> bool:
    return any(
        type(item) is Field or (type(item) is Placed and _has_fields(item.group)) for item in group.items
    )


def _bounds(field: Field, at: Placed, width: float, height: float) -> Bounds:
    x, y = field.x + field.side / 2, field.y + field.side / 2
    return at.bounds((x - width / 2, y - height / 2, x + width / 2, y + height / 2))


class _Form(pdfdoc.PDFObject):
    """The document's list of its fields."""

    def __init__(self) -> None:
        self.fields: list[int] = []

    def format(self, document: Any) -> bytes:
        return f"<</Fields{references(self.fields)}>>".encode()


class FillableStreams(Streams):
    """Writes pages with a check box over each field. With `ships_only`, over those that have an address.

    Marks that a ship starts with stay on the page, since some programs print no check boxes. The check box
    of such a mark shows nothing while it is ticked, and covers the mark once it is cleared.
    """

    def __init__(self, canvas: Any, pages: Sequence[Group], theme: Theme, ships_only: bool) -> None:
        self._fields = {page: _fields(page) for page in pages}
        covers = {field.cleared: None for fields in self._fields.values() for field, _ in fields}
        super().__init__(canvas, [*pages, *filter(None, covers)], theme)
        self.ships_only = ships_only
        self._mark, self._cover = cache(self._new_mark), cache(self._new_cover)
        self._copies: Counter[BoxAddress] = Counter()
        self._form = _Form()

    @override
    def _annotations(self, drawing: Group) -> Sequence[int]:
        """Forms cannot hold annotations, so the check boxes are laid over the page itself."""
        page, widgets = len(self.page_objects) + 1, []
        for index, (field, at) in enumerate(self._fields[drawing], 1):
            if field.box and field.box.address.kind is not BoxKind.GAP:
                keys = self._of_a_ship(field.box)
            elif not (field.box or self.ships_only):
                keys = f"/T(box-{page}-{index})/V/Off/AS/Off"
            else:
                continue
            widgets.append(self._widget(keys, field, at, drawing.height))
        if widgets:
            self._form.fields += widgets
            self.document.Catalog.AcroForm = self._form
        return widgets

    def _widget(self, keys: str, field: Field, at: Placed, page_height: float) -> int:
        cover = field.cleared
        size = (cover.width, cover.height) if cover else (field.side, field.side)
        left, top, right, bottom = _bounds(field, at, *size)
        edges = left, page_height - bottom, right, page_height - top
        rect = " ".join([number(edge / POINT) for edge in edges])
        nothing = self._mark("")
        on, off = (nothing, self._cover(cover, at.turn)) if cover else (self._mark(field.mark), nothing)
        widget = f"<<{_WIDGET}{keys}/AP<</N<</Yes {on} 0 R/Off {off} 0 R>>>>/Rect[{rect}]>>"
        return self.added(Formatted(widget.encode()))

    def _of_a_ship(self, box: ShipBox) -> str:
        """Its name says all that is needed to read it back, since viewers keep names and drop other keys."""
        self._copies[box.address] += 1
        value, words = "/Yes" if box.marked else "/Off", operators.text(field_words(box))
        return f"/T({field_name(box, self._copies[box.address])})/TU{words}/V{value}/DV{value}/AS{value}"

    def _new_mark(self, mark: str) -> int:
        code = _MARKS[mark].format(ink=operators.colour(self.theme.ink)) if mark else "q Q"
        return self.added(stream(code, f"{_FORM}/BBox[0 0 1 1]/Resources<<>>"))

    def _new_cover(self, cover: Group, turn: float) -> int:
        code, placed = list[str](), set[int]()
        self._write(cover, code, placed)
        sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
        matrix = " ".join(number(each, 4) for each in (cos, -sin, -sin, -cos, 0, 0))  # Pages run upwards.
        size = f"{number(cover.width)} {number(cover.height)}"
        keys = f"{_FORM}/BBox[0 0 {size}]/Matrix[{matrix}]/Resources{self._resources(placed)}"
        return self.added(stream(" ".join(code), keys))
