"""A template that gives a damage track no boxes is warned of, as a sheet in YAML is."""

import re

import pytest
from PIL import Image

import aidgen
from aidgen.authoring.starters import example_games
from aidgen.files import builtin
from tests.handout import pdfs

FLEETS = [folder / "example.yaml" for folder in builtin.games().values()]
FLEETS += [folder / "fleet.yaml" for folder in example_games().values()]
SUPPLIED = builtin.TEMPLATES / "html" / "my-sheet.html.j2"


def left_out(output):
    return re.findall(r"no boxes for th.*: (.*) \[track-not-on-sheet\]", output)


@pytest.mark.parametrize(
    "source, tracks",
    [
        ("{{ ship.name }}", ["hull, systems, mobility"]),
        ("{{ ship.block('criticals', 90) }}", ["hull"]),
        ("{{ ship.block('hull', 90) }}{{ ship.block('criticals', 90) }}", []),
        ("{{ ship.block('strip.tracks', 90) }}", []),
        ("{{ ship.block('criticals', 90) }}{{ ship.tracks.hull.name }}", ["hull"]),
        ("{{ ship.block('criticals', 90) }}{{ 'O' * ship.tracks.hull.boxes }}", []),
        ("{% for t in ship.tracks %}{% for level in t.levels %}O{% endfor %}{% endfor %}", []),
        ("{% for ship in ships %}{{ ship.block('hull', 90) }}{% endfor %}", ["systems, mobility"]),
    ],
)
def test_one_warning_names_the_tracks_with_no_boxes(no_pango, sheet, source, tracks):
    result = sheet(source)
    assert (result.exit_code, left_out(result.stderr)) == (0, tracks)


def test_the_warning_names_the_template_beside_a_pdf(pango, sheet):
    assert "sheet.html.j2: warning: the sheet has no boxes" in sheet("{{ ship.name }}").stderr


@pytest.mark.parametrize("file", FLEETS, ids=lambda file: file.parent.name)
def test_following_the_hint_ends_the_warning(no_pango, write, run, file):
    def built(source):
        result = run("build", file, "--only", "sheets", "--template", write("t.j2", source))
        assert result.exit_code == 0, result.stderr
        return result.stderr

    hint = re.search("hint: add `(.*?)`", built("{{ ship.name }}"))[1]
    assert left_out(built(hint)) == []


def test_a_track_that_no_ship_has_needs_no_boxes(no_pango, write, run):
    def missing(more):
        fleet = write("f.yaml", f"game: full-thrust\nships: [{{name: Ash, mass: 20, hull: 6{more}}}]")
        result = run("build", fleet, "--only", "sheets", "--template", write("t.j2", "{{ ship.name }}"))
        return set(left_out(result.stderr)[0].split(", "))

    assert missing(", armour: 2, ftl: true") - missing("") == {"armour", "ftl"}


@pytest.mark.parametrize("options", [[], ["--one-file"]])
def test_the_packs_warn_once_for_all_seats(pango, write, run, options):
    ships = "[{name: Ash, side: A, defence: 1, thrust: 1}, {name: Elm, side: B, defence: 1, thrust: 1}]"
    fleet = write("f.yaml", f"game: delta-vector\nships: {ships}")
    result = run("handout", fleet, "--template", write("t.j2", "{{ ship.block('hull', 90) }}"), *options)
    assert left_out(result.stderr) == ["systems, mobility"]


def test_the_supplied_sheet_has_every_stat_and_the_logo(pango, write):
    Image.new("RGB", (60, 40), "navy").save("club.png")
    ship = "{name: Ash, defence: 4, thrust: 3, size: large, cq_range: 9}"
    fleet = aidgen.load(write("f.yaml", f"game: delta-vector\nships: [{ship}]"))
    theme = write("club.yaml", "name: Club\nlogo: club.png")
    built = aidgen.build(fleet, "out", only="sheets", template=SUPPLIED, theme=theme)
    (sheets,) = built.files
    assert all(words in pdfs.text(sheets) for words in ("Large", "Size", '9"', "CQ range"))
    assert b"/Image" in sheets.read_bytes() and built.notes == []


@pytest.mark.parametrize("theme", builtin.themes())
def test_the_supplied_sheet_keeps_a_long_name_on_one_page(pango, write, theme):
    ship = "{name: The Unreasonable Expectation of Rain, defence: 8, thrust: 3, size: large, cq_range: 12}"
    fleet = aidgen.load(write("f.yaml", f"game: delta-vector\nships: [{ship}]"))
    (sheets,) = aidgen.build(fleet, "out", only="sheets", template=SUPPLIED, theme=theme).files
    assert len(pdfs.pages(sheets)) == 1
