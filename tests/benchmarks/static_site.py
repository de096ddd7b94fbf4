"""A first visit to the static site in a real browser, from a host on this machine."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

from aidgen.files.builtin import games
from aidgen.site.packing import files_under
from tests.benchmarks.cases import AIDGEN, Cases
from tests.benchmarks.goals import MB, Goal
from tests.benchmarks.timing import Case, Failure, Sample, last_words

EDITS = 7
PAUSE = 0.5  # Seconds between edits.
# Each script gives the page's own clock, in seconds, at the frame that shows what it waits for.
_WHEN = """const when = (test) => new Promise((resolve, reject) => {
  setTimeout(reject, 60000, "it was not shown within 60 s");
  const done = () => resolve(performance.now() / 1000);
  const look = () => test() ? requestAnimationFrame(done) : setTimeout(look, 2);
  look();
});
const sheet = () => document.fonts.status === "loaded" && document.querySelector("#pieces .drawn");"""
_START_SCREEN = f"""{_WHEN} window.startScreen = when(() => document.querySelector(".games button"));"""
_FIRST_SHEET = f"""async (number) => {{ {_WHEN}
  await window.startScreen;
  document.querySelectorAll("[aria-label^='Open the example']")[number].click();
  return when(sheet);
}}"""
_EDIT = f"""async (value) => {{ {_WHEN}
  const [field, before] = [document.querySelector("#form [type=text]"), sheet().textContent];
  const start = performance.now();
  field.focus();
  field.value = value;
  field.dispatchEvent(new Event("input", {{ bubbles: true }}));
  return (await when(() => sheet() && sheet().textContent !== before)) - start / 1000;
}}"""


@cache
def _site_in(folder: Path) -> dict[str, bytes]:
    done = subprocess.run([AIDGEN, "site", "-o", folder], capture_output=True, text=True)
    if done.returncode:
        raise Failure(last_words(done.stderr))
    return files_under(folder)


@contextmanager
def _first_visit(folder: Path) -> Iterator[Any]:
    try:
        from playwright.sync_api import Error, sync_playwright

        from tests.site.visiting import Visiting, hosting
    except ImportError as error:
        raise Failure(str(error)) from error
    with hosting(_site_in(folder)) as host, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            visit = Visiting(browser.new_page(viewport={"width": 1440, "height": 900}), host)
            visit.page.add_init_script(f"{{ {_START_SCREEN} }}")
            time.sleep(PAUSE)  # The browser's own start is not the site's.
            visit.page.goto(host.address, wait_until="commit")
            yield visit
        except Error as error:
            raise Failure(error.message.splitlines()[0]) from error


def _download(visit: Any, _: int) -> Sample:
    seconds = visit.page.evaluate(_FIRST_SHEET, 0)
    visit.until_kept_for_offline()
    return Sample(seconds, size=visit.host.size_fetched())


def _start_screen(visit: Any, _: int) -> Sample:
    return Sample(visit.page.evaluate("window.startScreen"))


def _first_sheet(visit: Any, game: int) -> Sample:
    return Sample(visit.page.evaluate(_FIRST_SHEET, game))


def _edit(visit: Any, game: int) -> Sample:
    visit.page.evaluate(_FIRST_SHEET, game)
    seconds = []
    for number in range(EDITS):
        time.sleep(PAUSE)
        seconds.append(visit.page.evaluate(_EDIT, f"Renamed {number}"))
    return Sample(median(seconds))


def site(cases: Cases) -> Iterator[Goal]:
    """The static site"""

    def case(name: str, measure: Callable[[Any, int], Sample], game: int = 0) -> Case:
        def run(_: Path) -> Sample:
            with _first_visit(cases.folder / "site") as visit:
                return measure(visit, game)

        return cases.made.setdefault(name, Case(name, run))

    yield Goal("The first download, compressed", case("Site, download", _download), 14 * MB, measure="size")
    yield Goal("The start screen, on a first visit", case("Site, start screen", _start_screen), 0.5)
    for number, game in enumerate(games()):
        sheet = case(f"Site, first sheet, {game}", _first_sheet, number)
        yield Goal(f"A sheet of the {game} example, on a first visit", sheet, 4)
        yield Goal(
            f"An edit to it, stored and redrawn, {game}", case(f"Site, edit, {game}", _edit, number), 0.15
        )
