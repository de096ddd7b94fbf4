"""Cards as pictures: a deck image for Tabletop Simulator, and a PNG of each face for a print shop."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from PIL import Image

from aidgen.aids.piece import Piece
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.theme import Theme
from aidgen.export.raster import pictures_of, to_png, to_pngs
from aidgen.files.writing import file_name

SHOP_BLEED = 25.4 / 8
SHOP_DPI = 300
ACROSS, DOWN, LONGEST_SIDE = 10, 7, 4096


def shop_files(cards: Sequence[Piece], theme: Theme) -> Iterator[tuple[str, bytes]]:
    """Each different card once. Its name says how many to order."""
    faces = {
        f"shop/{number:02}-{file_name(card.name)}-x{copies}-{side}.png": face
        for number, (card, copies) in enumerate(Counter(cards).items(), 1)
        for side, face in (("front", card.front), ("back", card.back))
        if face
    }
    bled = [
        Group(f.width + 2 * SHOP_BLEED, f.height + 2 * SHOP_BLEED, [Placed(f, SHOP_BLEED, SHOP_BLEED)])
        for f in faces.values()
    ]
    yield from zip(faces, to_pngs(pictures_of(bled, theme, SHOP_DPI), SHOP_DPI), strict=True)


def deck_images(cards: Sequence[Piece], hidden: Group, theme: Theme) -> Iterator[tuple[str, bytes]]:
    """Sheets of at most 10 × 7, each with its last slot kept for the hidden face, and the deck's back."""
    most = ACROSS * DOWN - 1
    for number, start in enumerate(range(0, len(cards), most), 1):
        faces = [card.front for card in cards[start : start + most]]
        across = max(2, min(ACROSS, math.ceil(math.sqrt((len(faces) + 1) * hidden.height / hidden.width))))
        across = max(across, math.ceil((len(faces) + 1) / DOWN))
        down = max(2, math.ceil((len(faces) + 1) / across))
        dpi = min(
            SHOP_DPI,
            25.4
            * min((LONGEST_SIDE // across - 1) / hidden.width, (LONGEST_SIDE // down - 1) / hidden.height),
        )
        distinct = list(dict.fromkeys([hidden, *faces]))
        pictures = dict(zip(distinct, pictures_of(distinct, theme, dpi), strict=True))
        width, height = pictures[hidden].size
        sheet = Image.new("RGB", (across * width, down * height), "white")
        for slot, face in (*enumerate(faces), (across * down - 1, hidden)):
            sheet.paste(pictures[face], (slot % across * width, slot // across * height))
        yield f"tts/deck-{number}-{across}x{down}-{len(faces)}-cards.png", to_png(sheet, dpi)
        if number == 1:
            yield "tts/back.png", to_png(pictures[hidden], dpi)
