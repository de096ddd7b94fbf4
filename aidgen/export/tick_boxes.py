"""A check box over each empty pencil box, for ticking on a screen. All of them share two appearances."""

from aidgen.drawing.items import POINT, Field, Group, leaves
from aidgen.export import operators
from aidgen.export.operators import number
from aidgen.export.streams import Formatted, Streams, stream

_UNIT_FORM = "/Type/XObject/Subtype/Form/BBox[0 0 1 1]/Resources<<>>"
_WIDGET = "/Type/Annot/Subtype/Widget/FT/Btn/F 4/V/Off/AS/Off"
_CROSS = "0.11 w 1 J 0.17 0.17 m 0.83 0.83 l 0.83 0.17 m 0.17 0.83 l S"


class TickBoxes:
    """Adds the check boxes to a document's pages."""

    def __init__(self, streams: Streams) -> None:
        self.canvas = streams.canvas
        drawn = (f"{operators.colour(streams.theme.ink)} RG {_CROSS}", "q Q")
        ticked, empty = (streams.added(stream(code, _UNIT_FORM)) for code in drawn)
        self.keys = f"{_WIDGET}/AP<</N<</Yes {ticked} 0 R/Off {empty} 0 R>>>>"

    def add(self, drawing: Group, page: int) -> None:
        """Forms cannot hold annotations, so these are laid over the page that is being written."""
        fields = ((item, at) for item, at in leaves(drawing) if type(item) is Field)
        for index, ((x, y, side), at) in enumerate(fields, 1):
            left, top, right, bottom = at.bounds((x, y, x + side, y + side))
            edges = (left, drawing.height - bottom, right, drawing.height - top)
            rect = " ".join(number(edge / POINT) for edge in edges)
            widget = Formatted(f"<<{self.keys}/T(box-{page}-{index})/Rect[{rect}]>>".encode())
            self.canvas._addAnnotation(widget)
            self.canvas.acroForm.fields.append(self.canvas.acroForm.getRef(widget))
