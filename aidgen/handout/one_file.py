"""Everything for an event as one PDF for a print shop: a cover, all that goes on paper, then all on card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from aidgen.aids.blocks.table import CellTable
from aidgen.aids.cards import cards
from aidgen.aids.piece import Job, copied
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import Group
from aidgen.export.pdf import LayeredPage
from aidgen.handout.print_list import Handling, handling_of
from aidgen.paper.documents import Document, document
from aidgen.problems import counted

ONE_FILE = "event.pdf"


class Section(NamedTuple):
    """Pages that are printed and finished alike."""

    title: str
    holds: str
    pages: Sequence[LayeredPage]
    handling: Handling


def aid_sections(job: Job) -> Iterator[Section]:
    """The pieces that the packs do not hold."""
    for key, aid in AIDS.items():
        made = _beside_packs(key, job) if key in job.settings.only else None
        if made and made.pages:
            pages = [LayeredPage.of(page) for page in made.pages]
            title = "Blank sheets" if key == "sheets" else aid.title
            backs = job.settings.backs if any(piece.back for piece in made.pieces) else "none"
            yield Section(title, counted(len(made.pieces), aid.noun), pages, handling_of(aid, backs))


def _beside_packs(aid: str, job: Job) -> Document | None:
    if aid == "sheets":
        has_blanks = job.settings.blank and not job.settings.template
        return document(aid, replace(job, only_for=frozenset())) if has_blanks else None
    chosen = copied(list(cards(job, beside_packs=True)), job.settings) if aid == "cards" else None
    return document(aid, job, chosen)


def bound_together(
    sections: Sequence[Section], cover: Callable[[CellTable], Sequence[LayeredPage]]
) -> list[LayeredPage]:
    """All the pages, after the `cover` that is made from their table of contents."""
    ordered = sorted(sections, key=lambda section: (section.handling.on_card, section.handling.two_sided))
    cover_length = 1
    while True:  # The contents give page numbers, and may themselves run on.
        pages, contents = _in_order(ordered, cover_length)
        front = cover(contents)
        if len(front) <= cover_length:
            blanks = [_blank_like(front[0])] * (cover_length - len(front))
            return [*front, *blanks, *pages]
        cover_length = len(front)


def _in_order(sections: Sequence[Section], pages_before: int) -> tuple[list[LayeredPage], CellTable]:
    pages: list[LayeredPage] = []
    rows, stock = [], ""
    for section in sections:
        handling = section.handling
        if handling.two_sided and (pages_before + len(pages)) % 2:  # Fronts fall on odd pages.
            pages.append(_blank_like(section.pages[0]))
        first = pages_before + len(pages) + 1
        last = first + len(section.pages) - 1
        pages += _bookmarked(section, handling.stock if handling.stock != stock else "")
        stock = handling.stock
        span = f"{first}–{last}" if last > first else str(first)
        rows.append((span, section.title, section.holds, handling.instructions, handling.then))
    return pages, CellTable.of(("Pages", "Part", "Holds", "Print on", "Then"), rows)


def _blank_like(page: LayeredPage) -> LayeredPage:
    return LayeredPage(Group(page.drawing.width, page.drawing.height))


def _bookmarked(section: Section, new_stock: str) -> Iterator[LayeredPage]:
    """Its own bookmarks lie under its title, and that under its stock."""
    headings = [(1, new_stock), (2, section.title)] if new_stock else [(2, section.title)]
    for page in section.pages:
        yield page._replace(bookmarks=[*headings, *((level + 2, name) for level, name in page.bookmarks)])
        headings = []
