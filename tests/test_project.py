import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from shutil import copytree, ignore_patterns
from zipfile import ZipFile

from aidgen.files import builtin
from tests.conftest import ROOT


def test_the_wheel_holds_everything_and_builds_away_from_the_checkout(tmp_path):
    source = copytree(
        ROOT,
        tmp_path / "source",
        ignore=ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "gallery"),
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


def sources():
    return {file: ast.parse(file.read_text("utf-8")) for file in (ROOT / "aidgen").rglob("*.py")}


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_no_modules_import_each_other_in_a_circle():
    trees = {module_name(file): tree for file, tree in sources().items()}
    imports = {name: set() for name in trees}
    for name, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                named = (f"{node.module}.{each.name}" for each in node.names)
                imports[name] |= {each if each in trees else node.module for each in named} & set(trees)
    assert len(list(TopologicalSorter(imports).static_order())) == len(trees) > 50


def test_no_two_public_types_have_one_name():
    classes = (node for tree in sources().values() for node in tree.body if isinstance(node, ast.ClassDef))
    counts = Counter(node.name for node in classes if not node.name.startswith("_"))
    assert [name for name, count in counts.items() if count > 1] == []


def test_at_most_five_modules_lie_loose():
    assert len(list((ROOT / "aidgen").glob("[!_]*.py"))) <= 5


def test_only_the_files_package_reads_a_users_file():
    readers = {"glob", "rglob", "iterdir", "listdir", "scandir", "exists", "is_dir", "stat"}
    bare = {"read_bytes", "read_text", "is_file"}  # A workspace's own are given the path.

    def reads(call):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        return name in readers or (name in bare and not call.args) or (name == "open" and call.args)

    found = {
        module_name(file)
        for file, tree in sources().items()
        if any(isinstance(node, ast.Call) and reads(node) for node in ast.walk(tree))
    }
    of_our_own_files = {"drawing.font_files", "drawing.icons", "html.templates"}
    of_our_own_files |= {"drawing.silhouettes.families", "studio.page_files"}
    of_our_own_files |= {f"site.{name}" for name in ("assembling", "gathering", "packing")}
    of_our_own_files |= {f"site.browser.{name}" for name in ("preparing", "stand_ins", "yaml_parser")}
    of_our_own_files |= {"studio.sharing.zips"}  # It opens only what is in a zip.
    of_folders_to_write_or_watch = {"cli.convert", "cli.studio"}
    of_folders_to_write_or_watch |= {"studio.desktop.disk_folder", "studio.desktop.shared_studio"}
    others = {name.removeprefix("aidgen.") for name in found if not name.startswith("aidgen.files.")}
    assert others <= of_our_own_files | of_folders_to_write_or_watch
