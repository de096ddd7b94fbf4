"""`--format cut`."""

from typing import TYPE_CHECKING

from aidgen.export.exporter import Exporter, NamedFiles

if TYPE_CHECKING:
    from aidgen.export.printout import Printout


def _export(printout: "Printout") -> NamedFiles:
    from aidgen.export.svg import cut_outlines

    for name, page in printout.named_pages.items():
        if page.spots:
            yield f"{name}-cut.svg", cut_outlines(page)


EXPORTER = Exporter(
    _export,
    help="The outlines of each page's pieces, for a cutting machine.",
    example="`cards-1-cut.svg`, one for each page of fronts",
    manual="Cutting machines and lasers. Red 0.025 mm outlines at true size, without bleed, where the pieces "
    "lie on the printed page. An edge that two pieces share is cut once.",
    title="Cutting outlines",
)
