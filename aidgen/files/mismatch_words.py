"""Our own words for each way in which a value can fail its schema. pydantic's never reach a user."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import ErrorDetails

from aidgen.problems import UnplacedError, quoted, suggestion

Described = tuple[str, str, str]  # A problem's code, message and hint.

# By the first word of pydantic's code, such as `int_parsing`.
_EXPECTED = {
    "bool": "true or false",
    "dict": "a set of keys",
    "finite": "a number",
    "float": "a number",
    "frozen": "a list",
    "int": "a whole number",
    "list": "a list",
    "mapping": "a set of keys",
    "model": "a set of keys",
    "set": "a list",
    "string": "text",
    "tuple": "a list",
}
_WRONG_TYPE = ("_type", "_parsing", "_parsing_size", "_from_float", "_unicode", "finite_number")
# For each of pydantic's codes: its name for the bound, and what the value must be.
_BOUNDS = {
    "greater_than": ("gt", "more than"),
    "greater_than_equal": ("ge", "at least"),
    "less_than": ("lt", "less than"),
    "less_than_equal": ("le", "at most"),
    "multiple_of": ("multiple_of", "a multiple of"),
}
_LENGTHS = {
    "too_short": ("min_length", "at least", "item"),
    "too_long": ("max_length", "at most", "item"),
    "string_too_short": ("min_length", "at least", "character"),
    "string_too_long": ("max_length", "at most", "character"),
}


class Mismatch(UnplacedError, ValueError):
    """Raised by a validator that has a hint, or a code of its own, to give."""

    code = "wrong-value"


def described(key: str, detail: ErrorDetails) -> Described:
    """What is wrong with the value of `key`, from pydantic's code and figures."""
    kind, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    cause = context.get("error")
    if isinstance(cause, Mismatch):
        return cause.code, f"{key}: {cause}", cause.hint
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        return _unknown_choice(key, context.get("tag", given), context)
    if kind in _BOUNDS:
        name, words = _BOUNDS[kind]
        return "wrong-value", f"{key}: it must be {words} {context[name]:g}, not {quoted(given)}", ""
    if kind in _LENGTHS:
        name, words, unit = _LENGTHS[kind]
        units = unit if context[name] == 1 else f"{unit}s"
        return "wrong-value", f"{key}: it must have {words} {context[name]:,} {units}", ""
    if kind == "missing":
        return "wrong-value", f"{key}: it has too few items", ""
    return _wrong_type(key, kind, given)


def _wrong_type(key: str, kind: str, given: object) -> Described:
    expected = _EXPECTED.get(kind.split("_")[0])
    if expected and kind.endswith(_WRONG_TYPE):
        found = "but it is blank" if given in (None, "") else f"not {quoted(given)}"
        return "wrong-type", f"{key} must be {expected}, {found}", ""
    return "wrong-value", f"{key}: {quoted(given)} cannot be used here", ""


def _unknown_choice(key: str, given: object, context: Mapping[str, Any]) -> Described:
    listed = context.get("expected") or context["expected_tags"]  # Such as "'a', 'b' or 'c'".
    known = listed.split("'")[1::2] or [word for word in listed.replace(",", " ").split() if word != "or"]
    return "unknown-choice", f"{key}: {quoted(given)} is unknown", suggestion(str(given), known)
