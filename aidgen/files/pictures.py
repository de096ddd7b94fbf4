"""Pictures that a fleet, a theme or a rule file names."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from aidgen.files.bitmaps import BadPicture, Bitmap, decoded, encoded, greyed
from aidgen.files.workspace import Workspace
from aidgen.problems import Place, refusal

LONGEST_SIDE = 2400  # 300 dpi across a page.
_SVG_STARTS = (b"<", b"\x1f\x8b", b"\xff\xfe<", b"\xfe\xff\0<")  # Plain, compressed, and in UTF-16.


@dataclass(frozen=True, eq=False)
class Picture:
    """Upright, in sRGB, and encoded afresh, so that none of the file's metadata travels with it.

    An SVG's size is in a browser's pixels, and its `data` is a small drawing of it. Its text is kept only to
    draw it again at the size that is needed, and never goes into what we write.
    """

    path: Path
    width: float
    height: float
    media_type: str
    data: bytes = field(repr=False)
    svg: str | None = field(default=None, repr=False)
    has_size: bool = True  # An SVG may have only a shape. It then counts as `LONGEST_SIDE` long.
    grey: bool = False

    @property
    def room_in_square(self) -> tuple[float, float, float, float]:
        """Its corner, width and height when it is centred in a square of side 1."""
        longest = max(self.width, self.height)
        width, height = self.width / longest, self.height / longest
        return (1 - width) / 2, (1 - height) / 2, width, height

    def pixels(self) -> Bitmap:
        """Those of `data`."""
        return decoded(self.data, LONGEST_SIDE)

    def with_pixels(self, bitmap: Bitmap) -> "Picture":
        """A plain picture from the same file, that shows these pixels."""
        return Picture(self.path, bitmap.width, bitmap.height, *encoded(bitmap), grey=self.grey)


def read_picture(workspace: Workspace, path: Path, named_at: Place) -> Picture:
    """The picture in a file of any kind. Raises `InputError`, at the place that names it."""
    data = workspace.read_bytes(path, named_at)
    try:
        return _picture(path, data)
    except BadPicture as error:
        raise refusal(named_at, error.code, f"{path.name} {error}", error.hint) from error


@lru_cache(maxsize=64)
def _picture(path: Path, data: bytes) -> Picture:
    if not data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(_SVG_STARTS):
        bitmap = decoded(data, LONGEST_SIDE)
        return Picture(path, bitmap.width, bitmap.height, *encoded(bitmap))
    from aidgen.files.svg.reading import plain_svg, trial_drawing

    svg, size = plain_svg(data, LONGEST_SIDE)
    return Picture(path, size.width, size.height, *encoded(trial_drawing(svg)), svg, size.fixed)


@lru_cache(maxsize=64)
def in_grey(picture: Picture) -> Picture:
    """The same picture with no colour. What was transparent still is."""
    if picture.grey:
        return picture
    media_type, data = encoded(greyed(picture.pixels()))
    return replace(picture, media_type=media_type, data=data, grey=True)
