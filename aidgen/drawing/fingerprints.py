"""A number that stands for a drawing, and is the same in every run that draws the same thing."""

import zlib
from functools import cache
from operator import itemgetter

from aidgen.drawing.fonts import Face
from aidgen.drawing.items import DrawnPath, Group, Image, Item, Placed, TextRun
from aidgen.drawing.shapes import Outline
from aidgen.files.pictures import Picture

_UNSIGNED = 2**64 - 1
_NUMBERS_OF_SEGMENT = itemgetter(slice(1, None))


def text_checksum(text: object) -> int:
    """Stands for a text, since Python's own hash of one differs from run to run."""
    return zlib.crc32(ascii(text).encode())


class DrawingFingerprints:
    """Reads each group once, however many pieces share it.

    A fingerprint is Python's hash of a tuple of numbers alone. That is the same in every run, takes 5 for
    5.0, and costs a fraction of what writing the numbers out for `hashlib` would.
    """

    def __init__(self) -> None:
        self._known: dict[Group, int] = {}
        self._text = cache(text_checksum)
        self._paint = cache(_of_paint)
        self._face = cache(_of_face)
        # By `id`. Each picture is held too, so that no other can take its `id`.
        self._pictures: dict[int, tuple[Picture, int]] = {}

    def of(self, group: Group) -> int:
        """A number of 64 bits."""
        return self._known.get(group) or self._read(group)

    def _read(self, group: Group) -> int:
        known = self._known
        parts: list[object] = [group.width, group.height, _points(group.clip) if group.clip else 0]
        for item in group.items:  # A large fleet has 300,000, nearly all of the first two kinds.
            if type(item) is Placed:
                inner, x, y, turn, scale = item
                parts += known.get(inner) or self._read(inner), x, y, turn, scale
            elif type(item) is DrawnPath:
                parts += _points(item.outline), self._paint(item[1:])
            else:
                parts.append(self._rarer(item))
        found = known[group] = hash(tuple(parts)) & _UNSIGNED
        return found

    def _rarer(self, item: Item) -> tuple[object, ...]:
        if isinstance(item, TextRun):
            words = self._text(item.text), self._face(item.face), self._text(item.colour)
            return item.x, item.y, item.size, item.width, item.tracking, words
        if isinstance(item, Image):
            return item[:4], self._picture(item.picture)
        return item[:3]  # Where a tick box lies, and its size.

    def _picture(self, picture: Picture) -> int:
        if id(picture) not in self._pictures:
            found = hash((zlib.crc32(picture.data), text_checksum(picture.svg), picture.grey))
            self._pictures[id(picture)] = picture, found
        return self._pictures[id(picture)][1]


def _points(outline: Outline) -> tuple[object, ...]:
    return tuple(map(_NUMBERS_OF_SEGMENT, outline.segments))


def _of_paint(paint: tuple[object, ...]) -> int:
    fill, stroke, *numbers = paint
    return hash((text_checksum(fill), text_checksum(stroke), *numbers))


def _of_face(face: Face) -> int:
    content = face.file.content
    return hash((text_checksum(face.name), zlib.crc32(content) if isinstance(content, bytes) else 0))
