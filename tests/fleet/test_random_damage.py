"""Whatever happens to a valid file, the answer is a build or a problem that says where."""

import io
import os
import random
import re
import zipfile

import pytest

import aidgen
from aidgen.api import loading
from aidgen.fleet.writers.convert import as_fleet_file
from aidgen.fleet.writers.spreadsheet import as_spreadsheet
from aidgen.problems import InputError

ROUNDS = int(os.environ.get("AIDGEN_DAMAGE_ROUNDS", "30"))
SAMPLES = ["delta-vector.yaml", "campaign.yaml", "convention.yaml", "full-thrust.yaml", "ship-creator.xml"]
SAMPLES += ["ftlibship.json", "delta-vector.csv", "delta-vector.xls", "delta-vector.ods"]
JUNK = [b"", b"0", b"-1", b"7", b"1.5", b"99", b"9" * 30, b"1e9", b"null", b"true", b"[]", b"{}", b"[[1]]"]
JUNK += [b"{a: b}", b'{"a": 1}', b'""', b"x", b"~", b"*a", b"..", b"/", b"6,8", b"\xe9", b"\0", "²ß".encode()]
JUNK += [b'"', b",", b";", b":", b"\n", b"\t", b"#", b"<", b"&", b"- ", b"x" * 300, b'"\\0"', b'"\\ud800"']
WORD = re.compile(rb"[\w.+-]+")
VALUE = re.compile(
    rb'(?<=: )("[^"\n]*"|\[[^]\n]*\]|\{[^}\n]*\}|[^,}\n]+)|(?<==")[^"]*|(?<=,)[^,\n]*|(?<=>)[^<]+'
)


def damaged(data, chance):
    if data.startswith(b"PK") and chance.random() < 0.8:
        return repacked(data, chance)
    for _ in range(chance.choice([1, 1, 2, 3])):
        data = chance.choice([swap_value, swap_value, swap_word, move_line, cut, flip])(data, chance) or b" "
    return data


def repacked(data, chance):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            holds_cells = name.endswith(("content.xml", "sheet1.xml", "sharedStrings.xml"))
            new.writestr(name, damaged(old.read(name), chance) if holds_cells else old.read(name))
    return out.getvalue()


def swap(data, chance, pattern):
    found = list(pattern.finditer(data)) or [re.match(b"", data)]
    new = chance.choice(JUNK) if chance.random() < 0.6 else chance.choice(found)[0]
    start, end = chance.choice(found).span()
    return data[:start] + new + data[end:]


def swap_value(data, chance):
    return swap(data, chance, VALUE)


def swap_word(data, chance):
    return swap(data, chance, WORD)


def move_line(data, chance):
    lines = data.splitlines(keepends=True)
    line = lines.pop(chance.randrange(len(lines)))
    for _ in range(chance.randrange(3)):
        lines.insert(chance.randint(0, len(lines)), line)
    return b"".join(lines)


def cut(data, chance):
    start = chance.randrange(len(data))
    return data[:start] + data[start + chance.choice([1, 5, 40, len(data)]) :]


def flip(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + bytes([chance.randrange(256)]) + data[at + 1 :]


def survives(path, game, facts, build):
    try:
        fleet = loading.load(path, game=game, allow_illegal=True)
        if build:
            assert aidgen.build(fleet, "out", only="sheets,tracks")
    except InputError as error:
        assert error.problems
        assert all(problem.place.file and problem.message for problem in error.problems)
        return False
    assert as_spreadsheet(fleet)
    (copy := path.with_name("copy.yaml")).write_text(as_fleet_file(fleet, path.parent), encoding="utf-8")
    assert facts(loading.load(copy, allow_illegal=True)) == facts(fleet)
    return True


@pytest.mark.parametrize("name", [*SAMPLES, "delta-vector.xlsx"])
def test_damaged_files(name, data, facts, workbook, tmp_path):
    rows = [["Name", "Defence", "Thrust", "Weapons"], ["A", 2, 3, "beam 2"], ["B", 4, 1, "mines 1"]]
    original = (data / name if name in SAMPLES else workbook(Fleet=rows)).read_bytes()
    is_table = name.endswith((".csv", ".xls", ".ods", ".xlsx"))
    accepted = 0
    for seed in range(rounds := ROUNDS // 2 if is_table else ROUNDS):
        (path := tmp_path / f"{seed}-{name}").write_bytes(damaged(original, random.Random(f"{name} {seed}")))
        accepted += survives(path, "delta-vector" if is_table else None, facts, build=accepted < ROUNDS // 30)
    assert accepted < rounds
