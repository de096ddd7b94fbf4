"""The licences of the libraries that are compiled into Pyodide and into wheels."""

import re

import pytest

from aidgen.site.licences import licences_of

WITHIN = [
    "bzip2",
    "Emscripten",
    "Expat",
    "HACL",
    "HarfBuzz",
    "libffi",
    "mimalloc",
    "MiniLZ4",
    "mpdecimal",
    "musl",
    "zlib",
    "Zstandard",
]


@pytest.mark.parametrize("library", WITHIN)
def test_a_library_within_another_has_its_notice_and_its_terms(library):
    _, *pieces = re.split(r"={78}\n(.+)\n={78}", licences_of({}, "pyodide", "brotli", {}))
    text = dict(zip(pieces[::2], pieces[1::2], strict=True))[library].lower()
    assert "copyright" in text and "warrant" in text
