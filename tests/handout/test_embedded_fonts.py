"""Each ship's page is set apart from the others, with only its own letters of each font."""

import io

from pypdf import PdfReader

import aidgen

FLEET = """\
game: delta-vector
ships: [{name: Kite, defence: 3, thrust: 2}, {name: Bosun, defence: 3, thrust: 2}]
print: {template: sheet.html.j2, only: sheets}
"""


def test_different_letters_of_one_font_have_different_names(pango):
    files = aidgen.MemoryWorkspace({"fleet.yaml": FLEET, "sheet.html.j2": "{{ ship.name }}"})
    pdf = PdfReader(io.BytesIO(aidgen.render(aidgen.load("fleet.yaml", workspace=files))["sheets.pdf"]))
    names = []
    for page, ship in zip(pdf.pages, ("Kite", "Bosun"), strict=True):
        (under,) = page["/Resources"]["/XObject"].values()
        (font,) = (each.get_object() for each in under["/Resources"]["/Font"].values())
        described = font["/DescendantFonts"][0].get_object()["/FontDescriptor"]
        assert ship in page.extract_text() and described["/FontName"] == font["/BaseFont"]
        assert len(described["/FontFile2"].get_data()) < 5000
        names.append(font["/BaseFont"])
    assert names[0] != names[1]
