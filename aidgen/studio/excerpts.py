"""One ship's lines of a fleet file, as a small file of their own. An edit then costs one ship."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

_SHIPS = re.compile(rb"^ships:[ \t]*(#[^\r\n]*)?\r?\n", re.MULTILINE)
_FIRST_ITEM = re.compile(rb"(?:[ \t]*(?:#[^\r\n]*)?\r?\n)*( *)-\s")
_NEXT_SECTION = re.compile(rb"\n(?:[^\s#-]|---)")
_ANCHOR_OR_ALIAS = re.compile(rb"[\s\[{,][&*]\w")


class ShipLines(NamedTuple):
    """A fleet file cut up at the start of each item of `ships`."""

    before: bytes
    heading: bytes  # The line that says `ships:`, which `before` holds too.
    items: list[bytes]
    after: bytes

    def excerpt(self, position: int) -> bytes | None:
        """A file with just this ship, unless it may share values with other parts of the whole."""
        item = self.items[position]
        return None if _ANCHOR_OR_ALIAS.search(item) else self.heading + item

    def with_excerpt(self, position: int, excerpt: bytes) -> bytes:
        """The whole file, with an excerpt put back."""
        item = excerpt.removeprefix(self.heading)
        return b"".join([self.before, *self.items[:position], item, *self.items[position + 1 :], self.after])

    def without_ships(self) -> bytes | None:
        """The file with one stand-in for all its ships, unless they may share values with the rest of it."""
        rest = self.before + self.after
        if _ANCHOR_OR_ALIAS.search(rest) and any(self.excerpt(at) is None for at in range(len(self.items))):
            return None
        return self.before + self._stand_in + self.after

    def with_head(self, edited: bytes) -> bytes:
        """The whole file, from an edit of what `without_ships` gave."""
        before, _, after = edited.rpartition(self._stand_in)
        ships = b"".join(self.items)
        return before + ships + (self._line_end if after and not ships.endswith(b"\n") else b"") + after

    @property
    def _line_end(self) -> bytes:
        return b"\r\n" if self.heading.endswith(b"\r\n") else b"\n"

    @property
    def _stand_in(self) -> bytes:
        dash = self.items[0][: self.items[0].index(b"-") + 1]
        return b"%s ships-%x%s" % (dash, crc32(self.items[0]), self._line_end)

    def line_of(self, position: int) -> int:
        """The number of an item's first line."""
        return 1 + sum(each.count(b"\n") for each in (self.before, *self.items[:position]))


@lru_cache(maxsize=2)  # An edit cuts up the same bytes as the check before it did.
def ship_lines(content: bytes, count: int) -> ShipLines | None:
    """None unless the file is UTF-8, and lists exactly so many items in the usual way, each after a dash."""
    heading = _SHIPS.search(content)
    first = _FIRST_ITEM.match(content, heading.end()) if heading else None
    if heading is None or first is None or not _is_utf_8(content):
        return None
    following = _NEXT_SECTION.search(content, first.end())
    end = following.start() + 1 if following else len(content)
    dashes = re.compile(rb"\n" + first[1] + rb"-\s").finditer(content, first.start(1) - 1, end)
    starts = [dash.start() + 1 for dash in dashes]
    if len(starts) != count:
        return None
    items = [content[start:stop] for start, stop in pairwise([*starts, end])]
    return ShipLines(content[: starts[0]], heading[0], items, content[end:])


def _is_utf_8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True
