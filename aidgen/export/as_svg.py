"""`--format svg`."""

from typing import TYPE_CHECKING

from aidgen.export.exporter import Exporter, NamedFiles

if TYPE_CHECKING:
    from aidgen.export.printout import Printout


def _export(printout: "Printout") -> NamedFiles:
    from aidgen.export.svg import to_svg

    for name, page in printout.named_pages.items():
        yield f"{name}.svg", to_svg(page.drawing, printout.document.title)


EXPORTER = Exporter(
    _export,
    help="A drawing of each page, to edit.",
    example="`cards-1.svg`, one for each page",
    manual="Editing, or a web page. Sizes are in millimetres, and text stays text. Browsers use the fonts in "
    "the file; a drawing program may need Fira Sans Condensed installed.",
)
