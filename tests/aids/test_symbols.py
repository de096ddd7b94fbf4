"""Tiles as symbols, tracks with badges, logs, and hulls that grow: in a game that is not a built-in one."""

import pytest

from aidgen.drawing.items import DrawnPath
from aidgen.problems import InputError
from tests.aids.sheet_reading import are_apart, faces, load, sheet, with_blocks

RULES = """
stats: {guns: {type: list, of: gun, track: gun}}
parts: {gun: {types: {cannon: {icon: cannon}}}}
tracks:
  gun: {levels: {lost: {boxes: 1}}}
  planks:
    levels:
      sound: {boxes: 30, colour: yellow}
      leaking: {boxes: 29, colour: red}
"""
SHIP = "{name: A, guns: [cannon, cannon, cannon], damage: {guns: {2: lost}}}"


def symbols(*tiles, holder=""):
    listed = ", ".join(f"t{number}: {{{tile}}}" for number, tile in enumerate(tiles))
    return f"marks: {{type: tiles, style: symbols, {holder} tiles: {{{listed}}}}}"


def test_a_symbol_is_its_parts_box():
    face = sheet(with_blocks(RULES, symbols("each: part in guns, track: gun, icon: cannon")), SHIP)
    assert face.boxes == ["oxo"]


def test_a_track_of_several_boxes_stands_under_its_symbol():
    rules = RULES.replace("lost: {boxes: 1}", "lost: {boxes: 2}")
    face = sheet(with_blocks(rules, symbols("each: part in guns, track: gun, value: G")), SHIP)
    assert face.boxes == ["ooxooo"]
    assert face.at("G").bottom < face.fields[0].top


def test_plain_boxes_stand_under_their_words_six_to_a_row():
    face = sheet(with_blocks(RULES, symbols("label: Shot, boxes: 12, crossed: 2")))
    assert face.boxes == ["xxoooo", "oooooo"]
    assert face.at("Shot").bottom < face.fields[0].top


def test_symbols_keep_to_their_sides_whatever_their_order():
    tiles = "value: R, symbol: {place: right}", "value: C", "value: L, symbol: {place: left}"
    face = sheet(with_blocks(RULES, symbols(*tiles)))
    left, centre, right = (face.at(letter).middle[0] for letter in "LCR")
    assert centre == pytest.approx(face.group.width / 2, abs=0.1)
    assert centre - left == pytest.approx(right - centre, abs=0.1)
    assert left < centre


def test_many_symbols_on_one_side_wrap_and_stay_there():
    face = sheet(with_blocks(RULES, symbols("each: n in range(40), track: gun, symbol: {place: left}")))
    assert len(face.fields) == 40
    assert max(field.right for field in face.fields) < face.group.width / 2
    assert are_apart(face.fields)


def test_an_unknown_place_is_an_error_at_its_line():
    with pytest.raises(InputError, match=r"game.yaml:\d+.*unknown place 'port'"):
        sheet(with_blocks(RULES, symbols("value: A, symbol: {place: port}")))


@pytest.mark.parametrize(
    ("turn", "is_right", "is_up"), [(0, True, True), (90, True, False), (270, False, True)]
)
def test_a_ring_fills_its_arcs_clockwise_from_the_top(turn, is_right, is_up):
    tile = f'value: A, arcs: {{count: 8, "on": "[1]"}}, symbol: {{turn: {turn}}}'
    face = sheet(with_blocks(RULES, symbols(tile)))
    (sector,) = [path.outline for path, _ in face.of(DrawnPath) if path.fill not in (None, "#FFFFFF")]
    middle = sector.bounds[2] / 2
    step = middle * 0.6
    assert sector.contains(middle + (step if is_right else -step), middle - (step if is_up else -step))


def test_badges_end_each_level_and_long_levels_wrap_evenly():
    block = "planks: {type: track, track: planks, style: badges}"
    face = sheet(with_blocks(RULES, block, sheet_keys="sizes: [quarter]"), "{name: A, damage: {planks: 2}}")
    assert face.boxes == ["xx" + "o" * 13, "o" * 15, "o" * 15, "o" * 14]
    for label, last in (("Sound", face.fields[27]), ("Leaking", face.fields[-1])):
        assert last.top < face.at(label).middle[1] < last.bottom
        assert face.at(label).left > last.right


def test_a_log_has_its_count_at_least_and_more_in_spare_room():
    block = "orders: {type: log, heading: Turn, count: 12, entries: {helm: Helm, sail: Sail}}"
    strip = f"{RULES}\nstrip:\n  blocks:\n    {block}\n"
    (tight,) = faces(load(strip), "tracks")
    roomy = sheet(with_blocks(RULES, block.replace("12", "2"), sheet_keys="sizes: [quarter]"))
    for face, least in ((tight, 12), (roomy, 16)):
        numbers = [int(word) for word in face.words if word.isdecimal()]
        assert numbers == list(range(1, len(numbers) + 1))
        assert len(numbers) >= least
        assert face.words.count("Helm") == face.words.count("Sail") == face.words.count("Turn")


def test_a_hull_that_grows_is_larger_and_tapers():
    guns = symbols("each: n in range(6), track: gun", holder="in: ship,")
    plain, grown = (
        sheet(with_blocks(RULES, f"ship: {{type: diagram, grows: {grows}}}", guns))
        for grows in ("false", "true")
    )
    assert plain.boxes == ["oooooo"]
    assert grown.boxes == ["o", "oo", "ooo"]
    assert grown.fields[0].width > plain.fields[0].width


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_sixths_share_a_page(paper):
    game = with_blocks(RULES, "header: {type: header}", sheet_keys="sizes: [sixth]")
    sixth, page = (sheet(game, paper=paper, sheet_size=size).group for size in ("sixth", "page"))
    assert (page.width // sixth.width, page.height // sixth.height) == (2, 3)


@pytest.mark.parametrize(
    ("smallest", "sizes", "chosen", "expected"),
    [
        ("half", "[sixth, half, page]", None, "half"),
        ("half", "[sixth, page]", None, "page"),
        ("page", "[sixth, quarter]", None, "quarter"),
        ("half", "[sixth, half]", "quarter", "quarter"),
        ("''", "[sixth, half]", None, "sixth"),
    ],
)
def test_a_ship_passes_over_sizes_under_its_smallest(smallest, sizes, chosen, expected):
    game = with_blocks(RULES, "header: {type: header}", sheet_keys=f"sizes: {sizes}\n  smallest: {smallest}")
    got, wanted = (sheet(game, sheet_size=size).group for size in (chosen, expected))
    assert (got.width, got.height) == (wanted.width, wanted.height)


def test_an_unknown_smallest_size_is_an_error_at_its_line():
    with pytest.raises(InputError, match=r"game.yaml:\d+.*unknown size 'halve'"):
        sheet(with_blocks(RULES, "header: {type: header}", sheet_keys="smallest: halve"))
