import json
import re
from base64 import b64decode
from html import unescape

import pytest

import aidgen
from aidgen.files.option_values import WholeNumber
from aidgen.print_options import OPTIONS, InAForm, PrintOption
from aidgen.studio.calls import BadRequest
from aidgen.studio.printing import pending_download
from tests.studio.fleets import CRUISER, PATROL
from tests.studio.printouts import (
    DOWNLOAD,
    KITE,
    aids_of,
    needs_pango,
    pdf_pages,
    pdf_words,
    shown_words,
    unzipped,
    written_by,
)

SET, TICK = "printing.option_form.set_option", "printing.option_form.tick"
CHOOSE = "printing.choices.choose"


@pytest.fixture
def printing(asking):
    def printing(text=PATROL, **others):
        page = asking({"fleet.yaml": text, **others})
        page.go(tab="print")
        return page

    return printing


def test_every_option_has_a_control_in_plain_words(printing):
    page = printing()
    usual, _, folded = page.regions["form"].partition("<details")
    for name, option in OPTIONS.items():
        assert f'id="print-{name}' in (usual if option.form.is_usual else folded)
    assert not re.search(r"--|`|\w_\w", page.words("form") + page.words("list"))


def test_a_new_option_appears_by_itself(printing, monkeypatch):
    form = InAForm("Spare pencils", "For the forgetful.")
    monkeypatch.setitem(OPTIONS, "pencils", PrintOption(WholeNumber(0, 9), 2, "N", "", "`2`", None, form))
    assert "Spare pencils For the forgetful." in printing().words("form")


def test_options_are_saved_and_their_defaults_leave_no_trace(printing, folder, tmp_path):
    page, file = printing(), folder / "fleet.yaml"
    chosen = {"paper": "letter", "copies": "2", "backs": "long-edge", "standees": True, "bleed": "true"}
    for name, value in chosen.items():
        page.edit(SET, name=name, value=value)
    page.edit(TICK, name="only", word="tracks", value=False)
    assert "print:\n  paper: letter\n  copies: 2\n" in file.read_text()
    files = unzipped(page.download(DOWNLOAD, what="everything"))
    assert files == written_by("build", file, tmp_path / "built")
    assert sorted(files) == ["cards.pdf", "sheets.pdf", "tokens.pdf"]
    assert pdf_pages(files["sheets.pdf"])[0].mediabox.width == pytest.approx(612)
    for name, value in chosen.items():
        page.edit(SET, name=name, value=False if value is True else "")
    page.edit(TICK, name="only", word="tracks", value=True)
    assert file.read_text() == PATROL


def test_paper_is_counted_with_backs_and_copies(printing):
    page = printing(PATROL + "print: {copies: 3, backs: short-edge}\n")
    count = {aid: len(pdf_pages(page.download(DOWNLOAD, what=aid))) for aid in aids_of(page)}
    assert count == {aid: each["total"] for aid, each in aids_of(page).items()}
    words = page.words("list")
    assert f"{count['sheets'] + count['tracks']} pages of plain paper" in words
    assert f"{(count['cards'] + count['tokens']) // 2} pages of card stock, on both sides" in words
    assert "9 sheets" in words and "flipping on the short edge" in words


def test_a_size_of_ones_own_and_a_wrong_one(printing, folder):
    page = printing()
    assert page.edit(SET, name="paper", value="…")["focus"] == "print-paper-own"
    assert (folder / "fleet.yaml").read_text() == PATROL
    page.edit(SET, name="paper", value="huge")
    assert re.search(r'id="print-paper-own"[^>]*aria-invalid[^>]*value="huge"', page.regions["form"])
    assert "Paper size: 'huge'" in page.words("paper")
    assert aids_of(page) == {} and "problems are mended" in page.do(DOWNLOAD, what="sheets")["refusal"]
    page.edit(SET, name="paper", value="200x250mm")
    assert aids_of(page)["sheets"]["runs"][0][:2] == [200, 250]


@pytest.mark.parametrize(
    "line, name, label",
    [
        ("Paper: A4", "paper", "A4"),
        ("bleed: yes", "bleed", "The usual width"),
        ("bleed: no", "bleed", "None"),
        ("backs: Long Edge", "backs", "Two-sided, flipped on the long edge"),
        ("backs: sideways", "backs", "sideways"),
        ("theme: gone.yaml", "theme", "A file of your own…"),
    ],
)
def test_an_option_is_shown_however_it_was_written(printing, folder, line, name, label):
    page = printing(f"{KITE}print:\n  {line}\n")
    assert re.search(f'(?s)id="print-{name}".*? selected>(.*?)<', page.regions["form"])[1] == label
    page.edit(SET, name=name, value="")
    assert (folder / "fleet.yaml").read_text() == KITE


def test_the_last_aid_stays_ticked_and_only_options_can_be_set(printing):
    page = printing(KITE + "print: {only: [cards]}\n")
    assert "At least one" in page.do(TICK, name="only", word="cards", value=False)["refusal"]
    with pytest.raises(BadRequest):
        page.do(SET, name="ships", value="")


def test_other_formats_are_those_of_build(printing, folder, tmp_path):
    page = printing(KITE + "print: {only: [tracks, cards], dpi: 40, format: [svg, png]}\n")
    built = written_by("build", folder / "fleet.yaml", tmp_path / "built")
    assert unzipped(page.download(DOWNLOAD, what="everything")) == built
    assert unzipped(page.download(DOWNLOAD, what="svg")) == {k: v for k, v in built.items() if ".svg" in k}
    assert "Kite" in pdf_words(page.download(DOWNLOAD, what="tracks"))
    assert "tts/back.png" in unzipped(page.download(DOWNLOAD, what="tts"))


