"""WeasyPrint's pages go straight into our PDF, and the built-in templates' CSS is parsed once."""

import io
import subprocess
import sys

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import aidgen
from aidgen.files.bitmaps import data_url
from aidgen.html.templates import copy_templates

FLEET = """
game: delta-vector
scenario:
  briefing: "# Orders\\n\\n7. Deploy\\n\\n| a | b |\\n|:-:|--:|\\n| 1 | 2 |\\n\\n---\\n\\n*Go*"
  players: {Ann: {secret: Жук}, Bob: {objective: Win}}
ships:
  - {name: Ash, player: Ann, defence: 4, thrust: 3}
  - {name: Birch, player: Bob, defence: 2, thrust: 3}
"""


def pixels(pdf):
    return [page.render(scale=0.6).to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]


def sheets_from(template):
    files = aidgen.MemoryWorkspace({"fleet.yaml": FLEET, "t.html.j2": template})
    fleet = aidgen.load("fleet.yaml", workspace=files)
    return aidgen.render(fleet, template="t.html.j2", only="sheets")["sheets.pdf"]


def test_a_copy_of_the_templates_prints_as_the_built_in_ones_do(pango, write, tmp_path):
    copy_templates(tmp_path / "mine")
    fleet = aidgen.load(write("fleet.yaml", FLEET))
    ours, copied = aidgen.render_packs(fleet), aidgen.render_packs(fleet, templates=tmp_path / "mine")
    assert len(ours) == 3
    assert [name for name in ours if pixels(ours[name]) != pixels(copied[name])] == []


def test_a_users_css_outranks_an_attribute_such_as_align(pango, write):
    source = "<style>@page { size: 99mm } p { text-align: left }</style><p %s>Here</p>"
    fleet = aidgen.load(write("fleet.yaml", FLEET))

    def printed(attribute):
        folder = write("mine/seat.html.j2", source % attribute).parent
        return pixels(aidgen.render_pack(fleet, "Ann", templates=folder)["pack-ann.pdf"])

    assert printed("align=right") == printed("")


def test_a_seats_pack_is_the_same_whatever_was_set_before_it(pango, write):
    together = aidgen.render_packs(aidgen.load(write("fleet.yaml", FLEET)))
    alone = (
        "import aidgen; pack = aidgen.render_pack(aidgen.load('other.yaml'), 'Bob');"
        "open('bob.pdf', 'wb').write(pack['pack-bob.pdf'])"
    )
    folder = write("other.yaml", FLEET.replace("Жук", "Quiz")).parent
    assert subprocess.run([sys.executable, "-c", alone], check=True, capture_output=True).stderr == b""
    assert (folder / "bob.pdf").read_bytes() == together["pack-bob.pdf"]


def test_bookmarks_lie_under_their_headings(pango):
    levels = (2, 1, 3, 2, 1)
    template = "".join(f"<h{level}>Part {index}</h{level}>" for index, level in enumerate(levels))
    marks = list(pypdfium2.PdfDocument(sheets_from(template)).get_toc())
    assert [(mark.level, mark.get_count()) for mark in marks] == [(0, 0), (0, 2), (1, 0), (1, 0), (0, 0)]
    assert [mark.get_title() for mark in marks] == [f"Part {index}" for index in range(5)]


def test_pictures_gradients_transparency_and_bleed_come_through(pango):
    Image.new("RGBA", (4, 4), (0, 0, 255, 128)).save(png := io.BytesIO(), "png")
    pdf = sheets_from(
        "<style>@page { size: 72pt; margin: 0; bleed: 6pt } div, img { display: block; height: 24pt }</style>"
        '<div style="background: linear-gradient(red, red)"></div>'
        '<div style="background: black; opacity: 0.5"></div>'
        f'<img src="{data_url("image/png", png.getvalue())}" style="width: 72pt">'
    )
    page = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    assert page.size == (84, 84) and len(PdfReader(io.BytesIO(pdf), strict=True).pages) == 1
    seen = [value for y in (18, 42, 66) for value in page.getpixel((42, y))]
    assert seen == pytest.approx([255, 0, 0, 127, 127, 127, 127, 127, 255], abs=2)
