from contextlib import ExitStack

import pytest

from tests.export.looking import chromium
from tests.site.making import site  # noqa: F401
from tests.site.visiting import hosting, visit_with, watched_context


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visiting(browser, site):  # noqa: F811
    """Opens a site in a new profile that has some files stored."""
    with ExitStack() as stack:

        def visiting(files=None, of=site, screen=None, **view):
            host = stack.enter_context(hosting(of))
            return visit_with(stack.enter_context(watched_context(browser, screen)), host, files, **view)

        yield visiting
