from contextlib import ExitStack
from inspect import signature
from textwrap import dedent

import pytest

from aidgen.site.packing import files_under
from aidgen.studio.desktop.disk_folder import DiskFolder
from aidgen.studio.editor import Studio
from aidgen.studio.launch import Launch
from tests.export.looking import chromium
from tests.site.making import site  # noqa: F401
from tests.site.visiting import hosting, visit_with, watched_context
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


def pytest_generate_tests(metafunc):
    """A test that asks for `browsing` itself, and not for the `folder` on disk, runs on the site too."""
    asked = signature(metafunc.function).parameters
    if "browsing" in asked and "folder" not in asked:
        metafunc.parametrize("browsing", ["desktop", "site"], indirect=True)


@pytest.fixture
def browsing(request, browser, folder):
    """Opens a studio in Chromium. A script error, a breach of policy or a request elsewhere is a failure."""
    with ExitStack() as stack:

        def on_the_desktop(files=None, screen=None, **options):
            address = stack.enter_context(running(folder, launch_of(folder, files or {}, options)))
            opened = Browsing(
                stack.enter_context(watched_context(browser, screen)).new_page(), address, folder
            )
            opened.page.goto(address)
            opened.settle()
            return opened

        def on_the_site(files=None, screen=None):
            host = stack.enter_context(hosting(request.getfixturevalue("site")))
            launch_of(folder, files or {}, {})
            context = stack.enter_context(watched_context(browser, screen))
            view = {"fleet": next(iter(files))} if files else {}
            return visit_with(context, host, files_under(folder), **view)

        yield on_the_site if getattr(request, "param", "") == "site" else on_the_desktop
