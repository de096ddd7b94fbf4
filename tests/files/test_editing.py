"""Edits by key path: what each writes, byte for byte, and what must hold for any file."""

import json
from pathlib import Path

import pytest

from aidgen.files.editing import FileEditor
from aidgen.problems import InputError
from tests.files import random_edits

TEMPLATES = sorted((Path(__file__).parents[2] / "templates").rglob("*.yaml"))
SHIPS = """\
# Our fleet.
ships:
  # The flagship.
  - name: A  # First.
    crew: green
    # thrust: 2

  # A picket.
  - name: B

  - name: C
# The end.
"""
FLAGSHIP = "  # The flagship.\n  - name: A  # First.\n    crew: green\n    # thrust: 2\n"
OTHERS = "  # A picket.\n  - name: B\n\n  - name: C\n"


def edited(text, name, *arguments, file="f.yaml", **options):
    editor = FileEditor(text, file)
    getattr(editor, name)(*arguments, **options)
    return editor.content.decode()


EXAMPLES = [
    ("a: 1  # one\nb: 2", ("set", ["a"], 10), "a: 10  # one\nb: 2"),
    ("a: 'same'\n", ("set", ["a"], "same"), "a: 'same'\n"),
    ("a: x #note\n", ("set", ["a"], "two words"), 'a: "two words" #note\n'),
    ("a: {b: x}\n", ("set", ["a", "b"], "Why?"), 'a: {b: "Why?"}\n'),
    ("a: x\n", ("set", ["a"], "Why? No, 10:00"), "a: Why? No, 10:00\n"),
    ("a: x\n", ("set", ["a"], '"Old" #2'), "a: '\"Old\" #2'\n"),
    ("a:\nb: 1\n", ("set", ["a"], True), "a: true\nb: 1\n"),
    ("a: x # c\nb: 1\n", ("set", ["a"], "1\n2\n"), "a: | # c\n  1\n  2\nb: 1\n"),
    ("a: > # c\n  1\n\nb: 1\n", ("set", ["a"], "x"), "a: x # c\n\nb: 1\n"),
    ("a: 1", ("set", ["print", "paper"], "a4"), "a: 1\nprint:\n  paper: a4\n"),
    ("a: |\n  x", ("set", ["b"], 1), "a: |-\n  x\nb: 1\n"),
    ("a:\n  b: 1 # c\n  d: 2\n", ("set", ["a"], {"b": 3}), "a:\n  b: 3 # c\n"),
    ("a:\n- x\n- y # c\n", ("set", ["a"], ["y", "z"]), "a:\n- y # c\n- z\n"),
    ("ships: [] # c\n", ("append", ["ships"], {"name": "A"}), "ships: # c\n  - name: A\n"),
    ("s:\n- {n: A}\n", ("append", ["s"], {"n": "B", "w": [1]}), "s:\n- {n: A}\n- {n: B, w: [1]}\n"),
    ("s:\n- n: A\n", ("set", ["s", 0, "d", "hull"], 2), "s:\n- n: A\n  d: {hull: 2}\n"),
    ("a: [x]\n", ("add", ["a", 0], "w"), "a: [w, x]\n"),
    ("a: [gun: 3]\n", ("add", ["a", 0, "b"], 1), "a: [{gun: 3, b: 1}]\n"),
    ("a: [\n  x # c\n]\n", ("append", ["a"], "y"), "a: [\n  x, # c\n  y\n]\n"),
    ("a: [x, y, z]\n", ("remove", ["a", 2]), "a: [x, y]\n"),
    ("a: # c\n  - x # d\nb: 1\n", ("remove", ["a", 0]), "a: [] # c\nb: 1\n"),
    ("a:\n- b: 1 # c\n  d: 2\n", ("remove", ["a", 0, "b"]), "a:\n- d: 2\n"),
    ("# Head.\na: 1\nb: 2\n", ("remove", ["a"]), "# Head.\nb: 2\n"),
    (SHIPS, ("remove", ["ships", 0]), f"# Our fleet.\nships:\n{OTHERS}# The end.\n"),
    (SHIPS, ("remove", ["ships", 2]), SHIPS.replace("\n  - name: C\n", "")),
    (SHIPS, ("move", ["ships", 0], ["ships", 2]), f"# Our fleet.\nships:\n{OTHERS}\n{FLAGSHIP}# The end.\n"),
    (SHIPS, ("append", ["ships"], {"name": "D"}), SHIPS.replace("C\n", "C\n\n  - name: D\n")),
    ("a: 1 # c\nb: 2\n", ("move", ["a"], ["z"]), "z: 1 # c\nb: 2\n"),
    ("a: &a {x: 1, y: 2}\nb: *a\n", ("set", ["b", "x"], 3), "a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}\n"),
    ("a: &a [1]\nb: *a\n", ("append", ["b"], 2), "a: &a [1]\nb: [1, 2]\n"),
    ("a: &a 1\nb: *a\nc: *a\n", ("set", ["a"], 2), "a: 2\nb: &a 1\nc: *a\n"),
    ("a: &a [1]\nb: *a\nc: *a\n", ("remove", ["a"]), "b: &a [1]\nc: *a\n"),
    ("a: &a {x: 1, y: 2}\nb: {<<: *a}\n", ("remove", ["b", "x"]), "a: &a {x: 1, y: 2}\nb: {y: 2}\n"),
    ("s:\n- &a [1]\n- *a\n", ("move", ["s", 0], ["s", 1]), "s:\n- &a [1]\n- [1]\n"),
    ("s:\n- &a [1]\n- *a\n- x\n", ("move", ["s", 1], ["s", 2]), "s:\n- &a [1]\n- x\n- *a\n"),
    ("a: &a\n  x: 1\nb:\n- *a # c\n", ("remove", ["b", 0, "x"]), "a: &a\n  x: 1\nb:\n- {} # c\n"),
    ("a: {<<: {x: 1}}\n", ("set", ["a", "<<", "x"], 2), "a: {<<: {x: 1}, x: 2}\n"),
]


