"""From finished HTML to a PDF. WeasyPrint sets the words, and the drawings are those of the sheets."""

import cmath
import io
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, IndirectObject, NameObject

from aidgen import limits
from aidgen.aids.piece import Job
from aidgen.drawing.items import Group, Placed
from aidgen.export.pdf import to_pdf
from aidgen.files.limited_process import Allowance, ThisProcess
from aidgen.html.context import SLOT, TemplateContext
from aidgen.html.document import for_layout, room_for
from aidgen.html.layout import LaidOutPage, has_pango, lay_out
from aidgen.html.page_source import Html
from aidgen.html.process import refusing_runaways
from aidgen.paper.pages import Page
from aidgen.problems import COMMAND_LINE, Place

PIXEL = 25.4 / 96
LAYOUT_MEMORY, LAYOUT_MEMORY_A_SHIP = 2**30, 2 * 2**20
_LOADING = Allowance(seconds=120, memory=LAYOUT_MEMORY)  # The first use may index the machine's fonts.


class RenderedPage(NamedTuple):
    """A page: our own drawing, over what WeasyPrint set."""

    drawing: Group
    under: PageObject | None = None
    bookmarks: Sequence[tuple[int, str]] = ()  # Each with its level, from 1.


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

    def pages(self, html: Html, context: TemplateContext, place: Place) -> list[RenderedPage]:
        """The document's pages, with each drawing where the CSS put it. Faults are reported at the place."""
        drawings: dict[str, Group] = {}

        def empty_element(slot: re.Match[str]) -> str:
            name = f"aidgen-drawing-{len(drawings)}"
            drawings[name] = context.drawing_in(slot)
            return f'<span id="{name}" {room_for(drawings[name])}></span>'

        source, fonts = for_layout(html._replace(body=SLOT.sub(empty_element, html.body)), context, place)
        ships = len(context.job.fleet.ships)
        allowance = Allowance(limits.LAYOUT_SECONDS + ships, LAYOUT_MEMORY + LAYOUT_MEMORY_A_SHIP * ships)
        hint = "use fewer pages or shorter texts, or nest fewer flex boxes"
        with refusing_runaways("laying this out", allowance, lambda: place, hint):
            laid_out = self.process.call(allowance, lay_out, source, fonts, place)
        made: list[RenderedPage] = []
        for page, under in zip(laid_out.pages, PdfReader(io.BytesIO(laid_out.pdf)).pages, strict=True):
            group = _drawings_on(page, drawings)
            context.job.check(group, (0, 0, group.width, group.height), f"page {len(made) + 1}", place)
            made.append(RenderedPage(group, under, page.bookmarks))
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


def joined_pdf(pages: Sequence[RenderedPage], title: str, job: Job, fillable: bool = False) -> bytes:
    """One PDF. Only the marks on WeasyPrint's pages come into it, and none of their links or metadata."""
    ours = to_pdf([Page(page.drawing) for page in pages], title, job.style.theme, fillable)
    writer = PdfWriter(clone_from=io.BytesIO(ours))
    writer.pdf_header = "%PDF-1.7"
    parents: list[tuple[int, IndirectObject]] = []
    for number, (page, written) in enumerate(zip(pages, writer.pages, strict=True)):
        if page.under is not None:
            _lay_under(written, page.under, writer)
        for level, label in page.bookmarks:
            parents = [each for each in parents if each[0] < level]
            parent = parents[-1][1] if parents else None
            parents.append((level, writer.add_outline_item(title=label, page_number=number, parent=parent)))
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def _lay_under(page: Any, under: Any, writer: PdfWriter) -> None:
    """As a form, since `merge_page` parses both pages' streams and takes many times as long."""
    form, call = DecodedStreamObject(), DecodedStreamObject()
    form.set_data(under["/Contents"].get_data())
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox = ArrayObject(under.mediabox)
    form[NameObject("/Resources")] = under.raw_get("/Resources").clone(writer)
    resources = page[NameObject("/Resources")] = DictionaryObject(page["/Resources"])
    forms = resources[NameObject("/XObject")] = DictionaryObject(resources.get("/XObject", {}))
    forms[NameObject("/Under")] = writer._add_object(form.flate_encode())
    call.set_data(b"q /Under Do Q\n")
    page[NameObject("/Contents")] = ArrayObject([writer._add_object(call), page.raw_get("/Contents")])
