"""What makes a sheet of one's own game look bought: slots, blank sheets, spare room and long tracks."""

import pytest

import aidgen
from aidgen.drawing.items import DrawnPath
from aidgen.problems import InputError
from tests.aids.sheet_reading import TRACK_STYLES, area_of, faces, load, sheet, with_blocks
from tests.drawing.making import svg

SQUARE = {"p.svg": svg('<path d="M0 0H10V10Z"/>')}
GEAR = """
stats: {tons: {type: number, default: 20}, gear: {type: list, of: item}}
parts: {item: {values: {shots: 0}, types: {gun: {values: {shots: 9}}, heavy_laser: {}}}}
"""
SLOTS = GEAR + (
    "tracks: {slots: {boxes: 3, across: 1,"
    " figures: \"{{ box }} {{ ([g.name for g in gear] + ['-', '-', '-'])[box - 1] }}\"}}"
)
ARMED = "{name: A, gear: [gun, heavy laser]}"
PROSE = "one two three four five six seven eight nine ten"


def slots_block(keys=""):
    return with_blocks(SLOTS, f"s: {{type: track, track: slots, title: Slots, {keys}}}")


def blank(game):
    return faces(load(game), blank=1)[-1]


def frames(face):
    return [area_of(path, at) for path, at in face.edges]


@pytest.mark.parametrize("width", [30, 60])
def test_slots_fill_their_block_and_read_from_the_left(width):
    face = sheet(slots_block(f"width: {width}"), ARMED)
    assert [round(area.width) for area in frames(face)] == [width] * 3
    assert face.at("Gun").left == pytest.approx(face.at("Heavy laser").left, abs=0.3)
    assert all(box.holds(*face.at(number).middle) for box, number in zip(face.fields, "123", strict=True))


def test_a_crossed_slot_keeps_its_words_clear():
    face = sheet(slots_block(), "{name: A, gear: [gun], damage: {slots: 1}}")
    assert face.crosses[0].right < face.at("Gun").left


def test_a_slot_keeps_a_number_that_is_part_of_its_words():
    rules = "tracks: {t: {boxes: 2, across: 1, figures: '2 guns'}}"
    assert sheet(with_blocks(rules, "t: {type: track, track: t, label: ''}")).words == ["2 guns"] * 2


def test_a_column_of_numbers_is_not_slots():
    rules = "tracks: {t: {boxes: 2, across: 1, figures: '{{ box }}+'}}"
    assert frames(sheet(with_blocks(rules, "t: {type: track, track: t}")))[0].width < 7


def test_a_row_of_many_slots_leaves_room_to_write_on_a_blank_sheet():
    blocks = "r: {type: row}", "s: {type: track, in: r, each: n in range(8), track: slots, label: ''}"
    lines = frames(blank(with_blocks(SLOTS, *blocks)))
    assert len(lines) == 24 and min(area.width for area in lines) > 40


@pytest.mark.parametrize(
    ("keys", "style"),
    [
        ("boxes: 2, across: 1", "levels"),
        ("boxes: 2, across: 2", "levels"),
        ("boxes: 2", "levels"),
        ("boxes: 2", "groups"),
        ("boxes: 2", "compact"),
        ("boxes: 2", "columns"),
        ("to: 1", "levels"),
    ],
)
def test_words_in_a_box_wrap(keys, style):
    rules = f"tracks: {{t: {{{keys}, figures: {PROSE}}}}}"
    face = sheet(with_blocks(rules, f"t: {{type: track, track: t, style: {style}, label: '', width: 30}}"))
    assert sorted(" ".join(face.words).split()) == sorted(PROSE.split() * 2)
    assert all(any(box.covers(area) for box in frames(face)) for _, area in face.texts)
    assert max(area.right for area in frames(face)) <= 30.01


@pytest.mark.parametrize("style", TRACK_STYLES)
@pytest.mark.parametrize("boxes", ["boxes: 150", "levels: {a: {boxes: 140}, b: {boxes: 10}}"])
def test_a_track_taller_than_a_page_runs_on(boxes, style):
    rules = f"tracks: {{t: {{{boxes}, across: 1, figures: 'n{{{{ box }}}}'}}}}"
    pages = faces(load(with_blocks(rules, f"t: {{type: track, track: t, style: {style}}}")))
    assert len(pages) > 1
    assert [w for page in pages for w in page.words if w[0] == "n"] == [f"n{n}" for n in range(1, 151)]


def test_a_scale_taller_than_a_page_runs_on():
    rules = "tracks: {t: {to: 120, across: 1, figures: 'n{{ box }}'}}"
    pages = faces(load(with_blocks(rules, "t: {type: track, track: t}")))
    assert [w for page in pages for w in page.words if w[0] == "n"] == [f"n{n}" for n in range(121)]


def test_each_style_sets_number_tracks_in_its_own_way():
    def layout(style):
        rules = "tracks: {a: {to: 7}, b: {to: 7}}"
        return tuple(sheet(with_blocks(rules, f"t: {{type: track, track: [a, b], style: {style}}}")).texts)

    assert len({layout(style) for style in TRACK_STYLES}) == len(TRACK_STYLES)


