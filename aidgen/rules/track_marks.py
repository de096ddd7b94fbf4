"""The marks on a track's boxes: what each shows, and what it adds to the modifiers."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from aidgen.files.scalars import Number
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, Unknown
from aidgen.rules.schema import damage as schema
from aidgen.rules.scope import OuterScope, named, repeats, said
from aidgen.rules.views import modifiers_in_words


class Mark(NamedTuple):
    """What is printed on one box, and what happens there."""

    icon: str = ""
    icons: int = 0
    colour: str = ""
    text: str = ""


class TrackMarks:
    """One track's marks, as they stand for a ship. `held` are its boxes' numbers."""

    def __init__(self, spec: schema.TrackSpec, scope: Names, outer: OuterScope, held: range) -> None:
        self.spec, self.scope, self.outer, self.held = spec, scope, outer, held

    def shown(self) -> dict[int, Mark]:
        """The marks on each box that has any."""
        found: dict[int, Mark] = {}
        for spec, scope in self._each():
            icon, colour = named(spec.icon, scope), named(spec.colour, scope)
            worded = modifiers_in_words(_amounts(spec, scope), self.outer)
            text = "\n".join(filter(None, (said(spec.text, scope), *worded)))
            for box, count in self._boxes(spec.boxes, scope).items():
                found[box] = _joined(found.get(box, Mark()), Mark(icon, count, colour, text))
        return found

    @cached_property
    def amounts(self) -> dict[str, dict[int, Number]]:
        """For each modifier, its amount on each box."""
        found: dict[str, dict[int, Number]] = {}
        for spec, scope in self._each():
            for key, amount in _amounts(spec, scope).items():
                on_boxes = found.setdefault(key, {})
                for box in self._boxes(spec.boxes, scope):
                    on_boxes[box] = on_boxes.get(box, 0) + amount
        return found

    def _each(self) -> Iterator[tuple[schema.MarkSpec, Names]]:
        return ((spec, scope) for spec in self.spec.marks.values() for scope in repeats(spec, self.scope))

    def _boxes(self, formula: Formula, scope: Names) -> Counter[int]:
        """A mark past the end of this ship's track is left off."""
        try:
            given = formula(scope)
        except Unknown:
            return Counter()
        boxes = given if isinstance(given, tuple) else (given,)
        if not all(isinstance(box, int) for box in boxes):
            raise formula.failure(
                FormulaError("a box's number must be a whole number", "use ceil() or floor()")
            )
        return Counter(box for box in boxes if box in self.held)


def _amounts(mark: schema.MarkSpec, scope: Names) -> dict[str, Number]:
    """Its modifiers, unless a blank sheet cannot tell them."""
    try:
        return {key: amount.number(scope) for key, amount in mark.modifiers.items()}
    except Unknown:
        return {}


def _joined(earlier: Mark, later: Mark) -> Mark:
    """Two marks on one box. The later one's icon and colour win, and the words of both are kept."""
    shown = later if later.icon else earlier
    text = "\n".join(filter(None, (earlier.text, later.text)))
    return Mark(shown.icon, shown.icons, later.colour or earlier.colour, text)
