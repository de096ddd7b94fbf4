"""Reading PDFs back as players tick them and as viewers save them."""

import io
import shutil
import subprocess

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject

import aidgen
from aidgen.fleet.ticks_from_pdfs import read_ticks
from aidgen.problems import InputError
from tests.fleet.ticking import (
    HERON,
    RESOLUTE,
    damage_read,
    fleet_of,
    printed,
    reticked,
    saved,
    ticked,
    widgets,
)

DART = {"name": "Dart", "side": "League", "defence": 2, "thrust": 5}
HEAVY = {"Resolute": {"hull": "heavy"}}


@pytest.fixture(scope="module")
def fleet():
    return fleet_of(RESOLUTE)


@pytest.fixture(scope="module")
def sheet(fleet):
    return printed(fleet)


@pytest.fixture(scope="module")
def heron():
    fleet = fleet_of(HERON | {"damage": {"hull": 3, "speed": 2}}, game="battlestations")
    return fleet, printed(fleet)


def refused(fleet, *pdfs):
    with pytest.raises(InputError) as caught:
        damage_read(fleet, *pdfs)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(
    ("labels", "damage"),
    [
        (["Hull: crippled"], {"hull": "crippled"}),
        (["Hull: light", "Hull: heavy"], {"hull": "heavy"}),
        (["Hull: light", "Hull: crippled"], {"hull": "crippled"}),
        (["Hull: heavy", "Hull: patched"], {"hull": {"worst": "heavy", "patched": True}}),
        (["Hull: destroyed", "Hull: patched"], {"hull": "destroyed"}),
        (["Missiles (2 of 2), spent, box 4"], {"weapons": {"2": {"spent": 1}}}),
        (["Fighters, spent, box 1", "Fighters, spent, box 6"], {"stores": {"Fighters": {"spent": 2}}}),
    ],
)
def test_ticks_mean_what_a_player_means(fleet, sheet, labels, damage):
    assert damage_read(fleet, ticked(sheet, *labels)) == {"Resolute": damage}


@pytest.mark.parametrize(
    ("labels", "clear", "changes"),
    [
        (["Hull, box 9"], [], {"hull": 9}),
        ([], ["Hull, box 3"], {"hull": 2}),
        (["Speed: 4"], [], {"speed": 4}),
        (["Speed: 1"], ["Speed: 2"], {"speed": 1}),
        (["Speed: 3", "Speed: 4"], [], {"speed": 4}),
        (["Speed: 0"], [], {"speed": None}),
        (["Cannon at 7,5: slagged"], [], {"layout": {"7,5": "slagged"}}),
    ],
)
def test_a_damaged_ship_takes_more_and_is_mended(heron, labels, clear, changes):
    damage = {key: each for key, each in ({"hull": 3, "speed": 2} | changes).items() if each}
    assert damage_read(heron[0], ticked(heron[1], *labels, clear=clear)) == {"Heron": damage}


@pytest.mark.parametrize(
    ("labels", "clear", "said"),
    [
        (["Hull, box 5", "Hull, box 8"], [], "Hull is ticked as far as box 8, but not at 4, 6, 7"),
        ([], ["Hull, box 2"], "Hull has box 2 cleared, but box 3 still ticked"),
        (["Speed: 0", "Speed: 4"], [], "Speed has 0, 2, 4 ticked, and can stand at only one number"),
    ],
)
def test_ticks_that_are_no_state_are_refused(heron, labels, clear, said):
    problem = refused(heron[0], ticked(heron[1], *labels, clear=clear))
    assert (problem.code, problem.ship, problem.message) == ("impossible-ticks", "Heron", said)
    assert str(problem.place) == "1.pdf (page 1)"


@pytest.mark.parametrize("name", ["Ann's (old) \\ ship)", "Zoë — Œuvre"])
def test_a_name_stays_text(name):
    fleet = fleet_of(DART | {"name": name})
    played = ticked(printed(fleet), f"L1 {name} — Hull: heavy")
    assert damage_read(fleet, played) == {name: {"hull": "heavy"}}


def test_a_patch_needs_damage(fleet, sheet):
    assert "Mobility has more circles marked" in refused(fleet, ticked(sheet, "Mobility: patched")).message


def test_a_sheet_and_a_strip_are_read_together(fleet, sheet):
    strip, played = printed(fleet, "tracks"), ticked(sheet, "Hull: heavy")
    assert damage_read(fleet, played, strip) == HEAVY
    assert damage_read(fleet, played, ticked(strip, "Hull: light", "Hull: heavy")) == HEAVY
    both = damage_read(fleet, played, ticked(strip, "Mobility: slowed"))
    assert both == {"Resolute": {"hull": "heavy", "mobility": "slowed"}}
    problem = refused(fleet, played, ticked(strip, "Hull: light"))
    assert (problem.code, problem.ship) == ("ticks-disagree", "Resolute")
    assert problem.message == "Hull is ticked as light here, but as heavy in 1.pdf (page 1)"


