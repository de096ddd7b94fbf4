"""A flat list of bookmarks, handed to ReportLab's document already formatted, as its pages are."""

from collections.abc import Sequence
from typing import Any

from aidgen.export import operators
from aidgen.export.streams import Formatted, Streams


class _BookmarkList(Formatted):
    """Stands in for the document's own outline, which asks for these two names as it is saved."""

    ready = 1

    def prepare(self, *_: Any) -> None:
        """There is nothing left to do."""


def add_bookmarks(streams: Streams, titles: Sequence[Sequence[str]]) -> None:
    """Gives each finished page a bookmark for each of its titles."""
    marks = [(title, page) for page, own in zip(streams.page_objects, titles, strict=True) for title in own]
    if not marks:
        return
    document, root = streams.document, _BookmarkList(b"")
    document.Outlines = document.Catalog.Outlines = root
    parent = streams.added(root)
    first, last = parent + 1, parent + len(marks)  # Objects are numbered in the order that they are added.
    root.data = f"<</Type/Outlines/Count {len(marks)}/First {first} 0 R/Last {last} 0 R>>".encode()
    for number, (title, page) in enumerate(marks, first):
        before = f"/Prev {number - 1} 0 R" if number > first else ""
        after = f"/Next {number + 1} 0 R" if number < last else ""
        entry = f"<</Title{_text(title)}/Parent {parent} 0 R/Dest[{page} 0 R/Fit]{before}{after}>>"
        streams.added(Formatted(entry.encode()))


def _text(title: str) -> str:
    if title.isascii():
        return operators.string(title.encode())
    return f"<FEFF{title.encode('utf-16-be', errors='replace').hex()}>"
