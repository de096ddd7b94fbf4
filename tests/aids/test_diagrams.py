"""Blocks at places on a picture, and in the rows of a hull."""

from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import aidgen
from aidgen.aids.blocks.hull import LINE
from aidgen.drawing.items import DrawnPath
from aidgen.handout.damage_tracker import damage_tracker
from aidgen.problems import InputError
from tests.aids.sheet_reading import Area, are_apart, area_of, faces, load, sheet, with_blocks
from tests.drawing.making import svg
from tests.pieces import THEMES, job_of

SVG = svg('<path d="M0 0H10V10H0Z" fill="{}"/>')
FILES = {"body.svg": SVG.format("#EEEEEE")}
RULES = """
stats: {pips: {type: number, default: 6}}
data: {spots: {head: {at: [40, 0, 20, 25]}, leg: {at: [0, 50, 30, 50]}}}
tracks: {armour: {each: spot in spots, key: spot, name: "{{ spot }}", boxes: pips, shape: round}}
"""
BODY = "body: {type: diagram, picture: body.svg, height: 100}"
PIPS = """pips: {type: track, in: body, each: spot in spots, at: spot.at, track: "armour[spot]"}"""
WALKER = with_blocks(RULES, BODY, PIPS, sheet_keys="sizes: [page]\n  blank: {pips: 4}")


def picture(face):
    paths = face.of(DrawnPath)
    return next(area_of(path, at) for path, at in paths if path.fill == "#EEEEEE")


def place(face, left, top, width, height):
    """The area that a block's `at` names, in hundredths of the picture."""
    whole = picture(face)
    unit = whole.width / 100
    x, y = whole.left + left * unit, whole.top + top * unit
    return Area(x, y, x + width * unit, y + height * unit)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("pips", [1, 6, 20, 40])
def test_each_block_keeps_within_its_place(theme, pips):
    face = sheet(WALKER, f"{{name: A, pips: {pips}}}", FILES, theme=theme)
    for name, at in (("Head", (40, 0, 20, 25)), ("Leg", (0, 50, 30, 50))):
        assert sum(map(place(face, *at).covers, [*face.fields, face.at(name)])) == pips + 1
        assert face.at(name).middle[0] == pytest.approx(place(face, *at).middle[0], abs=0.3)
    assert are_apart(face.fields)


def test_boxes_shrink_before_the_picture_grows():
    few, more, most = (sheet(WALKER, f"{{name: A, pips: {pips}}}", FILES) for pips in (6, 20, 50))
    assert few.fields[0].width == 4.5 > more.fields[0].width
    assert picture(few).width == pytest.approx(picture(more).width) == 100 < picture(most).width


def test_a_block_that_can_never_fit_goes_under_the_picture_and_leaves_a_number():
    face = sheet(WALKER.replace("[40, 0, 20, 25]", "[40, 0, 8, 6]"), "{name: A, pips: 30}", FILES)
    pointer, heading = (area for text, area in face.texts if text == "(1)")
    assert place(face, 40, 0, 8, 6).covers(pointer) and heading.top > picture(face).bottom
    assert sum(area.top > picture(face).bottom for area in face.fields) == 30 == len(face.fields) - 30


@pytest.mark.parametrize(
    ("at", "message"),
    [
        ("[5, 55, 20, 40]", "overlaps"),
        ("[90, 0, 20, 10]", "does not lie within"),
        ("[1, 2, 0, 3]", "does not lie within"),
        ("[1, 2, 3]", "four numbers"),
        ("top", "four numbers"),
        ("[50, 0, 0.5, 0.5]", "too small"),
    ],
)
def test_a_bad_place_is_an_error_at_its_line(at, message):
    game = WALKER.replace("[40, 0, 20, 25]", at)
    with pytest.raises(InputError, match=message) as raised:
        sheet(game, files=FILES)
    assert raised.value.problems[0].place.line == len(game.splitlines()) + 1


def test_places_may_share_a_corner_but_their_blocks_may_not_touch():
    def two(second):
        blocks = (
            f"{key}: {{type: track, in: body, track: t, label: '', at: {at}}}"
            for key, at in (("a", [0, 0, 50, 50]), ("b", second))
        )
        return with_blocks("tracks: {t: {boxes: 256, across: 16}}", BODY, *blocks)

    assert are_apart(sheet(two([48, 48, 50, 50]), files=FILES).fields)
    with pytest.raises(InputError, match="overlaps"):
        sheet(two([25, 0, 50, 50]).replace("256, across: 16", "48, across: 24"), files=FILES)


