import base64
import gzip
import io

import pytest
from PIL import Image, ImageChops, ImageFilter

import aidgen
from aidgen.drawing.artwork import paths_in, picture_within
from aidgen.drawing.icons import built_in_icons, built_in_paths
from aidgen.drawing.items import Group, Placed
from aidgen.drawing.svg_elements import path_element
from aidgen.export.svg import picture_url, to_svg
from aidgen.files import builtin
from tests.drawing.icon_paths import paths_by_name
from tests.drawing.making import (
    GROUND,
    SIDE,
    half_clear,
    picture,
    printed_picture,
    saved,
    seen,
    svg,
    theme_of,
)
from tests.export.looking import chromium

DISC = '<circle cx="5" cy="5" r="4" %s/>'
SQUARE = '<rect width="10" height="10" %s/>'
FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
INNER_PNG = "data:image/png;base64," + base64.b64encode(saved(half_clear())).decode()
AS_PATHS = {
    "two tones": svg(DISC % 'opacity=".2"' + '<rect x="4" y="4" width="2" height="2"/>'),
    "dashes": svg('<path d="M0 5H10" stroke="#000" stroke-dasharray="1.5 .7"/>'),
    "hidden": svg(SQUARE % 'visibility="hidden"' + SQUARE % 'style="display:none"' + DISC % ""),
    "current colour": svg(
        '<path d="M2 2 8 5 2 8"/>',
        'width="1em" height="1em" viewBox="0 0 10 10" fill="none" stroke="currentColor" '
        'stroke-linecap="round" stroke-linejoin="round"',
    ),
    "sharp corners": svg('<path d="M2 2 8 5 2 8" fill="none" stroke="#000" stroke-width="2"/>'),
    "arcs": svg('<path d="M0 8a8 8 0 1 1 16 0A8 8 0 0 1 0 8"/>', 'viewBox="0 0 16 16"'),
    "moved view": svg('<path d="M200-800h500v600z"/>', 'height="24px" width="24px" viewBox="0 -960 960 960"'),
    "off the canvas": svg('<circle cx="5" cy="5" r="6" fill="teal"/>', 'viewBox="0 0 10 6"'),
    "no view box": svg(DISC % "", 'width="20" height="20"'),
    "millimetres": svg(DISC % "", 'width="20mm" height="10mm" viewBox="0 0 20 10"'),
    "unused": svg(f"<defs>{FADE}<text>no</text></defs><text> </text>{DISC % ''}"),
    "whole clip": svg(f'<clipPath id="c">{SQUARE % ""}</clipPath>' + DISC % 'clip-path="url(#c)"'),
    "use": svg('<defs><path id="a" d="M0 0h4v4z"/></defs><use xlink:href="#a"/><use href="#a" x="5" y="5"/>'),
    "classes": svg(
        "<style>.a,.b{fill:teal}svg>.a:not(.b){fill:red}</style>" + DISC % 'class="a" fill="blue"'
    ),
    "variables": svg(DISC % 'style="--a:green;fill:var(--a);opacity:var(--b, .4)"'),
    "new colours": svg(DISC % 'style="fill:rgb(200 0 0 / 50%)"'),
    "wide colours": svg(DISC % 'style="fill:#00F;fill:color(display-p3 0 0 0.96)"'),
    "dark mode": svg("<style>@media (prefers-color-scheme: dark){*{fill:#fff}}</style>" + DISC % ""),
    "css transform": svg(DISC % 'style="transform:translate(2px, 0px) rotate(10deg)"'),
    "inkscape": svg(
        '<s:namedview/><g s:label="a">%s</g>' % (DISC % 'style="-inkscape-stroke:none;vector-effect:none"'),
        'xmlns:s="urn:sodipodi" viewBox="0 0 10 10"',
    ),
    "illustrator": '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" '
    '[<!ENTITY ai "urn:adobe"><!ENTITY st0 "fill:#231F20">]>'
    + svg(
        '<switch><foreignObject requiredExtensions="&ai;" width="1" height="1"><i:ref/></foreignObject>'
        + '<g i:extraneous="self">%s</g></switch>' % (DISC % 'style="&st0;"'),
        'xmlns:i="&ai;" viewBox="0 0 10 10"',
    ),
}
AS_PIXELS = {
    "gradient": svg(FADE + DISC % 'fill="url(#g)"'),
    "clip": svg(f'<clipPath id="c">{DISC % ""}</clipPath>' + SQUARE % 'clip-path="url(#c)"'),
    "mask": svg('<mask id="m">%s</mask>' % (DISC % 'fill="#888"') + SQUARE % 'mask="url(#m)"'),
    "group opacity": svg(f'<g opacity=".5">{DISC % ""}<rect width="5" height="5"/></g>'),
    "square caps": svg('<path d="M3 5H7" stroke="#000" stroke-width="3" stroke-linecap="square"/>'),
    "squashed stroke": svg(DISC % 'fill="none" stroke="#000" transform="scale(1 .3)"'),
    "pattern": svg(
        '<pattern id="p" width="5" height="5" patternUnits="userSpaceOnUse"><rect width="3" height="3"/>'
        + "</pattern>"
        + SQUARE % 'fill="url(#p)"'
    ),
    "shadow": svg('<filter id="f"><feGaussianBlur stdDeviation=".3"/></filter>' + DISC % 'filter="url(#f)"'),
    "inner picture": svg(f'<image width="10" height="10" xlink:href="{INNER_PNG}"/>'),
}


