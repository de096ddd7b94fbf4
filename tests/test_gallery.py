from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageStat

import aidgen
from aidgen.html.render import PdfRenderer
from tests.gallery import GALLERY, WORDS, pictures, save, spread


def is_the_same(file, fresh):
    """The same characters, and nearly the same picture, since another renderer may differ a little."""
    kept = Image.open(file)
    kept_text, fresh_text = (Counter("".join(each.info[WORDS].split())) for each in (kept, fresh))
    if kept.size != fresh.size or kept_text != fresh_text:
        return False
    difference = ImageChops.difference(kept.convert("L").reduce(4), fresh.convert("L").reduce(4))
    return ImageStat.Stat(difference).mean[0] < 2


def test_the_gallery_is_todays_output(tmp_path):
    if PdfRenderer.found() is None:
        pytest.skip("needs Pango")
    fresh = pictures(tmp_path)
    screenshots = {"studio"}  # From tests/studio/picture.py.
    assert set(fresh) == {file.stem for file in GALLERY.glob("*.png")} - screenshots
    stale = [name for name, picture in fresh.items() if not is_the_same(GALLERY / f"{name}.png", picture)]
    assert stale == [], "run python -m tests.gallery"


def test_one_wrong_number_makes_a_picture_stale(tmp_path):
    def sheet(thrust):
        text = f"game: delta-vector\nships: [{{name: Lantern, defence: 4, thrust: {thrust}}}]"
        fleet = aidgen.load("fleet.yaml", workspace=aidgen.MemoryWorkspace({"fleet.yaml": text}))
        return spread((aidgen.render(fleet)["sheets.pdf"], 1))

    save(sheet(3), tmp_path / "kept.png")
    assert is_the_same(tmp_path / "kept.png", sheet(3))
    assert not is_the_same(tmp_path / "kept.png", sheet(4))
