"""Sites for tests. What is fetched and compiled is kept in pytest's cache, from one run to the next."""

import fcntl
import shutil

import pytest
from click.testing import CliRunner

from aidgen.cli import main
from aidgen.site.packing import files_under


def made(config, folder, *options):
    """The files that `aidgen site` writes. Of several workers that ask for one folder, only one makes it."""
    if not shutil.which("npm"):
        pytest.skip("needs npm")
    cache = config.cache.mkdir("site")
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            words = ["site", "-o", str(folder), *map(str, options)]
            result = CliRunner(env={"XDG_CACHE_HOME": str(cache)}).invoke(main, words, catch_exceptions=False)
            assert result.exit_code == 0, result.output
    return files_under(folder)


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """The site of the built-in games."""
    base = tmp_path_factory.getbasetemp()
    return made(request.config, (base.parent if hasattr(request.config, "workerinput") else base) / "site")
