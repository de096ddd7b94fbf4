"""Follows a page of the manual as a reader would: saves its files, and runs its commands.

A listing whose first line names a file is saved; a `diff` is applied to that file; and each `$` line of a
`console` listing is run. A listing of `sh` is only read.
"""

import os
import re
import shlex
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner, Result
from PIL import Image

from aidgen.cli import main
from tests.fleet.ticking import ticked

DOCS = Path(__file__).parents[2] / "docs"
FILE_NAME = re.compile(r"\{?# ([\w/-]+\.\w+)(?: #\})?\n")
TICKS = ("Valiant — Hull: light", "Gull 2 — Hull: light", "Gull 2 — Hull: heavy")


class Step(NamedTuple):
    command: str
    shown: list[str]  # The lines that the page quotes under it.
    result: Result


def listings(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)


def sections(text):
    """Each top-level key's text, with the comments above it."""
    found = re.findall(r"^((?:#.*\n)*(\w+):.*\n(?:(?: .*)?\n)*)", text, re.MULTILINE)
    return {key: section for section, key in found}


def patched(text, diff):
    for old, new in re.findall(r"(?m)^-(.*)\n((?:\+.*\n)+)", diff):
        assert text.count(old) == 1, old
        text = text.replace(old, re.sub(r"(?m)^\+", "", new).rstrip("\n"))
    return text


def save(file, language, text):
    """YAML for a file that exists takes the place of its sections of the same names."""
    file.parent.mkdir(exist_ok=True)
    if language == "diff":
        text = patched(file.read_text("utf-8"), text)
    elif language == "yaml" and file.exists():
        text = "".join((sections(file.read_text("utf-8")) | sections(text)).values())
    file.write_text(text, "utf-8")


def supply(listing):
    """The files that a page leaves to the reader."""
    if "crest.png" in listing:
        Image.radial_gradient("L").point(lambda grey: 255 * (grey > 170 or 80 < grey < 115)).save("crest.png")
    if "ticked.pdf" in listing:
        Path("ticked.pdf").write_bytes(ticked(Path("output/league-2/sheets.pdf").read_bytes(), *TICKS))


def run(listing):
    runner = CliRunner(env={"LC_ALL": "C"})  # So that `aidgen new` chooses A4 on every machine.
    for command, *shown in (part.splitlines() for part in re.split(r"(?m)^\$ ", listing)[1:]):
        program, *words = shlex.split(command)
        if program == "cd":
            os.chdir(*words)
        else:
            yield Step(command, shown, runner.invoke(main, words, catch_exceptions=False))


def follow(page):
    """Gives each step, and works in the current folder."""
    for language, listing in listings(page):
        supply(listing)
        if named := FILE_NAME.match(listing):
            save(Path(named[1]), language, listing[named.end() :])
        elif language == "console":
            yield from run(listing)