def share_that_differs(one, other):
    """The share of two pictures in which a channel differs by more than smoothing explains."""
    soft = (each.convert("RGB").filter(ImageFilter.BoxBlur(1)) for each in (one, other))
    return max(sum(band.histogram()[32:]) for band in ImageChops.difference(*soft).split()) / SIDE**2


def test_each_prints_as_a_browser_shows_it_in_pdf_and_in_svg():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE})

        def shown(data):
            address = f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}"
            page.set_content(f'<body style="margin:0;background:#FFD0A0"><img width={SIDE} src="{address}">')
            return Image.open(io.BytesIO(page.screenshot()))

        for name, text in (AS_PATHS | AS_PIXELS).items():
            theirs = shown(text.encode())
            assert share_that_differs(seen(Group(0, 0)), theirs) > 0.004, f"{name} shows nothing"
            assert share_that_differs(printed_picture(text), theirs) < 0.004, name
            ours = to_svg(Group(SIDE, SIDE, [Placed(picture_within(picture(text), SIDE, SIDE))]), "")
            without_paper = ours.replace(b'fill="#FFFFFF"', b'fill="none"', 1)
            assert share_that_differs(shown(without_paper), theirs) < 0.004, name


@pytest.mark.parametrize("name", AS_PATHS | AS_PIXELS)
def test_flat_shapes_stay_paths(name):
    assert (paths_in(picture((AS_PATHS | AS_PIXELS)[name])) is not None) == (name in AS_PATHS)


def test_the_paths_of_the_built_in_icons_are_fresh():
    """If not, run `python -m tests.drawing.icon_paths`. A sine's last digit may differ between platforms."""
    fresh = paths_by_name()
    assert built_in_icons() == list(fresh)
    for name, paths in fresh.items():
        assert list(map(path_element, built_in_paths(name))) == list(map(path_element, paths)), name


def test_the_built_in_icons_are_plain_paths():
    for name in built_in_icons():
        paths = paths_in(picture((builtin.TEMPLATES / "icons" / f"{name}.svg").read_bytes()))
        assert {path.fill or path.stroke for path in paths} == {"#000000"}, name


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(svg(DISC % "").encode()),
        svg(DISC % "").encode("utf-16"),
        ("\n" + svg(DISC % "")).encode("utf-8-sig"),
        f'<svg viewBox="0,0,10,10">{DISC % ""}</svg>',
        svg(DISC % "", ""),
    ],
    ids=["svgz", "utf-16", "byte-order mark", "no namespace", "no size"],
)
def test_an_svg_as_people_save_it(content):
    page = printed_picture(content)
    assert (page.getpixel((50, 50)), page.getpixel((5, 5))) == ((0, 0, 0), GROUND)


