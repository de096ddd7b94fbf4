"""Reading facts back from the PDFs that a build wrote."""

from functools import cached_property

import pdfplumber
import pypdfium2

MM = 72 / 25.4


class Printed:
    """One aid's PDF. The build says where each piece lies, and everything else comes from the file."""

    def __init__(self, built, aid):
        self.document = next(each for each in built.documents if each.aid == aid)
        self.pdf = pdfplumber.open(built.folder / f"{aid}.pdf")

    @cached_property
    def pieces(self):
        return [
            (piece.name, page.crop([n * MM for n in (x, y, x + piece.front.width, y + piece.front.height)]))
            for page, ours in zip(self.pdf.pages, self.document.pages, strict=True)
            for piece, x, y in ours.spots
        ]

    def named(self, name):
        found = [area for called, area in self.pieces if name in called]
        assert found, f"no piece is called {name}"
        return found

    def text_of(self, name):
        return " ".join(words(area) for area in self.named(name))

    @property
    def text(self):
        return " ".join(words(page) for page in self.pdf.pages)


def text_in(pdf):
    """All the words in a PDF's bytes, with one space between them."""
    pages = pypdfium2.PdfDocument(pdf)
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def words(area):
    return " ".join(word["text"] for word in area.extract_words(use_text_flow=True, x_tolerance=1))


def squares(area):
    """The outlined squares, in reading order."""
    found = (r for r in area.rects if r["stroke"] and abs(r["width"] - r["height"]) < 0.05)
    return sorted(found, key=lambda r: (round(r["top"]), r["x0"]))


def boxes(area):
    """The sides, in millimetres, of the outlined squares."""
    return [round(square["width"] / MM, 2) for square in squares(area)]


def crosses(area):
    slanted = [line for line in area.lines if line["width"] > 4 and abs(line["width"] - line["height"]) < 0.1]
    return len(slanted) // 2
