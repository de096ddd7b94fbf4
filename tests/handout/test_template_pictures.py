import base64
from pathlib import Path

import pytest

import aidgen
from aidgen.html.template_files import TemplateFiles

BLUR = '<filter id="b"><feGaussianBlur stdDeviation="3"/></filter>'
BLUR += '<circle cx="20" cy="20" r="9" filter="url(#b)"/>'
WORDS = '<text x="2" y="20">Club</text>'


def embedded(inside):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{inside}</svg>'
    files = TemplateFiles(aidgen.MemoryWorkspace({"club/logo.svg": svg}), Path("club"))
    return base64.b64decode(files.data_url("logo.svg", None).partition(",")[2]).decode()


def test_a_filter_is_drawn_before_weasyprint_can_drop_it():
    assert "<image" in embedded(BLUR) and "<filter" not in embedded(BLUR)


def test_text_is_left_for_weasyprint_to_set():
    assert WORDS in embedded(WORDS)


def test_text_with_a_filter_is_refused_by_name():
    with pytest.raises(aidgen.InputError, match="text"):
        embedded(BLUR + WORDS)
