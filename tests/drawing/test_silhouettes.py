import hashlib
import itertools
import random
import re
from pathlib import Path

import pytest
from PIL import ImageChops, ImageDraw, ImageOps

from aidgen.drawing.items import DrawnPath, Group, Placed, Undrawable, leaves
from aidgen.drawing.preflight import Preflight
from aidgen.drawing.shapes import rectangle
from aidgen.drawing.silhouettes import fittings
from aidgen.drawing.silhouettes.design import design_of
from aidgen.drawing.silhouettes.families import family_named, family_names
from aidgen.drawing.silhouettes.family_file import PartChoice, ShipFamily
from aidgen.drawing.silhouettes.picture import THINNEST_LINE, ShipLook, ship_picture
from aidgen.export.raster import pictures_of
from aidgen.files.validation import validated
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError
from tests.drawing.making import theme_of

SOLID, LINE = theme_of("name: Solid"), theme_of("name: Line\nextends: ink-saver")
MANUAL = (Path(__file__).parents[2] / "docs/ship-pictures.md").read_text(encoding="utf-8")
every_family = pytest.mark.parametrize("name", family_names())


def looks(name, count):
    chance = random.Random(name)
    for index in range(count):
        size = chance.choice([0, 1, chance.random(), chance.random()])
        yield ShipLook(family_named(name), f"Class {index}", size, chance.randint(0, 9), chance.randint(0, 7))


def family_of(text):
    return validated(ShipFamily, parse_yaml(text, "mine.yaml"))


def in_grey(picture, ground="#FFFFFF", margin=2, pixels_per_mm=4):
    width, height = picture.width + 2 * margin, picture.height + 2 * margin
    items = [DrawnPath(rectangle(0, 0, width, height), ground), Placed(picture, margin, margin)]
    (image,) = pictures_of([Group(width, height, items)], SOLID, 25.4 * pixels_per_mm)
    return image.convert("L")


def inked(picture, **options):
    return in_grey(picture, **options).point(lambda level: 255 if level < 245 else 0)


def paths(picture):
    return [(path._replace(outline=path.outline.segments), at[1:]) for path, at in leaves(picture)]


def fittings_in(picture):
    """The guns and engines. Each is placed somewhere, while the hull stays at the origin."""
    return [item for item in picture.items[0].group.items if item != Placed(item.group)]


@every_family
def test_ink_stays_in_the_box_and_no_line_is_too_thin(name):
    boxes = itertools.cycle([(8, 8), (25, 25), (90, 120), (6, 40), (40, 6)])
    for index, (look, (width, height)) in enumerate(zip(looks(name, 30), boxes, strict=False)):
        options = {"bow_right": index % 2 == 0, "to_scale": index % 3 == 0}
        picture = ship_picture(look, "blue", LINE if index % 4 else SOLID, width, height, **options)
        assert (picture.width, picture.height) == (width, height)
        assert not Preflight().faults(picture, (0, 0, width, height))
        for path, at in leaves(picture):
            left, top, right, bottom = at.bounds(path.outline.bounds)
            edge = path.weight * at.scale / 2 if path.stroke else 0
            assert min(left, top, width - right, height - bottom) >= edge - 0.02
            assert not path.stroke or 2 * edge >= THINNEST_LINE


