"""Follows docs/own-game.md as a reader would. `python -m tests.authoring.tutorial` redraws its picture."""

import os
import re
import shlex
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from click.testing import CliRunner
from PIL import Image

from aidgen.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def listings(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)


def sections(text):
    """Each top-level key's text, with the comments above it."""
    found = re.findall(r"^((?:#.*\n)*(\w+):.*\n(?:(?: .*)?\n)*)", text, re.MULTILINE)
    return {key: section for section, key in found}


def edit(listing):
    name, text = listing.split("\n", 1)
    file = Path(name.removeprefix("# "))
    file.parent.mkdir(exist_ok=True)
    before = sections(file.read_text("utf-8")) if file.exists() else {}
    file.write_text("".join((before | sections(text)).values()), "utf-8")


def follow():
    """Each command, with the lines that the page shows under it and the result."""
    for language, listing in listings("own-game.md"):
        if language == "yaml":
            edit(listing)
            continue
        for command, *shown in (part.splitlines() for part in listing.split("$ ")[1:]):
            program, *words = shlex.split(command)
            if program == "cd":
                os.chdir(*words)
            else:
                yield command, shown, CliRunner().invoke(main, words, catch_exceptions=False)


def picture(folder, per_mm=3):
    """The top of each aid's first page."""
    canvas = Image.new("RGB", (420 * per_mm, 184 * per_mm), "white")
    for aid, x, y, height in (
        ("sheets", 0, 0, 146),
        ("tracks", 0, 144, 32),
        ("cards", 210, 0, 99),
        ("tokens", 210, 96, 88),
    ):
        page = pypdfium2.PdfDocument(folder / f"{aid}.pdf")[0].render(scale=per_mm * 25.4 / 72).to_pil()
        top = 5 * per_mm
        canvas.paste(page.crop((0, top, page.width, height * per_mm)), (x * per_mm, y * per_mm + top))
    return canvas.quantize(128, dither=Image.Dither.NONE)


if __name__ == "__main__":
    os.environ["LC_ALL"] = "C"  # For A4.
    with TemporaryDirectory() as scratch, chdir(scratch):
        list(follow())
        picture(Path("output/fleet")).save(DOCS / "own-game.png", optimize=True)
