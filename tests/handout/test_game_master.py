"""What only the game master has: notes, losses and records, the after-action report, and the one file."""

import re
import subprocess
import threading
from pathlib import Path

import pypdfium2
import pytest

import aidgen
from aidgen import markup
from aidgen.api.packs import render_pack, render_packs
from aidgen.export.registry import exporters
from aidgen.files import builtin
from aidgen.fleet.ships import ShipChecker
from aidgen.handout.after_action_entries import report_entries
from aidgen.handout.roster_table import roster_tables
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError
from tests.handout import pdfs
from tests.handout.test_crews import contents, loaded

LEAGUE = """
game: delta-vector
title: League
limit: 60
scenario:
  sides: {Red: {secret: Redsecret}}
ships:
  - {name: Resolute, side: Red, player: Ann, defence: 6, thrust: 2, record: {Kills: 1},
     gm_notes: "Hidden1 <b>*as typed*",
     weapons: [{type: missiles, dice: 2, ammo: 4}], damage: {hull: heavy, weapons: {1: {spent: 3}}}}
  - {name: Dart, side: Red, player: Ann, defence: 2, thrust: 5, damage: {hull: destroyed}}
  - {name: Reserve, side: Red, defence: 5, thrust: 2, status: laid-up, gm_notes: Hidden2}
  - {name: Gull, side: Blue, defence: 3, thrust: 5, gm_notes: Hidden3}
  - {name: Ghost, side: Green, defence: 4, thrust: 1, status: lost, record: {Kills: 7}}
"""
WITHOUT_NOTES = re.sub(r',\s+gm_notes: (\w+|".*?")', "", LEAGUE)
NOTES = {"Hidden1", "Hidden2", "Hidden3"}


def notes_in(files):
    found = contents({name.replace("/", "-"): data for name, data in files.items() if name[-3:] != "png"})
    return {note for note in NOTES if note in found}


def test_notes_change_nothing_that_build_writes_in_any_format():
    options = {
        "format": list(exporters()),
        "dpi": 72,
        "fillable": True,
        "standees": True,
        "sheet_size": "half",
    }
    without = aidgen.render(loaded(WITHOUT_NOTES), **options)
    assert len(without) > 12 and aidgen.render(loaded(LEAGUE), **options) == without


@pytest.mark.parametrize("html", [True, False])
def test_notes_are_in_the_handout_and_change_no_pack(html, request):
    if not html:
        request.getfixturevalue("pango")
    (name, master), *packs = render_packs(loaded(LEAGUE), html=html).items()
    _, *without = render_packs(loaded(WITHOUT_NOTES), html=html).items()
    assert len(packs) >= 2 and packs == without
    assert notes_in({name: master}) == NOTES
    if not html:
        sign, *rest = pdfs.pages(Path(name))
        assert "Hidden" not in sign and "Hidden1 <b>*as typed*" in " ".join(rest)


def test_no_template_but_the_handouts_reaches_the_notes():
    prying = "{{ [ships, sides, players, scenario, gm_notes | default([])] | string }}"
    sheet = "{{ ships | string }}{{ gm_notes | default('') }}"
    own = {"mine/seat.html.j2": prying, "mine/sign.html.j2": prying, "sheet.html.j2": sheet}
    own["mine/handout.html.j2"] = (
        (builtin.TEMPLATES / "html/handout.html.j2").read_text("utf-8").replace("{{ note.text }}", "")
    )
    files = render_packs(loaded(LEAGUE, **own), html=True, templates="mine", template="sheet.html.j2")
    assert "Resolute" in files["pack-ann.html"].decode() and "pack-ann.sheets.html" in files
    assert notes_in(files) == set()


def rows_of(text):
    tables = roster_tables(job_for(loaded(text), PrintOptions.of(None, {})))
    return [[" ".join(markup.plain(" ".join(c.text for c in row)).split()) for row in t.rows] for t in tables]


def test_the_roster_shows_losses_and_records_and_leaves_them_out_of_the_totals():
    assert rows_of(LEAGUE) == [
        [
            "R1 Resolute Ann 6 2 36 1",
            "R2 Dart DESTROYED Ann 2 5 (4)",
            "R3 Reserve LAID UP 5 2 (25)",
            "RED TOTAL: 1 SHIP Not counted: 1 destroyed, 1 laid up 36 of 60 24 to spare",
            "B1 Gull 3 5 9",
            "BLUE TOTAL: 1 SHIP 9 of 60 51 to spare",
            "G1 Ghost LOST 4 1 (16) 7",
            "GREEN TOTAL: 0 SHIPS Not counted: 1 lost 0",
        ]
    ]


