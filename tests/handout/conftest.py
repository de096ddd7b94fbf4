import sys

import pytest

from aidgen.html.render import PdfRenderer


@pytest.fixture(scope="session")
def pango():
    if PdfRenderer.found() is None:
        pytest.skip("needs Pango")


@pytest.fixture
def no_pango(tmp_path, monkeypatch):
    """WeasyPrint fails as it does without Pango: it prints advice, and raises OSError."""
    (folder := tmp_path / "broken").mkdir()
    (folder / "weasyprint.py").write_text("print('NOISE')\nraise OSError('cannot load library')\n")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)


@pytest.fixture
def sheet(write, run):
    """Builds two ships' sheets from this template, into `out`."""

    def sheet(source, *more):
        fleet = write(
            "own/fleet.yaml",
            """
            game: delta-vector
            ships:
              - {name: "<i>Ash</i> & Co", defence: 4, thrust: 3, crew: veteran}
              - {name: Birch, defence: 2, thrust: 5}
            """,
        )
        template = write("own/sheet.html.j2", source)
        return run("build", fleet, "--only", "sheets", "--template", template, "-o", "out", *more)

    return sheet
