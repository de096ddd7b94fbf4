"""Pictures that a fleet, a theme or a rule file names."""

import io
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from aidgen import limits
from aidgen.files.workspace import Workspace
from aidgen.problems import Place, refusal

LONGEST_SIDE = 2400  # 300 dpi across a page.


@dataclass(frozen=True, eq=False)
class Picture:
    """Upright, on white, and encoded afresh, so that none of the file's metadata travels with it."""

    path: Path
    width: int
    height: int
    media_type: str
    data: bytes = field(repr=False)


def read_picture(workspace: Workspace, path: Path, named_at: Place) -> Picture:
    from PIL import Image

    data = workspace.read_bytes(path, named_at)
    try:
        return _decoded(path, data)
    except (Image.DecompressionBombError, OverflowError) as error:
        message = f"{path.name} is over the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
        raise refusal(named_at, "too-large", message, "save a smaller copy") from error
    except (OSError, ValueError, SyntaxError) as error:
        message = f"{path.name} is not a picture that can be read"
        raise refusal(named_at, "bad-image", message, "save it as PNG or JPEG") from error


@lru_cache(maxsize=64)
def _decoded(path: Path, data: bytes) -> Picture:
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        source = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
    if source.width * source.height > limits.IMAGE_PIXELS:
        raise OverflowError
    kind = "jpeg" if source.format in ("JPEG", "MPO") else "png"
    source.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(source).convert("RGBA")
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    encoded = io.BytesIO()
    flat.save(encoded, kind, quality=90)
    return Picture(path, flat.width, flat.height, f"image/{kind}", encoded.getvalue())