def test_many_records_get_a_table_of_their_own():
    _, records = rows_of(LEAGUE.replace("{Kills: 1}", "{Kills: 1, A: 2, B: 3, C: 4, D: five}"))
    assert records == ["R1 Resolute 1 2 3 4 five", "G1 Ghost LOST 7"]


def test_the_report_asks_for_status_record_and_damage():
    fleet = loaded(LEAGUE)
    state, damage = report_entries(fleet.ships[0], fleet.record_columns)
    asked = {entry.key: [(blank.label, blank.after) for blank in entry.blanks] for entry in (*state, *damage)}
    assert asked["status"] == [("active", ""), ("laid-up", ""), ("lost", "")]
    assert asked["record"] == [("Kills", "was 1")]
    assert [label for label, _ in asked["hull"]] == ["light", "heavy", "crippled", "destroyed", "patched"]
    assert (damage[0].note, asked["weapons"]) == ("was heavy", [("1 Missiles, spent", "of 4, was 3")])


@pytest.mark.parametrize("game", builtin.games())
def test_damage_takes_each_key_that_the_report_prints(game):
    fleet = aidgen.load(builtin.games()[game] / "example.yaml")
    checker = ShipChecker(fleet.rules)
    asked = {entry.key for ship in fleet.ships for entry in report_entries(ship, [])[1]}
    assert asked and asked <= set(checker.damage_keys.values())


def test_the_built_in_templates_need_no_process_or_thread(monkeypatch):
    def refuse(*_, **__):
        raise AssertionError("this cannot be done in a browser")

    monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    fleet = loaded(LEAGUE.replace("Redsecret", "Long " * 1_900))
    whole = render_packs(fleet, html=True)
    assert list(whole)[:3] == ["handout.html", "pack-ann.html", "pack-ann.sheets.pdf"]
    assert whole == {
        name: data
        for seat in (None, *fleet.seats)
        for name, data in render_pack(fleet, seat, html=True).items()
    }
    assert list(Path().iterdir()) == []


def test_an_unknown_seat_is_refused():
    with pytest.raises(InputError, match="did you mean 'Ann'"):
        render_pack(loaded(LEAGUE), "Anne", html=True)


def bookmarks_at(level, file):
    """Each one's page, by its title."""
    marks = pypdfium2.PdfDocument(file).get_toc()
    return {mark.get_title(): mark.get_dest().get_index() + 1 for mark in marks if mark.level == level}


def test_one_file_has_everything_where_its_cover_says(pango, write, run):
    fleet = write("league.yaml", LEAGUE + "print: {backs: long-edge, blank: 1}")
    assert "everyone's secrets" in run("handout", fleet, "--one-file", "-o", "out").output
    assert [file.name for file in Path("out").glob("[!.]*")] == ["event.pdf"]
    cover, *_ = pages = pdfs.pages(Path("out/event.pdf"))
    assert "holds everyone's secrets" in cover and not re.search("Hidden|Redsecret", cover)
    assert list(bookmarks_at(0, "out/event.pdf")) == ["Cover and contents", "Paper", "Card, both sides"]
    starts = bookmarks_at(1, "out/event.pdf")
    del starts["For the printer"]
    on_paper = ["Game master's handout", "Pack for Ann", "Pack for Blue", "Blank sheets"]
    assert list(starts) == [*on_paper, "Damage tracks", "Cards", "Tokens"]
    assert all(re.search(rf"\b{page}(–\d+)? {title}", cover) for title, page in starts.items())
    assert starts["Cards"] % 2 == starts["Tokens"] % 2 == 1 and f"–{len(pages)} Tokens" in cover
    assert "Redsecret" in pages[starts["Pack for Ann"] - 1]
    assert "Hidden" not in " ".join(pages[starts["Pack for Ann"] - 1 :])


def test_one_file_without_pango_says_what_to_do(no_pango, write, run):
    result = run("handout", write("league.yaml", LEAGUE), "--one-file", "-o", "out")
    assert result.exit_code == 1 and "leave out `--one-file`" in result.stderr
    assert not Path("out").exists()
