import json
import random
import re
from html import unescape

import pytest

import aidgen
from aidgen.drawing.font_files import supplied_font
from aidgen.files.builtin import games
from aidgen.files.edits.saved_text import SavedText
from aidgen.studio.texts.saving import STRETCH, splices_between
from tests.studio.driving import upload
from tests.studio.printouts import needs_pango

FLEET = "game: delta-vector\nships:\n  - {name: Kestrel, defence: 2, thrust: 5}\n  - {name: Café, defence: 4, thrust: 3}\n"  # noqa: E501
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>'


def text_of(page):
    return unescape(re.search(r"<textarea[^>]*>\n(.*)</textarea>", page.regions["form"], re.DOTALL)[1])


def retype(page, old, new):
    stretch = {key: int(page.view[key]) for key in ("above", "below")}
    return page.edit("texts.saving.save", value=text_of(page).replace(old, new), **stretch)


def spans(page):
    return [json.loads(each) for each in re.findall(r'data-span="([^"]*)"', page.regions["form"])]


@pytest.fixture
def files(asking):
    def files(given=None, **view):
        page = asking({"fleet.yaml": FLEET} | (given or {}))
        page.go(tab="files", **view)
        return page

    return files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_typing_keeps_the_encoding_and_each_line_end(files, folder, encoding):
    mixed = FLEET.replace("\n", "\r\n", 3).rstrip("\n")
    page = files({"fleet.yaml": mixed.encode(encoding)})
    retype(page, "thrust: ", "thrust: 1")
    assert (folder / "fleet.yaml").read_bytes() == mixed.replace("thrust: ", "thrust: 1").encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_not_lost(files, folder):
    page = files({"fleet.yaml": FLEET.encode("cp1252")})
    assert "UTF-8" in retype(page, "Kestrel", "Сокол")["notice"]
    assert (folder / "fleet.yaml").read_bytes() == FLEET.replace("Kestrel", "Сокол").encode()


def test_splices_make_any_text_of_any_other():
    chance = random.Random(1)
    for _ in range(500):
        old, new = ("".join(chance.choices("ab\n", k=chance.randrange(12))) for _ in "12")
        saved = SavedText.of(old.replace("\n", "\r\n").encode(), "a.yaml").spliced(splices_between(old, new))
        assert saved.content().decode().replace("\r\n", "\n") == new


def test_a_problem_has_its_span_and_the_paper_follows_the_ship_typed_in(files):
    page = files()
    retype(page, "defence: 4", "defence: 7")
    assert "Café" in page.sheet
    retype(page, "defence: 7", "defence: lots")
    assert spans(page) == [[4, 27, 4, 31]]
    retype(page, "thrust: 5}", "thrust: 5}\n  # One.\n  # Two.")
    assert spans(page) == [[6, 27, 6, 31]]
    assert "Kestrel" in page.sheet


def test_a_ship_can_be_typed_a_letter_at_a_time(files):
    page, ship = (
        files(),
        "  - name: Wren\n    defence: 3\n    weapons: [{type: beam, dice: 2}]\n    thrust: 4",
    )
    for length in range(len(ship) + 1):
        page.edit("texts.saving.save", value=FLEET + ship[:length])
        assert text_of(page) == FLEET + ship[:length]
    assert "Wren" in page.sheet


def test_it_opens_on_the_file_that_cannot_be_read_and_mends_it(files):
    page = files(
        {"fleet.yaml": "variants: ours.yaml\n" + FLEET, "ours.yaml": "variant: Ours\noptions: {a: [\n"}
    )
    assert page.view["file"] == "ours.yaml"
    assert spans(page)
    retype(page, "a: [", "crew_target: 5}")
    assert "Kestrel" in page.sheet


@pytest.mark.parametrize("content", [b"", b"game: [", b"game: nonesuch\n"])
def test_a_fleet_that_was_never_read_can_be_typed_in(files, content):
    page = files({"fleet.yaml": content})
    page.edit("texts.saving.save", value=FLEET)
    assert "Kestrel" in page.sheet


