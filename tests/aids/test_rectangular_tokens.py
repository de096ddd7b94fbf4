"""Tokens of any rectangle, and with a picture."""

from io import BytesIO

import pytest
from PIL import Image

import aidgen
from aidgen.aids.tokens import tokens
from tests.drawing.making import plain_png
from tests.export.looking import outlines
from tests.pieces import job_of

RED, GREEN = (255, 0, 0), (0, 255, 0)


def files(token):
    return aidgen.MemoryWorkspace(
        {
            "g.yaml": f"name: T\ntokens:\n  t: {{{token}}}\n",
            "f.yaml": "game: g.yaml\nships: [{name: A, image: own.png}, {name: B}]",
            "fish.png": plain_png(RED),
            "own.png": plain_png(GREEN),
        }
    )


def load(token):
    return aidgen.load("f.yaml", workspace=files(token))


def pieces(token, **options):
    return list(tokens(job_of(load(token), **options)))


def colours(token, **options):
    made = aidgen.render(load(token), only="tokens", format="png", dpi=100, **options)
    return [
        {colour for _, colour in Image.open(BytesIO(page)).convert("RGB").getcolors(10**6)}
        for page in made.values()
    ]


@pytest.mark.parametrize("size", [(40, 12), (12, 40), (25, 20), (8, 9), (90, 60)])
@pytest.mark.parametrize("art", ["picture: fish.png", "icon: burst", "pips: 2"])
@pytest.mark.parametrize("theme", ["default", "ink-saver"])
def test_a_rectangle_has_its_size_and_passes_the_check_before_printing(size, art, theme):
    token = f"label: Plasma torpedo, text: Moves 6, colour: blue, size: {size[0]}, height: {size[1]}, {art}"
    (piece,) = pieces(token, theme=theme, backs="long-edge", bleed=True)
    assert (piece.front.width, piece.front.height) == (piece.back.width, piece.back.height) == size
    assert piece.shape == "square" and piece.bleed


@pytest.mark.parametrize("shape", ["height: 12", "shape: round", "shape: hex", "shape: square"])
def test_the_picture_is_on_both_sides(shape):
    pages = colours(f"label: Fish, size: 30, picture: fish.png, {shape}", backs="long-edge")
    assert [RED in page for page in pages] == [True, True]


def test_a_counter_shows_its_ships_picture_or_else_the_games():
    (page,) = colours('each: s in ships, label: "{{ s.name }}", height: 25, picture_of: s, picture: fish.png')
    assert {RED, GREEN} <= page


def test_the_options_scale_a_rectangle_and_keep_its_shape():
    (piece,) = pieces("label: A, size: 40, height: 10", token_size="20", token_shape="round")
    assert (piece.front.width, piece.front.height, piece.shape) == (80, 20, "square")


def test_the_cut_file_has_the_rectangle():
    (cut,) = aidgen.render(load("label: A, size: 40, height: 10"), only="tokens", format="cut").values()
    left, top, right, bottom = outlines(cut)[0].bbox()
    assert (right - left, bottom - top) == pytest.approx((40, 10), abs=0.01)


@pytest.mark.parametrize(
    "keys", ["height: 9, shape: hex", "height: 9, style: chip", "picture: fish.png, style: chip", "flip: 1"]
)
def test_a_key_with_no_effect_is_an_error(keys):
    problems = aidgen.check("f.yaml", workspace=files(f"label: A, {keys}")).problems
    assert [problem.code for problem in problems] == ["idle-key"]


@pytest.mark.parametrize("keys", ["picture: none.png", "picture_of: 3"])
def test_a_wrong_picture_is_an_error_on_its_line(keys):
    with pytest.raises(aidgen.InputError) as error:
        pieces(f"label: A, {keys}")
    assert (error.value.problems[0].place.file, error.value.problems[0].place.line) == ("g.yaml", 3)


def test_a_chip_shows_its_value(write, printed):
    write("g.yaml", "name: T\ntokens: {t: {label: Heat, style: chip, size: 39, value: '77'}}")
    fleet = write("f.yaml", "game: g.yaml\nships: [{name: A}]")
    assert "77" in printed(fleet, only="tokens")("tokens").text_of("Heat")