def test_lines_sets_tracks_with_and_without_levels_alike():
    rules = "tracks: {torpedoes: {boxes: 1}, engine: {levels: {weak: {text: Slow}, dead: {}}}}"
    face = sheet(with_blocks(rules, "t: {type: track, track: [torpedoes, engine], style: lines}"))
    plain, first, _ = face.fields
    assert (first.left, first.width) == pytest.approx((plain.left, plain.width))
    assert {"Weak", "Slow.", "Dead"} <= set(face.words)


def test_a_blank_sheet_does_not_print_what_it_assumes():
    blocks = "t: {type: track, track: t}", "w: {type: text, text: 'weighs {{ tons }} of {{ 99 }}'}"
    rules = GEAR + "tracks: {t: {boxes: tons}}"
    for keys, boxes in (("blank: {tons: 12}", 12), ("sizes: [page]", 20)):
        face = blank(with_blocks(rules, *blocks, sheet_keys=keys))
        assert len(face.fields) == boxes and {"weighs", "of 99"} <= set(face.words)


def test_a_blank_table_has_more_rows_in_spare_room_and_boxes_for_any_part():
    table = (
        "g: {type: table, title: Gear, rows: g in gear, columns: {a: {text: '{{ g }}'}, b: {boxes: g.shots}}}"
    )
    assert blank(with_blocks(GEAR, table)).boxes == ["o" * 9] * 8


def test_a_track_for_each_part_does_not_hold_up_a_blank_sheet():
    rules = GEAR + "tracks: {ammo: {each: g in gear, key: g.type, boxes: 4}, armour: {boxes: 3}}"
    table = "g: {type: table, rows: g in gear, columns: {a: {track: 'ammo[g.type]'}}}"
    assert blank(with_blocks(rules, "a: {type: track, track: armour}", table)).boxes[:2] == ["ooo", "oooo"]


def test_a_blank_sheet_names_the_list_that_it_needs():
    with pytest.raises(InputError) as caught:
        blank(with_blocks(GEAR + "tracks: {t: {boxes: len(gear)}}", "t: {type: track, track: t}"))
    assert 'blank: {gear: "[]"}' in caught.value.problems[0].hint


def under_a_picture(keys):
    blocks = "r: {type: row}", f"d: {{type: diagram, in: r, picture: p.svg, {keys}}}"
    return sheet(with_blocks("", *blocks, "t: {type: text, text: Below}"), files=SQUARE).at("Below").top


def test_spare_room_is_left_at_the_foot():
    assert under_a_picture("height: 100") < 115


def test_a_picture_with_no_height_takes_spare_room():
    assert 190 < under_a_picture("") < 215


@pytest.mark.parametrize("width", [52, 190])
@pytest.mark.parametrize("words", ["Core", "A longer result"])
def test_a_table_of_words_keeps_its_columns_together(width, words):
    columns = (
        f"{{a: {{text: {words}}}, b: {{text: Arm}}}}"
        if width > 52
        else f"{{a: {{text: Arm}}, b: {{text: {words}}}}}"
    )
    face = sheet(with_blocks("", f"t: {{type: table, width: {width}, rows: 'n in [1]', columns: {columns}}}"))
    (_, first), (_, second) = face.texts
    assert second.left - first.right < 12


def test_a_hull_with_no_engines_is_curved():
    def corners(engines):
        blocks = f"d: {{type: diagram, engines: {engines}}}", "t: {type: text, in: d, text: Deck}"
        return max(len(path.outline.segments) for path, _ in sheet(with_blocks("", *blocks)).of(DrawnPath))

    assert corners(0) > 4 * corners(1)


def test_a_level_has_a_bar_whatever_the_shape_of_its_boxes():
    def fills(shape):
        rules = f"tracks: {{t: {{shape: {shape}, levels: {{a: {{boxes: 2, colour: red}}}}}}}}"
        return sheet(with_blocks(rules, "t: {type: track, track: t}")).fills

    assert fills("round") == fills("square")


def test_a_pattern_stands_clear_of_a_scales_number():
    rules = "tracks: {t: {from: 12, to: 12, marks: {m: {boxes: 12, colour: red}}}}"
    face = sheet(with_blocks(rules, "t: {type: track, track: t, label: ''}"), theme="ink-saver")
    assert face.at("12").left - frames(face)[0].left > 1.5


@pytest.mark.parametrize(
    "rules",
    [
        with_blocks("", "d: {type: diagram, picture: p.svg}"),
        with_blocks("", "d: {type: image, file: p.svg}"),
        "tokens: {t: {label: T, picture: p.svg}}",
    ],
)
@pytest.mark.parametrize(("files", "is_sound"), [(SQUARE, True), ({}, False), ({"p.svg": "<svg"}, False)])
def test_check_finds_a_picture_that_would_stop_the_build(rules, files, is_sound):
    texts = {"game.yaml": f"name: T\n{rules}", "fleet.yaml": "game: .\nships: [{name: A}]", **files}
    problems = aidgen.check("fleet.yaml", workspace=aidgen.MemoryWorkspace(texts)).problems
    assert ["p.svg" in problem.message for problem in problems] == ([] if is_sound else [True])


def test_an_assumption_may_still_choose_a_blank_sheets_words():
    block = "w: {type: text, text: \"{{ 'Strike out spare boxes' if tons > 5 else '' }}\"}"
    assert "Strike out spare boxes" in blank(with_blocks(GEAR, block, sheet_keys="blank: {tons: 12}")).words
