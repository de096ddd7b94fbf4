import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import aidgen
from aidgen.files import builtin
from aidgen.print_options import OPTIONS, PrintOptions
from tests.output.folders import FLEET


def test_values_are_read_as_people_write_them():
    typed = {"Card size": "Bridge", "only": "Cards, tokens,cards", "backs": "Long_Edge", "crop-marks": "No"}
    read = PrintOptions.of(None, typed | {"copies": "2.0", "fillable": 1, "token_size": "1in", "bleed": True})
    assert (read.card_size, read.only, read.backs) == ((57.15, 88.9), ("cards", "tokens"), "long-edge")
    assert (read.crop_marks, read.fillable, read.copies) == (False, True, 2)
    assert (read.token_size, read.bleed, read.dpi) == (25.4, (3, 1), 300)


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("papr: a4", "unknown-key", "did you mean 'paper'"),
        ("format: [pdf, sgv]", "unknown-choice", "did you mean 'svg'"),
        ("only: []", "wrong-value", "sheets, tracks"),
        ("only: {cards: 1}", "wrong-type", "a list"),
        ("copies: 1.5", "wrong-type", "a whole number"),
        ("dpi: 9", "wrong-value", "from 36 to 1200"),
        ("chip_size: 4in", "wrong-value", "from 10 to 80 mm"),
        ("fillable: maybe", "wrong-type", "true or false"),
        ("theme: [a, b]", "wrong-type", "text"),
    ],
)
def test_a_wrong_option_is_located(write, line, code, words):
    (problem,) = aidgen.check(write("f.yaml", f"{FLEET}print:\n  {line}")).problems
    assert (problem.code, problem.place.line, problem.path[0]) == (code, 6, "print")
    assert words in str(problem)


def test_each_offered_value_can_be_read():
    offered = [
        (each.kind, word) for each in OPTIONS.values() for word in each.kind.schema().get("examples", ())
    ]
    assert len(offered) > 20 and all(kind.read(word) for kind, word in offered)


def test_a_wrong_theme_on_the_command_line_is_listed_with_a_wrong_ship(run, write):
    said = run("build", write("f.yaml", FLEET.replace("thrust", "thrst")), "--theme", "ink-savr").stderr
    assert "thrst" in said and "ink-savr" in said


NEW_FORMAT = """
from aidgen.export.exporter import Exporter

def _export(printout):
    for name, page in printout.named_pages.items():
        yield f"{name}.txt", printout.job.settings.motto.encode()

EXPORTER = Exporter(_export, help="Words alone.", example="", manual="")
"""
NEW_OPTION = '    motto: str = _option(OneOf("hold", "fire"), "hold", "WORD", "What to cry.")\n    dpi: int ='


def test_a_format_is_one_module_and_an_option_one_declaration(write, tmp_path):
    package = shutil.copytree(Path(aidgen.__file__).parent, tmp_path / "aidgen")
    shutil.copytree(builtin.TEMPLATES, package / "templates", dirs_exist_ok=True)
    (package / "export/as_txt.py").write_text(NEW_FORMAT)
    options = package / "print_options.py"
    options.write_text(options.read_text("utf-8").replace("    dpi: int =", NEW_OPTION), "utf-8")

    def command(*words):
        return subprocess.run(
            [sys.executable, "-m", "aidgen", *words], check=True, capture_output=True
        ).stdout

    shown = command("build", "--help")
    assert b"Words alone." in shown and b"--motto WORD" in shown
    write("f.yaml", FLEET + "print: {motto: fire, format: txt, only: tracks}")
    command("build", "f.yaml")
    assert Path("output/f/tracks-1.txt").read_text() == "fire"
    command("schema", "f.yaml")
    schema = Path("schemas/fleet.json").read_text("utf-8")
    assert "What to cry." in schema and '"txt"' in schema
