"""What becomes of an output folder, as people really use one."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import aidgen
from tests.output.folders import AIDS, BUILD, FLEET, everything, shown

pytestmark = pytest.mark.usefixtures("quick_packs")
PACKS = ["handout.pdf", "pack-ann.pdf", "pack-bob.pdf"]
HANDOUT = ("handout", "fleet.yaml", "-o", "out")
TRACKS = (*BUILD, "--only", "tracks")


@pytest.fixture
def saturday(write, ok):
    """A folder with a whole build and its packs."""
    write("fleet.yaml", FLEET)
    ok(*BUILD)
    ok(*HANDOUT)
    return shown()


def outdated(files, *names):
    return {f"outdated/{name}": files[name] for name in names or files}


def test_a_build_and_its_packs_and_odds_lie_together(saturday, ok):
    assert sorted(saturday) == sorted(AIDS + PACKS)
    said = (
        ok("odds", "fleet.yaml", "-o", "out") + ok(*BUILD, "--only", "cards") + ok("calibrate", "-o", "out")
    )
    assert shown().items() >= saturday.items() and len(shown()) == len(saturday) + 2
    assert "outdated" not in said and "Kept" not in said


@pytest.mark.parametrize("more", [("--paper", "letter"), ("--theme", "ink-saver"), ("--format", "svg")])
def test_other_print_options_outdate_nothing(saturday, ok, more):
    ok(*TRACKS, *more)
    assert set(shown()) >= set(saturday) and not Path("out/outdated").exists()


@pytest.mark.parametrize(
    "change",
    [
        "strip: null\nsheet: {sizes: [page]}",
        "stats: {defence: {name: Armour}}",
        "labels: {destroyed_multiple: Times over}",
        "tracks: {hull: {colour: blue}}\nwhy: Easier to see.",
    ],
)
def test_a_variant_of_looks_or_wording_outdates_nothing(saturday, ok, write, change):
    ok(*BUILD, "--only", "tokens", "--variant", write("v.yaml", f"variant: Looks\n{change}"))
    assert set(shown()) == set(saturday)


def test_comments_and_the_order_of_keys_outdate_nothing(saturday, ok, write):
    write("fleet.yaml", "# Mine\n" + FLEET.replace("defence: 4, thrust: 3", "thrust: 3,  defence: 4"))
    subprocess.run([sys.executable, "-m", "aidgen", *TRACKS], check=True, capture_output=True)
    assert shown() == saturday


@pytest.mark.parametrize(
    "change",
    [
        "options: {destroyed_multiple: 4}",
        "why: No ramming.",
        "rulings: {ram: {add: true, text: No ramming.}}",
    ],
)
def test_a_house_rule_outdates_all_that_is_not_rewritten(saturday, ok, write, change):
    ok(*TRACKS, "--format", "svg")
    ok("odds", "fleet.yaml", "-o", "out")
    before = shown()
    said = ok(*BUILD, "--variant", write("v.yaml", f"variant: Ours\n{change}"))
    old = outdated(before, "tracks-1.svg", "odds.pdf", *PACKS)
    assert shown().items() >= old.items() and sorted(shown()) == sorted([*AIDS, *old])
    assert f"Moved into {Path('out/outdated')}" in said and "handout.pdf" in said


def test_an_edit_of_ones_own_game_counts_only_if_it_changes_play(ok):
    ok("new", "--own-game", ".")
    ok(*BUILD)
    game = Path("game.yaml")
    game.write_text(game.read_text("utf-8") + "\ncredits: Me\n", "utf-8")
    assert "outdated" not in ok(*TRACKS)
    game.write_text(game.read_text("utf-8") + "\nrulings: {ram: {text: No ramming.}}\n", "utf-8")
    assert "outdated" in ok(*TRACKS)


def test_a_changed_ship_outdates_and_nothing_there_is_overwritten(saturday, ok, write):
    write("out/outdated/Cards.pdf", "mine")
    write("fleet.yaml", FLEET.replace("defence: 4", "defence: 5"))
    built = aidgen.build(aidgen.load("fleet.yaml"), "out", only="tracks")
    assert built.changes.outdated[Path("out/cards.pdf")] == Path("out/outdated/cards (2).pdf")
    assert len(built.changes.outdated) == 6 and [n for n in shown() if "/" not in n] == ["tracks.pdf"]
    ok(*BUILD)
    write("fleet.yaml", FLEET)
    ok(*TRACKS)
    assert shown()["outdated/Cards.pdf"] == b"mine"
    assert shown()["outdated/sheets.pdf"] == saturday["sheets.pdf"] != shown()["outdated/sheets (2).pdf"]


def test_a_scenario_edit_outdates_only_the_packs(saturday, ok, write):
    write("fleet.yaml", FLEET + "scenario: {briefing: Hold the line.}")
    ok(*TRACKS)
    assert shown() == {name: saturday[name] for name in AIDS} | outdated(saturday, *PACKS)
    ok(*HANDOUT)
    assert set(shown()) >= {*AIDS, *PACKS}


def test_a_new_map_outdates_the_packs(ok, write):
    write("fleet.yaml", FLEET + "scenario: {picture: map.png}")
    Image.new("RGB", (9, 9), "red").save("map.png")
    ok(*HANDOUT)
    Image.new("RGB", (9, 9), "blue").save("map.png")
    assert "handout.pdf" in ok(*TRACKS)


def test_a_dropped_seats_pack_is_removed_unless_it_was_marked(saturday, ok, write):
    write("out/pack-ann.pdf", "ticked")
    write("fleet.yaml", FLEET.replace("Ann", "Cy").replace("Bob", "Di"))
    changes = aidgen.write_pack(aidgen.load("fleet.yaml"), "out").changes
    assert changes.removed == [Path("out/pack-bob.pdf")] and "pack-bob.pdf" in changes.summary()[-1]
    assert not [name for name in shown() if "bob" in name] and shown()["pack-ann (kept).pdf"] == b"ticked"


@pytest.mark.parametrize("sunday", [FLEET, FLEET.replace("defence: 4", "defence: 1")])
def test_another_fleet_of_the_same_name_moves_all_of_the_first_aside(saturday, ok, write, sunday):
    ok("handout", write("sunday/fleet.yaml", sunday), "-o", "out")
    assert shown().items() >= outdated(saturday).items()
    assert [name for name in shown() if "/" not in name] == PACKS


def test_the_odds_of_the_rules_alone_are_not_another_fleet(saturday, ok):
    ok("odds", "delta-vector", "-o", "out")
    ok(*TRACKS)
    assert set(shown()) == {*saturday, "odds.pdf"}


@pytest.mark.parametrize("what", ["all", "output"])
def test_a_moved_or_copied_folder_is_still_the_same_fleets(saturday, ok, tmp_path, what):
    shutil.copytree("out", "elsewhere/out")
    fleet = shutil.copy("fleet.yaml", "elsewhere") if what == "all" else tmp_path / "fleet.yaml"
    ok("build", fleet, "-o", "elsewhere/out", "--only", "tracks")
    assert shown("elsewhere/out") == saturday


def test_a_ticked_pdf_is_set_aside_each_time(saturday, ok, write):
    for mark in ("one", "two"):
        write("out/tracks.pdf", mark)
        ok(*BUILD, "--only", "cards")
        assert shown()["tracks.pdf"] == mark.encode()
        said = ok(*TRACKS)
    assert "tracks (kept 2).pdf" in said
    assert shown() == saturday | {"tracks (kept).pdf": b"one", "tracks (kept 2).pdf": b"two"}


def test_surplus_pages_go_but_not_one_that_was_edited(ok, write):
    write("fleet.yaml", FLEET)
    ok(*BUILD, "--only", "sheets", "--format", "svg", "--copies", 3, "--sheet-size", "page")
    write("out/sheets-5.svg", "edited")
    assert "Removed" in ok(*BUILD, "--only", "sheets", "--format", "svg")
    assert list(shown()) == ["sheets-1.svg", "sheets-5 (kept).svg"]


def test_files_named_like_ours_are_left_alone(ok, write):
    write("fleet.yaml", FLEET.replace("name: A,", "name: A, image: sheets-7.png,"))
    Image.new("RGB", (9, 9)).save("sheets-7.png")
    for name in ("sheets.html", "sheets-2024.html", "cards-2025.png", "tts/deck-9-1x1-1-cards.png"):
        write(name, "<h1>{{ ship.name }}</h1>")
    before = everything(".")
    ok("build", "fleet.yaml", "--format", "png", "--dpi", 36, "-o", ".")
    aidgen.build(aidgen.load("fleet.yaml"), ".", only="cards", format="tts")
    shutil.copy("sheets.html", "mine.html")
    ok("build", "fleet.yaml", "--template", "mine.html", "--only", "sheets", "-o", ".")
    assert set(everything(".").values()) >= set(before.values())
    assert everything(".").items() >= {n: d for n, d in before.items() if n != "sheets.html"}.items()


def test_a_template_is_never_removed_by_its_own_build(run, write):
    """Without Pango the build would write `sheets.html` itself, and is refused."""
    template = write("sheets.html", "<h1>{{ ship.name }}</h1>")
    result = run(
        "build", write("fleet.yaml", FLEET), "--template", "sheets.html", "--only", "sheets", "-o", "."
    )
    assert Path("sheets.pdf").exists() or "[is-input]" in result.stderr
    assert template.read_text() == "<h1>{{ ship.name }}</h1>"


@pytest.mark.parametrize("spelling", ["fleet.json", "sub/../fleet.json", "link.json", "twin.json"])
def test_no_input_is_written_over_however_it_is_named(run, write, spelling):
    write(
        "fleet.json",
        json.dumps({"game": "delta-vector", "ships": [{"name": "A", "defence": 2, "thrust": 3}]}),
    )
    Path("sub").mkdir()
    Path("link.json").symlink_to("fleet.json")
    os.link("fleet.json", "twin.json")
    before = everything(".")
    result = run("schema", spelling, "-o", ".")
    assert result.exit_code == 1 and "[is-input]" in result.stderr and everything(".") == before


@pytest.mark.parametrize("force", [(), ("--force",)])
@pytest.mark.parametrize("target", ["fleet.yaml", "v.yaml", "."])
def test_convert_never_writes_over_an_input(run, write, target, force):
    write("fleet.yaml", FLEET + "variants: [v.yaml]")
    write("v.yaml", "variant: Ours")
    before = everything(".")
    result = run("convert", "fleet.yaml", "-o", target, *force)
    assert "[is-input]" in result.stderr and everything(".") == before


def test_convert_replaces_its_own_file_and_keeps_the_users(ok, write):
    write("fleet.yaml", FLEET)
    write("out/all.yaml", "mine")
    assert "all (kept).yaml" in ok("convert", "fleet.yaml", "-o", "out/all.yaml", "--force")
    write("fleet.yaml", FLEET.replace("name: A", "name: Z"))
    ok("convert", "fleet.yaml", "-o", "out/all.yaml", "--force")
    assert list(shown()) == ["all (kept).yaml", "all.yaml"] and shown()["all (kept).yaml"] == b"mine"


def test_a_page_that_became_a_picture_is_an_input(ok, run, write):
    write("fleet.yaml", FLEET)
    ok(*TRACKS, "--format", "png", "--dpi", 36)
    page = shown()["tracks-1.png"]
    write("fleet.yaml", FLEET.replace("name: A,", "name: A, image: out/tracks-1.png,"))
    ok(*BUILD, "--only", "sheets")
    assert "[is-input]" in run(*BUILD, "--format", "png", "--dpi", 36).stderr
    assert shown()["tracks-1.png"] == page


def test_starters_and_templates_are_never_outdated(ok, write):
    ok("new", "delta-vector")
    ok("handout", "--copy-templates", ".")
    before = shown(".")
    for fleet in ("fleet.yaml", write("other.yaml", FLEET)):
        ok("build", fleet, "--only", "tracks", "-o", ".")
    assert shown(".").items() >= before.items()


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (("odds", "delta-vector", "-o", "out"), "odds.pdf"),
        (("schema", "delta-vector", "-o", "out"), "fleet.json"),
        (("calibrate", "-o", "out"), "calibration.pdf"),
        (("calibrate", "--offset", "1,1"), "printer.yaml"),
        (HANDOUT, "handout.pdf"),
        (TRACKS, "tracks.pdf"),
        (("demo", "--only", "tracks", "-o", "."), "tracks.pdf"),
    ],
)
def test_every_command_sets_aside_a_file_that_it_did_not_make(ok, write, monkeypatch, words, name):
    folder = "delta-vector" if words[0] == "demo" else "out"
    monkeypatch.setenv("AIDGEN_CONFIG", folder)
    write("fleet.yaml", FLEET)
    write(f"{folder}/{name}", "mine")
    kept = name.replace(".", " (kept).")
    assert kept in ok(*words) and shown(folder)[kept] == b"mine"
    assert "Kept" not in ok(*words)


def test_a_folder_with_no_record_loses_nothing(ok, write):
    write("fleet.yaml", FLEET)
    ok(*BUILD, "--format", "pdf,svg", "--fillable")
    Path("out/.aidgen-record").unlink()
    writer = pypdf.PdfWriter(io.BytesIO(shown()["tokens.pdf"]), incremental=True)
    writer.add_metadata({"/Subject": "Saved by a viewer"})
    writer.write("out/tokens.pdf")
    before = shown()
    ok(*BUILD, "--format", "pdf,svg", "--paper", "a3")
    after = shown()
    assert set(after.values()) >= set(before.values())
    assert after.items() >= outdated(before, "cards.pdf", "sheets-1.svg").items()
    assert after["sheets (kept).pdf"] == before["sheets.pdf"] and "tokens (kept).pdf" in after


def test_with_no_record_the_same_files_again_leave_no_clutter(saturday, ok):
    Path("out/.aidgen-record").unlink()
    ok(*BUILD)
    assert shown() == saturday


def test_the_old_list_of_packs_is_still_read(ok, write):
    write("fleet.yaml", FLEET)
    ok(*TRACKS)
    Path("out/tracks.pdf").rename("out/pack-gone.pdf")
    write("out/pack-ticked.pdf", "ticked")
    write("out/pack-lunch.pdf", "mine")
    write("out/.aidgen-packs", "pack-gone.pdf\npack-ticked.pdf\n../fleet.yaml\n")
    ok(*TRACKS)
    assert "outdated/pack-gone.pdf" in shown() and ".aidgen-packs" not in everything()
    ok(*HANDOUT)
    left = {"outdated/pack-gone.pdf", "pack-ticked (kept).pdf", "pack-lunch.pdf", "tracks.pdf"}
    assert set(shown()) == {*PACKS, *left} and Path("fleet.yaml").exists()


def test_the_record_says_what_was_read_without_full_paths(saturday, tmp_path):
    text = Path("out/.aidgen-record").read_text()
    record = json.loads(text)
    assert record["version"] == 1 and record["sets"][0]["made_from"]["inputs"] == ["../fleet.yaml"]
    assert tmp_path.name not in text
