"""Redraws the gallery from the example fleets and the manual's guides: `python -m tests.gallery`."""

from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import aidgen
from aidgen.aids.registry import AIDS
from aidgen.api.odds_pdf import write_odds
from aidgen.authoring.starters import example_games
from aidgen.files import builtin
from aidgen.odds.compare import compare
from tests.manual.following import follow

GALLERY = Path(__file__).parent.parent / "output" / "gallery"
TABLE, GAP = "#D9DDE2", 18
WORDS = "Description"


def four_aids(folder):
    return [(f"{folder}/{aid}.pdf", 1) for aid in AIDS]


# Each guide's picture: its page, and the pages of the files that following it leaves.
OF_GUIDES = {
    "club-night": ("club-night.md", four_aids("output/fleet")),
    "house-rule": (
        "house-rules.md",
        [("output/fleet/sheets.pdf", 1), ("output/fleet/cards.pdf", "Ramming"), ("output/fleet/odds.pdf", 1)],
    ),
    "ore-docks": (
        "conventions.md",
        [(f"output/ore-docks/{name}.pdf", page) for name in ("pack-seat-2", "handout") for page in (1, 2)],
    ),
    "campaign": (
        "campaigns.md",
        [("output/league/handout.pdf", "After-action"), ("output/league-2/sheets.pdf", 1)],
    ),
    "own-sheet": ("custom-sheets.md", [(f"{each}/sheets.pdf", 1) for each in ("index-cards", "small", "a5")]),
    "own-game": ("own-game.md", four_aids("output/fleet")),
    "crew": ("crews.md", [(f"output/crew/{name}.pdf", 1) for name in ("sheets", "pack-ann", "tokens")]),
}


def words_on(page):
    return page.get_textpage().get_text_range()


def page_of(file, which):
    """By its number, or else the last page that has these words."""
    pages = list(pdfium.PdfDocument(file))
    if isinstance(which, int):
        return pages[which - 1]
    return [page for page in pages if which.lower() in words_on(page).lower()][-1]


def spread(*pages, dpi=80):
    """Pages side by side, each given as its file and which page. The picture's description is their words."""
    opened = [page_of(*each) for each in pages]
    drawn = [page.render(scale=dpi / 72).to_pil() for page in opened]
    size = sum(page.width + GAP for page in drawn) + GAP, max(page.height for page in drawn) + 2 * GAP
    picture, x = Image.new("RGB", size, TABLE), GAP
    for page in drawn:
        picture.paste(page, (x, GAP))
        x += page.width + GAP
    picture.info[WORDS] = " ".join(word for page in opened for word in words_on(page).split())
    return picture


def save(picture, file):
    notes = PngInfo()
    notes.add_itxt(WORDS, picture.info[WORDS], zip=True)
    fewer_colours = picture.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    fewer_colours.save(file, optimize=True, pnginfo=notes)


def pictures(scratch):
    made = of_built_in_games(scratch) | {"own-games": example_sheets(scratch)}
    for name, (guide, pages) in OF_GUIDES.items():
        (scratch / name).mkdir()
        with chdir(scratch / name):
            list(follow(guide))
            made[name] = spread(*pages)
    return made


def of_built_in_games(scratch):
    fleets = {name: aidgen.load(folder / "example.yaml") for name, folder in builtin.games().items()}
    made = {
        name: spread(*four_aids(aidgen.build(each, scratch / name).folder)) for name, each in fleets.items()
    }
    cover = ("full-thrust/sheets", "battlestations/sheets", "delta-vector/cards", "delta-vector/tokens")
    made["cover"] = spread(*((scratch / f"{file}.pdf", 1) for file in cover))
    themed = [
        aidgen.build(fleets["delta-vector"], scratch / theme, theme=theme).folder
        for theme in ("ink-saver", "large-print")
    ]
    made["themes"] = spread(*((each / f"{aid}.pdf", 1) for each in themed for aid in ("sheets", "tokens")))
    master, seat, *_ = aidgen.write_pack(fleets["delta-vector"], scratch / "delta-vector").files
    made["convention"] = spread((seat, 1), (seat, 2), (master, 1), (master, 2))
    charted = ("battlestations", "delta-vector")
    for name in charted:
        write_odds(compare(fleets[name]), fleets[name], scratch / name)
    made["odds"] = spread(*((scratch / name / "odds.pdf", 1) for name in charted))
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
