"""Rows, columns and tables use their room well, and no block's key is ignored."""

from itertools import pairwise

import pytest

from aidgen.problems import InputError
from tests.aids.sheet_reading import TRACK_STYLES, faces, load, sheet, with_blocks

HULL = "tracks: {hull: {levels: {hurt: {boxes: 3, text: Slow}}}}"
TWO_COLUMNS = "sizes: [half]\n  column_width: 85"


def row_of(count, text="'n{{ n }}'", *more):
    blocks = "r: {type: row}", f"t: {{type: text, in: r, each: n in range({count}), text: {text}}}", *more
    return sheet(with_blocks("", *blocks))


def count_lines(face):
    """Of the texts that start with "n"."""
    return len({round(area.top, 1) for text, area in face.texts if text.startswith("n")})


def test_small_blocks_stand_side_by_side():
    assert count_lines(row_of(8)) == 1


def test_a_long_block_among_small_ones_gets_the_room_that_it_needs():
    face = row_of(7, "'n{{ n }}'", "long: {type: text, in: r, text: now a sentence of a good many words}")
    assert count_lines(face) == 1 and "now a sentence of a good many words" in face.words


def test_a_block_that_cannot_take_an_equal_share_still_stands_in_the_row():
    blocks = (
        "r: {type: row}",
        "a: {type: track, in: r, track: t, label: ''}",
        "b: {type: text, in: r, text: By}",
    )
    face = sheet(with_blocks("tracks: {t: {boxes: 30, across: 30}}", *blocks))
    assert face.at("By").left > face.fields[-1].right


def test_very_many_small_blocks_go_on_in_even_rows():
    face = row_of(39)
    assert count_lines(face) == 2 and face.at("n20").left == face.at("n0").left


def test_long_blocks_still_stack():
    assert count_lines(row_of(8, "'n{{ n }} and then a sentence of a good many more words'")) == 8


@pytest.mark.parametrize(
    "second",
    [
        "{type: table, rows: n in range(6), columns: {n: {text: 'crit {{ n }}'}}}",
        '{type: text, style: bullets, text: "crit 0\\ncrit 1\\ncrit 2\\ncrit 3\\ncrit 4\\ncrit 5"}',
        "{type: track, track: t}",
    ],
)
def test_a_block_that_fits_the_next_column_is_not_split(second):
    rules = "tracks: {t: {each: n in range(6), name: 'crit {{ n }}', boxes: 1}}"
    first = "a: {type: table, title: Weapons, rows: n in range(12), columns: {n: {text: 'gun {{ n }}'}}}"
    face = sheet(with_blocks(rules, first, f"b: {second}", sheet_keys=TWO_COLUMNS))
    assert face.at("crit 0").left == face.at("crit 5").left > 90


@pytest.mark.parametrize(
    "columns",
    [
        """{c: {each: "h in ['2d6', 'Left', 'Front', 'Right']", heading: "{{ h }}", text: "n"}}""",
        "{a: {text: n is a weapon of some length}, b: {text: n}, c: {text: n, align: right}}",
        "{a: {text: n is a weapon of some length}, b: {text: n, boxes: 3}}",
    ],
)
def test_no_column_is_flung_far_from_the_rest(columns):
    face = sheet(with_blocks("", f"t: {{type: table, rows: r in range(1), columns: {columns}}}"))
    cells = [area for text, area in face.texts if text.startswith("n")]
    assert max(after.left - before.right for before, after in pairwise(cells)) < 50


def table(column):
    return f"{{type: table, rows: n in range(1), columns: {{c: {{{column}}}}}}}"


def tile(keys, style="stats"):
    return f"{{type: tiles, style: {style}, tiles: {{t: {{label: L, {keys}}}}}}}"


