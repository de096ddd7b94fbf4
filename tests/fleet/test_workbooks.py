"""Workbooks give the same cells on disk and in memory, and are held to the limits either way.

LibreOffice saved data/club-night.*, and xlwt the xls files of one fault each.
"""

import io
import subprocess
import zipfile
from pathlib import Path

import pytest

import aidgen
from aidgen.problems import errors

GAME = "delta-vector"
HEAD = ["Name", "Defence", "Thrust"]
UNWORKED = "thrust holds a formula that was never worked out"


@pytest.fixture(params=["disk", "memory"])
def check(request, monkeypatch):
    """Checks a workbook's bytes. In memory, no process can be started."""

    def on_disk(content):
        Path("fleet.xlsx").write_bytes(content)
        return aidgen.check("fleet.xlsx", game=GAME)

    def in_memory(content):
        monkeypatch.delattr(subprocess, "Popen", raising=False)
        return aidgen.check(
            "fleet.xlsx", game=GAME, workspace=aidgen.MemoryWorkspace({"fleet.xlsx": content})
        )

    return on_disk if request.param == "disk" else in_memory


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def edited(path, *changes):
    """A zip file, with each old text replaced by the new in the members that have it."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    for old, new in changes:
        assert any(old.encode() in text for text in members.values()), old
        members = {name: text.replace(old.encode(), new.encode()) for name, text in members.items()}
    return zipped(members)


def ods(thrust, generator="ODFPY/1.4.1", row=""):
    """An ods file of one ship, given its last cell and the attributes of its row."""
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    cells = [
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        for text in (*HEAD, "A", "2")
    ]
    rows = f"<table:table-row>{''.join(cells[:3])}</table:table-row>"
    rows += f"<table:table-row {row}>{''.join(cells[3:])}{thrust}</table:table-row>"
    return zipped(
        {
            "mimetype": kind,
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "meta.xml": f"<office:meta><meta:generator>{generator}</meta:generator></office:meta>",
            "content.xml": f'<office:body><table:table table:name="Fleet">{rows}</table:table></office:body>',
        }
    )


def outcome(result):
    return [problem.message for problem in result.problems] or result.ships[0].scope["thrust"]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_a_workbook_as_a_club_keeps_it(suffix, check, data, codes):
    """It has a title, two rows of headings, merged cells, comments, formulas, a hidden row and totals."""
    result = check((data / f"club-night.{suffix}").read_bytes())
    assert [
        (ship.name, ship.side, ship.scope["thrust"], [weapon["type"] for weapon in ship.scope["weapons"]])
        for ship in result.ships
    ] == [
        ("Lantern", "Red", 3, ["beam", "kinetic"]),
        ("Hulk", "Red", 0, ["mines"]),
        ("Total Eclipse", "Blue", 5, ["beam"]),
    ]
    assert codes(result) == ["warning unknown-column", *["warning unread-row"] * 3]


@pytest.mark.parametrize(
    ("stored", "calculation", "expected"),
    [
        ("<v />", "", [UNWORKED]),
        ("", "", [UNWORKED]),
        ("<v>0</v>", 'fullCalcOnLoad="1"', [UNWORKED]),
        ("<v>0</v>", 'calcMode="manual" calcOnSave="0"', [UNWORKED]),
        ("<v>3</v>", 'fullCalcOnLoad="1"', 3),
        ("<v>0</v>", "", 0),
    ],
)
def test_a_formula_in_xlsx(check, workbook, stored, calculation, expected):
    path = workbook(Fleet=[HEAD, ["A", 2, "=X1"]])
    content = edited(path, ("</f><v />", f"</f>{stored}"), ('fullCalcOnLoad="1"', calculation))
    assert outcome(check(content)) == expected


def test_a_row_of_formulas_does_not_vanish(check, workbook):
    result = check(workbook(Fleet=[HEAD, ["A", 2, 3], ['="B"', "=1+1", "=1+2"]]).read_bytes())
    assert [problem.place.within[-15:] for problem in result.problems] == [
        f"row 3, column {letter}" for letter in "ABC"
    ]


def test_formulas_are_found_on_their_own_sheet_after_tabs_are_moved(check, workbook):
    path = workbook(One=[HEAD, ["A", 2, 3]], Two=[HEAD, ["B", 2, "=1+2"]])
    swapped = [('r:id="rId1"', 'r:id="x"'), ('r:id="rId2"', 'r:id="rId1"'), ('r:id="x"', 'r:id="rId2"')]
    (problem,) = errors(check(edited(path, *swapped)).problems)
    assert (problem.ship, problem.message) == ("B", UNWORKED)


def test_formulas_that_are_not_read_need_no_result(check, workbook):
    rows = [[*HEAD, "Points"], ["A", 2, 3, "=B2*9"], [None, None, None, "=B3*9"], ["Total", "=SUM(B2:B3)"]]
    result = check(workbook(Fleet=rows).read_bytes())
    assert (result.ok, len(result.ships)) == (True, 1)


@pytest.mark.parametrize(
    ("stored", "generator", "expected"),
    [
        (">", "ODFPY/1.4.1", [UNWORKED]),
        (">", "LibreOffice/7.4", [UNWORKED]),
        ('office:value-type="float" office:value="0"><text:p>0</text:p>', "ODFPY/1.4.1", [UNWORKED]),
        ('office:value-type="float" office:value="0">', "LibreOffice/7.4", [UNWORKED]),
        ('office:value-type="float" office:value="0"><text:p>0</text:p>', "LibreOffice/7.4", 0),
        ('office:value-type="float" office:value="3">', "ODFPY/1.4.1", 3),
        (
            'office:value-type="string" calcext:value-type="error"><text:p>#REF!</text:p>',
            "LibreOffice/7.4",
            ["thrust holds a formula's error, '#REF!'"],
        ),
    ],
)
def test_a_formula_in_ods(check, stored, generator, expected):
    cell = f'<table:table-cell table:formula="of:=[.X1]" {stored}</table:table-cell>'
    assert outcome(check(ods(cell, generator))) == expected


def test_a_formula_in_xls(check, data):
    result = check((data / "unworked-formula.xls").read_bytes())
    assert outcome(result) == ["count holds a formula that was never worked out"]


NUMBER = '<table:table-cell office:value-type="float" office:value="1" %s/>'
TEXT = '<table:table-cell office:value-type="string"><text:p>%s</text:p></table:table-cell>'
ODS_BOMBS = {
    "columns": (NUMBER % 'table:number-columns-repeated="4000000000"', "", "5,000,000 cells"),
    "rows": (NUMBER % "", 'table:number-rows-repeated="4000000000"', "5,000,000 cells"),
    "spaces": (TEXT % '<text:s text:c="90000000000"/>', "", "20 MB"),
    "text": (TEXT % ("x" * 100_000), 'table:number-rows-repeated="1000000"', "20 MB"),
}


@pytest.mark.parametrize("name", ODS_BOMBS)
def test_a_small_ods_that_claims_too_much(check, name):
    cell, row, limit = ODS_BOMBS[name]
    (problem,) = check(ods(cell, row=row)).problems
    assert limit in problem.message


@pytest.mark.parametrize(
    ("changes", "limit"),
    [
        ([('r="A13"', 'r="XFD1048576"')], "5,000,000 cells"),
        ([('uniqueCount="', 'uniqueCount="9000000000')], "5,000,000 cells"),
        ([("Club night", "x" * 10**6), ("</row>", '<c t="s"><v>0</v></c>' * 9000 + "</row>")], "20 MB"),
        (
            [
                ("</sheetData>", " " * 10**6 + "</sheetData>"),
                ("<sheets>", "<sheets>" + '<sheet name="a" r:id="rId2"/>' * 30),
            ],
            "20 MB",
        ),
    ],
    ids=["far cell", "claimed texts", "one text in many cells", "one part for many tabs"],
)
def test_a_small_xlsx_that_claims_too_much(check, data, changes, limit):
    (problem,) = check(edited(data / "club-night.xlsx", *changes)).problems
    assert limit in problem.message


@pytest.mark.parametrize(("name", "limit"), [("far-cell", "5,000,000 cells"), ("repeated-text", "20 MB")])
def test_a_small_xls_that_claims_too_much(check, data, name, limit):
    (problem,) = check((data / f"{name}.xls").read_bytes()).problems
    assert limit in problem.message


def test_a_merged_cell_may_cover_the_rest_of_the_sheet(check, data):
    assert len(check(edited(data / "club-night.xlsx", ('ref="A1:G1"', 'ref="A13:XFD1048576"'))).ships) == 3


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_a_workbook_that_is_cut_short(check, data, codes, suffix):
    assert codes(check((data / f"club-night.{suffix}").read_bytes()[:3000])) == ["error bad-spreadsheet"]


def test_a_sheet_that_never_ends(check, data, codes):
    assert codes(check(edited(data / "club-night.ods", ("</table:table>", "")))) == ["error bad-spreadsheet"]
