"""After `convert`, every path leads to the same file, or nothing is written."""

import json

import pytest
from PIL import Image

import aidgen

SHIP = {"name": "A", "side": "Red", "player": "Al", "defence": 1, "thrust": 1}


@pytest.fixture
def convert(run, write, tmp_path):
    """Converts a fleet in the folder `in`, which has pictures and a template."""

    def convert(target, folder="in", **keys):
        write(f"{folder}/f.json", json.dumps({"game": "delta-vector", "ships": [SHIP], **keys}))
        write(f"{folder}/sheet.html", "{{ ship.name }}")
        for name in ("map.png", "big map.png"):
            Image.new("RGB", (4, 4)).save(tmp_path / folder / name)
        return run("convert", f"{folder}/f.json", "-o", target)

    return convert


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("![](map.png)", "![](in/map.png)"),
        (
            'See map.png: ![a [b]](./map.png "T") ![](map.png)',
            'See map.png: ![a [b]](in/map.png "T") ![](in/map.png)',
        ),
        ("![](<big map.png>) ![](big%20map.png)", "![](in/big%20map.png) ![](in/big%20map.png)"),
        ("| a |\n|---|\n| ![](map.png) |", "| a |\n|---|\n| ![](in/map.png) |"),
        ("[no](map.png) ![](https://example.org/a.png) ![x](map.png", None),
    ],
)
def test_pictures_in_markdown_follow_the_file(convert, before, after):
    scenario = {
        "Briefing": before,
        "sides": {"Red": {"secret": before}},
        "players": {"Al": {"setup": before}},
    }
    result = convert("all.yaml", scenario=scenario | {"event": before})
    assert (result.exit_code, result.stderr) == (0, "")
    story = aidgen.load("all.yaml").scenario.story
    assert {story.briefing, story.sides["Red"].secret, story.players["Al"].setup} == {after or before}
    assert story.event == before


def test_a_picture_in_a_folder_with_an_awkward_name_still_prints(convert, run):
    convert("all.yaml", folder="día (2) & co", scenario={"briefing": "![](map.png)"})
    assert run("handout", "all.yaml", "-o", "packs").exit_code == 0
    result = convert("other.yaml", folder="100%", scenario={"briefing": "![](map.png)"})
    assert result.exit_code == 1 and "cannot have the path '100%/map.png'" in result.stderr


@pytest.mark.parametrize(
    "keys",
    [
        {"scenario": {"briefing": "![](map.png)"}},
        {"scenario": {"players": {"Al": {"secret": "![](map.png)"}}}},
        {"scenario": {"Picture": "map.png"}},
        {"ships": [SHIP | {"image": "map.png"}]},
        {"classes": {"Unused": {"image": "map.png"}}},
        {"print": {"Template": "sheet.html"}},
    ],
)
def test_a_file_that_the_new_one_could_not_name_is_an_error(convert, tmp_path, keys):
    result = convert("elsewhere/all.yaml", **keys)
    assert (result.exit_code, result.stderr.count("[outside-folder]")) == (1, 1)
    assert not (tmp_path / "elsewhere" / "all.yaml").exists()
    assert convert("all.yaml", **keys).exit_code == 0
    assert ": in/" in (tmp_path / "all.yaml").read_text().replace("![](", "").replace("'", "")


@pytest.mark.parametrize(("theme", "expected"), [("club", "../in/club"), ("Ink-Saver", "Ink-Saver")])
def test_a_theme_may_lie_anywhere(convert, write, run, theme, expected):
    write("in/club.yaml", "extends: default\n")
    convert("elsewhere/all.yaml", print={"theme": theme})
    assert aidgen.load("elsewhere/all.yaml").print["theme"] == expected
    assert run("check", "elsewhere/all.yaml").exit_code == 0


def test_a_picture_that_was_missing_already_draws_a_warning(convert):
    result = convert("all.yaml", scenario={"briefing": "![](gone.png)"})
    assert result.exit_code == 0 and "cannot find 'gone.png'" in result.stderr
