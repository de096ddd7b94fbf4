"""From finished HTML to pages. WeasyPrint sets the words, and the drawings are those of the sheets."""

import cmath
import io
import logging
import math
import re
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from markupsafe import escape
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject

from aidgen import limits
from aidgen.aids.piece import Job, drawing
from aidgen.drawing.items import Group, Placed
from aidgen.export.pdf import to_pdf
from aidgen.export.svg import TEXT_STYLE, SvgWriter, data_url, to_svg
from aidgen.html.assets import BODY, Html
from aidgen.html.context import SLOT, TemplateContext
from aidgen.html.deadline import TooSlow, deadline
from aidgen.html.fonts import font_styles
from aidgen.paper.pages import Page
from aidgen.problems import Place, refusal

PIXEL = 25.4 / 96
NO_PANGO = """\
Pango is not installed, so these pages were written as HTML. Open each in a browser and print it at 100%,
with background graphics on and the browser's headers off. To get PDFs instead, install Pango:
  Windows: install MSYS2 from msys2.org, and in its shell run  pacman -S mingw-w64-x86_64-pango
  macOS:   brew install pango
  Linux:   sudo apt install libpango-1.0-0 libpangoft2-1.0-0"""
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_BASE = (
    "html{print-color-adjust:exact;-webkit-print-color-adjust:exact}body{margin:0}"
    f"{BODY}{{display:block}}{BODY}+{BODY}{{break-before:page}}"
    ".drawing{display:inline-block;vertical-align:top;flex:none}"
    ".drawing>svg{display:block;overflow:clip;overflow-clip-margin:1mm;contain:paint;"
    "letter-spacing:0;font-weight:400;font-style:normal;text-transform:none}"
)


class RenderedPage(NamedTuple):
    """A page: our own drawing, over what WeasyPrint set."""

    drawing: Group
    under: PageObject | None = None
    bookmarks: Sequence[tuple[int, str]] = ()  # Each with its level, from 1.


def _document(html: Html, body: str, context: TemplateContext, place: Place, head: str = "") -> str:
    with drawing("this page", place):
        fonts = font_styles(html.words, context.theme)
    head = f'<meta charset="utf-8">{head}<style>{fonts}{_BASE}</style>{html.styles}'
    return f'<!DOCTYPE html>\n<html lang="en"><head>{head}</head>{body}</html>\n'


def _slot(found: re.Match[str], context: TemplateContext) -> tuple[Group, str]:
    group = context.drawings[int(found[1])] if int(found[1]) < len(context.drawings) else Group(0, 0)
    return group, f'class="drawing" style="width:{group.width:.3f}mm;height:{group.height:.3f}mm"'


def for_browser(html: Html, context: TemplateContext, title: str, place: Place) -> bytes:
    """One file that holds its fonts and pictures, and that a browser will let fetch nothing."""
    writer = SvgWriter()

    def drawn(found: re.Match[str]) -> str:
        group, size = _slot(found, context)
        if (
            group in context.footers
        ):  # Chromium repeats a picture on every page, but not the text of an inline SVG.
            return f'<img {size} alt="" src="{data_url("image/svg+xml", to_svg(group, "Footer"))}">'
        return f"<span {size}>{writer.block(group, 0)}</span>"

    body = SLOT.sub(drawn, html.body)
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}"><title>{escape(title)}</title>'
        f"<style>{writer.font_faces()}.drawing {TEXT_STYLE}</style>"
    )
    return _document(html, body, context, place, head).encode()


class _Failures(logging.Handler):
    """WeasyPrint only logs a picture that it cannot draw, and leaves a gap."""

    seen = False

    def emit(self, record: logging.LogRecord) -> None:
        self.seen = True


@cache
def _font_configuration(weasyprint: Any) -> Any:
    """One for the process, since each is slow to make and is never wholly freed."""
    return weasyprint.text.fonts.FontConfiguration()


