"""One kind of track, wherever its boxes are drawn."""

import pdfplumber
import pytest

import aidgen
from aidgen.problems import InputError
from tests.aids.sheet_reading import area_of, faces, load, sheet, with_blocks
from tests.pieces import THEMES

MARKS = "marks: {m: {boxes: 4, colour: red, text: Abandon ship}}"
LOOK = f"figures: '{{{{ box * 11 }}}}', shape: round, across: 3, {MARKS}"
HULLS = {
    "plain": f"tracks: {{hull: {{boxes: 6, {LOOK}}}}}",
    "levels": f"tracks: {{hull: {{levels: {{hurt: {{boxes: 6}}}}, {LOOK}}}}}",
}
WAYS = [
    *(f"{{type: track, track: hull, style: {s}}}" for s in ("levels", "lines", "groups", "rows", "compact")),
    "{type: table, rows: n in range(1), columns: {c: {track: hull}}}",
    *(f"{{type: tiles, style: {s}, tiles: {{t: {{track: hull}}}}}}" for s in ("stats", "parts", "items")),
]
PICKED = "{name: A, damage: {hull: {boxes: [2, 6]}}}"
ARMOUR = """
data: {spots: {head: {pips: 2}, left_arm: {pips: 4}}}
tracks:
  armour: {each: spot in spots, key: spot, name: "{{ spot }}", boxes: spot.pips}
  plate: {each: "face in ['front', 'rear'] for n in range(1, 11)", key: "[face, n]",
          boxes: 8 if face == 'front' else 1}
"""
HURT = "{name: A, damage: {armour: {left_arm: 3}, plate: {front: {3: 2, 10: {boxes: [8]}}}}}"


@pytest.mark.parametrize("block", WAYS)
@pytest.mark.parametrize("kind", HULLS)
@pytest.mark.parametrize("theme", THEMES)
def test_a_track_looks_the_same_wherever_it_is_drawn(kind, block, theme):
    face = sheet(with_blocks(HULLS[kind], f"b: {block}"), PICKED, theme=theme)
    assert face.boxes == ["oxo", "oox"]
    assert [word for word in face.words if word.isdecimal()] == ["11", "22", "33", "44", "55", "66", "44"]
    assert face.crosses[0].holds(*face.at("22").middle)
    assert "Abandon ship" in face.words
    assert {segment[0] for path, _ in face.edges for segment in path.outline.segments} >= {"C"}
    assert ("#E8A673" in face.fills) == (theme != "ink-saver")


def test_a_strip_and_a_fillable_pdf_have_the_same_boxes(write, printed):
    write("game.yaml", f"name: T\n{HULLS['plain']}\nstrip: {{blocks: {{b: {{type: track, track: hull}}}}}}")
    strip = printed(write("fleet.yaml", f"game: .\nships: [{PICKED}]"), fillable=True)("tracks")
    values = [field["data"]["V"].name for field in strip.pdf.pages[0].annots]
    assert (values.count("Off"), values.count("Yes")) == (4, 2)
    assert "11 22 33 44 55 66 44 Abandon ship" in strip.text


def test_a_track_of_only_boxes_needs_no_options():
    face = sheet(with_blocks("tracks: {hull: {boxes: 7}}", "b: {type: track, track: hull}"))
    assert face.boxes == ["o" * 7] and "Hull" in face.words and "Damaged" not in face.words


def test_a_title_is_not_said_twice():
    face = sheet(with_blocks("tracks: {hull: {boxes: 7}}", "b: {type: track, track: hull, title: Hull}"))
    assert [word for word in face.words if word.lower() == "hull"] == ["HULL"]


def test_repeats_make_a_labelled_list():
    face = sheet(with_blocks(ARMOUR, "b: {type: track, track: armour}"), HURT)
    assert face.boxes == ["oo", "xxxo"]
    assert face.at("Left arm").middle[1] == pytest.approx(face.crosses[0].middle[1], abs=0.5)


def test_repeats_make_a_grid_that_is_damaged_by_column():
    face = sheet(with_blocks(ARMOUR, """b: {type: track, track: "plate['front']", style: columns}"""), HURT)
    assert face.boxes == ["ooxooooooo"] * 2 + ["o" * 10] * 5 + ["ooooooooox"]
    assert face.at("3").middle[0] == pytest.approx(face.crosses[0].middle[0], abs=0.1)


def test_each_first_key_has_its_own_grid():
    face = sheet(with_blocks(ARMOUR, "b: {type: track, track: plate, style: columns}"))
    assert len(face.boxes) == 9 and face.at("FRONT").top < face.at("REAR").top


@pytest.mark.parametrize(
    ("rows", "track", "boxes"),
    [
        ("spot in spots", "armour[spot.key]", ["oo", "xxxo"]),
        ("n in range(1)", "armour", ["oo", "xxxo"]),
        ("n in range(1)", "plate['rear']", ["o"] * 10),
        ("n in [3]", "plate['front'][n]", ["xxoooooo"]),
    ],
)
def test_a_cell_names_one_repeat_or_several(rows, track, boxes):
    block = f'b: {{type: table, rows: "{rows}", columns: {{c: {{track: "{track}"}}}}}}'
    assert sheet(with_blocks(ARMOUR, block), HURT).boxes == boxes