@pytest.mark.parametrize(("before", "edit", "after"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_edit_writes_what_a_person_would(either_parser, before, edit, after):
    assert edited(before, *edit) == after


def test_a_key_can_be_put_before_another():
    assert edited("a: 1\n# c\nc: 3\n", "add", ["b"], 2, before="c") == "a: 1\nb: 2\n# c\nc: 3\n"
    assert edited("a: 1\n# c\nc: 3\n", "move", ["c"], ["c"], before="a") == "# c\nc: 3\na: 1\n"


def test_json_stays_json_in_its_own_layout():
    data = {"ships": [{"name": "A", "thrust": 3}]}
    editor = FileEditor(json.dumps(data, indent="\t"), "f.json")
    editor.set(["ships", 0, "thrust"], "4")
    editor.set(["ships", 0, "name"], "7")
    editor.append(["ships"], {"name": "B", "fast": True})
    editor.move(["ships", 1], ["ships", 0])
    ships = [{"name": "B", "fast": True}, {"name": "7", "thrust": 4}]
    assert editor.content.decode() == json.dumps({"ships": ships}, indent="\t")


@pytest.mark.parametrize(
    ("codec", "named", "written"),
    [
        ("utf-8-sig", None, "é Ż 🚀"),
        ("utf-16", None, "é Ż 🚀"),
        ("cp1252", None, '"é \\u017b \\U0001f680"'),
        ("cp1250", "cp1250", '"é Ż \\U0001f680"'),
    ],
)
def test_the_encoding_and_each_line_end_are_kept(codec, named, written):
    text = "# café\r\na: 1\nb: 2\r\n{}\x1a"
    editor = FileEditor(text.format("").encode(codec), "f.yaml", named)
    editor.set(["c"], "é Ż 🚀")
    assert editor.content == text.format(f"c: {written}\r\n").encode(codec)


def test_no_edit_makes_a_file_look_as_if_it_had_another_encoding():
    editor = FileEditor("a: é\nb: 1\n".encode("cp1252"), "f.yaml")
    editor.set(["a"], "Ã©")
    assert editor.content == b'a: "\\u00c3\\u00a9"\nb: 1\n'


def test_a_letter_with_two_spellings_keeps_its_own():
    editor = FileEditor(b"a: \x87\x90\nb: 1\n", "f.yaml", "cp932")
    editor.set(["b"], 2)
    assert editor.content == b"a: \x87\x90\nb: 2\n"


@pytest.mark.parametrize(
    "edit",
    [
        ("remove", ["z"]),
        ("remove", []),
        ("add", ["a"], 1),
        ("set", ["a", 5], 1),
        ("set", ["a", "x"], 1),
        ("set", ["a", 0, "x"], 1),
        ("set", ["a", 0], "\ud800"),
        ("move", ["a"], ["a", 0]),
        ("remove", ["a"]),
    ],
    ids=range(9),
)
def test_an_edit_that_makes_no_sense_is_refused_and_changes_nothing(edit):
    editor = FileEditor("a: [1]\n", "f.yaml")
    with pytest.raises(InputError, match="cannot-edit"):
        getattr(editor, edit[0])(*edit[1:])
    assert editor.content == b"a: [1]\n"


def test_several_edits_can_stand_or_fall_together():
    editor = FileEditor("a: 1\n", "f.yaml")
    with pytest.raises(InputError), editor.all_or_nothing():
        editor.set(["a"], 22)
        editor.remove(["z"])
    editor.set(["b"], 2)
    assert editor.content == b"a: 1\nb: 2\n"


def test_typing_does_not_parse_the_file_again(monkeypatch):
    editor = FileEditor(SHIPS, "f.yaml")
    editor.set(["ships", 0, "name"], "An")
    monkeypatch.setattr("aidgen.files.yaml_outline.PARSER", None)
    editor.set(["ships", 0, "name"], "Anne: II")
    editor.set(["ships", 2, "name"], "Cy")
    assert editor.content.decode() == SHIPS.replace("A  #", '"Anne: II"  #').replace(": C\n", ": Cy\n")


@pytest.mark.parametrize("seed", range(60))
def test_random_edits_read_back_and_keep_all_else(seed):
    random_edits.check_yaml(seed)
    random_edits.check_json(seed)


@pytest.mark.parametrize("seed", range(60, 70))
def test_random_edits_with_either_parser(either_parser, seed):
    random_edits.check_yaml(seed)


def test_every_built_in_file_can_be_edited():
    assert len(TEMPLATES) > 30
    for seed, path in enumerate(TEMPLATES):
        random_edits.check_file(path, seed)