def doubled(times):
    uses = "".join(f'<g id="n{n + 1}"><use href="#n{n}"/><use href="#n{n}"/></g>' for n in range(times))
    return f'<defs><path id="n0" d="M0 0h9v9z"/>{uses}</defs><use href="#n{times}"/>'


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (svg("<text>Ours</text>"), "<text>"),
        (svg("<foreignObject/>"), "<foreignObject>"),
        (svg('<circle><animate attributeName="r" to="4"/></circle>'), "<animate>"),
        (svg(DISC % 'vector-effect="non-scaling-stroke"'), "vector-effect"),
        (svg(DISC % 'style="clip-path:inset(20%)"'), "clip-path"),
        (svg(DISC % 'fill="oklch(0.5 0.1 20)"'), "oklch"),
        (svg("<style>@media (min-width:9px){*{fill:red}}</style>" + DISC % ""), "@media"),
        (svg('<image href="private.png" width="9" height="9"/>'), "another file, 'private.png'"),
        (svg('<use xlink:href="other.svg#a"/>'), "another file"),
        (svg(DISC % 'style="fill:url(other.svg#g)"'), "another file"),
        (svg('<filter id="f"><feImage href="a.png"/></filter>' + DISC % 'filter="url(#f)"'), "another file"),
        (svg('<image href="data:image/svg+xml,%3Csvg/%3E" width="9" height="9"/>'), "itself an SVG"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "private.txt">]>' + svg("&a;"), "another file"),
        ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "entities"),
        (svg(doubled(25)), "20,000 elements"),
        (svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
        (svg("<g>" * 3000 + "</g>" * 3000), "nested too deeply"),
        (svg('<path d="M0 0 9 9" stroke="red" stroke-dasharray=".00002"/>'), "dashes"),
        (
            svg('<pattern id="p" width="1e5" height="1e5"><g/></pattern>' + DISC % 'fill="url(#p)"'),
            "<pattern>",
        ),
        (svg("<style>" + "*{fill:red}" * 1000 + "</style>" + "<g/>" * 2000), "style rules"),
        (gzip.compress(b"<svg>" + b" " * 6 * 2**20), "5 MB"),
        (svg('<symbol id="a">%s</symbol>' % (DISC % "")), "shows nothing"),
        (svg(DISC % "", 'viewBox="0 0 0 0"'), "no size"),
        (svg("<g>"), "not a sound SVG"),
        ("<html><body/></html>", "a web page"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_refusal_names_the_feature(content, named):
    with pytest.raises(aidgen.InputError, match=r"f.yaml:3: error: art ") as refused:
        picture(content)
    assert named in refused.value.problems[0].message


BLUR = '<filter id="f" %s><feGaussianBlur stdDeviation="1"/></filter>'


@pytest.mark.parametrize(
    "body",
    [
        (SQUARE % "") * 600,
        '<path d="m0 0h10v10H0z" opacity=".5"/>' * 200,
        BLUR % "" + (SQUARE % 'filter="url(#f)"') * 30,
        BLUR % 'width="900" height="900"' + '<rect width="1" height="1" filter="url(#f)"/>' * 2,
        BLUR % ""
        + '<g filter="url(#f)">' * 30
        + '<g transform="scale(10)"><circle r=".5"/></g>'
        + "</g>" * 30,
        '<path fill="none" stroke="red" stroke-width=".01" d="M0 0' + "L10 10 0 0" * 9000 + '"/>',
    ],
    ids=["coats", "layers", "blurs", "wide filter", "nested filters", "scribble"],
)
def test_a_picture_that_takes_too_much_drawing_is_refused_on_any_machine(body):
    with pytest.raises(aidgen.InputError, match="more than painting it 500 times over"):
        picture(svg(body))


def test_many_small_effects_are_no_great_cost():
    dot = '<rect width=".3" height=".3" opacity=".5" filter="url(#f)"/>'
    assert picture(svg(BLUR % "" + dot * 300 + DISC % "")).width


@pytest.mark.parametrize("fill", ["red", "url(#g)"])
def test_nothing_of_the_file_but_its_look_reaches_the_output(fill):
    hidden = '<script>secret()</script><title>secret</title><defs><image href="secret.png"/></defs>'
    found = picture(
        svg(f'{hidden}{FADE}<a href="secret.html">' + DISC % f'fill="{fill}" onload="secret()"' + "</a>")
    )
    assert "secret" not in found.svg
    assert b"secret" not in to_svg(picture_within(found, 9, 9), "")


@pytest.mark.parametrize("name", ["two tones", "gradient"])
def test_a_template_gets_our_drawing_at_the_svgs_own_size(name):
    text = (AS_PATHS | AS_PIXELS)[name]
    for head, size in (('width="2in" height="1in" viewBox', (192, 96)), ("viewBox", (2400, 2400))):
        own = picture(text.replace("viewBox", head))
        ours = picture(base64.b64decode(picture_url(own).partition(",")[2]))
        assert (own.width, own.height) == (ours.width, ours.height) == pytest.approx(size)
        assert share_that_differs(*(seen(picture_within(each, SIDE, SIDE)) for each in (own, ours))) < 0.004


def icon_on(content, ground, text, line_only="false"):
    """The colours at the icon's middle, in its corner, and outside it."""
    theme = theme_of(f"line_only: {line_only}\nicons: {{own: a}}", {"a": content})
    page = seen(Group(SIDE, SIDE, [Placed(theme.icon("own", text), 25, 25, 0, 50)]), ground)
    return [page.getpixel(at) for at in ((50, 50), (28, 28), (20, 50))]


def near(*colours):
    return [pytest.approx(colour, abs=8) for colour in colours]


WHITE, BLACK, NAVY = (255, 255, 255), (0, 0, 0), (0, 0, 128)
ON_BLACK = svg(SQUARE % "" + DISC % 'fill="#fff"')


@pytest.mark.parametrize(
    "content",
    [ON_BLACK, ON_BLACK.replace("/></svg>", ' filter="blur(0.1)"/></svg>'), picture(ON_BLACK).data],
    ids=["paths", "drawn", "png"],
)
def test_a_white_on_black_icon_shows_on_any_ground(content):
    assert icon_on(content, "#FFFFFF", "#000080") == near(WHITE, NAVY, WHITE)
    assert icon_on(content, "#000080", "#FFFFFF") == near(BLACK, WHITE, NAVY)


@pytest.mark.parametrize("fill", ["currentColor", "#231F20", "#fff", "#e3e3e3"])
def test_a_black_or_white_icon_takes_the_colour_of_the_text(fill):
    content = svg(DISC % f'fill="{fill}"')
    assert icon_on(content, "#FFFFFF", "#000080") == near(NAVY, WHITE, WHITE)
    assert icon_on(content, "#000080", "#FFFFFF") == near(WHITE, NAVY, NAVY)


def test_other_colours_stay_and_nothing_spills():
    content = svg('<rect x="-9" width="30" height="10" fill="red"/>' + DISC % 'fill="#fff"')
    assert icon_on(content, "#000080", "#FFFFFF") == near(WHITE, (255, 0, 0), NAVY)


def test_with_no_colour_one_colour_is_ink_and_two_stay_apart():
    assert icon_on(svg(DISC % 'fill="gold"'), "#FFFFFF", "#000000", "true")[0] == BLACK
    two = svg(SQUARE % 'fill="red"' + DISC % 'fill="lime"')
    assert icon_on(two, "#FFFFFF", "#000000", "true") == near((150,) * 3, (76,) * 3, WHITE)
