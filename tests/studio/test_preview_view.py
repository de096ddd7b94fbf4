"""The preview's switches, its place among the pages, finding, and how it draws a large fleet."""

import json
import re
from base64 import b64decode

import pytest

from aidgen.studio.messages import PageRequest
from aidgen.studio.printing import kept_drawings
from tests.studio.driving import Asking, words_in
from tests.studio.printouts import (
    DOWNLOAD,
    KITE,
    THICK,
    aids_of,
    edit,
    flock,
    image_in,
    needs_pango,
    one_answer,
    pdf_pages,
    pdf_words,
    shown_image,
    shown_words,
    written_by,
)

CHOOSE = "printing.choices.choose"


@pytest.fixture
def preview(asking):
    def preview(text=KITE, others=None, only="sheets"):
        return asking({"fleet.yaml": text, **(others or {})}, editable=False, printing={"only": only})

    return preview


@pytest.fixture
def short_turns(monkeypatch):
    """Each request draws one piece."""
    monkeypatch.setattr(kept_drawings, "LONGEST_TURN", -1)


def box_of(page, title):
    return re.search(rf'<input type="checkbox" id="(variant-\w+)"([^>]*)> {title}<', page.regions["form"])


def switch(page, title, value):
    return page.edit("printing.variant_switches.switch", key=box_of(page, title)[1], value=value)


def test_switches_change_the_pages_and_the_download_and_no_file(preview, folder, tmp_path):
    page = preview()
    assert "As given: A4" in page.words("form")
    switch(page, "Tough hulls", True)
    page.edit(CHOOSE, key="paper", value="letter")
    page.edit(CHOOSE, key="theme", value="ink-saver")
    assert "Tough hulls" in page.words("bar") and b"#F0E442" not in shown_image(page)
    options = "--variant", "tough-hulls", "--paper", "letter", "--theme", "ink-saver", "--only", "sheets"
    built = written_by("build", folder / "fleet.yaml", tmp_path / "built", *options)
    assert page.download(DOWNLOAD, what="sheets") == built["sheets.pdf"]
    page.edit(CHOOSE, key="paper", value="")
    assert aids_of(page)["sheets"]["runs"][0][:2] == [210, 297]
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("fleet.yaml", KITE)]


def test_a_variant_that_the_fleet_names_can_be_switched_off_unless_another_builds_on_it(preview):
    thicker = "variant: Thicker\nbuilds_on: thick.yaml\noptions: {destroyed_multiple: 9}\n"
    page = preview(KITE + "variants: [thicker.yaml]\n", {"thick.yaml": THICK, "thicker.yaml": thicker})
    assert "18+" in shown_words(page) and "Thicker builds on this." in page.words("form")
    switch(page, "Thicker", False)
    assert "14+" in shown_words(page) and "disabled" not in page.regions["form"]
    switch(page, "Thick plating", False)
    assert " 6+" in shown_words(page) and "checked" not in page.regions["form"]


def test_a_switch_that_was_put_back_gives_way_to_the_file(preview, folder):
    page = preview()
    switch(page, "Tough hulls", True)
    switch(page, "Tough hulls", False)
    (folder / "fleet.yaml").write_text(KITE + "variants: [tough-hulls]\n")
    assert "Tough hulls" in shown_words(page) and "checked" in box_of(page, "Tough hulls")[2]
    assert "Tough hulls" in pdf_words(page.download(DOWNLOAD, what="sheets"))


def test_a_switch_takes_only_what_was_offered(preview, folder):
    page = preview(others={"mine.yaml": "colours: {ink: '#112233'}", "thick.yaml": THICK})
    before = aids_of(page)
    page.go(theme=folder / "mine.yaml", paper="900x900mm", get="../fleet.yaml")
    page.edit("printing.variant_switches.switch", key=str(folder / "thick.yaml"), value=True)
    assert aids_of(page) == before
    assert page.do("printing.option_form.set_option", name="paper", value="a5")["refusal"]