def test_copies_in_one_file_are_ticked_apart(fleet):
    pdf = printed(fleet, copies=2)
    second = reticked(pdf, lambda each: each["/T"].endswith(":2") and each["/TU"].endswith("Hull: heavy"))
    assert damage_read(fleet, second) == HEAVY
    first = reticked(
        second, lambda each: (each["/T"].endswith(":1") and "Hull: light" in each["/TU"]) or None
    )
    assert refused(fleet, first).code == "ticks-disagree"


def test_files_that_were_joined_into_one_may_still_disagree(fleet, sheet):
    joined = PdfWriter()
    for level in ("light", "heavy"):
        joined.append(io.BytesIO(ticked(sheet, f"Hull: {level}")))
    assert refused(fleet, saved(joined)).message.endswith("as light in 1.pdf (page 1)")


def test_each_copy_of_a_count_on_a_squadron_sheet_has_its_own_boxes():
    fleet = fleet_of(DART | {"count": 3, "squadron": "Outriders"})
    played = ticked(printed(fleet), "Dart 2 — Hull: heavy", "Dart 3 — Mobility: slowed")
    assert damage_read(fleet, played) == {"Dart 2": {"hull": "heavy"}, "Dart 3": {"mobility": "slowed"}}


def test_a_reprint_is_read_beside_the_sheets_that_it_replaces():
    old = ticked(printed(fleet_of(DART, RESOLUTE)), "Dart — Hull: light")
    fleet = fleet_of(DART, RESOLUTE | {"damage": "mobility 1", "stores": []})
    new = ticked(printed(fleet, ships="Resolute"), "Hull: heavy")
    assert damage_read(fleet, old, new) == {
        "Dart": {"hull": "light"},
        "Resolute": {"hull": "heavy", "mobility": "slowed"},
    }


def test_a_ship_is_found_though_its_tag_has_moved(fleet):
    both = printed(fleet_of(DART, RESOLUTE))
    assert damage_read(fleet, ticked(both, "L2 Resolute — Hull: heavy")) == HEAVY
    problem = refused(fleet, ticked(both, "Dart — Hull: heavy"))
    assert problem.message == "L1 Dart has ticks here, but is not in this fleet"


def test_a_pdf_of_other_ships_or_rules_is_refused(sheet, heron):
    played = ticked(sheet, "Hull: heavy", "Fighters, spent, box 1")
    assert "another fleet: its L1 Resolute is not in this one" in refused(fleet_of(DART), played).message
    other_rules = fleet_of(HERON, game="battlestations", variants=["expanded-damage"])
    assert refused(other_rules, heron[1]).code == "other-rules"
    refitted = refused(fleet_of(RESOLUTE | {"stores": [{"name": "Marines", "count": 8}]}), played)
    assert "Fighters, spent, box 1 is ticked here, but the ship's design has changed" in refitted.message
    later = refused(fleet_of(RESOLUTE | {"damage": "light"}), played)
    assert "Hull is ticked here, but was printed with other damage" in later.message
    typed_too = damage_read(fleet_of(RESOLUTE | {"damage": "heavy"}), played)
    assert typed_too == {"Resolute": {"hull": "heavy", "stores": {"Fighters": {"spent": 1}}}}


def test_a_file_with_nothing_to_read_says_so(fleet, sheet):
    assert [each.code for each in read_ticks(fleet, {"a.pdf": sheet}).warnings] == ["no-ticks"]
    on_a_blank = reticked(printed(fleet, blank=1), lambda each: "/TU" not in each or None)
    read = read_ticks(fleet, {"a.pdf": on_a_blank})
    assert (read.states, [each.code for each in read.warnings]) == ({}, ["ticks-left-out"])


