"""`--format shop`."""

from typing import TYPE_CHECKING

from aidgen.export.exporter import Exporter, NamedFiles

if TYPE_CHECKING:
    from aidgen.export.printout import Printout


def _export(printout: "Printout") -> NamedFiles:
    from aidgen.export.decks import SHOP_BLEED, shop_files

    cards, job = printout.redrawn(card_bleed=SHOP_BLEED, backs="long-edge")
    return shop_files(cards, job.style.theme)


EXPORTER = Exporter(
    _export,
    help="A picture of each card's faces, for a print shop.",
    example="`shop/01-name-x3-front.png` and `-back.png`",
    manual="Print-on-demand shops. Each different card once, at 300 dpi with ⅛ in of bleed, which for a "
    "poker card is 825 × 1125 pixels. `x3` is how many to order.",
    only_of="cards",
    title="Print-on-demand cards",
    makes_bitmaps=True,
)
