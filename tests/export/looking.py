"""Comparing pictures, reading cut files, and starting a browser."""

import io
import shutil
from contextlib import contextmanager

import pytest
import svgelements
from PIL import ImageChops, ImageFilter

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def unlike(one, other):
    """The share of two pictures that differs by more than smoothing and a pixel's shift explain."""
    box = 0, 0, min(one.width, other.width), min(one.height, other.height)
    soft = (each.convert("RGB").crop(box).filter(ImageFilter.BoxBlur(2)) for each in (one, other))
    counts = ImageChops.difference(*soft).convert("L").histogram()
    return sum(counts[64:]) / sum(counts)


def outlines(svg):
    """The paths in an SVG's bytes, in millimetres."""
    drawing = svgelements.SVG.parse(io.BytesIO(svg), ppi=25.4)
    return [each for each in drawing.elements() if isinstance(each, svgelements.Path)]


@contextmanager
def chromium():
    program = shutil.which("chromium") or pytest.skip("needs Chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()