def test_a_download_past_the_limit_is_refused_once(printing, monkeypatch):
    monkeypatch.setattr(pending_download, "LARGEST_DOWNLOAD", 1000)
    page = printing(KITE)
    assert "over the limit" in page.do(DOWNLOAD, what="everything")["refusal"]
    assert "refusal" not in page.go()


def test_one_ships_reprint_is_shown_and_downloaded(printing, folder):
    page = printing()
    page.edit(CHOOSE, key="pieces", value="ship")
    page.edit(CHOOSE, key="reprint", value="Crow")
    assert "Crow" in shown_words(page) and "Kite" not in shown_words(page)
    download = page.edit(DOWNLOAD, what="sheets")["download"]
    wanted = aidgen.render(aidgen.load(folder / "fleet.yaml"), ships="Crow")["reprint/sheets.pdf"]
    assert (download["name"], b64decode(download["content"])) == ("reprint-sheets.pdf", wanted)
    assert (folder / "fleet.yaml").read_text() == PATROL


def test_one_of_two_ships_with_the_same_name_can_be_reprinted(printing):
    page = printing(PATROL.replace("Crow", "Kite"))
    page.edit(CHOOSE, key="pieces", value="ship")
    assert "League" in shown_words(page) and "Corsairs" not in shown_words(page)


def test_only_what_has_changed_since_the_fleet_before(printing, folder):
    later = PATROL.replace("thrust: 3", "thrust: 4") + "follows: first.yaml\n"
    page = printing(later, **{"first.yaml": PATROL})
    assert "Changes since first" in page.words("form")
    page.edit(CHOOSE, key="pieces", value="changed")
    assert "Kite" in shown_words(page) and "Rook" not in shown_words(page)
    wanted = aidgen.render(aidgen.load(folder / "fleet.yaml"), changed=aidgen.load(folder / "first.yaml"))
    assert unzipped(page.download(DOWNLOAD, what="everything")) == wanted
    (folder / "first.yaml").write_text(PATROL.replace("thrust: 3", "thrust: 4"))
    assert aids_of(page) == {} and "Nothing has changed" in page.words("paper")


def test_a_fleet_before_that_lies_elsewhere_is_not_read(printing, write):
    write("outside.yaml", PATROL)
    page = printing(PATROL + "follows: ../outside.yaml\n")
    page.edit(CHOOSE, key="pieces", value="changed")
    assert "outside this fleet's folder" in page.words("paper")


def test_the_players_packs_hold_nothing_of_the_game_masters(printing, folder):
    page = printing(PATROL.replace("    player: Seat 1", "    player: Seat 1\n    gm_notes: A traitor"))
    assert "everyone's secrets" in page.words("list")
    (master, whole), *others = aidgen.render_packs(aidgen.load(folder / "fleet.yaml")).items()
    assert unzipped(page.download(DOWNLOAD, what="players-packs")) == dict(others)
    download = page.edit(DOWNLOAD, what="game-master")["download"]
    assert (download["name"], b64decode(download["content"])) == (master, whole)


@needs_pango
def test_the_print_shops_button_gives_the_one_file_of_handout(printing, folder):
    page = printing(PATROL)
    call = json.loads(
        unescape(re.search(r'id="get-print-shop"[^>]* data-do="([^"]*)"', page.regions["list"])[1])
    )
    download = page.edit(call["name"], **call["args"])["download"]
    made = aidgen.render_packs(aidgen.load(folder / "fleet.yaml"), one_file=True)
    assert {download["name"]: b64decode(download["content"])} == made


def test_an_illegal_ship_is_listed_and_can_be_printed_as_such(printing, folder, tmp_path):
    page = printing(CRUISER.replace("mass: 60", "mass: 20"))
    assert aids_of(page) == {} and "Lantern" in page.words("paper")
    assert "&#34;tab&#34;: &#34;ships&#34;, &#34;ship&#34;: 0" in page.regions["paper"]
    assert "Print anyway" in page.words("paper")
    page.edit(CHOOSE, key="illegal", value=True)
    built = written_by("build", folder / "fleet.yaml", tmp_path / "built", "--allow-illegal")
    assert page.download(DOWNLOAD, what="sheets") == built["sheets.pdf"]
    assert "Illegal" in shown_words(page)


def test_a_ship_that_cannot_be_read_leaves_nothing_to_download(printing, folder):
    page = printing(KITE)
    (folder / "fleet.yaml").write_text(KITE.replace("defence: 2", "defence: two"))
    assert aids_of(page) == {} and "Print anyway" not in page.words("paper")
    assert "download" not in page.do(DOWNLOAD, what="sheets")


def test_an_empty_fleet_and_the_builds_notes(printing, folder):
    page = printing("game: delta-vector\nships: []\n", **{"mine.yaml": b"# Caf\xe9\ncolours: {ink: navy}\n"})
    assert "Nothing to print yet" in page.words("paper")
    (folder / "mine.yaml").write_bytes(b"# Caf\xe9 \xe0 l'\xe9t\xe9\ncolours: {ink: '#112233'}\n")
    (folder / "fleet.yaml").write_text(KITE + "print: {theme: mine.yaml}\n")
    page.go()
    assert "Good to know" in page.words("list") and "UTF-8" in page.words("list")
