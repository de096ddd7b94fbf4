"""The site prints what the command prints, though the browser reads its pictures and fonts."""

import io

import fontpkg_fira_sans_condensed as fira
import openpyxl
import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw

import aidgen
from aidgen.export.raster import rendered
from aidgen.files.builtin import TEMPLATES, games
from aidgen.studio.sharing.zips import unzipped
from tests.export.looking import unlike
from tests.studio.driving import upload
from tests.studio.fleets import PATROL
from tests.studio.ticking import ticked

expect = pytest.importorskip("playwright.sync_api").expect
AIDS = ["cards.pdf", "sheets.pdf", "tokens.pdf", "tracks.pdf"]


def assert_same_paper(visit, name):
    visit.click("Print")
    theirs = unzipped(visit.download("Everything as one zip"), "")
    ours = aidgen.render(aidgen.load(name, workspace=aidgen.MemoryWorkspace(visit.files())))
    assert sorted(theirs) == sorted(ours) == AIDS
    for aid in (aid for aid in AIDS if ours[aid] != theirs[aid]):
        pages = zip(rendered(ours[aid], 60), rendered(theirs[aid], 60), strict=True)
        assert [(aid, number) for number, pair in enumerate(pages, 1) if unlike(*pair)] == []


def test_each_examples_pdfs_are_the_commands(visiting):
    visit = visiting()
    for number, game in enumerate(games()):
        visit.page.get_by_role("button", name="Open the example").nth(number).click()
        assert_same_paper(visit, f"{game}-example.yaml")
        visit.click("start screen")


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def pictures():
    """Each shows whether it is upright, and what shows through it."""
    clear = Image.new("RGBA", (300, 200))
    ImageDraw.Draw(clear).polygon([(10, 10), (290, 30), (40, 190)], "navy")
    turned = Image.Exif()
    turned[0x0112] = 6
    photograph = Image.alpha_composite(Image.new("RGBA", clear.size, "orange"), clear).convert("RGB")
    return {
        "clear.png": saved(clear, "PNG"),
        "turned.jpg": saved(photograph.resize((3000, 2000)), "JPEG", exif=turned),
        "small.webp": saved(clear, "WEBP"),
        "paths.svg": (TEMPLATES / "example-games" / "tanks" / "tank.svg").read_bytes(),
        "shaded.svg": b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">
            <linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient>
            <path d="M1 1 29 3 4 19z" fill="url(#g)"/></svg>""",
    }


def web_font():
    font, subsetter = TTFont(fira.ROOT / "files" / "FiraSansCondensed-BlackItalic.ttf"), Subsetter()
    subsetter.populate(unicodes=range(32, 256))
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(file := io.BytesIO())
    return file.getvalue()


THEME = """\
fonts: {heavy: own.woff2, regular: FiraSansCondensed-Light.ttf}
icons: {beam: clear.png, kinetic: paths.svg}
"""


def test_supplied_pictures_icons_and_fonts_print_as_on_the_desktop(visiting):
    ships = "".join(
        f"  - {{name: Why {number}?, defence: 3, thrust: 2, weapons: [beam 2, kinetic 1], image:\t{name}}}\n"
        for number, name in enumerate(pictures())
    )
    fleet = f"game: delta-vector\nprint: {{theme: look.yaml}}\nships:\n{ships}"
    visit = visiting()
    visit.drop({"a.yaml": fleet.encode(), "look.yaml": THEME.encode(), "own.woff2": web_font(), **pictures()})
    assert_same_paper(visit, "a.yaml")
    visit.put({"clear.png": b"\x89PNG but no more"})
    expect(visit.page.get_by_text("clear.png is not a picture that can be read").first).to_be_visible()


def test_a_workbook_is_imported_and_packs_come_as_web_pages_with_their_sheets(visiting):
    book = openpyxl.Workbook()
    for row in (["Name", "Side", "Player", "Defence", "Thrust"], ["Kite", "League", "Seat 1", 4, 3]):
        book.active.append(row)
    book.save(file := io.BytesIO())
    visit = visiting()
    visit.drop({"club.xlsx": file.getvalue()})
    assert "Kite" in visit.sheet
    visit.click("Print")
    visit.page.get_by_text("Packs for a game").click()
    packs = unzipped(visit.download("The players' packs"), "")
    assert sorted(packs) == ["pack-seat-1.html", "pack-seat-1.sheets.pdf"]
    assert b"Kite" in packs["pack-seat-1.html"]
    fleet = visit.read("club.yaml") + "print: {template: own.html}\n"
    visit.put({"club.yaml": fleet, "own.html": "<h1>Our {{ ship.name }}</h1>"})
    assert b"Our Kite" in visit.download("Download ship sheets as HTML")


def test_ticks_on_the_desktops_sheets_are_taken(visiting):
    fleet = aidgen.load("a.yaml", workspace=aidgen.MemoryWorkspace({"a.yaml": PATROL}))
    sheets = ticked(aidgen.render(fleet, only="sheets", fillable=True)["sheets.pdf"], "L1/hull///box/1")
    visit = visiting({"a.yaml": PATROL}, fleet="a.yaml", tab="after")
    seen = visit.ask(view={"fleet": "a.yaml", "tab": "after"})
    action = {"name": "after.ticked_pdfs.take", "args": {"value": [upload("sheets.pdf", sheets)]}}
    visit.ask(view=seen["view"], revision=seen["revision"], action=action)
    (kite, *_) = aidgen.load("a.yaml", workspace=aidgen.MemoryWorkspace(visit.files())).ships
    assert kite.data["damage"]