def test_two_pages_keep_their_own_switches(preview, short_turns):
    one = preview()
    other = Asking(one.studio, paper="a5", tab="print")
    assert aids_of(one)["sheets"]["runs"] != aids_of(other)["sheets"]["runs"]


def test_a_download_during_a_redraw_is_the_new_pdf(preview, folder, short_turns):
    page = preview(flock(5))
    edit(folder / "fleet.yaml", "Bird 5", "Rook")
    assert one_answer(page, paper="letter")["again"]
    action = {"name": DOWNLOAD, "args": {"what": "sheets"}}
    answer = page.studio.answer(PageRequest.model_validate({"view": page.view, "action": action}))
    assert answer["again"] and "download" not in answer
    page.view = answer["view"]
    pdf = b64decode(page.go()["download"]["content"])
    assert "Rook" in pdf_words(pdf) and pdf_pages(pdf)[0].mediabox.width == pytest.approx(612)
    assert "download" not in page.go()


def test_a_long_drawing_shows_progress_with_the_aid_in_view_first(preview, folder, short_turns):
    page = preview(only="sheets,tracks")
    (folder / "fleet.yaml").write_text(flock(8))
    before, progress, changed = {aid: each["stamp"][:8] for aid, each in aids_of(page).items()}, [], {}
    (folder / "fleet.yaml").write_text(flock(9))
    while (answer := one_answer(page, aid="tracks"))["again"]:
        progress.append(int(re.search(r'<progress[^>]*value="(\d+)"', page.regions["paper"])[1]))
        changed |= {
            each["aid"]: 1 for each in answer["reply"]["aids"] if each["stamp"][:8] != before[each["aid"]]
        }
    assert list(changed) == ["tracks"] and progress == sorted(progress) and len(set(progress)) > 10


def test_a_drawing_gives_way_to_another_request_and_still_ends(preview, folder, monkeypatch):
    page = preview()
    monkeypatch.setattr(kept_drawings, "LONGEST_TURN", 600)
    monkeypatch.setattr(kept_drawings, "SHORTEST_TURN", -1)
    page.studio.session.is_wanted_elsewhere = lambda: True
    (folder / "fleet.yaml").write_text(flock(6))
    turns = 0
    while (answer := one_answer(page))["again"]:
        turns += 1
        assert page.picture(
            "printing.page.page", aid="sheets", index=0, stamp=answer["reply"]["aids"][0]["stamp"]
        )
    assert 6 <= turns <= 8 and "Bird 1" in shown_words(page)


def test_a_save_during_a_drawing_is_not_lost(preview, folder, short_turns):
    page = preview(flock(3))
    for number in range(5):
        edit(folder / "fleet.yaml", "name: ", f"name: {number}")
        for _ in range(number):
            one_answer(page)
    assert "43210Bird 1" in shown_words(page)


def test_an_edit_of_one_ship_shows_before_the_fleet_is_redrawn(preview, folder):
    page = preview(flock(40))
    page.go(sought="bird 30", step=0)
    edit(folder / "fleet.yaml", "Bird 30, defence: 2", "Rook, defence: 2")
    answer = one_answer(page)
    early = image_in(answer["reply"]["inView"]["picture"])
    assert answer["again"] and "Rook" in words_in(early.decode())
    assert "Rook" in answer["reply"]["inView"]["picture"].partition("#")[2]
    assert early == shown_image(page, index=answer["reply"]["place"]["page"])


def test_an_answer_does_not_grow_with_the_pages(preview, folder):
    page = preview(KITE + "print: {copies: 1000, sheet_size: page, blank: 5}\n")
    answer = page.go()
    assert [answer["reply"]["aids"][0][key] for key in ("total", "runs")] == [6000, [[210, 297, 5000]]]
    assert len(json.dumps(answer)) < 20_000


def test_the_view_holds_on_to_a_ship(preview, folder):
    page = preview(flock(40))
    was = page.go(spot="sheets:6:400")["reply"]["place"]
    name = page.view["at"]
    assert was == {"aid": "sheets", "page": 6, "down": 0.4} and name in shown_words(page, index=6)
    (folder / "fleet.yaml").write_text(re.sub(r".*Bird \d,.*\n", "", flock(40)))
    now = page.go()["reply"]["place"]
    assert now["page"] < 6 and name in shown_words(page, index=now["page"])
    assert Asking(page.studio, **page.view).go()["reply"]["place"] == now
    edit(folder / "fleet.yaml", name, "Rook")
    assert page.go()["reply"]["place"] == now


