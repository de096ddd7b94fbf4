"""Faces as the fonts that ReportLab embeds."""

import io
import re
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from aidgen.drawing.fonts import Face, supplied_face


@lru_cache(maxsize=64)
def embedded_font(face: Face) -> Any:
    """Text that is drawn as outlines still needs some embedded font to carry it for search."""
    if not face.embeddable:
        return embedded_font(supplied_face())
    name = f"aidgen-{face.name}"
    if name not in pdfmetrics.getRegisteredFontNames():
        font: Any = TTFont(name, io.BytesIO(face.whole()))
        if isinstance(face.file.content, bytes):
            # ReportLab takes two fonts with one inner name for the same. Those of a variable font's weights
            # are one, and so are those of a file before and after it is edited.
            font.face.name = re.sub(rb"[^\w-]", b"", font.face.name)[:60] + f"-{face.name}".encode()
        pdfmetrics.registerFont(font)
    return pdfmetrics.getFont(name)
