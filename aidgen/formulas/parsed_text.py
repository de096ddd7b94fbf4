"""The base of each type that a rule file gives as text, and that is parsed as the file is validated."""

from typing import Any, Self

from pydantic_core import CoreSchema, core_schema


class ParsedText:
    """Tells pydantic to make one with `_validated`, and editors to take any plain value."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._validated)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: Any) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"]}

    @classmethod
    def _validated(cls, value: Any) -> Self:
        raise NotImplementedError
