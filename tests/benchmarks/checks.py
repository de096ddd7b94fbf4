"""What a run must have made for its time to count."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from pypdf import PdfReader

from tests.benchmarks.timing import Check, Failure

MOST_SHEETS_A_PAGE = 8


def everything(*checks: Check) -> Check:
    def check(out: Path, printed: str) -> None:
        for each in checks:
            each(out, printed)

    return check


def says(*phrases: str) -> Check:
    def check(out: Path, printed: str) -> None:
        for phrase in phrases:
            if phrase not in printed:
                raise Failure(f"it did not print {phrase!r}")

    return check


def files(pattern: str, count: int | None = None) -> Check:
    """That many files that are not empty, or at least one."""

    def check(out: Path, printed: str) -> None:
        found = sum(file.stat().st_size > 0 for file in out.glob(pattern))
        if not found or count not in (None, found):
            raise Failure(f"it wrote {found} of {pattern}, not {count or 'one or more'}")

    return check


def sheets(ships: Sequence[dict], one_a_page: bool) -> Check:
    """The right number of pages, ending with one of the fleet's ships."""
    most = len(ships)
    least = most if one_a_page else most / MOST_SHEETS_A_PAGE

    def check(out: Path, printed: str) -> None:
        with pypdfium2.PdfDocument(out / "sheets.pdf") as pdf:
            pages, last = len(pdf), " ".join(pdf[len(pdf) - 1].get_textpage().get_text_range().split())
        if not least <= pages <= most:
            raise Failure(f"it made {pages} pages for {most} ships")
        if not any(ship["name"] in last for ship in ships):
            raise Failure("its last page names none of the ships")

    return everything(files("sheets.pdf"), check)


def in_our_font(out: Path, printed: str) -> None:
    """The peers fall back on other fonts without stopping."""
    fonts = PdfReader(out / "sheets.pdf").pages[0]["/Resources"]["/Font"].values()
    for name in (font.get_object()["/BaseFont"] for font in fonts):
        if "Fira" not in name:
            raise Failure(f"it used the font {name}")
