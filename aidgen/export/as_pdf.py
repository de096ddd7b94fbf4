"""`--format pdf`."""

from typing import TYPE_CHECKING

from aidgen.export.exporter import Exporter, NamedFiles

if TYPE_CHECKING:
    from aidgen.export.printout import Printout


def _export(printout: "Printout") -> NamedFiles:
    yield f"{printout.document.aid}.pdf", printout.pdf


EXPORTER = Exporter(
    _export,
    help="One file for each aid, to print.",
    example="`cards.pdf` and so on",
    manual="Printing. Fonts are embedded, each piece has a bookmark, and the same input gives the same "
    "bytes.",
)
