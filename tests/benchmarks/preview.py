"""The time from saving a fleet file until a real browser shows the changed sheet."""

import time
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from statistics import median
from typing import Any

from tests.benchmarks.browsing import browser_tab, served
from tests.benchmarks.formats import save
from tests.benchmarks.timing import Failure, Sample

SAVES = 5
PAUSE = 0.7  # Seconds between saves.
LONGEST_DRAWING_MS = 300_000
# A page's picture names the ships on it in its text.
SHOWN = """name => new Promise((resolve, reject) => {
  const look = () => {
    const image = [...document.images].find(each => each.alt.includes(name));
    if (image?.complete) requestAnimationFrame(resolve);
    else setTimeout(look, 4);
  };
  setTimeout(reject, 30000, "the change was not shown within 30 s");
  look();
})"""


def _saves(tab: Any, fleet: dict, file: Path) -> Iterator[float]:
    """Renames a ship that is on show, each time to a name that was never drawn."""
    first = tab.locator("img[alt*=', page 1.'], .problems .error").first
    if not (on_show := first.get_attribute("alt")):
        raise Failure(first.text_content())
    ship = max(fleet["ships"], key=lambda ship: (ship["name"] in on_show, len(ship["name"])))
    for number in range(SAVES):
        ship["name"] = f"Renamed {number}"
        text = save(fleet, file.with_stem("draft")).read_bytes()
        tab.wait_for_selector("body:not([aria-busy])", timeout=LONGEST_DRAWING_MS)
        time.sleep(PAUSE)
        start = time.perf_counter()
        file.write_bytes(text)
        tab.evaluate(SHOWN, ship["name"])
        yield time.perf_counter() - start


def save_to_update(aidgen: Path, fleet: dict) -> Callable[[Path], Sample]:
    """A case that previews this fleet with this program, and gives the median of several saves."""

    def run(scratch: Path) -> Sample:
        file = save(fleet, scratch / "fleet.yaml")
        with served(aidgen, file, "preview") as address, browser_tab(address) as tab:
            return Sample(median(_saves(tab, deepcopy(fleet), file)))

    return run
