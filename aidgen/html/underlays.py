"""Taking the pages out of the PDF that WeasyPrint is about to write, which saves reading it back."""

import re
from functools import cache
from hashlib import sha256
from typing import Any

from aidgen.export.underlay import PdfObject, Underlay

# Strings are matched only so that they are passed over, since one could look like a reference.
_STRING_OR_REFERENCE = re.compile(rb"\((?:\\.|[^\\)])*\)|\b(\d+) 0 R\b", re.DOTALL)


def underlays_of(pdf: Any, source: str) -> list[Underlay]:
    """The marks on each page of a `pydyf.PDF`, with their fonts and pictures, and no links or metadata."""
    _tag_fonts(pdf, source)

    @cache
    def taken(number: int) -> PdfObject:
        entries, keyword, stream = pdf.objects[number].data.partition(b"\nstream\n")
        parts: list[bytes | PdfObject] = []
        end = 0
        for found in _STRING_OR_REFERENCE.finditer(entries):
            if found[1]:
                parts += [entries[end : found.start()], taken(int(found[1]))]
                end = found.end()
        return PdfObject((*parts, entries[end:] + keyword + stream))

    underlays = []
    for reference in pdf.page_references:
        page = pdf.objects[_number_in(reference)]
        contents = pdf.objects[_number_in(page["Contents"])]
        contents.extra.update(
            Type="/XObject", Subtype="/Form", BBox=page["MediaBox"], Resources=page["Resources"]
        )
        underlays.append(Underlay(taken(contents.number), page["MediaBox"].data.decode()))
    return underlays


def _number_in(reference: bytes) -> int:
    return int(reference.split()[0])


def _tag_fonts(pdf: Any, source: str) -> None:
    """Each document has its own letters of a font. Once they are joined, a printer tells them by this tag."""
    tag = bytes(ord("A") + byte % 26 for byte in sha256(source.encode(errors="replace")).digest()[:6])
    for entries in pdf.objects:
        for key in ("BaseFont", "FontName"):
            if isinstance(entries, dict) and key in entries:
                entries[key] = b"/%s+%s" % (tag, entries[key].partition(b"+")[2])
