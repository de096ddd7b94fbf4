"""`--format png`."""

from typing import TYPE_CHECKING

from aidgen.export.exporter import Exporter, NamedFiles

if TYPE_CHECKING:
    from aidgen.export.printout import Printout


def _export(printout: "Printout") -> NamedFiles:
    from aidgen.export.raster import page_pngs

    dpi = printout.job.settings.dpi
    for name, png in zip(printout.named_pages, page_pngs(printout.pdf, dpi), strict=True):
        yield f"{name}.png", png


EXPORTER = Exporter(
    _export,
    help="A picture of each page.",
    example="`cards-1.png`, one for each page",
    manual="Pictures, at `--dpi`.",
    makes_bitmaps=True,
)
