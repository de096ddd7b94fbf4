from contextlib import ExitStack
from textwrap import dedent

import pytest

from aidgen.studio.desktop.disk_folder import DiskFolder
from aidgen.studio.editor import Studio
from aidgen.studio.launch import Launch
from tests.export.looking import chromium
from tests.studio.driving import Asking, Browsing, running


@pytest.fixture(autouse=True)
def no_failure_is_logged(caplog):
    """The studio carries on after a fault of its own, so a test must look for one."""
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "club").mkdir()
    return folder


def launch_of(folder, files, options):
    """Writes the files. The first is the one that is opened, unless `opens` names others."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(
            dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
        )
    return Launch([folder / name for name in options.pop("opens", list(files)[:1])], **options)


@pytest.fixture
def asking(folder):
    """Opens a studio on some files, with no server and no browser."""
    with ExitStack() as stack:

        def asking(files, **options):
            studio = Studio(DiskFolder(folder), launch_of(folder, files, options))
            stack.callback(studio.session.close)
            return Asking(studio)

        yield asking


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def browsing(browser, folder):
    """Opens a studio in Chromium. A script error, a breach of policy or a request elsewhere is a failure."""
    pytest.importorskip("playwright.sync_api").expect.set_options(timeout=30_000)
    faults = []
    with ExitStack() as stack:

        def browsing(files=None, screen=None, **options):
            address = stack.enter_context(running(folder, launch_of(folder, files or {}, options)))
            context = browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | (screen or {}))
            stack.callback(context.close)
            context.on("weberror", lambda error: faults.append(str(error.error)))
            context.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
            ours = ("http://127.0.0.1:", "data:", "blob:")
            context.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
            opened = Browsing(context.new_page(), address, folder)
            opened.page.goto(address)
            opened.settle()
            return opened

        yield browsing
    assert faults == []
