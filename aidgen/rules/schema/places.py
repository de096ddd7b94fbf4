"""A block's `at`: its place on a diagram."""

from fractions import Fraction
from typing import Any, NamedTuple, Self

from typing_extensions import override

from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import FormulaError, show
from aidgen.problems import Place

_HINT = "write [left, top, width, height], in percent of the picture, as in [40, 0, 20, 15]"


class DiagramPlace(NamedTuple):
    """A rectangle, in percent of a diagram's width and height."""

    left: Fraction
    top: Fraction
    width: Fraction
    height: Fraction
    written_at: Place

    def __str__(self) -> str:
        return f"[{show(self[:4])}]"

    def on(self, size: tuple[float, float]) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom on a diagram of this size."""
        across, down = size[0] / 100, size[1] / 100
        right, bottom = self.left + self.width, self.top + self.height
        return self.left * across, self.top * down, right * across, bottom * down

    def covers_middle_of(self, other: "DiagramPlace") -> bool:
        """Whether the middle of the other lies in this one."""
        x, y = other.left + other.width / 2, other.top + other.height / 2
        return self.left < x < self.left + self.width and self.top < y < self.top + self.height


class PlaceFormula(Formula):
    """A list of four numbers or formulas, or one formula that gives such a list."""

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: Any) -> dict[str, Any]:
        return {"type": ["string", "array"]}

    @classmethod
    def _validated(cls, value: Any) -> Self:
        is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
        return super()._validated(f"[{', '.join(value)}]" if is_list else value)

    @override
    def __call__(self, scope: Names) -> DiagramPlace | None:
        given = super().__call__(scope)
        if given is None:
            return None
        numbers = tuple(given) if isinstance(given, tuple) else ()
        if len(numbers) != 4 or not all(isinstance(number, int | Fraction) for number in numbers):
            raise self.failure(FormulaError("a place is a list of four numbers", _HINT, "wrong-value"))
        left, top, width, height = map(Fraction, numbers)
        spot = DiagramPlace(left, top, width, height, self.place)
        if min(left, top) < 0 or min(width, height) <= 0 or max(left + width, top + height) > 100:
            raise self.failure(FormulaError(f"{spot} does not lie within the diagram", _HINT, "out-of-range"))
        return spot
