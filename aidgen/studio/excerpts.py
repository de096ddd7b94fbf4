"""A fleet file cut up by ship, so that an edit costs only the ships that it touches."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, pairwise
from zlib import crc32

LAST = -1  # The position of the last ship, however many there are.
_SHIPS = re.compile(rb"^ships:[ \t]*(#[^\r\n]*)?\r?\n", re.MULTILINE)
_FIRST_ITEM = re.compile(rb"(?:[ \t]*(?:#[^\r\n]*)?\r?\n)*( *)-\s")
_ANCHOR = re.compile(rb"&(?<=[\s\[{,]&)[\w-]")
_ANCHOR_OR_ALIAS = re.compile(rb"[\s\[{,][&*][\w-]")
_LONE_RETURN = re.compile(rb"\r(?!\n)")


@dataclass(frozen=True, eq=False)
class ShipLines:
    """A fleet file cut at the start of each item of `ships`."""

    before: bytes
    heading: bytes  # The line that says `ships:`, which `before` holds too.
    items: list[bytes]
    after: bytes
    has_anchors: bool

    @cached_property
    def starts(self) -> list[int]:
        """The number of each item's first line, and then of the line after the last."""
        lengths = [item.count(b"\n") for item in self.items]
        lengths[-1] += not self.items[-1].endswith(b"\n")
        return list(accumulate(lengths, initial=self.before.count(b"\n") + 1))

    @cached_property
    def sharing(self) -> dict[int, bytes]:
        """The pieces that may share values with others, by position. All but the items is at -1."""
        pieces = enumerate([self.before + self.after, *self.items], -1) if self.has_anchors else ()
        return {position: piece for position, piece in pieces if _ANCHOR_OR_ALIAS.search(piece)}

    def excerpt(self, position: int) -> bytes:
        """A file with just this ship."""
        return self.heading + self.items[position]

    def with_excerpts(self, excerpts: dict[int, bytes]) -> bytes:
        """The whole file, with excerpts put back at their positions."""
        items = list(self.items)
        for position, excerpt in excerpts.items():
            items[position] = excerpt.removeprefix(self.heading)
        return b"".join([self.before, *items, self.after])

    def stand_in(self, position: int) -> bytes:
        """An item of one line, like no other, to take the place of some that start at a position."""
        item, line_end = self.items[position], b"\r\n" if self.heading.endswith(b"\r\n") else b"\n"
        return b"%s ships-%d-%x%s" % (item[: item.index(b"-") + 1], position, crc32(item), line_end)


class Abridged:
    """A fleet file in which one item stands in for each run of ships that an edit has no need of."""

    def __init__(self, lines: ShipLines, needed: Collection[int]) -> None:
        """Neighbours stay too, since a ship's comments may be in the lines of the one above."""
        count = len(lines.items)
        shown = {position % count + step for position in needed for step in (-1, 0, 1)}
        if not shown.union([-1]).isdisjoint(lines.sharing):
            shown.update(lines.sharing)
        self.positions: dict[int, int] = {}
        """For each item that is shown, by its position in the whole, its position here."""
        self._hidden: dict[bytes, bytes] = {}
        items: list[bytes] = []
        for is_shown, group in groupby(range(count), shown.__contains__):
            run = list(group)
            if is_shown:
                self.positions |= {position: at for at, position in enumerate(run, len(items))}
                items += lines.items[run[0] : run[-1] + 1]
            else:
                items.append(lines.stand_in(run[0]))
                self._hidden[items[-1]] = b"".join(lines.items[run[0] : run[-1] + 1])
        self.content = b"".join([lines.before, *items, lines.after])

    def in_full(self, edited: bytes) -> bytes:
        """The whole file, from an edit of `content`."""
        pieces = []
        for stand_in, ships in self._hidden.items():
            before, found, edited = edited.partition(stand_in)
            assert found, "an edit leaves other items as they are"
            needs_line_end = edited and not ships.endswith(b"\n")
            pieces += [before, ships, stand_in[len(stand_in.rstrip()) :] if needs_line_end else b""]
        return b"".join([*pieces, edited])


@lru_cache(maxsize=2)  # An edit cuts up the same bytes as the check before it did.
def ship_lines(content: bytes) -> ShipLines | None:
    """None unless the file seems to list its ships in the usual way, each after a dash."""
    heading = _SHIPS.search(content)
    first = _FIRST_ITEM.match(content, heading.end()) if heading else None
    if heading is None or first is None or (b"\r" in content and _LONE_RETURN.search(content)):
        return None
    starts, end = [], len(content)
    dash_or_section = re.compile(rb"\n(?:%s-(?=\s)|([^\s#-]|---))" % first[1])
    for found in dash_or_section.finditer(content, first.start(1) - 1):
        if found.lastindex:
            end = found.start() + 1
            break
        starts.append(found.start() + 1)
    items = [content[start:stop] for start, stop in pairwise([*starts, end])]
    has_anchors = b"&" in content and bool(_ANCHOR.search(content))
    return ShipLines(content[: starts[0]], heading[0], items, content[end:], has_anchors)