@pytest.mark.parametrize(
    ("key", "block"),
    [
        ("at", "{type: text, text: a, at: [0, 0, 9, 9]}"),
        ("at", "{type: text, text: a, in: row, at: [0, 0, 9, 9]}"),
        ("at", "{type: text, text: a, in: ship, at: [0, 0, 9, 9]}"),
        ("bow", "{type: diagram, height: 9, bow: pointed}"),
        ("engines", "{type: diagram, height: 9, engines: 1}"),
        ("colour", "{type: diagram, height: 9, colour: red}"),
        ("file", "{type: image, icon: star, file: a.png}"),
        ("level", tile("level: 1")),
        ("crossed", tile("crossed: 1")),
        ("boxes", tile("boxes: 1, track: hull")),
        ("crossed", table("text: a, crossed: 1")),
        ("colour", table("colour: red")),
        ("style", table("boxes: 1, style: strong")),
        ("label", "{type: track, track: hull, style: compact, label: '{{ level.name }}'}"),
        ("caption", "{type: track, track: hull, style: lines, caption: '{{ level.name }}'}"),
    ],
)
def test_a_key_with_no_effect_is_an_error(key, block):
    with pytest.raises(InputError, match=f"`{key}` has no effect here"):
        load(with_blocks(HULL, "row: {type: row}", "ship: {type: diagram}", f"b: {block}"))


@pytest.mark.parametrize(
    ("block", "key"),
    [
        ("{type: text, text: a, title: T, KEY}", "width: 40"),
        ("{type: text, text: a, style: bullets, KEY}", "align: centre"),
        ("{type: text, text: a, style: steps, KEY}", "align: right"),
        (tile("KEY", "parts"), "colour: red"),
        (tile("arcs: {count: 2, on: '[1]', KEY}"), "labels: \"['F', 'A']\""),
        (table("arcs: {count: 2, on: '[1]', KEY}"), "labels: \"['F', 'A']\""),
        (table("boxes: 2, KEY"), "align: right"),
        (table("boxes: 2, KEY"), "colour: red"),
        *(
            (f"{{type: track, track: hull, style: {style}, KEY}}", f"{key}: Word")
            for style in TRACK_STYLES
            for key in ("label", "caption")
        ),
    ],
)
def test_any_other_key_changes_the_paper(block, key):
    def drawn(text):
        return [(item, at[1:]) for item, at in sheet(with_blocks(HULL, f"b: {text}")).leaves]

    without = block.replace(", KEY", "")
    assert drawn(without) == drawn(without), "or any two drawings would differ"
    assert drawn(block.replace("KEY", key)) != drawn(without)


def test_a_header_on_a_card_keeps_its_subtitle():
    fleet = load("cards: {c: {title: C, blocks: {h: {type: header, subtitle: Prize}}}}")
    assert "Prize" in faces(fleet, "cards")[0].words


@pytest.mark.parametrize(
    ("block", "warned"),
    [
        (
            "{type: table, rows: t in tracks, columns: {b: {boxes: t.boxes, crossed: 'damage[t.key].now'}}}",
            False,
        ),
        ("{type: table, rows: t in tracks, columns: {b: {boxes: t.boxes}}}", False),
        ("{type: table, rows: l in tracks.hull.levels, columns: {b: {boxes: l.boxes}}}", False),
        (tile("boxes: tracks.hull.boxes"), False),
        ("{type: table, rows: l in tracks.hull.levels, columns: {b: {text: '{{ l.name }}'}}}", True),
        (tile("boxes: 3"), True),
    ],
)
def test_only_a_track_with_no_boxes_is_warned_of(write, run, block, warned):
    game = write("game.yaml", "name: T\n" + with_blocks(HULL, f"b: {block}"))
    assert ("track-not-on-sheet" in run("check", game).output) == warned


def test_a_table_on_the_sheet_sends_a_step_past_a_track_that_the_ship_lacks():
    rules = """
    stats: {dorsal: {type: switch}}
    tracks: {guns: {when: dorsal, overflow: hull, boxes: 1}, hull: {boxes: 3}}
    tables: {crit: {die: 2, rows: {gun: {each: "n in [1, 2]", faces: n, step: {guns: n}}}}}
    """
    block = (
        "t: {type: table, rows: r in tables.crit.rows, columns: {a: {text: '{{ r.range }} {{ r.action }}'}}}"
    )
    assert sheet(with_blocks(rules, block)).words[:2] == ["1 cross 1 box on Hull", "2 cross 2 boxes on Hull"]


def test_a_table_is_not_split_only_to_even_the_columns():
    block = "a: {type: table, rows: n in range(26), columns: {n: {text: 'gun {{ n }}'}}}"
    face = sheet(with_blocks("", block, sheet_keys=TWO_COLUMNS))
    assert face.at("gun 0").left == face.at("gun 25").left
