import io
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from aidgen.drawing.items import Group
from aidgen.export.pdf import to_pdf
from aidgen.paper.pages import Page


@pytest.fixture
def from_template(preview, fleet, monkeypatch):
    """A preview in which a template's files and notes come from this function of the job."""

    def from_template(make):
        monkeypatch.setitem(sys.modules, "aidgen.html.custom_sheets", SimpleNamespace(custom_sheets=make))
        running = preview(fleet, only="sheets", template="mine.html.j2")
        return running, running.until()["drawing"]

    return from_template


def test_each_page_of_a_templates_pdf_is_shown_at_its_own_size(from_template):
    pages = [Page(Group(127, 254)), Page(Group(1200, 600))]
    running, drawing = from_template(
        lambda job, _: ([("sheets.pdf", to_pdf(pages, "", job.style.theme))], [])
    )
    shown = drawing["sections"][0]["pages"]
    assert [page["size"] for page in shown] == [pytest.approx([127, 254]), pytest.approx([1200, 600])]
    pictures = [Image.open(io.BytesIO(running.ask(page["url"]).body)) for page in shown]
    assert [picture.size for picture in pictures] == [(850, 1700), (3000, 1500)]


def test_a_templates_html_is_only_ever_a_download(from_template):
    running, drawing = from_template(lambda job, _: ([("sheets.html", b"<p>Kite")], ["Install Pango."]))
    (section,) = drawing["sections"]
    answer = running.ask(section["files"][0]["url"])
    assert (section["pages"], drawing["notes"], answer.body) == ([], ["Install Pango."], b"<p>Kite")
    assert answer.getheader("Content-Disposition") == 'attachment; filename="sheets.html"'
