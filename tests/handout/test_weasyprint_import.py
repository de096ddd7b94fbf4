"""What is left out of WeasyPrint's import is still there for whoever needs it."""

import ctypes.util
import subprocess
import sys

from aidgen.html.layout import has_pango

PROGRAM = """
import sys
from aidgen.html.layout import has_pango

assert has_pango()
assert not [name for name in sys.modules if name.startswith(("fontTools.subset", "fontTools.varLib.inst"))]

from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib.tables._g_l_y_f import Glyph
from weasyprint.pdf import fonts

built = FontBuilder(1000)
built.setupGlyphOrder([".notdef"])
built.setupGlyf({".notdef": Glyph()})
built.setupHorizontalMetrics({".notdef": (500, 0)})
built.setupHorizontalHeader()
built.setupNameTable({"familyName": "Trial", "styleName": "Regular"})
built.setupPost()
built.setupFvar([("wght", 100, 400, 900, "Weight")], [])
assert "fvar" not in fonts.instantiateVariableFont(built.font, {"wght": 700})
assert fonts.subset.Options(retain_gids=True).retain_gids

import fontTools.subset
assert fontTools.subset.__file__ and fonts.subset.Subsetter is fontTools.subset.Subsetter
"""


def test_the_font_tools_are_imported_when_first_used(pango):
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_failed_import_leaves_all_as_it_was(no_pango):
    def state():
        return ctypes.util.find_library, sys.modules.get("fontTools.subset")

    before = state()
    assert not has_pango() and state() == before
