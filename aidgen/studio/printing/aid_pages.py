"""One aid's pages as a screen shows them: their sizes, their pictures, and what lies where on each."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from typing_extensions import override

from aidgen.aids.piece import Piece
from aidgen.files.sizes import Size
from aidgen.paper.documents import Document
from aidgen.paper.pages import Page
from aidgen.studio.rendering import picture_of

MOST_PAGES_SHOWN = 5000  # Of one aid. A browser cannot scroll much further.


class Held(NamedTuple):
    """A piece on a page."""

    name: str  # Its ship's if it has one, since a tag changes when an earlier ship goes.
    label: str
    words: str  # All that it can be found by.
    box: tuple[float, float, float, float]  # Left, top, width and height, as shares of the page.


class AidPages(ABC):
    """`sizes` are in millimetres."""

    sizes: Sequence[Size]
    pieces: int | None = None
    is_two_sided = False

    @abstractmethod
    def picture(self, index: int) -> str:
        """The address of an image of a page."""

    @abstractmethod
    def held(self, index: int) -> list[Held]:
        """What a page holds, from the top. A page of backs holds nothing."""

    @property
    def shown(self) -> int:
        """How many of the pages can be scrolled to."""
        return min(len(self.sizes), MOST_PAGES_SHOWN)

    @property
    def leaves(self) -> int:
        """How much paper they take."""
        return len(self.sizes) // 2 if self.is_two_sided else len(self.sizes)

    @cached_property
    def contents(self) -> list[tuple[int, Held]]:
        """Each piece that is shown, with the index of its page."""
        return [(index, each) for index in range(self.shown) for each in self.held(index)]


class DrawnPages(AidPages):
    """Those that aidgen lays out itself."""

    def __init__(self, made: Document) -> None:
        self.made, self.pieces = made, len(made.pieces)
        self.sizes = [(page.drawing.width, page.drawing.height) for page in made.pages]
        self.is_two_sided = not made.pages[-1].spots

    @override
    def picture(self, index: int) -> str:
        return picture_of(self.made.pages[index].drawing)

    @override
    def held(self, index: int) -> list[Held]:
        page = self.made.pages[index]
        first_of_each = {spot.piece: spot for spot in reversed(page.spots)}.values()
        return sorted((_held(page, *spot) for spot in first_of_each), key=lambda each: each.box[1::-1])


def _held(page: Page, piece: Piece, x: float, y: float) -> Held:
    width, height, paper = piece.front.width, piece.front.height, page.drawing
    if page.turned:
        x, y, width, height = y, paper.height - x - width, height, width
    box = x / paper.width, y / paper.height, width / paper.width, height / paper.height
    words = "\n".join([piece.name, *(f"{ship.tag} {ship.name}" for ship in piece.ships)])
    return Held(piece.ships[0].name if piece.ships else piece.name, piece.name, words, box)
