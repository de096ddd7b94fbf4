"""Each problem has the key path of its field, and the span of exactly the text to mend."""

import json
import pickle

import pytest

import aidgen
from aidgen.files.json_text import parse_json
from aidgen.files.xml_text import parse_xml
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import COMMAND_LINE, InputError, Place

HEAD = "game: delta-vector\n"
SOUND = "size: medium, crew: regular, thrust: 3, defence: 3"


def covered(text, span):
    lines = text.removeprefix("\ufeff").split("\n")[span.line - 1 : span.end_line]
    lines[-1] = lines[-1][: span.end_column - 1]
    return "\n".join(lines)[span.column - 1 :]


def found(files, *names, **options):
    """Each error as its file, code, path and text."""
    checked = aidgen.check(*names or ["f.yaml"], workspace=aidgen.MemoryWorkspace(files), **options)
    wrong = [problem for problem in checked.problems if problem.severity == "error"]
    return [(p.place.file, p.code, p.path, covered(files[p.place.file], p.span)) for p in wrong]


@pytest.mark.parametrize(
    ("body", "code", "path", "text"),
    [
        (
            "ships:\n- {name: 🚀Éclair, crew: vetran, thrust: 3, defence: 3, size: small}",
            "unknown-choice",
            ("ships", 0, "crew"),
            "vetran",
        ),
        (f"ships:\n- {{name: A, {SOUND}, Thrustt: 1}}", "unknown-key", ("ships", 0, "Thrustt"), "Thrustt"),
        (f"ships:\n- {{{SOUND}}}", "missing-key", ("ships", 0, "name"), f"{{{SOUND}}}"),
        (f"ships:\n- {{name: A, {SOUND}, COUNT:\n    'two'}}", "wrong-type", ("ships", 0, "COUNT"), "'two'"),
        (
            f"classes:\n  Big: {{{SOUND}, count: x}}\nships: [{{name: A, class: big}}]",
            "wrong-type",
            ("classes", "Big", "count"),
            "x",
        ),
        (f"ships:\n- {{name: &n A, {SOUND}, count: *n}}", "wrong-type", ("ships", 0, "count"), "*n"),
        (f"ships:\n- {{name: A, {SOUND}, count: &n !!str x}}", "wrong-type", ("ships", 0, "count"), "x"),
        (
            f"classes: {{B: &b {{count: x}}}}\nships: [{{<<: *b, name: A, {SOUND}}}]",
            "wrong-type",
            ("classes", "B", "count"),
            "x",
        ),
        (f"ships: [{{<<: {{count: x}}, name: A, {SOUND}}}]", "wrong-type", ("ships", 0, "<<", "count"), "x"),
        (
            f"ships:\n- {{name: A, {SOUND}}}\nprint:\n  paper: |\n    big\n\n\n",
            "wrong-value",
            ("print", "paper"),
            "|\n    big",
        ),
        (
            f"ships:\n- {{name: A, {SOUND}, weapons: [beam 1, bem 2]}}",
            "unknown-part",
            ("ships", 0, "weapons", 1),
            "bem 2",
        ),
        ("ships:\n- name: A\n  'name': B", "repeated-key", ("ships", 0, "name"), "'name'"),
        ("ships:\n- name: Escort #2\n", "lost-text", ("ships", 0, "name"), "Escort #2"),
        ("title: 'a\u2028b'\nships: @x", "syntax", (), "@"),
    ],
)
def test_a_fleets_problem_covers_the_text_to_mend(either_parser, body, code, path, text):
    assert found({"f.yaml": "\ufeff" + HEAD + body}) == [("f.yaml", code, path, text)]


def test_one_mistake_twice_on_a_line_is_at_two_fields():
    text = f"{HEAD}ships: [{{name: A, {SOUND}, weapons: [x, x]}}]"
    assert [path[2:] for _, _, path, _ in found({"f.yaml": text})] == [("weapons", 0), ("weapons", 1)]


def test_a_variants_problem_is_in_the_variant():
    files = {"v.yaml": f"variant: V\n{HEAD}options: {{destroyed_multiple: lots, nothing: 1}}"}
    assert found(files, "v.yaml") == [
        ("v.yaml", "wrong-type", ("options", "destroyed_multiple"), "lots"),
        ("v.yaml", "unknown-key", ("options", "nothing"), "nothing"),
    ]


def test_an_included_files_problems_are_in_that_file():
    files = {
        "g/game.yaml": "name: G\ninclude: more.yaml",
        "g/more.yaml": "stats:\n  a: {type: numbr}\n  b: {name: B}\n  c: {type: number, whole: 3}",
    }
    assert found(files, "g/game.yaml") == [
        ("g/more.yaml", "unknown-choice", ("stats", "a", "type"), "numbr"),
        ("g/more.yaml", "missing-key", ("stats", "b", "type"), "{name: B}"),
        ("g/more.yaml", "wrong-type", ("stats", "c", "whole"), "3"),
    ]


