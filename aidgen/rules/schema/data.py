"""The `data` section: maps and lists of numbers and words."""

from typing import Annotated, Any

from pydantic import AfterValidator

from aidgen import markup
from aidgen.files.scalars import number
from aidgen.formulas.data import Data, DataList
from aidgen.rules.schema.common import Name

_SWITCHES = {"true": True, "false": False}  # Not `n` or `on`, which may well be keys.


def _typed(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return Data(key, {name: _typed(name, entry) for name, entry in value.items()})
    if isinstance(value, list):
        return DataList(_typed(str(index), item) for index, item in enumerate(value))
    if value is None or number(value) is not None:
        return value and number(value)
    return _SWITCHES.get(value.lower(), markup.clean(value))


def _section(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: _typed(key, value) for key, value in entries.items()}


DataSection = Annotated[dict[Name, Any], AfterValidator(_section)]
