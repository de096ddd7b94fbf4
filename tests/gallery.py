"""Redraws the gallery from the example fleets: `python -m tests.gallery`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import aidgen
from aidgen.api.odds_pdf import write_odds
from aidgen.authoring.starters import example_games
from aidgen.files import builtin
from aidgen.odds.compare import compare

GALLERY = Path(__file__).parent.parent / "output" / "gallery"
TABLE, GAP = "#D9DDE2", 18
WORDS = "Description"


def spread(*pages, dpi=80):
    """Pages side by side, each given as its file and number. The picture's description is their words."""
    opened = [pdfium.PdfDocument(file)[number - 1] for file, number in pages]
    drawn = [page.render(scale=dpi / 72).to_pil() for page in opened]
    size = sum(page.width + GAP for page in drawn) + GAP, max(page.height for page in drawn) + 2 * GAP
    picture, x = Image.new("RGB", size, TABLE), GAP
    for page in drawn:
        picture.paste(page, (x, GAP))
        x += page.width + GAP
    words = (word for page in opened for word in page.get_textpage().get_text_range().split())
    picture.info[WORDS] = " ".join(words)
    return picture


def save(picture, file):
    notes = PngInfo()
    notes.add_itxt(WORDS, picture.info[WORDS], zip=True)
    fewer_colours = picture.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    fewer_colours.save(file, optimize=True, pnginfo=notes)


def pictures(scratch):
    fleets = {name: aidgen.load(folder / "example.yaml") for name, folder in builtin.games().items()}
    made = {}
    for name, fleet in fleets.items():
        folder = aidgen.build(fleet, scratch / name).folder
        made[name] = spread(*((folder / f"{aid}.pdf", 1) for aid in ("sheets", "tracks", "cards", "tokens")))
    first, second = scratch / "delta-vector", scratch / "battlestations"
    pages = (
        scratch / "full-thrust/sheets.pdf",
        second / "sheets.pdf",
        first / "cards.pdf",
        first / "tokens.pdf",
    )
    made["cover"] = spread(*((file, 1) for file in pages))
    saver, large = (
        aidgen.build(fleets["delta-vector"], scratch / t, theme=t).folder
        for t in ("ink-saver", "large-print")
    )
    made["themes"] = spread(
        *((folder / f"{aid}.pdf", 1) for folder in (saver, large) for aid in ("sheets", "tokens"))
    )
    master, seat, *_ = aidgen.write_pack(fleets["delta-vector"], first).files
    made["convention"] = spread((seat, 1), (seat, 2), (master, 1), (master, 2))
    for name in ("battlestations", "delta-vector"):
        write_odds(compare(fleets[name]), fleets[name], scratch / name)
    made["odds"] = spread((second / "odds.pdf", 1), (first / "odds.pdf", 1))
    made["own-games"] = example_sheets(scratch)
    return made


def example_sheets(scratch):
    built = [
        aidgen.build(aidgen.load(folder / "fleet.yaml"), scratch / name).folder
        for name, folder in example_games().items()
    ]
    return spread(*((folder / "sheets.pdf", 1) for folder in built), dpi=110)


if __name__ == "__main__":
    GALLERY.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        for name, picture in pictures(Path(scratch)).items():
            save(picture, GALLERY / f"{name}.png")
