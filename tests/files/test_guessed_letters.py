"""A file whose letters are a guess is never read in silence, whatever kind of file it is."""

import pytest

import aidgen

FLEET = "game: delta-vector\nships: [{name: Lantern, defence: 4, thrust: 3}]\n"
VARIANT = "variant: Règle\ngame: delta-vector\n"
THEME = "# Thème\nextends: default\n"


@pytest.mark.parametrize(
    ("line", "text"), [("variants: [other.yaml]", VARIANT), ("print: {theme: other.yaml}", THEME)]
)
def test_check_names_the_file_once(line, text):
    workspace = aidgen.MemoryWorkspace({"fleet.yaml": FLEET + line, "other.yaml": text.encode("cp1252")})
    problems = aidgen.check("fleet.yaml", workspace=workspace).problems
    assert [each.place.file for each in problems if each.code == "encoding"] == ["other.yaml"]


def test_a_build_names_its_theme(tmp_path):
    workspace = aidgen.MemoryWorkspace({"fleet.yaml": FLEET, "other.yaml": THEME.encode("cp1252")})
    built = aidgen.build(aidgen.load("fleet.yaml", workspace=workspace), tmp_path, theme="other.yaml")
    assert ["Thème" in note for note in built.notes] == [True]
