"""From finished HTML to pages. WeasyPrint sets the words, and the drawings are those of the sheets."""

import cmath
import math
import re
from typing import Self

from aidgen import limits
from aidgen.drawing.items import Group, Placed
from aidgen.export.pdf import LayeredPage
from aidgen.files.limited_process import Allowance, ThisProcess
from aidgen.html.context import SLOT, TemplateContext
from aidgen.html.document import for_layout, room_for
from aidgen.html.layout import LaidOutPage, has_pango, lay_out
from aidgen.html.page_source import Html
from aidgen.html.process import refusing_runaways
from aidgen.problems import COMMAND_LINE, Place

PIXEL = 25.4 / 96
LAYOUT_MEMORY, LAYOUT_MEMORY_A_SHIP = 2**30, 2 * 2**20
_LOADING = Allowance(seconds=120, memory=LAYOUT_MEMORY)  # The first use may index the machine's fonts.


class PdfRenderer:
    """Lays documents out with WeasyPrint, in a process."""

    def __init__(self, process: ThisProcess) -> None:
        self.process = process

    @classmethod
    def found(cls, process: ThisProcess | None = None) -> Self | None:
        """None on a machine without Pango."""
        process = process or ThisProcess()
        with refusing_runaways("loading WeasyPrint", _LOADING, lambda: COMMAND_LINE, "close other programs"):
            return cls(process) if process.call(_LOADING, has_pango) else None

    def pages(
        self, html: Html, context: TemplateContext, place: Place, built_in: bool = False
    ) -> list[LayeredPage]:
        """The document's pages, with each drawing where the CSS put it. Faults are reported at the place.

        Documents from the `built_in` templates are quicker, since they share their parsed CSS.
        """
        drawings: dict[str, Group] = {}

        def empty_element(slot: re.Match[str]) -> str:
            name = f"aidgen-drawing-{len(drawings)}"
            drawings[name] = context.drawing_in(slot)
            return f'<span id="{name}" {room_for(drawings[name])}></span>'

        emptied = html._replace(body=SLOT.sub(empty_element, html.body))
        source = for_layout(emptied, context, place, styles_apart=built_in)
        ships = len(context.job.fleet.ships)
        allowance = Allowance(limits.LAYOUT_SECONDS + ships, LAYOUT_MEMORY + LAYOUT_MEMORY_A_SHIP * ships)
        hint = "use fewer pages or shorter texts, or nest fewer flex boxes"
        with refusing_runaways("laying this out", allowance, lambda: place, hint):
            laid_out = self.process.call(allowance, lay_out, source, place)
        made: list[LayeredPage] = []
        for page in laid_out:
            group = _drawings_on(page, drawings)
            context.job.check(group, (0, 0, group.width, group.height), f"page {len(made) + 1}", place)
            made.append(LayeredPage(group, page.marks, page.bookmarks))
        return made


def _drawings_on(page: LaidOutPage, drawings: dict[str, Group]) -> Group:
    placed = [
        _placed(drawings[name], *corners)
        for name, corners in page.anchors.items()
        if name in drawings and drawings[name].height
    ]
    return Group(page.width * PIXEL, page.height * PIXEL, placed)


def _placed(group: Group, left: float, top: float, right: float, bottom: float) -> Placed:
    """From where its corners came to lie, which tells how the CSS scaled and turned it."""
    diagonal = complex(right - left, bottom - top) * PIXEL
    scale, turn = cmath.polar(diagonal / complex(group.width, group.height))
    return Placed(group, left * PIXEL, top * PIXEL, round(math.degrees(turn), 1), round(scale, 3))
