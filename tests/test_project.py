import re
import subprocess
import sys
from shutil import copytree, ignore_patterns
from zipfile import ZipFile

from aidgen.files import builtin
from tests.conftest import ROOT


def test_the_wheel_holds_everything_and_builds_away_from_the_checkout(tmp_path):
    source = copytree(
        ROOT,
        tmp_path / "source",
        ignore=ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "output"),
    )
    subprocess.run(
        [sys.executable, "-c", "from setuptools.build_meta import build_wheel; build_wheel('..')"],
        cwd=source,
        check=True,
        capture_output=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    ZipFile(wheel).extractall(site := tmp_path / "site")
    for folder, installed in (("aidgen", "aidgen"), ("templates", "aidgen/templates")):
        files = [file.relative_to(source / folder) for file in (source / folder).rglob("*") if file.is_file()]
        assert [file for file in files if not (site / installed / file).exists()] == []
    script = (
        "import aidgen.files.builtin as b, aidgen.cli; print(b.TEMPLATES);"
        "aidgen.cli.main(['build', str(b.games()['delta-vector'] / 'example.yaml')])"
    )
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=site, check=True, capture_output=True, text=True
    )
    assert result.stdout.startswith(str(site)) and (site / "output/example/sheets.pdf").exists()


def test_no_game_is_in_the_python():
    titles = [name.replace("-", ".") for name in builtin.games()]
    game = re.compile(
        "|".join([*titles, "hyperdrive", "slagged", "crippled", "shaken", "tentac", "thrust"]), re.IGNORECASE
    )
    files = list((ROOT / "aidgen").rglob("*.py"))
    assert len(files) > 50
    assert [(file.name, found[0]) for file in files if (found := game.search(file.read_text("utf-8")))] == []


def test_links_in_the_docs_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    prose = {
        page: re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL) for page in pages
    }
    links = [
        (page, link) for page, text in prose.items() for link in re.findall(r"\]\((?!http)([^)#]+)", text)
    ]
    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
