"""What the pages point to is there: headings, commands, options, buttons and limits."""

import re
from importlib import import_module

import click
import pytest

from aidgen.cli import main
from tests.conftest import ROOT
from tests.manual import commands
from tests.manual.following import DOCS

PAGES = {
    page: page.read_text("utf-8") for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS.rglob("*.md"))
}
LISTING = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", LISTING.sub("", PAGES[page]))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_from(page):
    prose = re.sub(r"`[^`\n]*`", "", LISTING.sub("", PAGES[page]))
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_to_its_file_and_heading():
    found = [(page.name, *link) for page in PAGES for link in links_from(page)]
    assert sum(bool(anchor) for *_, anchor in found) > 50
    assert [each for each in found if not each[1].exists()] == []
    lost = [(name, to.name, anchor) for name, to, anchor in found if anchor and anchor not in anchors(to)]
    assert lost == []


def test_the_readme_leads_to_every_page():
    assert set(DOCS.rglob("*.md")) - {to for to, _ in links_from(ROOT / "README.md")} == set()


def options_of(command):
    options = [each for each in command.params if isinstance(each, click.Option)]
    return {"--help", *(flag for each in options for flag in (*each.opts, *each.secondary_opts))}


def test_every_command_that_is_named_exists_with_its_options():
    calls = [
        call.split()
        for text in PAGES.values()
        for call in re.findall(r"(?m)(?:`|^ *(?:\$ )?)aidgen ([a-z]+(?: [^`\n]*)?)(?:`|$)", text)
    ]
    calls = [call for call in calls if call[0] in main.commands or any(word[:2] == "--" for word in call)]
    assert len(calls) > 80
    for name, *words in calls:
        flags = {word for word in words if re.match("--?[a-z]", word)}
        assert flags <= options_of(main.commands[name]), words


def test_every_option_that_is_named_alone_exists():
    texts = [text for page, text in PAGES.items() if page.name != "speed.md"]  # It has the benchmark's.
    named = {flag for text in texts for flag in re.findall(r"`(--[a-z][a-z-]+)", text)}
    assert len(named) > 30
    assert named - set().union(*map(options_of, main.commands.values())) == set()


def test_the_page_of_commands_is_todays():
    assert commands.PAGE.read_text("utf-8") == commands.fresh(), "run: python -m tests.manual.commands"


def test_the_changelog_starts_with_this_version():
    version = re.search(r'(?m)^version = "(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"))[1]
    assert re.findall(r"(?m)^## (\d.*)", PAGES[ROOT / "CHANGELOG.md"])[0] == version


def constant(name):
    """Its value, in whichever one module defines it."""
    files = (ROOT / "aidgen").rglob("*.py")
    (file,) = (each for each in files if f"\n{name} = " in each.read_text("utf-8"))
    return getattr(import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)), name)


@pytest.mark.parametrize(
    "name, words",
    [
        ("COATS", "painting it {} times"),
        ("MOST_RECORD_COLUMNS", "characters in each | {};"),
        ("LONGEST_RECORD_TEXT", "; {} |"),
        ("MOST_STEPS", "undo | {} |"),
        ("MOST_FOLDERS", "from {} folders"),
        ("LONGEST_LINK", "fleet | {} characters"),
        ("MOST_SHIPS_UNASKED", "over {} ships"),
        ("STRETCH", "{} at a time"),
        ("LONGEST_MENU", "{} ships in the menu, after"),
    ],
)
def test_a_limit_is_stated_as_it_stands(name, words):
    assert words.format(f"{constant(name):,}") in PAGES[DOCS / "limits.md"]
