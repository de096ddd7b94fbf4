import zipfile

import pytest
from PIL import Image

from aidgen import limits
from aidgen.api import loading

GAME = "delta-vector"
HEAD = ["Name", "Defence", "Thrust"]
SHIP = f"game: {GAME}\nships:\n  - {{name: A, defence: 1, thrust: 1, %s}}\n"
DOUBLING = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
ENTITIES = "".join(f'<!ENTITY a{n + 1} "&a{n};&a{n};">' for n in range(60))
OVER = {
    "size.yaml": ("#" * (limits.FILE_BYTES + 1), "20 MB"),
    "count.yaml": (SHIP % "count: 6000" + "  - {name: B, count: 6000}", "10,000 ships"),
    "rows.csv": ("Name,Defence,Thrust\n" + "A,1,1\n" * 10_001, "10,000 ships"),
    "cells.csv": ("Name,Defence,Thrust\n" + "," * limits.CELLS, "5,000,000 cells"),
    "wide.csv": ("Name,Defence,Thrust" + ",x" * 1_000, "1,000"),
    "parts.yaml": (SHIP % "weapons: [beam 1 x600, beam 2 x600]", "1,000 parts"),
    "notes.yaml": (SHIP % f"notes: {'a' * 20_001}", "20,000 characters"),
    "list.yaml": ("ships:\n" + "- a\n" * 10**6, "20,000 items"),
    "list.json": ("[" + "1," * 10**5 + "1]", "20,000 items"),
    "list.xml": ("<Ships>" + "<Ship/>" * 10**6, "20,000 items"),
    "deep.yaml": ("a: " + "[" * 100_000, "40 levels"),
    "deep.json": ("[" * 100_000, "40 levels"),
    "closed.json": ("[" * 50 + "]" * 50, "40 levels"),
    "deep.xml": ("<a>" * 100_000, "40 levels"),
    "aliases.yaml": (f"a0: &a0 x\n{DOUBLING}", "500,000 values"),
    "long-alias.yaml": (f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 60}]", "500,000 values"),
    "entities.xml": (f'<!DOCTYPE a [<!ENTITY a0 "x">{ENTITIES}]><Ships>&a60;</Ships>', "entities"),
    "outside.xml": ('<!DOCTYPE a [<!ENTITY a SYSTEM "other.txt">]><Ships>&a;</Ships>', "entities"),
}


def refusal(path):
    (problem,) = loading.check(path, game=GAME).problems
    assert problem.code in ("too-large", "too-deep")
    return problem.message


@pytest.mark.parametrize("name", OVER)
def test_text_past_a_limit_is_refused(name, tmp_path):
    text, limit = OVER[name]
    (tmp_path / name).write_text(text)
    assert limit in refusal(name)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.yaml", "a: [1, 2, 3, 4]"), ("a.json", "[1, 2, 3, 4]"), ("a.xml", "<a><b/><b/><b/></a>")],
)
def test_too_many_values(name, text, write, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 3)
    assert "3 values" in refusal(write(name, text))


@pytest.mark.parametrize("cell", ["XFD1048576", "CL1000000", "Z200000"])
def test_a_huge_sparse_sheet(workbook, cell):
    path = workbook(lambda scope: scope["Fleet"].__setitem__(cell, "x"), Fleet=[HEAD, ["A", 1, 1]])
    assert "5,000,000 cells" in refusal(path)


def test_a_workbook_that_unpacks_to_too_much(workbook):
    with zipfile.ZipFile(path := workbook(Fleet=[HEAD]), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", b" " * limits.FILE_BYTES)
    assert "20 MB" in refusal(path)


def test_a_huge_picture(write):
    Image.new("1", (8000, 7000)).save("a.png")
    assert "50 megapixels" in refusal(write("a.yaml", SHIP % "image: a.png"))
