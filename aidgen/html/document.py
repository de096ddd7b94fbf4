"""A whole HTML document, in the theme's fonts: for WeasyPrint, or as a file for a browser to print."""

import hashlib
import re
from functools import lru_cache

from markupsafe import escape

from aidgen.aids.piece import drawing
from aidgen.drawing.items import Group
from aidgen.export.svg import TEXT_STYLE, SvgWriter, to_svg
from aidgen.files.bitmaps import data_url
from aidgen.html.context import SLOT, TemplateContext
from aidgen.html.fonts import font_styles, uncommon_words
from aidgen.html.page_source import BODY, BROWSER_POLICY, Html, LayoutSource
from aidgen.problems import Place

_BASE = (
    "html{print-color-adjust:exact;-webkit-print-color-adjust:exact}body{margin:0}"
    f"{BODY}{{display:block}}{BODY}+{BODY}{{break-before:page}}"
    ".drawing{display:inline-block;vertical-align:top;flex:none}"
    ".drawing>svg{display:block;overflow:clip;overflow-clip-margin:1mm;contain:paint;"
    "letter-spacing:0;font-weight:400;font-style:normal;text-transform:none}"
)
_FONT_DATA = re.compile(r"data:[^)]+")
_font_styles = lru_cache(maxsize=4)(font_styles)  # Most ships' sheets have the same uncommon letters.


def _fonts_for(html: Html, context: TemplateContext, place: Place) -> str:
    with drawing("this page", place):
        return _font_styles(" ".join(uncommon_words(html.words)), context.theme)


def _whole_document(head: str, body: str) -> str:
    return f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">{head}</head>{body}</html>\n'


def _with_base(html: Html, fonts: str) -> Html:
    return html._replace(style_sheets=(fonts + _BASE, *html.style_sheets))


def for_layout(html: Html, context: TemplateContext, place: Place, styles_apart: bool) -> LayoutSource:
    """The document for WeasyPrint. Its fonts get short addresses, since long ones are slow to parse.

    With `styles_apart`, WeasyPrint takes the CSS as a reader's own, which has another place in the cascade.
    That makes no difference to the built-in templates, but it would to `!important` or `align` in a user's.
    """
    fonts: dict[str, str] = {}

    def shortened(font: re.Match[str]) -> str:
        address = f"font:{hashlib.sha256(font[0].encode()).hexdigest()}"
        fonts[address] = font[0]
        return address

    html = _with_base(html, _FONT_DATA.sub(shortened, _fonts_for(html, context, place)))
    if styles_apart:
        return LayoutSource(_whole_document("", html.body), html.style_sheets, fonts)
    return LayoutSource(_whole_document(html.styles, html.body), (), fonts)


def room_for(group: Group) -> str:
    """The attributes of an element that is as large as a drawing."""
    return f'class="drawing" style="width:{group.width:.3f}mm;height:{group.height:.3f}mm"'


def for_browser(html: Html, context: TemplateContext, title: str, place: Place) -> bytes:
    """One file that holds its fonts and pictures, and that a browser will let fetch nothing."""
    writer = SvgWriter()

    def drawn(slot: re.Match[str]) -> str:
        group = context.drawing_in(slot)
        # Chromium repeats a picture on every page, but not the text of an inline SVG.
        if group in context.footers:
            return (
                f'<img {room_for(group)} alt="" src="{data_url("image/svg+xml", to_svg(group, "Footer"))}">'
            )
        return f"<span {room_for(group)}>{writer.block(group, 0)}</span>"

    body = SLOT.sub(drawn, html.body)
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{BROWSER_POLICY}">'
        f"<title>{escape(title)}</title>"
        f"<style>{writer.font_faces()}.drawing {TEXT_STYLE}</style>"
    )
    return _whole_document(head + _with_base(html, _fonts_for(html, context, place)).styles, body).encode()
