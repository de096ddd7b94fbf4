"""One of aidgen's servers in a process of its own, and a real browser to look at it."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.benchmarks.timing import Failure, environment, last_words


@contextmanager
def served(aidgen: Path, file: Path, command: str) -> Iterator[str]:
    """The address of `aidgen preview` or `aidgen studio` on this file."""
    log = file.with_suffix(".log")
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [aidgen, command, file, "--no-open"],
            env=environment(file.parent),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as server,
    ):
        try:
            if not (address := re.search(r"http://127\.0\.0\.1:\d+/\S*", server.stdout.readline())):
                raise Failure(last_words(log.read_text()))
            yield address[0]
        finally:
            server.terminate()


@contextmanager
def browser_tab(address: str) -> Iterator[Any]:
    """A page in Chromium at this address."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError as error:
        raise Failure(str(error)) from error
    with sync_playwright() as playwright:
        try:
            tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            tab.goto(address)
            yield tab
        except Error as error:
            raise Failure(error.message.splitlines()[0]) from error
