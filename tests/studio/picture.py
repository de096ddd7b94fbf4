"""Redraws the gallery's screenshot of the studio: `python -m tests.studio.picture`. It needs Chromium."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from aidgen.studio.launch import Launch
from tests.export.looking import chromium
from tests.gallery import GALLERY
from tests.studio.driving import Browsing, running

FILE = GALLERY / "studio.png"
WINDOW = {"width": 1440, "height": 900}
_PICTURES_ARE_IN = """() => [...document.images].every(
    image => image.getBoundingClientRect().top > innerHeight || image.src && image.complete)"""


def screenshot(folder):
    """The Ships tab with the Full Thrust example, and a weapon's ring open."""
    with running(folder, Launch([])) as address, chromium() as browser:
        page = browser.new_page(viewport=WINDOW)
        page.goto(address)
        studio = Browsing(page, address, folder)
        studio.click("Open the example of Full Thrust")
        studio.click("Beam 3")
        page.mouse.move(0, 0)
        while not page.evaluate(_PICTURES_ARE_IN):
            page.wait_for_timeout(100)
        return Image.open(BytesIO(page.screenshot()))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        screenshot(Path(scratch)).save(FILE, optimize=True)
