"""Located data in, a frozen pydantic model out, or every mismatch as a located problem."""

from collections.abc import Sequence
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from aidgen import limits, markup
from aidgen.files.located_data import Map, place_of
from aidgen.files.mismatch_words import Mismatch, described
from aidgen.problems import DataPath, InputError, Place, Problem, unknown


class Model(BaseModel):
    """A part of a file's schema: frozen, and refusing keys that it does not know."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False, str_max_length=limits.TEXT_LENGTH
    )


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
    """A file that may say which version of its format it is in."""

    format: Format = 1
    """The version of the file format."""


def validated(model: type[M], data: Map) -> M:
    """The data as a model. Raises `InputError` with every mismatch, in our own words."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = error.errors(include_url=False)
        causes = [detail for detail in found if not _follows_from_another(detail, found)]
        raise InputError(*(_problem(model, data, detail) for detail in causes)) from error


def _follows_from_another(detail: ErrorDetails, found: Sequence[ErrorDetails]) -> bool:
    """pydantic drops each wrong item, and then finds the list too short as well."""
    if detail["type"] != "too_short":
        return False
    location = detail["loc"]
    return any(other is not detail and other["loc"][: len(location)] == location for other in found)


def _written(data: Any, location: Sequence[str | int]) -> DataPath:
    """The steps of pydantic's location that the file has. It adds its own, such as a union's tag."""
    path: list[str | int] = []
    may_be_tag = False
    for step in location:
        if may_be_tag and isinstance(data, dict) and data.get("type") == step:
            may_be_tag = False
        elif _holds(data, step):
            path.append(step)
            data, may_be_tag = data[step], True
    return tuple(path)


def _holds(data: Any, step: str | int) -> bool:
    if isinstance(data, list):
        return isinstance(step, int) and step < len(data)
    return isinstance(data, dict) and step in data


def _problem(model: type[Model], data: Map, detail: ErrorDetails) -> Problem:
    kind, location = detail["type"], detail["loc"]
    if kind == "missing" and isinstance(location[-1], str):
        return _missing(place_of(data, _written(data, location[:-1])), str(location[-1]))
    path = _written(data, location)
    place = place_of(data, path)
    key = next((step for step in reversed(path) if isinstance(step, str)), "this file")
    if kind == "union_tag_not_found":
        return _missing(place, "type")
    if kind == "extra_forbidden":
        return unknown(place, "unknown-key", "key", key, keys_of(_shape_at(model, data, path[:-1])))
    if kind == "union_tag_invalid":
        place = place_of(data, (*path, "type"))
    elif "[key]" in location:
        place = place.at_key()
    return Problem(place, *described(key, detail))


def _missing(holder: Place, key: str) -> Problem:
    place = Place(holder.file, holder.line, holder.within, (*holder.path, key), holder.finder)
    return Problem(place, "missing-key", f"{key!r} is missing here", f"add `{key}: ...`")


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
    """Whether a type is one of our models."""
    return isinstance(shape, type) and issubclass(shape, Model)


def keys_of(shape: Any) -> list[str]:
    """The keys that a model takes, as a file spells them. Any other type has none."""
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
