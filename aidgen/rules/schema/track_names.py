"""How a key names a track: `hull`, or one of a repeated track's repeats, as in `armour[spot.key]`."""

import ast
from typing import Annotated, Any, Self

from aidgen import limits, markup
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.validation import OneOrMore
from aidgen.formulas.formula import Formula
from aidgen.formulas.parsed_text import ParsedText
from aidgen.problems import quoted


class TrackName(str, ParsedText):
    """The text as written, with the track's key in the rule file and a formula for each key in brackets."""

    track: str
    keys: tuple[Formula, ...]

    def __new__(cls, text: str) -> Self:
        """Raises `Mismatch` if the brackets do not hold formulas."""
        name = super().__new__(cls, text)
        end = len(text.partition("[")[0])
        name.track, name.keys = text[:end].strip(), _keys(text, "x" + text[end:])
        return name

    @classmethod
    def _validated(cls, value: Any) -> Self:
        if not isinstance(value, str) or len(value) > limits.FORMULA_LENGTH:
            raise Mismatch(f"this must name a track, and not be {quoted(value)}", code="wrong-type")
        return cls(markup.clean(value))


def _keys(text: str, source: str) -> tuple[Formula, ...]:
    keys: list[Formula] = []
    try:
        node = ast.parse(source, mode="eval").body
        while isinstance(node, ast.Subscript):
            keys.insert(0, Formula(ast.get_source_segment(source, node.slice) or ""))
            node = node.value
    except (SyntaxError, RecursionError, MemoryError):
        node = ast.Constant(None)
    if not isinstance(node, ast.Name):
        hint = "write it as armour['head'] or armour[spot.key], in quotes if it stands inside { } or [ ]"
        raise Mismatch(f"{quoted(text)} does not name a track", hint, "bad-formula")
    return tuple(keys)


TrackNames = Annotated[tuple[TrackName, ...], OneOrMore]
