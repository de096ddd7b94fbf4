import os
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings

import aidgen
from aidgen.cli import main
from tests.reading_back import Printed

ROOT = Path(__file__).parent.parent
PUBLIC = Path(os.environ.get("AIDGEN_SAMPLES") or ROOT.parent / "shared" / "samples" / "public")

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def data():
    """The folder of our own sample files."""
    return ROOT / "tests" / "data"


@pytest.fixture(scope="session")
def public():
    """The folder of other people's ships, which are never committed."""
    if not PUBLIC.is_dir():
        pytest.skip("needs the public samples, which are not part of the repository")
    return PUBLIC


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the user's saved settings, or writes into the checkout."""
    monkeypatch.setenv("AIDGEN_CONFIG", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def run():
    """Runs the command. A traceback fails the test."""
    return lambda *words: CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def pytest_make_parametrize_id(val, argname):
    """A file's bytes may hold the time, and every worker must give a test the same name."""
    return argname if isinstance(val, bytes) else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("AIDGEN_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"no test may skip here: {report.longrepr[2]}"
    return report


@pytest.fixture
def printed(tmp_path):
    """Builds a fleet, and gives a function from an aid's name to its PDF read back."""

    def printed(*files, variants=(), allow_illegal=False, **options):
        fleet = aidgen.load(*files, variants=variants, allow_illegal=allow_illegal)
        built = aidgen.build(fleet, mkdtemp(dir=tmp_path), **options)
        return cache(lambda aid: Printed(built, aid))

    return printed
