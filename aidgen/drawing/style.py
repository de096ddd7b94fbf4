"""A theme at one tightness, and the pens that it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from aidgen.drawing.fonts import Face
from aidgen.drawing.items import POINT
from aidgen.drawing.theme import Theme

LEADING = 1.17


class Pen(NamedTuple):
    """How text is set: its face, its size in points and its colour."""

    theme: Theme
    face: Face
    size: float
    floor: float
    colour: str
    breaks: bool  # Whether a word that is too long may be broken.
    tracking: float = 0

    @property
    def em(self) -> float:
        """The type size in millimetres."""
        return self.size * POINT

    @property
    def line(self) -> float:
        """The height of a line in millimetres."""
        return self.size * POINT * LEADING

    def sized(self, size: float) -> "Pen":
        """The same pen at another size, but not under its floor."""
        theme, face, _, floor, colour, breaks, tracking = self
        return Pen(theme, face, max(floor, size), floor, colour, breaks, tracking)

    def inked(self, colour: str) -> "Pen":
        """The same pen in another colour."""
        theme, face, size, floor, _, breaks, tracking = self
        return Pen(theme, face, size, floor, colour, breaks, tracking)

    def breaking(self) -> "Pen":
        """The same pen, allowed to break a word that is too long."""
        return self._replace(breaks=True)


@dataclass(frozen=True, eq=False)
class Style:
    """A piece is tried in ever tighter styles until it fits. Layouts are kept for each style object."""

    theme: Theme
    scale: float = 1
    dropped: int = 0  # How many optional blocks have given way.
    box_limit: float = 100
    breaks: bool = False

    def pen(
        self, size: float, weight: str = "regular", colour: str | None = None, label: bool = False
    ) -> Pen:
        """A pen of this size before scaling. A label may shrink further than rule text."""
        return self._pens(size, weight, colour, label)

    @cached_property
    def _pens(self) -> Callable[[float, str, str | None, bool], Pen]:
        return cache(self._new_pen)

    def _new_pen(self, size: float, weight: str, colour: str | None, label: bool) -> Pen:
        theme, sizes = self.theme, self.theme.sizes
        floor = sizes.least_labels if label else sizes.least_rules
        size = max(floor, round(size * sizes.type_scale * self.scale, 1))
        return Pen(theme, theme.faces[weight], size, floor, colour or theme.ink, self.breaks)

    def box(self, times: float = 1) -> float:
        """The side of a pencil box that is this much larger than the usual one."""
        if times == 1:
            return self._usual_box
        return self._box(times)

    @cached_property
    def _usual_box(self) -> float:
        return self._box(1)

    def _box(self, times: float) -> float:
        sizes = self.theme.sizes
        return max(sizes.least_box, min(sizes.box * times, self.box_limit))

    def tighter(self, scale: float, dropped: int, box_limit: float = 100, breaks: bool = False) -> "Style":
        """This style scaled again, for another try at fitting a piece."""
        return style_of(self.theme, self.scale * scale, dropped, box_limit, breaks)

    @cached_property
    def gap(self) -> float:
        """Between one block and the next."""
        return round(1.9 * min(1.3, self.scale**2), 2)

    @cached_property
    def body(self) -> Pen:
        """For rule text."""
        return self.pen(7.8)

    @cached_property
    def strong(self) -> Pen:
        """For rule text in bold."""
        return self.pen(7.8, "bold")

    @cached_property
    def small(self) -> Pen:
        """For small print."""
        return self.pen(7)

    @cached_property
    def note(self) -> Pen:
        """For the few words beside a heading or a figure. They often state a rule, so they are in ink."""
        return self.pen(7)

    @cached_property
    def label(self) -> Pen:
        """For the word that names a figure or a box."""
        return self.pen(6.3, colour=self.theme.muted, label=True)

    @cached_property
    def heading(self) -> Pen:
        """For words in capitals."""
        return self.pen(7, "heavy", label=True)._replace(tracking=0.12)

    @cached_property
    def caption(self) -> Pen:
        """For small words in capitals."""
        return self.pen(6, "bold", self.theme.muted, label=True)._replace(tracking=0.1)


style_of = lru_cache(maxsize=512)(Style)  # Equal styles are one object, and so share their layouts.