def test_built_in_files_spreadsheets_and_other_folders_are_never_written(files, folder):
    table = b"name,defence,thrust\r\nWren,2,4\r\n"
    (folder.parent / "private.yaml").write_text("secret: 1")
    page = files({"fleet.yaml": "game: delta-vector\nships: ships.csv\n", "ships.csv": table})
    for name in ("built-in:games/delta-vector/game.yaml", "ships.csv"):
        page.go(file=name)
        assert "readonly" in page.regions["form"]
        assert "not changed from here" in page.do("texts.saving.save", value="x")["refusal"]
    assert page.download("texts.saving.download") == table
    for name in ("../private.yaml", "built-in:../aidgen/limits.py"):
        page.view["file"] = name
        assert "download" not in page.do("texts.saving.download")
        assert page.view["file"] == "fleet.yaml"


def test_a_change_in_another_editor_is_not_overwritten(files, folder):
    page = files({"notes.yaml": "a: 1\n"}, file="notes.yaml")
    (folder / "notes.yaml").write_text("a: 22\n")
    assert page.do("texts.saving.save", value="a: 3\n")["unsaved"]["why"] == "conflict"
    assert text_of(page) == "a: 22\n"


def test_a_long_file_that_cannot_be_read_opens_at_its_fault(files):
    page = files({"fleet.yaml": FLEET + "# A note.\n" * 3000 + "title: a: b\n" + "# A note.\n" * 3000})
    assert "title: a: b" in text_of(page)


def test_a_long_file_is_edited_a_stretch_at_a_time(files, folder):
    whole = FLEET + "".join(f"# Note {number}.\n" for number in range(5000))
    page = files({"fleet.yaml": whole}, seek="note 3000.")
    page.go(line=spans(page)[0][0], seek=None)
    assert text_of(page).count("\n") == STRETCH - 1
    retype(page, "# Note 3000.", "# One\n# Two")
    retype(page, "# Two", "# Three")
    assert (folder / "fleet.yaml").read_text(encoding="utf-8") == whole.replace(
        "# Note 3000.", "# One\n# Three"
    )


@pytest.mark.parametrize("game", ["delta-vector", "full-thrust", "battlestations"])
def test_a_sheet_a_theme_and_a_game_are_started_and_in_use(files, folder, game):
    page = files({path.name: path.read_bytes() for path in (games()[game] / "starter").iterdir()})
    for what in ("sheet", "theme", "game"):
        page.edit(f"texts.starting.{what}")
        assert "No problems in this file" in page.words("form")
    fleet = aidgen.load(folder / "fleet.yaml")
    assert fleet.rules.file.resolve() == (folder / f"my-{game}" / "game.yaml").resolve()
    assert fleet.print["theme"] == "my-theme.yaml"
    assert "flies our colours" in page.sheet


def test_copying_the_game_leaves_another_fleets_house_rules_working(files, folder):
    fleet = "variants: [ours.yaml]\n" + FLEET
    page = files(
        {"fleet.yaml": fleet, "other.yaml": fleet, "ours.yaml": "variant: Ours\ngame: delta-vector\n"}
    )
    page.edit("texts.starting.game")
    assert aidgen.check(folder / "fleet.yaml").ok
    assert aidgen.check(folder / "other.yaml").ok


@needs_pango
def test_an_html_sheet_is_drawn_in_a_pause_and_its_fault_is_at_its_line(files):
    page = files()
    page.edit("texts.starting.template")
    page.go(work="more")
    assert "data:image/png" in page.regions["paper"]
    retype(page, "ship.colour", "ship.nmae")
    page.go(work="more")
    assert "nmae" in text_of(page).split("\n")[spans(page)[0][0] - 1]


def test_a_picture_and_a_font_are_added_and_given_a_part_in_the_theme(files, folder):
    page = files()
    page.edit("texts.assets.add", value=upload("Our Crest.svg", SQUARE))
    page.edit("texts.assets.use", role="logo")
    page.edit("texts.assets.use", role="icon", icon="burst")
    page.edit("texts.assets.add", value=upload("Extra.ttf", supplied_font(400).content.read_bytes()))
    page.edit("texts.assets.use", role="spare")
    theme = (folder / "my-theme.yaml").read_text()
    for line in ("logo: pictures/our-crest.svg", "burst: pictures/our-crest.svg", "[fonts/extra.ttf]"):
        assert line in theme
    assert aidgen.check(folder / "fleet.yaml").problems == []
    for name in ("bad.ttf", "bad.png"):
        assert page.do("texts.assets.add", value=upload(name, "not one"))["refusal"]
