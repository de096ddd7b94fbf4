import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aidgen.files.formats import read_any
from aidgen.files.json_text import parse_json
from aidgen.files.text import decoded
from aidgen.files.workspace import DiskWorkspace
from aidgen.files.xml_text import parse_xml
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError

TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\x1a\ufeff"))


@given(TEXT, st.sampled_from([None, "cp1250"]))
def test_valid_utf8_is_never_misread(text, encoding):
    assert decoded(text.encode(), "a", encoding) == (text, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_needs_no_warning(encoding):
    assert decoded("Żmija\r\n大和".encode(encoding), "a") == ("Żmija\n大和", [])


@pytest.mark.parametrize("name", ["Señora", "Marée Noire", "“Öl” – ½ €", "é"])
def test_a_legacy_file_says_how_it_was_read(name):
    text, (warning,) = decoded(f"Name,Side\n{name},Red\n".encode("cp1252"), "a")
    assert text == f"Name,Side\n{name},Red\n"
    assert (warning.place.line, warning.message.endswith(repr(name))) == (2, True)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Żmija", "windows-1250"), ("Варяг", "cp1251"), ("大和", "sjis")]
)
def test_a_named_encoding(name, encoding):
    assert decoded(name.encode(encoding), "a", encoding) == (name, [])


@pytest.mark.parametrize(
    ("data", "encoding", "code"),
    [
        (b"\x89PNG\0\0", None, "not-text"),
        (b"a\0b\0", None, "not-text"),
        (b"\xe9", "klingon", "unknown-encoding"),
    ],
)
def test_what_cannot_be_decoded(data, encoding, code):
    with pytest.raises(InputError, match=code):
        decoded(data, "a", encoding)


def test_xml_may_declare_its_encoding(tmp_path):
    text = '<?xml version="1.0" encoding="ISO-8859-2"?><a name="Żmija"/>'
    (path := tmp_path / "a.xml").write_bytes(text.encode("iso-8859-2"))
    assert read_any(DiskWorkspace(), path) == ("xml", {"a": [{"name": "Żmija"}]}, [])


def test_xml_keeps_lines_and_drops_namespaces():
    text = (
        '\n<?xml version="1.0"?>\n<a xmlns="urn:a">\n<!-- c -->\n<b n="1">one</b>\n<b><![CDATA[<2>]]></b></a>'
    )
    (root,) = parse_xml(text, "a")["a"]
    assert root == {"b": [{"n": "1", "text": ["one"]}, "<2>"]}
    assert [place.line for place in root["b"].places] == [5, 6]


@given(
    st.recursive(st.none() | TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner)),
    st.booleans(),
)
def test_json_reads_as_the_json_module_reads_it(value, escaped):
    assert parse_json(json.dumps(value, indent="\t", ensure_ascii=escaped), "a") == value


def test_json_keeps_lines_and_the_text_of_numbers():
    data = parse_json('{"a":\n 1.10,\n"b": [true,\n 7]}', "a")
    assert data == {"a": "1.10", "b": ["true", "7"]}
    assert [data.at("a").line, data.at("b").line, data["b"].places[1].line] == [1, 3, 4]


def test_yaml_merges_anchors_and_keeps_scalars_as_text():
    data = parse_yaml("a: &a {x: No, y: 010}\nb:\n  <<: *a\n  y: null\n", "a")
    assert data["b"] == {"x": "No", "y": None}
    assert (data["b"].at("x").line, data["b"].at("y").line) == (1, 4)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Варяг", "cp1251"),
        ("Żmija", "cp1250"),
        ("Błyskawica", "cp1250"),
        ("Marée", "mac-roman"),
        ("大和", "shift-jis"),
    ],
)
def test_a_guess_that_gives_nonsense_is_refused_with_the_encoding_that_mends_it(name, encoding):
    with pytest.raises(InputError) as refused:
        decoded(f"Name\r\n{name},Red\r\n".encode(encoding), "a")
    (problem,) = refused.value.problems
    assert (problem.code, problem.place.line) == ("encoding", 2)
    assert f"{encoding} gives {name!r}" in problem.hint


@pytest.mark.parametrize(
    "words", ["Coração", "Jäätelö", "créée", "Þýða", "¿Qué? ¡Sí!", "£5 or 3×4 m²", "l’Œil—“été”", "Größe"]
)
def test_western_text_is_not_taken_for_nonsense(words):
    assert decoded(words.encode("cp1252"), "a")[0] == words


def test_a_file_in_two_encodings_is_refused_at_the_stray_text():
    with pytest.raises(InputError, match=r"a:2: .*partly UTF-8"):
        decoded("Éclair\n".encode() + "Señora\n".encode("cp1252"), "a")


@pytest.mark.parametrize(
    ("text", "encoding"), [("Anne", "utf-16-le"), ("大和", "iso2022-jp"), ("¯mija", "cp1252")]
)
def test_a_named_encoding_is_followed_where_none_would_be_guessed(text, encoding):
    assert decoded(text.encode(encoding), "a", encoding) == (text, [])


def test_the_command_takes_an_encoding(tmp_path, run):
    (tmp_path / "f.csv").write_bytes("Name,Defence,Thrust\nВаряг,3,3\n".encode("cp1251"))
    command = ("check", "f.csv", "--game", "delta-vector", "--json")
    assert run(*command).exit_code == 1
    assert json.loads(run(*command, "--encoding", "cp1251").stdout)["ships"][0]["name"] == "Варяг"
