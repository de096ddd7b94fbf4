"""Bookmarks, handed to ReportLab's document already formatted, as its pages are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from aidgen.export import operators
from aidgen.export.streams import Formatted, Streams


class _BookmarkList(Formatted):
    """Stands in for the document's own outline, which asks for these two names as it is saved."""

    ready = 1

    def prepare(self, *_: Any) -> None:
        """There is nothing left to do."""


@dataclass
class _Mark:
    number: int  # Of its own object.
    level: int = 0
    title: str = ""
    page: int = 0  # The number of its page's object.
    children: list["_Mark"] = field(default_factory=list)
    descendants: int = 0

    def links_down(self) -> str:
        if not self.children:
            return ""
        first, last = self.children[0].number, self.children[-1].number
        return f"/Count {self.descendants}/First {first} 0 R/Last {last} 0 R"


def add_bookmarks(streams: Streams, titles: Sequence[Sequence[tuple[int, str]]]) -> None:
    """Gives each finished page a bookmark for each of its titles, which has a level from 1."""
    if not any(titles):
        return
    document, outline = streams.document, _BookmarkList(b"")
    document.Outlines = document.Catalog.Outlines = outline
    root = _Mark(streams.added(outline))
    above = [root]
    for page, own in zip(streams.page_objects, titles, strict=True):
        for level, title in own:
            above = [each for each in above if each.level < level]
            for each in above:
                each.descendants += 1
            # Objects are numbered in the order that they are added.
            mark = _Mark(root.number + root.descendants, level, title, page)
            above[-1].children.append(mark)
            above.append(mark)
    outline.data = f"<</Type/Outlines{root.links_down()}>>".encode()
    _add_children(streams, root)


def _add_children(streams: Streams, parent: _Mark) -> None:
    marks = parent.children
    for index, mark in enumerate(marks):
        before = f"/Prev {marks[index - 1].number} 0 R" if index else ""
        after = f"/Next {marks[index + 1].number} 0 R" if index + 1 < len(marks) else ""
        entry = f"/Title{operators.text(mark.title)}/Parent {parent.number} 0 R/Dest[{mark.page} 0 R/Fit]"
        streams.added(Formatted(f"<<{entry}{before}{after}{mark.links_down()}>>".encode()))
        _add_children(streams, mark)
