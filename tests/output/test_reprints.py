"""`build --ship` and `build --changed`: the right pieces, just as the whole build has them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import aidgen
from aidgen.api.printed_pieces import PieceFingerprints
from aidgen.api.rendering import Rendering
from aidgen.files import builtin
from tests.reading_back import text_in

FLEET = """\
game: delta-vector
title: Winter league
ships:
  - {name: Resolute, side: League, defence: 6, thrust: 2, weapons: [beam 3], gm_notes: Mutinous}
  - {name: Dart, side: League, defence: 2, thrust: 5}
  - {name: Black Sun, side: Corsairs, defence: 7, thrust: 1}
  - {name: Gull, side: Corsairs, squadron: Outriders, defence: 2, thrust: 5, count: 2}
  - {name: Tern, side: Corsairs, squadron: Outriders, defence: 2, thrust: 4}
"""
HURT = FLEET.replace("thrust: 5}", "thrust: 5, damage: {hull: light}}")
DARTS = [("sheets", "L2 Dart", "changed"), ("tracks", "L2 Dart", "changed")]
OUT = Path("output/fleet")


def fleet_of(text, **files):
    workspace = aidgen.MemoryWorkspace({"fleet.yaml": text, **files})
    return aidgen.load("fleet.yaml", workspace=workspace)


def changed(before, after, **options):
    return Rendering(fleet_of(after), options, changed=fleet_of(before)).draw_all().reprint.pieces


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.pdf")}


def pieces_of(rendering):
    return [piece for made in rendering.documents for piece in made.pieces]


@pytest.fixture
def built(write, run):
    write("fleet.yaml", FLEET)
    assert run("build", "fleet.yaml").exit_code == 0
    return contents(OUT)


@pytest.mark.parametrize("game", builtin.games())
def test_a_ships_pieces_are_those_of_the_whole_build(game):
    fleet = aidgen.load(builtin.games()[game] / "example.yaml")
    whole, fingerprints = pieces_of(Rendering(fleet, {"standees": True}).draw_all()), PieceFingerprints()
    for ship in (fleet.ships[0], fleet.ships[-1]):
        own = pieces_of(Rendering(fleet, {"standees": True}, ships=ship.tag).draw_all())
        expected = [piece for piece in whole if ship in piece.ships]
        assert len(own) >= 3
        assert sorted(map(fingerprints.of, own)) == sorted(map(fingerprints.of, expected))


def test_a_reprint_moves_nothing_though_the_ships_have_changed(built, write, run):
    write("fleet.yaml", HURT)
    result = run("build", "fleet.yaml", "--ship", "black sun", "--ship", "l2")
    now = contents(OUT)
    assert {name: now.pop(name) for name in built} == built
    assert sorted(now) == [str(Path("reprint", f"{aid}.pdf")) for aid in ("sheets", "tokens", "tracks")]
    words = text_in((OUT / "reprint/sheets.pdf").read_bytes())
    assert ["Black Sun" in words, "Dart" in words, "Resolute" in words] == [True, True, False]
    assert "Only the pieces of L2 Dart; C1 Black Sun:" in result.stdout


@pytest.mark.parametrize(("name", "strips"), [("Tern", 1), ("Gull", 2), ("outriders", 3)])
def test_a_ship_of_a_squadron_gets_the_shared_sheet(name, strips):
    sheets, tracks = Rendering(fleet_of(FLEET), {"only": "sheets,tracks"}, ships=name).draw_all().documents
    assert ([len(piece.ships) for piece in sheets.pieces], len(tracks.pieces)) == ([3], strips)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (FLEET.replace("Dart", "Dirt"), {}, "unknown ship"),
        (FLEET.replace("Dart,", "Dart, status: lost,"), {}, "status: lost"),
        (FLEET.replace("Tern", "Dart"), {}, "2 ships are called"),
        (FLEET, {"only": "cards"}, "no cards belong to L2 Dart"),
    ],
)
def test_a_ship_that_cannot_be_reprinted(text, options, words):
    with pytest.raises(aidgen.InputError, match=words):
        aidgen.render(fleet_of(text), ships="Dart", **options)


def test_blank_sheets_come_with_a_ship_only_if_asked_for_now():
    fleet = fleet_of(FLEET + "print: {blank: 2, only: sheets}")
    counts = [
        len(pieces_of(Rendering(fleet, options, ships="Dart").draw_all())) for options in ({}, {"blank": 1})
    ]
    assert counts == [1, 2]


def test_only_the_pieces_that_show_a_change():
    assert changed(FLEET, HURT) == DARTS
    assert changed(FLEET, FLEET.replace("Mutinous", "Loyal")) == []
    assert changed(FLEET, FLEET.replace("Dart,", "Dart, tag: L2,")) == []
    assert changed(FLEET, FLEET.replace("Dart,", "Dart, notes: Late,")) == DARTS[:1]


def test_one_ship_of_a_squadron_changes_its_sheet():
    after = FLEET.replace("thrust: 4}", "thrust: 4, damage: {hull: light}}")
    found = [(aid, name.split(":")[0]) for aid, name, _ in changed(FLEET, after)]
    assert found == [("sheets", "Outriders"), ("tracks", "C4 Tern")]


@pytest.mark.parametrize("title", ["Spring league", "A title that takes several lines of the footer " * 4])
def test_a_new_title_is_no_reason_to_print(title):
    assert changed(FLEET, FLEET.replace("Winter league", title)) == []
    assert changed(FLEET, HURT.replace("Winter league", title)) == DARTS


def test_a_house_rule_that_only_the_footers_show():
    rule = "{variant: Truce, why: Nobody fires on turn 1.}"
    after = fleet_of(HURT + "variants: [truce.yaml]", **{"truce.yaml": rule})
    reprint = Rendering(after, {}, changed=fleet_of(FLEET)).draw_all().reprint
    assert reprint.pieces == DARTS + [("cards", "House rules in force", "new")] * 2
    assert "The rules have changed since that build." in reprint.summary()


def test_a_house_rule_reprints_what_it_changes():
    found = changed(FLEET, FLEET + "variants: [tough-hulls]")
    assert [aid for aid, _, _ in found].count("sheets") == 4
    assert "tokens" not in [aid for aid, _, _ in found]


def test_a_new_ship_brings_only_the_further_markers_that_it_needs():
    after = FLEET + "  - {name: Skua, side: Corsairs, defence: 3, thrust: 3}\n"
    counts = [
        len(pieces_of(Rendering(fleet_of(text), {"only": "tokens"}).draw_all())) for text in (FLEET, after)
    ]
    reasons = [reason for _, _, reason in changed(FLEET, after, only="tokens")]
    assert (len(reasons), set(reasons)) == (counts[1] - counts[0], {"new", "more"})
    assert changed(after, FLEET) == []


def test_a_second_set_is_all_further_copies():
    fleet = fleet_of(FLEET)
    reprint = Rendering(fleet, {"copies": 2}, changed=aidgen.printed_pieces(fleet)).draw_all().reprint
    assert [each.reason for each in reprint.pieces] == ["more"] * len(
        pieces_of(Rendering(fleet, {}).draw_all())
    )
    assert "another --copies" in reprint.summary()[-1]


def test_a_new_picture_under_the_same_name():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'
    text = FLEET.replace("Dart,", "Dart, image: d.svg,")
    before, after = (fleet_of(text, **{"d.svg": svg.format(radius)}) for radius in (4, 8))
    assert DARTS[0] in Rendering(after, {}, changed=before).draw_all().reprint.pieces
    assert aidgen.render(before, changed=before) == {}


def test_render_names_the_files_as_build_does():
    files = aidgen.render(fleet_of(HURT), changed=aidgen.printed_pieces(fleet_of(FLEET)))
    assert list(files) == ["reprint/sheets.pdf", "reprint/tracks.pdf"]
    assert aidgen.render(fleet_of(HURT), changed=fleet_of(FLEET), ships="Resolute") == {}


def test_changed_says_what_it_printed_and_always_goes_by_the_whole_build(built, write, run):
    write("fleet.yaml", HURT)
    for _ in range(2):
        said = run("build", "fleet.yaml", "--changed").stdout
        assert "differ from the last build of fleet.yaml" in said and "Changed sheets: L2 Dart\n" in said
    write("fleet.yaml", FLEET)
    assert "nothing to print" in run("build", "fleet.yaml", "--changed").stdout
    assert contents(OUT) == built


def test_fingerprints_are_the_same_in_another_process(built):
    command = [sys.executable, "-m", "aidgen", "build", "fleet.yaml", "--changed"]
    result = subprocess.run(
        command, capture_output=True, check=True, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert b"nothing to print" in result.stdout


def test_the_record_holds_no_words_of_the_pieces(built):
    record = (OUT / ".aidgen-record").read_text()
    assert [word for word in ("Resolute", "Mutinous", "Corsairs") if word in record] == []


def test_with_no_earlier_build_every_piece_is_printed(write, run):
    result = run("build", write("fleet.yaml", FLEET), "--changed")
    assert "Found no earlier build" in result.stdout
    assert sorted(contents(OUT)) == sorted(
        str(Path("reprint", name)) for name in aidgen.render(fleet_of(FLEET))
    )


def test_another_fleets_build_is_not_compared_with_unless_named(built, write, run):
    write("other.yaml", HURT)
    assert "Found no earlier build" in run("build", "other.yaml", "--changed", "-o", OUT).stdout
    assert "Changed sheets: L2 Dart\n" in run("build", "other.yaml", "--since", OUT).stdout
    assert "no record of a build here" in run("build", "other.yaml", "--since", "nowhere").stderr


def test_a_build_of_one_aid_leaves_the_record_of_the_others(built, write):
    hurt = aidgen.load(write("fleet.yaml", HURT))
    aidgen.build(hurt, only="tracks")
    assert aidgen.build(hurt, changed=True).reprint.pieces == DARTS[:1]


@pytest.mark.parametrize("folder", [None, "club"])
def test_a_campaign_that_only_ever_prints_what_changed(write, folder):
    aidgen.build(aidgen.load(write("one.yaml", FLEET)), folder)
    second = aidgen.load(write("two.yaml", HURT + "follows: one.yaml"))
    assert aidgen.build(second, folder, changed=True).reprint.pieces == DARTS
    third = aidgen.load(write("three.yaml", HURT.replace("thrust: 1", "thrust: 2") + "follows: two.yaml"))
    pieces = aidgen.build(third, folder, changed=True).reprint.pieces
    assert pieces and all("Black Sun" in each.name for each in pieces)


def test_a_ticked_reprint_is_kept_and_a_stale_one_is_outdated(built, write, run):
    run("build", "fleet.yaml", "--ship", "Dart")
    (OUT / "reprint/sheets.pdf").write_bytes(b"ticked")
    run("build", "fleet.yaml", "--ship", "Resolute")
    assert (OUT / "reprint/sheets (kept).pdf").read_bytes() == b"ticked"
    run("build", write("fleet.yaml", HURT))
    assert not (OUT / "reprint/sheets.pdf").exists()
    assert "Resolute" in text_in((OUT / "outdated/reprint/sheets.pdf").read_bytes())


def test_a_template_reprints_only_the_sheets_that_differ(write):
    write(
        "own.html", "<h1>{{ title }}</h1><p>{{ ship.name }}</p>{{ ship.block('hull', 90) }}{{ footer(90) }}"
    )
    printing = "print: {template: own.html, only: sheets}\n"
    aidgen.build(aidgen.load(write("fleet.yaml", FLEET + printing)))
    assert aidgen.build(aidgen.load("fleet.yaml"), changed=True).files == []
    hurt = aidgen.load(write("fleet.yaml", HURT.replace("Winter", "Spring") + printing))
    reprinted = aidgen.build(hurt, changed=True)
    assert (reprinted.reprint.pieces, len(reprinted.files)) == (DARTS[:1], 1)
    assert [each.name for each in aidgen.build(hurt, ships="Tern").reprint.pieces] == ["C4 Tern"]


def test_boxes_that_can_be_ticked_are_no_change_to_a_piece():
    earlier = aidgen.printed_pieces(fleet_of(HURT))
    assert aidgen.render(fleet_of(HURT), changed=earlier, fillable=True) == {}


def test_a_deck_is_written_whole_if_any_card_has_changed():
    tough, options = fleet_of(FLEET + "variants: [tough-hulls]"), {"format": "tts", "only": "cards"}
    reprinted = aidgen.render(tough, changed=fleet_of(FLEET), **options)
    assert reprinted == {f"reprint/{name}": data for name, data in aidgen.render(tough, **options).items()}
    assert aidgen.render(fleet_of(HURT), changed=fleet_of(FLEET), **options) == {}
