"""Follows docs/campaigns.md as a club would."""

import re
import shlex
from pathlib import Path

import aidgen
from tests.authoring.tutorial import listings
from tests.fleet.ticking import ticked

TICKS = ("Valiant — Hull: light", "Gull 2 — Hull: light", "Gull 2 — Hull: heavy")


def edit(language, listing):
    name, text = listing.split("\n", 1)
    file = Path(name.removeprefix("# "))
    if language == "diff":
        changes, text = re.findall(r"(?m)^-(.*)\n((?:\+.*\n)+)", text), file.read_text("utf-8")
        for old, new in changes:
            assert text.count(old) == 1
            text = text.replace(old, re.sub(r"(?m)^\+", "", new).rstrip("\n"))
    file.write_text(text, "utf-8")


def test_each_command_says_what_the_page_shows(run):
    for language, listing in listings("campaigns.md"):
        if language != "console":
            edit(language, listing)
            continue
        for command, _, shown in (part.partition("\n") for part in listing.split("$ ")[1:]):
            if "ticked.pdf" in command:
                Path("ticked.pdf").write_bytes(
                    ticked(Path("output/league-2/sheets.pdf").read_bytes(), *TICKS)
                )
            result = run(*shlex.split(command)[1:])
            assert (result.exit_code, result.stdout[: len(shown)]) == (0, shown), result.output
    fleet = aidgen.load("league-3.yaml")
    assert [ship.tag for ship in fleet.sides["League"]] == ["L1", "C3"]
    assert Path("output/league-3/reprint/sheets.pdf").exists()
