"""Cards as pictures: a deck image for Tabletop Simulator, and a PNG of each face for a print shop."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from PIL import Image

from aidgen.aids.piece import Piece
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.theme import Theme
from aidgen.export.raster import pictures_of, pngs_of, to_png
from aidgen.files.writing import file_name

SHOP_BLEED = 25.4 / 8
SHOP_DPI = 300
ACROSS, DOWN, LONGEST_SIDE = 10, 7, 4096


def shop_files(cards: Sequence[Piece], theme: Theme) -> Iterator[tuple[str, bytes]]:
    """Each different card once. Its name says how many to order."""
    faces: dict[str, Group] = {}
    for number, (card, copies) in enumerate(Counter(cards).items(), 1):
        stem = f"shop/{number:02}-{file_name(card.name)}-x{copies}"
        faces[f"{stem}-front.png"] = card.front
        if card.back:
            faces[f"{stem}-back.png"] = card.back
    bled = [_with_room_for_bleed(face) for face in faces.values()]
    yield from zip(faces, pngs_of(bled, theme, SHOP_DPI), strict=True)


def _with_room_for_bleed(face: Group) -> Group:
    width, height = face.width + 2 * SHOP_BLEED, face.height + 2 * SHOP_BLEED
    return Group(width, height, [Placed(face, SHOP_BLEED, SHOP_BLEED)])


def _grid(slots: int, card: Group) -> tuple[int, int]:
    """How many cards across and down make a sheet that is nearly square."""
    square = math.ceil(math.sqrt(slots * card.height / card.width))
    across = max(2, min(ACROSS, square), math.ceil(slots / DOWN))
    return across, max(2, math.ceil(slots / across))


def deck_images(cards: Sequence[Piece], hidden: Group, theme: Theme) -> Iterator[tuple[str, bytes]]:
    """Sheets of at most 10 × 7, each with its last slot kept for the hidden face, and the deck's back."""
    most = ACROSS * DOWN - 1
    for number, start in enumerate(range(0, len(cards), most), 1):
        faces = [card.front for card in cards[start : start + most]]
        across, down = _grid(len(faces) + 1, hidden)
        widest, tallest = LONGEST_SIDE // across - 1, LONGEST_SIDE // down - 1  # One card, in pixels.
        dpi = min(SHOP_DPI, 25.4 * min(widest / hidden.width, tallest / hidden.height))
        distinct = list(dict.fromkeys([hidden, *faces]))
        pictures = dict(zip(distinct, pictures_of(distinct, theme, dpi), strict=True))
        width, height = pictures[hidden].size
        sheet = Image.new("RGB", (across * width, down * height), "white")
        for slot, face in (*enumerate(faces), (across * down - 1, hidden)):
            sheet.paste(pictures[face], (slot % across * width, slot // across * height))
        yield f"tts/deck-{number}-{across}x{down}-{len(faces)}-cards.png", to_png(sheet, dpi)
        if number == 1:
            yield "tts/back.png", to_png(pictures[hidden], dpi)