def test_files_that_cannot_be_read_are_refused(fleet, sheet, caplog):
    flattened, locked = (PdfWriter(clone_from=io.BytesIO(sheet)) for _ in range(2))
    flattened.remove_annotations("/Widget")
    locked.encrypt("secret", algorithm="RC4-128")
    for pdf, said in (
        (aidgen.render(fleet, only="sheets")["sheets.pdf"], "without --fillable"),
        (saved(flattened), "flattened"),
        (saved(locked), "encrypted"),
        (sheet[: len(sheet) // 2], "damaged"),
        (b"", "not a PDF"),
        (b"ships: []", "not a PDF"),
    ):
        assert said in refused(fleet, pdf).message
    assert not caplog.records


@pytest.mark.parametrize(
    "how", [{"incremental": True}, {"keys": ["/V"]}, {"keys": ["/AS"]}, {"on": "/On"}, {"on": "/1"}], ids=str
)
def test_a_tick_and_a_clearing_are_read_however_they_are_saved(how):
    fleet = fleet_of(RESOLUTE | {"damage": "slowed"})
    played = ticked(printed(fleet), "Hull: heavy", clear=["Mobility: slowed"], **how)
    assert damage_read(fleet, played) == HEAVY


def test_a_field_may_be_the_parent_of_its_box(fleet, sheet):
    writer = PdfWriter(clone_from=io.BytesIO(ticked(sheet, "Hull: heavy", keys=["/V"])))
    for widget in widgets(writer):
        parent = DictionaryObject({NameObject(key): widget.pop(key) for key in ("/T", "/TU", "/FT", "/V")})
        parent[NameObject("/Kids")] = ArrayObject([widget.indirect_reference])
        widget[NameObject("/Parent")] = writer._add_object(parent)
    assert damage_read(fleet, saved(writer)) == HEAVY


def clicked_in_pdfium(pdf, *labels):
    """As Chrome does it: a click on each box, and then an incremental save."""
    document = pdfium.PdfDocument(pdf)
    document.init_forms()
    page, output = document[0], io.BytesIO()
    for widget in widgets(PdfReader(io.BytesIO(pdf))):
        if widget["/TU"].endswith(labels):
            left, bottom, right, top = widget["/Rect"]
            at = (document.formenv, page, 0, (left + right) / 2, (bottom + top) / 2)
            for event in (
                pdfium.raw.FORM_OnMouseMove,
                pdfium.raw.FORM_OnLButtonDown,
                pdfium.raw.FORM_OnLButtonUp,
            ):
                event(*at)
    pdfium.raw.FORM_ForceToKillFocus(document.formenv)
    document.save(output, flags=pdfium.raw.FPDF_INCREMENTAL)
    return output.getvalue()


def test_clicks_in_pdfium_are_read_back():
    fleet = fleet_of(RESOLUTE | {"damage": "slowed"})
    assert damage_read(fleet, clicked_in_pdfium(printed(fleet), "Hull: heavy", "Mobility: slowed")) == HEAVY


@pytest.mark.skipif(not shutil.which("qpdf"), reason="needs qpdf")
def test_a_file_that_qpdf_has_rewritten(fleet, sheet, tmp_path):
    (tmp_path / "in.pdf").write_bytes(ticked(sheet, "Hull: heavy"))

    def rewritten(*options):
        command = ["qpdf", *options, tmp_path / "in.pdf", "-"]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert damage_read(fleet, rewritten("--linearize", "--object-streams=generate")) == HEAVY
    (tmp_path / "fresh.pdf").write_bytes(sheet)
    assert damage_read(fleet, rewritten("--pages", tmp_path / "fresh.pdf", ".", "--")) == HEAVY
    assert refused(fleet, rewritten("--flatten-annotations=all")).code == "no-tick-boxes"


def picture(pdf, with_forms):
    document = pdfium.PdfDocument(pdf)
    if with_forms:
        document.init_forms()
        pdfium.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
    return document[0].render(scale=2).to_pil().convert("L")


def differing(one, other):
    return sum(ImageChops.difference(one, other).histogram()[128:])


def test_marks_print_without_forms_and_vanish_when_cleared(sheet):
    fleet = fleet_of(RESOLUTE | {"damage": "heavy patched; stores 1 spent 5"})
    damaged, plain = printed(fleet), aidgen.render(fleet, only="sheets")["sheets.pdf"]
    assert not differing(picture(damaged, with_forms=False), picture(plain, with_forms=False))
    whole = picture(sheet, with_forms=True)
    marks = differing(picture(damaged, with_forms=True), whole)
    assert differing(picture(reticked(damaged, lambda _: False), with_forms=True), whole) < marks / 10


def test_a_seat_pack_keeps_its_boxes(write, tmp_path):
    file = write(
        "fleet.yaml", "game: delta-vector\nships: [{name: Dart, player: Ann, defence: 2, thrust: 5}]"
    )
    fleet = aidgen.load(file)
    aidgen.write_pack(fleet, tmp_path / "packs", fillable=True)
    (pack,) = (tmp_path / "packs").rglob("pack-ann*.pdf")
    played = ticked(pack.read_bytes(), "Hull: heavy")
    assert damage_read(fleet, played) == {"Dart": {"hull": "heavy"}}
    assert len(PdfReader(pack).get_fields()) == len(widgets(PdfReader(pack)))