def found(page, **view):
    reply = page.go(**view)["reply"]
    return reply["found"] and reply["place"]["aid"]


def test_find_goes_to_each_of_a_ships_pieces_whatever_the_accents(preview):
    page = preview(KITE + "  - {name: Éclair, defence: 2, thrust: 3}\n", only="sheets,tracks,tokens")
    aids = [found(page, sought="eclair", step=0)]
    count = int(re.search(r"1 of (\d+)", page.words("paper"))[1])
    aids += [found(page, step=1) for _ in range(count)]
    assert list(dict.fromkeys(aids)) == ["sheets", "tracks", "tokens"] and aids[-1] == "sheets"
    assert found(page, step=-1) == "tokens"
    assert not found(page, sought="heron", step=0) and "No match" in page.words("paper")


@pytest.mark.parametrize(
    "template",
    ["{{ ship.tag }}", '{% for s in ships %}<p style="break-after: page">{{ s.name }}{% endfor %}'],
)
@needs_pango
def test_find_goes_to_a_templates_sheet(preview, template):
    page = preview(flock(3) + "print: {template: t.j2}\n", {"t.j2": template})
    assert page.go(sought="bird 3", step=0)["reply"]["place"]["page"] == 2


def test_a_view_that_makes_no_sense_is_settled(preview):
    page = preview()
    nonsense = {"aid": "sheets", "page": "999", "by": "²", "hit": "-x", "spot": "cards:1:1", "sought": "kite"}
    assert page.go(**nonsense)["reply"]["place"]["page"] == 0
    assert (
        page.picture("printing.page.page", aid="sheets", index=7, stamp=aids_of(page)["sheets"]["stamp"])
        is None
    )


@pytest.mark.parametrize("what", ["players-packs", "game-master", "print-shop"])
def test_the_preview_gives_no_pack(asking, what):
    page = asking({"fleet.yaml": KITE}, editable=False)
    answer = page.do(DOWNLOAD, what=what)
    assert "secrets" in answer["refusal"] and "download" not in answer
    assert "download" not in page.go(get=what) and "pack" not in page.words("list")


@pytest.mark.parametrize(
    "ending",
    [
        "  - {name: Rook, defence: two, thrust: 3, gm_notes: It is a trap}\n",
        "scenario:\n  players:\n    Nobody: {secret: It is a trap}\n",
        "    gm_notes:\n      It is: a trap: for them\n",
        "    gm_note: It is a trap\n",
        "  - {name: Rook, thrust: 3,\n     gm_notes: It is\n     a trap, defence: two}\n",
        "    gm_notes:\n    - It is: a trap: for them\n",
        "    gm_notes: |\n      It is\n\ta trap\n",
        "senario: {sides: {League: {secret: It is a trap}}}\n",
    ],
)
def test_the_preview_quotes_no_line_that_may_be_a_secret(asking, ending):
    shown = " ".join(asking({"fleet.yaml": KITE + ending}, editable=False).regions.values())
    assert "fleet.yaml:" in shown and "trap" not in shown


@pytest.mark.parametrize(
    ("key", "name", "text"),
    [
        ("ships", "a.csv", 'Name,Defence,Thrust,Referee notes\nKite,2,3,"It is a trap\nRook,2,3,'),
        ("variants", "a.yaml", "variant: A\nrulings:\n  mines: {text: It is a trap, for_players: false}\n"),
    ],
)
def test_nor_one_of_a_spreadsheet_or_of_the_game_masters_rulings(asking, key, name, text):
    files = {"fleet.yaml": f"game: delta-vector\n{key}: {name}\n", name: text}
    shown = " ".join(asking(files, editable=False).regions.values())
    assert f"{name}:" in shown and "trap" not in shown