def test_boxes_widen_for_words_and_a_single_file_has_its_effects_beside_it():
    rules = """
    tracks:
      bay: {boxes: 2, across: 1, figures: "{{ ['Medium laser', 'Ammo'][box - 1] }}",
            marks: {m: {boxes: 2, text: Explodes}}}
    """
    face = sheet(with_blocks(rules, "b: {type: track, track: bay}"))
    box, words = area_of(*face.edges[0]), face.at("Medium laser")
    assert box.left < words.left < words.right < box.right < face.at("Explodes").left
    assert face.at("Explodes").middle[1] == pytest.approx(face.at("Ammo").middle[1], abs=0.3)


def test_a_mark_that_has_only_words_is_found_by_its_number():
    rules = "tracks: {hull: {boxes: 9, marks: {m: {boxes: '[3, 4, 5, 8]', text: Slow}}}}"
    face = sheet(with_blocks(rules, "b: {type: track, track: hull}"))
    assert face.words[1:7] == ["3", "4", "5", "8", "3–5, 8", "Slow"]
    assert face.fields[7].holds(*face.at("8").middle)


def test_a_number_track_has_its_marks_colour_and_caption():
    rules = "tracks: {heat: {to: 10, across: 6, colour: red,"
    rules += " marks: {m: {icon: flame, boxes: '[4, 8]', text: Stop}}}}"
    game = with_blocks(rules, "b: {type: track, track: heat, caption: CAPTION, label: Warmth}")
    face, unmarked = sheet(game), sheet(game.replace("icon: flame, ", ""))
    assert {"CAPTION", "WARMTH", "Stop", "4, 8"} <= set(face.words) and "#F7DFCC" in face.fills
    assert face.at("6").top > face.at("5").bottom
    assert len(face.leaves) > len(unmarked.leaves) + 2


def test_a_number_track_in_a_cell_shows_where_it_starts():
    game = with_blocks(
        "tracks: {heat: {from: 3, to: 0}}", "b: {type: tiles, style: parts, tiles: {t: {track: heat}}}"
    )
    face = sheet(game, "{name: A, damage: {heat: 1}}")
    assert face.words[:4] == ["3", "2", "1", "0"] and face.boxes == ["ooxo"]


def test_a_grid_of_parts_has_one_legend():
    rules = """
    stats: {deck: {type: grid, of: room, track: room, lanes: [1, 3]}}
    parts: {room: {types: {cabin: {code: CA}}}}
    tracks: {room: {boxes: 3, shape: round, marks: {m: {boxes: 3, icon: flame, text: Burns}}}}
    """
    face = sheet(with_blocks(rules, "b: {type: grid, grid: deck}"), "{name: A, deck: CA CA}")
    assert face.words.count("Burns") == 1 and len(face.fields) == 6


def test_a_blank_sheet_has_room_for_figures_that_it_cannot_know():
    rules = "stats: {n: {type: number}}\ntracks: {hull: {boxes: 4, across: n, figures: '{{ n }}'}}"
    _, blank = faces(load(with_blocks(rules, "b: {type: track, track: hull}"), "{name: A, n: 2}"), blank=1)
    assert blank.boxes == ["oooo"] and "2" not in blank.words


def test_a_blank_sheet_names_the_stat_that_it_lacks():
    rules = "stats: {n: {type: number}}\ntracks: {a: {boxes: 1}, fuel: {name: '1', boxes: n}}"
    with pytest.raises(InputError, match="without a ship's n "):
        faces(load(with_blocks(rules, "b: {type: track, track: [a, fuel]}"), "{name: A, n: 2}"), blank=1)


def test_a_template_gets_the_same_facts(write, tmp_path):
    write("game.yaml", "name: T\n" + with_blocks(HULLS["plain"], "b: {type: track, track: hull}"))
    write(
        "mine.html",
        "<p>{{ ship.tracks.hull.shape }} {{ ship.tracks.hull.across }} {% for c in ship.tracks.hull.cells %}"
        "{{ c.figure }}{{ 'x' if c.crossed else '' }}{{ c.colour }} {% endfor %}</p>",
    )
    fleet = aidgen.load(write("fleet.yaml", f"game: .\nships: [{PICKED}]"))
    folder = aidgen.build(fleet, tmp_path / "out", template=str(tmp_path / "mine.html")).folder
    if (folder / "sheets.html").exists():
        text = (folder / "sheets.html").read_text("utf-8")
    else:
        with pdfplumber.open(folder / "sheets.pdf") as pdf:
            text = pdf.pages[0].extract_text()
    assert "round 3 11 22x 33 44red 55 66x" in text


def test_a_tracks_own_value_wins_over_a_newer_attribute():
    rules = "tracks: {hull: {boxes: 1, values: {cells: 77}}}"
    game = with_blocks(rules, "b: {type: track, track: hull, title: '{{ tracks.hull.cells }}'}")
    assert "77" in sheet(game).words
