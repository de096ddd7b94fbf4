import pytest
from PIL import Image, ImageChops, ImageStat

from aidgen.html.render import PdfRenderer
from tests.gallery import GALLERY, pictures


def test_the_gallery_is_todays_output(tmp_path):
    if PdfRenderer.found() is None:
        pytest.skip("needs Pango")
    fresh = pictures(tmp_path)
    assert sorted(fresh) == sorted(file.stem for file in GALLERY.glob("*.png"))
    for name, picture in fresh.items():
        kept = Image.open(GALLERY / f"{name}.png").convert("L")
        # Blurred a little, so that another version of the renderer does not count as a change.
        difference = ImageChops.difference(kept.reduce(4), picture.convert("L").reduce(4))
        assert kept.size == picture.size and ImageStat.Stat(difference).mean[0] < 2, (
            "run python -m tests.gallery"
        )
