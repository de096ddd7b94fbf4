"""The guides' files are written, their commands run, and the output that they quote is found."""

import re
import shlex
from pathlib import Path

import pdfplumber

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"(.*?)```(\w+)\n(.*?)```", re.DOTALL)


def follow(page, run):
    """Gives the number of commands that it ran."""
    shown, commands = "", 0
    for before, language, body in BLOCK.findall((DOCS / page).read_text(encoding="utf-8")):
        if language == "yaml":
            Path(re.findall(r"`([\w-]+\.yaml)`", before)[-1]).write_text(body, encoding="utf-8")
        for line in body.splitlines() if language != "yaml" else ():
            if language == "sh":
                result = run(*shlex.split(line)[1:])
                assert (result.exit_code, result.stderr) == (0, ""), line
                shown, commands = " ".join(result.stdout.split()), commands + 1
            else:
                assert " ".join(line.split()) in shown
    return commands


def test_from_an_idea_to_printed_cards(run):
    assert follow("house-rules.md", run) == 5
    with pdfplumber.open("output/battered/cards.pdf") as cards:
        text = " ".join(page.extract_text() for page in cards.pages)
    assert "Battered hulls" in text
    assert "Trails debris" in text


def test_the_odds_guide(run):
    assert follow("odds.md", run) == 5
    assert Path("output/siege/odds.pdf").is_file()
