"""Located data in, a frozen pydantic model out, or every mismatch as a located problem."""

from collections.abc import Sequence
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from aidgen import limits, markup
from aidgen.files.located_data import Map, place_of
from aidgen.problems import InputError, Problem, quoted, suggestion, unknown


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, str_max_length=limits.TEXT_LENGTH
    )


class Mismatch(ValueError):
    """Raised by a validator that has a hint, or a code of its own, to give."""

    def __init__(self, message: str, hint: str = "", code: str = "wrong-value") -> None:
        super().__init__(message)
        self.hint, self.code = hint, code


def _known_format(version: int) -> int:
    if not 1 <= version <= limits.FORMAT:
        raise Mismatch(f"this aidgen reads format {limits.FORMAT}, not {version}", "upgrade aidgen")
    return version


M = TypeVar("M", bound=Model)
Format = Annotated[int, AfterValidator(_known_format)]
Plain = Annotated[str, AfterValidator(markup.clean)]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
NameList = Annotated[tuple[Plain, ...], OneOrMore]


class Versioned(Model):
    format: Format = 1
    """The version of the file format."""


_EXPECTED = {
    "bool": "true or false",
    "dict": "a set of keys",
    "float": "a number",
    "int": "a whole number",
    "model": "a set of keys",
    "string": "text",
    "tuple": "a list",
}


def validated(model: type[M], data: Map) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = error.errors(include_url=False)
        problems = [_problem(model, data, detail) for detail in found]
        raise InputError(*problems) from error


def _written(data: Any, location: Sequence[str | int]) -> list[str | int]:
    """pydantic puts a union's tag after the entry's key. The file has no such step."""
    path: list[str | int] = []
    entered = False
    for step in location:
        if entered and isinstance(data, dict) and data.get("type") == step:
            entered = False
            continue
        path.append(step)
        data, entered = data.get(step) if isinstance(data, dict) else None, True
    return path


def _problem(model: type[Model], data: Map, detail: ErrorDetails) -> Problem:
    path = _written(data, detail["loc"])
    kind, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    place = place_of(data, path)
    key = next((step for step in reversed(path) if isinstance(step, str) and step != "[key]"), "this file")
    if kind == "extra_forbidden":
        return unknown(place, "unknown-key", "key", key, keys_of(_shape_at(model, data, path[:-1])))
    if kind in ("missing", "union_tag_not_found"):
        key = key if kind == "missing" else "type"
        return Problem(place, "missing-key", f"{key!r} is missing here", f"add `{key}: ...`")
    if kind in ("literal_error", "union_tag_invalid"):
        known = (context.get("expected") or context["expected_tags"]).split("'")[1::2]
        given = str(context.get("tag", given))
        return Problem(
            place, "unknown-choice", f"{key}: {quoted(given)} is unknown", suggestion(given, known)
        )
    if isinstance(cause := context.get("error"), Mismatch):
        return Problem(place, cause.code, f"{key}: {cause}", cause.hint)
    if kind.endswith(("_type", "_parsing")) and (expected := _EXPECTED.get(kind.split("_")[0])):
        return Problem(place, "wrong-type", f"{key} must be {expected}, not {quoted(given)}")
    return Problem(place, "wrong-value", f"{key}: {detail['msg'].replace('Input should', 'it should')}")


def _shape_at(shape: Any, data: Any, path: Sequence[str | int]) -> Any:
    for step in path:
        if isinstance(data, dict) and step in data:
            data = data[step]
            shape = shape_of(shape, str(step), data)
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
            shape = _bare(get_args(shape)[0], data) if get_args(shape) else None
    return shape


def is_model(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, Model)


def keys_of(shape: Any) -> list[str]:
    return [field.alias or name for name, field in shape.model_fields.items()] if is_model(shape) else []


def shape_of(shape: Any, key: str, value: Any) -> Any:
    """The type that `key` has within a model or a map of this shape, or None if it has no such key."""
    if is_model(shape):
        fields = {field.alias or name: field.annotation for name, field in shape.model_fields.items()}
        return _bare(fields.get(key), value)
    return _bare(get_args(shape)[1], value) if get_origin(shape) is dict else None


def _bare(shape: Any, value: Any) -> Any:
    """Strips annotations and None, and picks the member of a union that the value's `type` names."""
    if get_origin(shape) is Annotated:
        return _bare(get_args(shape)[0], value)
    if get_origin(shape) not in (Union, UnionType):
        return shape
    tag = value.get("type") if isinstance(value, dict) else None
    for member in get_args(shape):
        field = member.model_fields.get("type") if is_model(member) else None
        if field and tag in get_args(field.annotation):
            return member
    return _bare(get_args(shape)[0], value)
