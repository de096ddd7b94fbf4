"""A file that opens on the desktop must open on the site, and mean the same."""

import random

import pytest
import yaml

from aidgen.files import yaml_outline
from aidgen.files.builtin import TEMPLATES
from aidgen.files.yaml_text import parse_yaml
from aidgen.problems import InputError
from aidgen.site.browser.yaml_parser import LibyamlsEqual, RememberingParser
from tests.studio.fleets import CRUISER, FRIGATE, PATROL


def events(text, parser):
    def facts(event):
        start, end = event.start_mark, event.end_mark
        style = getattr(event, "style", None) or ""
        value = getattr(event, "value", None)
        return type(event), value, style, value != "" and (start.index, start.line, end.index)

    return [facts(event) for event in yaml.parse(text, parser) if isinstance(event, yaml.NodeEvent)]


@pytest.mark.parametrize(
    "text",
    [
        "ships: [{name: Why?}, {name: Who? Me?, side: A}]",
        "name:\tKite\nthrust:\t \t3\t# Inches.\n",
        "name: The\tKite\t\nnotes: one\n  \ttwo\n\n  three\n",
        "weapons: [a,\tb,\n\tc]",
        "notes: |\t# Why.\n  a\tb\nmore: >-\t\n  c\n",
        "name: 'Kite'\t\nat: 12:30\nlist: [a:b, c]\r\nlast: x\r\n...\r\n",
    ],
)
def test_what_only_libyaml_took_reads_the_same(text):
    assert events(text, LibyamlsEqual) == events(text, yaml.CBaseLoader)


def test_every_built_in_file_reads_the_same():
    texts = [file.read_text("utf-8") for file in TEMPLATES.rglob("*.yaml")]
    assert len(texts) > 30
    for text in texts:
        assert events(text, LibyamlsEqual) == events(text, yaml.CBaseLoader)


def test_mistyped_fleets_that_libyaml_takes_read_the_same():
    chance, taken = random.Random(1), 0
    for _ in range(600):
        text = chance.choice([PATROL, CRUISER, FRIGATE])
        for at in chance.sample(range(len(text)), 2):
            text = text[:at] + chance.choice("\t\t\t??:#-,'\n é") + text[at:]
        try:
            wanted = events(text, yaml.CBaseLoader)
        except yaml.YAMLError:
            continue
        taken += 1
        assert events(text, LibyamlsEqual) == wanted, text
    assert taken > 200


@pytest.mark.parametrize(
    "text", ["game: x\nships:\n\t- name: Kite\n", "game: x\nships: [\n- a", "a: b\nc: \x01"]
)
def test_a_fault_is_found_on_the_same_line_each_time(monkeypatch, text):
    def place():
        with pytest.raises(InputError) as caught:
            parse_yaml(text, "fleet.yaml")
        return caught.value.problems[0].code, caught.value.problems[0].place.line

    wanted = place()
    monkeypatch.setattr(yaml_outline, "PARSER", RememberingParser)
    assert place() == place() == wanted