def test_json_has_spans_and_paths():
    ship = {"name": "É🚀", "size": "small", "crew": "vetran", "thrust": 3, "defence": 3, "x": 1}
    text = json.dumps({"game": "delta-vector", "ships": [ship]}, ensure_ascii=False)
    assert sorted(found({"f.json": text}, "f.json")) == [
        ("f.json", "unknown-choice", ("ships", 0, "crew"), '"vetran"'),
        ("f.json", "unknown-key", ("ships", 0, "x"), '"x"'),
    ]
    with pytest.raises(InputError) as refused:
        parse_json('{"a": 1,\n "a": 2}', "f.json")
    assert refused.value.problems[0].span == (2, 2, 2, 5)


def test_xml_has_spans_and_paths():
    text = "\n <r é='1>'>\n<s a = \"é\" x:b='2' xmlns:x='y'/><s>\n  words </s><s n='1'>more</s></r>"
    root = parse_xml(text, "f.xml")["r"][0]
    first, _, third = root["s"]
    places = [
        root.at("é"),
        first.at("b"),
        first.at("gone"),
        root["s"].places[1],
        third.at("text"),
        third.place,
    ]
    assert [(place.path[2:], covered(text, place.span)) for place in places] == [
        (("é",), "1>"),
        (("s", 0, "b"), "2"),
        (("s", 0, "gone"), "<s a = \"é\" x:b='2' xmlns:x='y'/>"),
        (("s", 1), "words"),
        (("s", 2, "text"), "more"),
        (("s", 2), "<s n='1'>more</s>"),
    ]
    assert covered(text, first.at("b").key_span) == "x:b"


def test_lines_are_counted_as_an_editor_counts_them(either_parser):
    place = parse_yaml('a: "one\u2028two\x85"\nb: 1\n', "f.yaml").at("b")
    assert (place.line, place.span) == (2, (2, 4, 2, 5))


def test_a_place_still_reads_as_a_file_and_a_line():
    place = parse_yaml("a: |\n  one\n   two \n", "f.yaml").at("a")
    assert (str(place), place.file, place.line) == ("f.yaml:1", "f.yaml", 1)
    assert place == Place("f.yaml", 1) != COMMAND_LINE
    assert pickle.loads(pickle.dumps(place)).span == place.span
    assert (place.on_line(3).path, place.on_line(3).span) == (("a",), (3, 4, 3, 7))


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("a: b: c", "holds ': ' in quotes"),
        ("a:\n\tb: 1", "not tabs"),
        ("a: b\n\tc: 1", "not tabs"),
        ("a: @b", "starts with a symbol"),
        ('a: "C:\\pictures"', "write a path with /"),
        ('a: "C:\\Users"', "write a path with /"),
        ("a: [b\nc: {", "close each"),
        ("é: 1\nb: \x07", "check the indent"),
        ("a: " + "[" * 5000, "never closed"),
    ],
    ids=range(9),
)
def test_either_parsers_complaint_gets_the_same_hint(either_parser, text, hint):
    with pytest.raises(InputError) as refused:
        parse_yaml(text, "f.yaml")
    assert hint in refused.value.problems[0].hint
    assert refused.value.problems[0].place.line == text.count("\n") + 1


def test_check_json_gives_the_path_and_span(write, run):
    file = write("f.yaml", f"{HEAD}ships:\n- {{name: A, {SOUND},\n   count: two}}")
    (problem,) = json.loads(run("check", file, "--json").stdout)["problems"]
    assert problem["path"] == ["ships", 0, "count"]
    assert problem["span"] == {"line": 4, "column": 11, "end_line": 4, "end_column": 14}
    assert {"severity", "code", "file", "line", "within", "ship", "message", "hint"} < set(problem)


WRONG_SHIP = f"ships: [{{name: A, {SOUND}, count: x}}]\n"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (HEAD + WRONG_SHIP, "wrong-type"),
        ("game: delta\n" + WRONG_SHIP, "unknown-game"),
        (f"{HEAD}variants: x\n{WRONG_SHIP}", "unknown-variant"),
    ],
)
def test_independent_problems_are_listed_together(text, first):
    workspace = aidgen.MemoryWorkspace({"f.yaml": text + "print: {Theme: ink-savr, paper: b9}"})
    with pytest.raises(InputError) as refused:
        aidgen.load("f.yaml", workspace=workspace)
    assert {problem.code for problem in refused.value.problems} >= {first, "wrong-value", "unknown-theme"}
    assert aidgen.check("f.yaml", workspace=workspace).problems == refused.value.problems


def test_the_commands_theme_is_listed_in_place_of_the_files():
    workspace = aidgen.MemoryWorkspace({"f.yaml": HEAD + WRONG_SHIP + "print: {theme: one}"})
    with pytest.raises(InputError) as refused:
        aidgen.load("f.yaml", workspace=workspace, print_options={"theme": "two", "dpi": 1, "paper": None})
    assert [problem.code for problem in refused.value.problems] == [
        "wrong-type",
        "wrong-value",
        "unknown-theme",
    ]
    assert "'two'" in refused.value.problems[-1].message


def test_a_sound_fleet_loads_though_its_theme_is_missing_since_it_may_be_given_another():
    workspace = aidgen.MemoryWorkspace(
        {"f.yaml": f"{HEAD}ships: [{{name: A, {SOUND}}}]\nprint: {{theme: one}}"}
    )
    assert aidgen.load("f.yaml", workspace=workspace).ships
    assert not aidgen.check("f.yaml", workspace=workspace).ok
