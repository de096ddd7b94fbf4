"""Typst, without the search for system fonts or the accessibility tags, which both cost time."""

import sys

import typst

typst.compile("sheet.typ", sys.argv[1], font_paths=["fonts"], ignore_system_fonts=True, pdf_tags=False)
