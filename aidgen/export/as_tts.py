"""`--format tts`."""

from typing import TYPE_CHECKING

from aidgen.export.exporter import Exporter, NamedFiles

if TYPE_CHECKING:
    from aidgen.export.printout import Printout


def _export(printout: "Printout") -> NamedFiles:
    from aidgen.aids.cards import deck_back
    from aidgen.export.decks import deck_images

    cards, job = printout.redrawn(card_bleed=0, backs="none")
    return deck_images(cards, deck_back(job), job.style.theme)


EXPORTER = Exporter(
    _export,
    help="The cards as a deck for Tabletop Simulator.",
    example="`tts/deck-1-7x5-30-cards.png` and `tts/back.png`",
    manual="A custom deck in Tabletop Simulator. The name gives its width, height and number of cards. The "
    "last slot is the hidden face, and a deck of over 69 cards takes several images.",
    only_of="cards",
    title="Tabletop Simulator",
    makes_bitmaps=True,
)
