"""The time from an edit until its ship's sheet is redrawn: without a browser, and in the studio's page."""

import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from aidgen.studio.desktop.disk_folder import DiskFolder
from aidgen.studio.launch import Launch
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.rendering import drawn_in_page
from aidgen.studio.ships.paper import pieces_to_show
from tests.benchmarks.browsing import browser_tab, served
from tests.benchmarks.formats import save
from tests.benchmarks.timing import Failure, Sample
from tests.studio.driving import words_in

EDITS = 9
PAUSE = 0.2  # Seconds between keys.
# From the key's own time stamp until the frame after the new sheet is in the page, with its fonts.
WATCH = """word => {
  window.shown = new Promise((resolve, reject) => {
    setTimeout(reject, 30000, "the change was not shown within 30 s");
    let pressed;
    addEventListener("keydown", event => { pressed = event.timeStamp; }, { once: true, capture: true });
    document.addEventListener("shown", async function look() {
      const image = document.querySelector("#pieces .drawn");
      if (!image?.textContent.replace(/\\s/g, "").includes(word)) return;
      document.removeEventListener("shown", look);
      await document.fonts.ready;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    });
  });
}"""


def _saves(fleet: dict, file: Path) -> Iterator[float]:
    text, name = file.read_text("utf-8"), re.escape(fleet["ships"][0]["name"])
    opened = OpenFleet(DiskFolder(file.parent), Launch([file]))
    for number in range(EDITS + 1):
        edited = re.sub(rf"name: {name}$", f"name: Renamed {number}", text, count=1, flags=re.MULTILINE)
        start = time.perf_counter()
        file.write_text(edited, "utf-8")
        opened.follow_files()
        pieces, _ = pieces_to_show(opened, opened.fleet.ships[:1], "sheets")
        _, drawings = drawn_in_page([piece.front for piece in pieces])
        yield time.perf_counter() - start
        if f"Renamed {number}" not in words_in("".join(drawings)):
            raise Failure("the sheet does not show the new name")


def edit_to_sheet(fleet: dict) -> Callable[[Path], Sample]:
    """A case that renames a ship in the file, checks the fleet, and draws that ship's sheet as SVG."""

    def run(scratch: Path) -> Sample:
        _cold, *warm = _saves(fleet, save(fleet, scratch / "fleet.yaml"))
        return Sample(median(warm))

    return run


def _keys(tab: Any) -> Iterator[float]:
    tab.locator("#stat-name").fill("Q")
    for length in range(1, EDITS + 1):
        tab.wait_for_selector("body:not([aria-busy])")
        time.sleep(PAUSE)
        tab.evaluate(WATCH, "Q" + "x" * length)
        tab.keyboard.press("x")
        yield tab.evaluate("window.shown") / 1000


def key_to_sheet(aidgen: Path, fleet: dict) -> Callable[[Path], Sample]:
    """A case that types in a ship's name in the studio, in Chromium, and gives the median of several keys."""

    def run(scratch: Path) -> Sample:
        file = save(fleet, scratch / "fleet.yaml")
        with served(aidgen, file, "studio") as address, browser_tab(address) as tab:
            tab.set_viewport_size({"width": 1440, "height": 900})
            return Sample(median(_keys(tab)))

    return run