@every_family
def test_a_printed_ship_fills_its_box_in_one_piece_and_is_symmetric(name):
    choices = itertools.chain(*family_named(name).parts.values())
    lopsided = any(choice.only for choice in choices)
    for look in looks(name, 6):
        picture = ship_picture(look, "blue", SOLID, 50, 50)
        ink = inked(picture)
        left, top, right, bottom = ink.getbbox()
        assert min(left, top) >= 7 and max(right, bottom) <= 209
        assert max(right - left, bottom - top) > 190
        grey = in_grey(picture)
        difference = ImageChops.difference(grey, ImageOps.mirror(grey)).point(lambda level: level > 128)
        assert (difference.histogram()[1] > 100) == lopsided
        start = next(x for x in range(left, right) if ink.getpixel((x, (top + bottom) // 2)))
        ImageDraw.floodfill(ink, (start, (top + bottom) // 2), 0)
        assert ink.histogram()[255] < 6, look[1:]  # A sharp tip may leave a stray pixel.


@every_family
def test_guns_and_engines_are_as_many_as_asked_and_clear_of_each_other(name):
    for look in looks(name, 80):
        design = design_of(look.family, look.seed, look.size)
        guns, engines = fittings.guns_of(design, look.guns), fittings.engines_of(design, look.engines)
        assert (len(guns), len(engines)) == (min(look.guns, 8), min(look.engines, 6))
        assert len(fittings_in(ship_picture(look, "blue", SOLID, 25, 25))) == len(guns) + len(engines)
        for one, other in [*itertools.combinations(guns, 2), *itertools.combinations(engines, 2)]:
            assert abs(complex(one.x - other.x, one.y - other.y)) >= one.radius + other.radius, look[1:]


@every_family
def test_classes_of_one_size_differ_in_their_parts(name):
    designs = [design_of(family_named(name), f"Class {index}", 0.7) for index in range(60)]
    assert len({tuple(map(id, design.pieces)) for design in designs}) >= 15


def test_pictures_never_change():
    """Campaigns keep their pictures. If this fails, existing classes have been redrawn."""
    drawn = [ship_picture(look, "blue", SOLID, 25, 25) for name in family_names() for look in looks(name, 5)]
    hulls = [
        item.outline.segments
        for each in drawn
        for part in each.items[0].group.items
        if part not in fittings_in(each)
        for item in part.group.items
    ]
    assert hashlib.sha256(repr(hulls).encode()).hexdigest()[:12] == "c87693599798"


def test_equal_ships_share_one_group():
    wedge = family_named("wedge")
    first = ship_picture(ShipLook(wedge, "Heavy cruiser", 1, 8, 0), "side-1", SOLID, 20, 20)
    assert ship_picture(ShipLook(wedge, " heavy  CRUISER", 7, 40, -1), "blue", SOLID, 20, 20) is first
    assert paths(ship_picture(ShipLook(wedge, "Monitor", 1, 8, 0), "blue", SOLID, 20, 20)) != paths(first)


@every_family
def test_to_scale_an_escort_is_shorter_and_leaner(name):
    def extent(size):
        look = ShipLook(family_named(name), "Kite", size)
        left, top, right, bottom = inked(ship_picture(look, "blue", SOLID, 30, 30, to_scale=True)).getbbox()
        return (right - left) / (bottom - top), bottom - top

    (lean, short), (broad, long) = extent(0), extent(1)
    assert short < long * 0.7 and lean < broad


def test_bow_right_is_the_same_ship_turned_clockwise():
    look = ShipLook(family_named("freighter"), "Mule", 0.6, 3, 3)
    upright = in_grey(ship_picture(look, "blue", SOLID, 20, 30))
    turned = in_grey(ship_picture(look, "blue", SOLID, 30, 20, bow_right=True))
    assert ImageChops.difference(upright.rotate(-90, expand=True), turned).getextrema()[1] < 128


@every_family
def test_line_only_uses_ink_and_paper_alone_and_small_pictures_are_plainer(name):
    look = ShipLook(family_named(name), "Kite", 1, 4, 3)
    small, large = (ship_picture(look, "red", LINE, side, side, paper="#FFEECC") for side in (8, 80))
    used = {colour for path, _ in paths(small) + paths(large) for colour in (path.fill, path.stroke)}
    assert used == {None, "#000000", "#FFEECC"}
    assert len(paths(small)) < len(paths(large))


def test_a_shape_hides_the_edges_under_it():
    family = family_of('variety: 0\nparts: {a: [{hull: "0,40 9,40 9,60 0,60 | 0,0 30,0 30,100 0,100"}]}')
    ink = inked(ship_picture(ShipLook(family, "", 1, 0, 0), "red", LINE, 50, 50))
    assert ink.getbbox() and not ink.crop((70, 30, 146, 186)).getbbox()


def test_a_black_side_still_shows_on_the_hull():
    picture = ship_picture(ShipLook(family_named("wedge"), "Kite"), "black", SOLID, 25, 25)
    blue = ship_picture(ShipLook(family_named("wedge"), "Kite"), "blue", SOLID, 25, 25)
    assert len({path.fill for path, _ in paths(picture)}) == len({path.fill for path, _ in paths(blue)})


def test_a_box_with_no_room_is_left_empty():
    assert not ship_picture(ShipLook(family_named("slab"), "Kite"), "blue", SOLID, 0, 20).items


def test_the_manuals_family_draws_and_replaces_a_built_in_one():
    example = parse_yaml(re.search(r"```yaml\n(families:.*?)```", MANUAL, re.DOTALL)[1], "manual.yaml")
    dart = validated(ShipFamily, example["families"]["dart"])
    own = {"wedge": dart, "dart": dart}
    assert family_named("wedge", own) is dart
    assert family_names(own) == [*family_names(), "dart"]
    assert len(fittings_in(ship_picture(ShipLook(dart, "Kite", 1, 4, 3), "blue", SOLID, 25, 25))) == 7


def test_the_manual_names_every_family_and_key():
    for word in [*family_names(), *ShipFamily.model_fields, *PartChoice.model_fields]:
        assert f"`{word}`" in MANUAL


def test_an_unknown_family_suggests_a_known_one():
    with pytest.raises(Undrawable) as raised:
        family_named("wedg")
    assert "wedge" in raised.value.hint


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ('hull: "0,0 -4,9 0,90"', "'-4,9' is not a point"),
        ('hull: "0,0 4, 9 0,90"', "'4,' is not a point"),
        ('hull: "0,0 70,9 0,90"', "off the ship"),
        ('hull: "0,4r9"', "off the ship"),
        ('hull: "0,0 0,90 0,0"', "three points"),
        ('hull: "~0,0 9,9 0,90"', "cannot start"),
        ('hull: "0,20r5 9,9 0,90"', "by itself"),
        (f'hull: "{"1,1 " * 121}"', "more than 120 points"),
        ('lines: "4,4"', "a line runs"),
        ('guns: "~4,4"', "plain points"),
        ('engines: "0,90 9,80"', "level"),
        ("stripes: 14-10", "not a stripe"),
        ("stripes: 10-14", "need a hull"),
        ("least_size: 0.9, most_size: 0.1", "no ship has this"),
        ('only: port, guns: "4,4"', "both sides"),
        ("repeat: [1, 99]", "8"),
        ("hul: x", "hul"),
    ],
)
def test_a_fault_is_reported_at_its_line(choice, words):
    with pytest.raises(InputError) as raised:
        family_of(f'parts:\n  body: [{{hull: "0,0 9,90 0,90"}}]\n  wings:\n    - {{{choice}}}\n')
    (problem,) = raised.value.problems
    assert words in problem.message
    assert (problem.place.file, problem.place.line) == ("mine.yaml", 4)


@pytest.mark.parametrize("choices", ["{}", '{hull: "0,9r5"}, {}', '{hull: "0,9r5", least_size: 0.5}'])
def test_every_ship_must_have_a_hull(choices):
    with pytest.raises(InputError, match="no hull"):
        family_of(f"parts: {{body: [{choices}]}}")


def test_any_family_that_is_accepted_can_be_drawn():
    chance = random.Random(1)

    def point():
        return f"{chance.choice([0, 0, 5, 60])},{chance.choice([0, 1, 50, 100])}"

    drawn = 0
    for _ in range(300):
        shape = " ".join([point(), *(chance.choice(["", "~"]) + point() for _ in range(3))])
        choice = f'hull: "{shape}", stripes: 0-50, repeat: [1, 8], guns: "{point()}", engines: "0,9 0.1,9"'
        try:
            family = family_of(f"parts: {{body: [{{{choice}}}]}}")
        except InputError:
            continue
        drawn += bool(
            ship_picture(ShipLook(family, shape, chance.random(), 8, 6), "red", SOLID, 30, 30).items
        )
    assert drawn > 200
