"""Which files still agree: after an upgrade, a comparison of odds, or a new title."""

from pathlib import Path

import pytest

from tests.output.folders import AIDS, BUILD, FLEET, shown

pytestmark = pytest.mark.usefixtures("quick_packs")
ODDS = ("odds", "fleet.yaml", "-o", "out")
TOUGH = ("--variant", "tough-hulls")
OURS = "variant: Ours\noptions: {destroyed_multiple: %s}"


@pytest.fixture(autouse=True)
def fleet(write):
    write("fleet.yaml", FLEET)


def current():
    return sorted(name for name in shown() if not name.startswith("outdated/"))


@pytest.mark.parametrize("first", [(), ("calibrate", "-o", "out"), (*ODDS, *TOUGH)])
def test_unrecorded_files_of_every_format_are_outdated(ok, write, first):
    ok(*BUILD, "--format", "pdf,svg,cut,png,tts,shop", "--dpi", "72")
    Path("out/.aidgen-record").unlink()
    Path("out/pack-ann.pdf").write_bytes(shown()["sheets.pdf"])
    write("out/.aidgen-packs", "pack-ann.pdf\n")
    before = shown()
    mine = {"last week.pdf": before["cards.pdf"], "cards-9.png": b"mine", "pack-lunch.pdf": b"mine"}
    for name, content in mine.items():
        Path("out", name).write_bytes(content)
    if first:
        ok(*first)
        assert shown().items() >= before.items()
    ok(*BUILD, *TOUGH)
    assert set(current()) - {"calibration.pdf", "odds.pdf"} == {*AIDS, *mine}
    assert set(shown().values()) >= set(before.values())


def test_an_unrecorded_file_that_may_be_ticked_is_kept_beside(ok):
    ok(*BUILD, "--only", "sheets", "--fillable")
    Path("out/.aidgen-record").unlink()
    ok(*BUILD, "--only", "cards", *TOUGH)
    assert current() == ["cards.pdf", "sheets (kept).pdf"]


@pytest.mark.parametrize("built_with", [(), TOUGH, ("--variant", "ours.yaml")])
def test_a_variant_that_is_only_compared_outdates_nothing(ok, write, built_with):
    write("ours.yaml", OURS % 5)
    ok(*BUILD, *built_with)
    ok(*ODDS, *TOUGH)
    ok(*BUILD, "--only", "tracks", *built_with)
    assert sorted(shown()) == sorted([*AIDS, "odds.pdf"])


@pytest.mark.parametrize(
    ("name", "text"), [("ours.yaml", OURS % 6), ("fleet.yaml", FLEET.replace("defence: 4", "defence: 5"))]
)
def test_a_comparison_outdates_what_it_contradicts(ok, write, name, text):
    ours = ("--variant", write("ours.yaml", OURS % 5))
    ok(*BUILD, *ours)
    write(name, text)
    ok(*ODDS, *ours)
    assert current() == ["odds.pdf"]


@pytest.mark.parametrize(
    ("line", "old", "new"),
    [
        ("title: %s", "Saturday", "Sunday"),
        ("limit: %s", 50, 60),
        ("sides: {Red: {colour: %s}}", "red", "green"),
    ],
)
def test_what_the_pieces_say_of_the_fleet_outdates_the_packs(ok, write, line, old, new):
    write("fleet.yaml", f"{line % old}\n{FLEET}")
    ok("handout", "fleet.yaml", "-o", "out")
    write("fleet.yaml", f"{line % new}\n{FLEET}")
    ok(*BUILD)
    assert current() == AIDS