def test_only_a_dark_picture_gets_white_plates():
    def whites(colour):
        face = sheet(WALKER, files={"body.svg": SVG.format(colour)})
        areas = [area_of(path, at) for path, at in face.of(DrawnPath) if path.fill == "#FFFFFF"]
        return [area for area in areas if area.holds(*face.at("Head").middle)]

    assert whites("#202020") and not whites("#EEEEEE")


def test_a_column_shares_a_place_and_a_block_without_one_goes_under():
    blocks = (
        "spot: {type: column, in: body, each: spot in spots, at: spot.at}",
        "pips: {type: track, in: spot, track: 'armour[spot]'}",
        "word: {type: text, in: spot, text: 'at {{ spot.key }}'}",
        "foot: {type: text, in: body, text: Below}",
    )
    fleet = load(with_blocks(RULES, BODY, *blocks), files=FILES)
    (face,) = faces(fleet)
    assert place(face, 0, 50, 30, 50).covers(face.at("at leg"))
    assert face.at("Below").top > picture(face).bottom
    assert damage_tracker(job_of(fleet), (190, 270))


def test_blank_fillable_and_pictures():
    fleet = load(WALKER, files=FILES)
    assert len(faces(fleet, blank=1)[1].fields) == 8
    files = aidgen.render(fleet, fillable=True, format=["pdf", "svg", "png"], dpi=72)
    assert files["sheets.pdf"].count(b"/Subtype/Widget") == 12
    (vector,) = (data for name, data in files.items() if name.endswith(".svg"))
    (png,) = (data for name, data in files.items() if name.endswith(".png"))
    assert b"#eeeeee" in vector.lower() and Image.open(BytesIO(png)).convert("L").histogram()[0xEE] > 50_000


def test_a_picture_is_found_beside_the_file_that_names_it():
    files = {"game.yaml": "name: T\ninclude: [art/sheet.yaml]\n", "art/sheet.yaml": WALKER}
    assert picture(sheet("", files=files | {"art/body.svg": FILES["body.svg"]}))
    with pytest.raises(InputError, match=r"body\.svg") as raised:
        sheet("", files=files | FILES)
    assert raised.value.problems[0].place.file.endswith("sheet.yaml")


def hull_game(counts, keys=""):
    blocks = [f"ship: {{type: diagram{keys}}}"]
    for row, count in enumerate(counts):
        tile = "{t: {label: 'Gun {{ n }}', boxes: 1}}"
        blocks += [
            f"r{row}: {{type: row, in: ship}}",
            f"g{row}: {{type: tiles, in: r{row}, each: n in range({count}), style: items, tiles: {tile}}}",
        ]
    blocks.append("hull: {type: track, in: ship, track: hull, title: Hull}")
    return with_blocks("tracks: {hull: {boxes: 12}}", *blocks)


@given(
    st.lists(st.integers(0, 40), min_size=1, max_size=6),
    st.sampled_from(THEMES),
    st.sampled_from(["pointed", "blunt", "flat"]),
)
def test_a_hull_wraps_every_block_and_none_touches_another(counts, theme, bow):
    drawn = faces(load(hull_game(counts, f", bow: {bow}")), theme=theme)
    assert sum(len(face.fields) for face in drawn) == sum(counts) + 12
    for face in drawn:
        hulls = [(p.outline, at) for p, at in face.of(DrawnPath) if p.weight == LINE and at.scale == 1]
        areas = [*face.fields, *(area for text, area in face.texts if text.startswith(("Gun", "HULL")))]
        for left, top, right, bottom in areas:
            corners = [(x, y) for x in (left - 1, right + 1) for y in (top - 1, bottom + 1)]
            assert any(all(line.contains(x - at.x, y - at.y) for x, y in corners) for line, at in hulls)
        assert are_apart(areas)


def test_a_hulls_rows_are_centred_and_its_ends_are_as_asked():
    face = sheet(hull_game([1, 3], ", engines: 5, colour: green"))
    assert face.boxes == ["o", "ooo", "o" * 12]
    assert (face.fields[-12].left + face.fields[-1].right) / 2 == pytest.approx(face.group.width / 2)
    assert face.fields[0].left == pytest.approx(face.fields[2].left, abs=0.2)
    assert "#35BE95" in face.fills
    assert sum(path.fill == "#16181D" for path, _ in face.of(DrawnPath)) == 5