class PdfRenderer:
    def __init__(self, weasyprint: Any) -> None:
        self.weasyprint, self.fonts = weasyprint, _font_configuration(weasyprint)

    @classmethod
    def found(cls) -> "PdfRenderer | None":
        """None on a machine without Pango."""
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):  # It prints its own advice.
                import weasyprint
        except (ImportError, OSError):
            return None
        return cls(weasyprint)

    def leaves(self, html: Html, context: TemplateContext, place: Place) -> list[RenderedPage]:
        slots: dict[str, Group] = {}
        numbers = count()

        def kept(found: re.Match[str]) -> str:
            slots[name := f"aidgen-drawing-{next(numbers)}"], size = _slot(found, context)
            return f'<span id="{name}" {size}></span>'

        seconds = limits.LAYOUT_SECONDS + len(context.job.fleet.ships)
        pages, pdf = self._set(_document(html, SLOT.sub(kept, html.body), context, place), place, seconds)
        made = []
        for number, (page, under) in enumerate(zip(pages, PdfReader(io.BytesIO(pdf)).pages, strict=True), 1):
            placed = [
                _placed(slots[name], *at)
                for name, at in page.anchors.items()
                if name in slots and slots[name].height
            ]
            group = Group(page.width * PIXEL, page.height * PIXEL, placed)
            context.job.check(group, (0, 0, group.width, group.height), f"page {number}", place)
            made.append(RenderedPage(group, under, [(level, label) for level, label, *_ in page.bookmarks]))
        return made

    def _set(self, source: str, place: Place, seconds: float) -> tuple[list[Any], bytes]:
        fetcher = self.weasyprint.urls.URLFetcher(allowed_protocols={"data"})
        self.weasyprint.LOGGER.addHandler(failures := _Failures(logging.ERROR))
        try:
            with deadline(seconds):
                parsed = self.weasyprint.HTML(string=source, url_fetcher=fetcher)
                document = parsed.render(font_config=self.fonts, presentational_hints=True)  # For <ol start>.
                pdf = document.write_pdf(full_fonts=True)
        except TooSlow:
            message = f"laying this out takes more than the limit of {seconds:.0f} seconds"
            raise refusal(place, "too-large", message, "use fewer pages, or nest fewer flex boxes") from None
        except Exception as error:  # Odd CSS can fail anywhere inside WeasyPrint.
            message = f"WeasyPrint cannot lay this out ({type(error).__name__})"
            raise refusal(place, "bad-template", message, "undo the last change to the CSS") from error
        finally:
            self.weasyprint.LOGGER.removeHandler(failures)
        if failures.seen:
            message = "a picture or style here is damaged, or needs another file, and nothing is ever fetched"
            raise refusal(place, "bad-image", message, "use pictures that hold all their own parts")
        return document.pages, pdf


def _placed(group: Group, left: float, top: float, right: float, bottom: float) -> Placed:
    """From where its corners came to lie, which tells how the CSS scaled and turned it."""
    scale, turn = cmath.polar(
        complex(right - left, bottom - top) * PIXEL / complex(group.width, group.height)
    )
    return Placed(group, left * PIXEL, top * PIXEL, round(math.degrees(turn), 1), round(scale, 3))


def bound(leaves: Sequence[RenderedPage], title: str, job: Job, fillable: bool = False) -> bytes:
    """One PDF. Only the marks on WeasyPrint's pages come into it, and none of their links or metadata."""
    ours = to_pdf([Page(leaf.drawing) for leaf in leaves], title, job.style.theme, fillable)
    writer = PdfWriter(clone_from=io.BytesIO(ours))
    writer.pdf_header = "%PDF-1.7"
    parents: list[tuple[int, Any]] = []
    for number, (leaf, page) in enumerate(zip(leaves, writer.pages, strict=True)):
        if leaf.under is not None:
            _lay_under(page, leaf.under, writer)
        for level, label in leaf.bookmarks:
            parents = [each for each in parents if each[0] < level]
            parent = parents[-1][1] if parents else None
            parents.append((level, writer.add_outline_item(title=label, page_number=number, parent=parent)))
    writer.write(output := io.BytesIO())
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
