"""What an exporter is given."""

from dataclasses import dataclass, replace
from functools import cached_property

from aidgen.aids.piece import Job, Piece, copied
from aidgen.aids.registry import AIDS
from aidgen.files.writing import page_names
from aidgen.paper.documents import Document
from aidgen.paper.pages import Page


@dataclass(frozen=True)
class Printout:
    """One aid on its pages, with the job that it was drawn for."""

    document: Document
    job: Job

    @cached_property
    def pdf(self) -> bytes:
        """Made once, however many formats start from it."""
        from aidgen.export.pdf import pdf_of

        return pdf_of(self.document, self.job)

    @property
    def named_pages(self) -> dict[str, Page]:
        """Each page under the stem of its file's name, such as `cards-1`."""
        pages = self.document.pages
        return dict(zip(page_names(self.document.aid, len(pages)), pages, strict=True))

    def redrawn(self, card_bleed: float, backs: str) -> tuple[list[Piece], Job]:
        """The pieces again, for a format that needs a bleed and backs of its own, and the job for those."""
        settings = self.job.settings.model_copy({"bleed": (card_bleed, 0), "backs": backs})
        job = replace(self.job, settings=settings)
        return copied(list(AIDS[self.document.aid].make(job)), job.settings), job
