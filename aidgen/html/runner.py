"""Running templates, and saying where one went wrong. It imports little, so that a process starts quickly."""

import re
import traceback
from collections.abc import Generator, Mapping
from typing import Any, cast

from jinja2 import (
    BytecodeCache,
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.bccache import Bucket
from jinja2.exceptions import SecurityError

from aidgen.formulas.arithmetic import too_costly
from aidgen.formulas.values import FormulaError
from aidgen.html.budget import TemplateBudget
from aidgen.html.file_access import FileAccess
from aidgen.html.sandbox import Sandbox
from aidgen.html.values import printed
from aidgen.problems import InputError, Place, quoted, refusal, suggestion


class NeedsOneShip(Exception):
    """The template speaks of `ship`, and so is for one ship at a time."""


class _Compiled(BytecodeCache):
    """Keeps compiled templates in memory, from one document's sandbox to the next."""

    def __init__(self) -> None:
        self.code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


class TemplateRunner:
    """Runs the templates of one folder, on the names of one document at a time."""

    def __init__(self, files: FileAccess) -> None:
        self.files, self.compiled = files, _Compiled()
        self.loaded: list[str] = []  # The file of each template, with the latest last.
        self.begin({})

    def begin(self, names: Mapping[str, Any]) -> None:
        """Starts a document. Its sandbox is new, since an imported template could store a seat's secrets."""
        self.names = names
        self.sandbox = Sandbox(
            FunctionLoader(self._source), self.compiled, lambda value: printed(value, names.get("icon", str))
        )

    def render(self, name: str, ships: int) -> str:
        """The template's output, within the limits for this many ships."""
        return self._render(name, self.names, ships)

    def render_all_ships(self, name: str) -> str:
        """The same for a sheet's template. Raises `NeedsOneShip` if it is not one for all of `ships`."""
        no_ship = StrictUndefined("", exc=NeedsOneShip)  # type: ignore[arg-type]
        return self._render(name, {**self.names, "ship": no_ship}, len(self.names["ships"]))

    def render_ship(self, name: str, index: int) -> str:
        """The same with one of `ships` as `ship`."""
        return self._render(name, {**self.names, "ship": self.names["ships"][index]}, 1)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        found = self.files.template(name)
        if found is None:
            return None
        self.loaded.append(found.file)
        return found.text, found.file, None

    def _render(self, name: str, names: Mapping[str, Any], ships: int) -> str:
        budget = self.sandbox.budget = TemplateBudget(ships)
        parts, length = [], 0
        try:
            output = cast(Generator[str, None, None], self.sandbox.get_template(name).generate(names))
            for part in output:
                parts.append(part)
                length += len(part)
                if length > budget.longest:  # Raised inside the template, so that it has a line.
                    output.throw(too_costly(f"a text longer than the limit of {budget.longest:,} characters"))
        except (InputError, NeedsOneShip):
            raise
        except Exception as error:  # A template is a program, and can fail in any of Python's ways.
            raise refusal(self._place_of(error, name), *_explained(error, names)) from error
        return "".join(parts)

    def _place_of(self, error: Exception, name: str) -> Place:
        """Jinja puts each template's own file and line into the traceback."""
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Place(error.filename, error.lineno)
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if frame.f_code.co_filename in self.loaded:
                return Place(frame.f_code.co_filename, line)
        return Place(self.loaded[-1] if self.loaded else name)


def _explained(error: Exception, names: Mapping[str, Any]) -> tuple[str, str, str]:
    """A code, a message and a hint."""
    message, _, hint = str(error).partition("\n")
    match error:
        case FormulaError():
            return error.code, message, error.hint
        case TemplateNotFound():
            return "missing-file", f"cannot find {quoted(error.name)}", "put it beside the template"
        case TemplateSyntaxError():
            return "bad-template", str(error.message), "check the brackets and the names on this line"
        case UndefinedError():
            unknown = re.fullmatch(r"'(\w+)' is undefined", message)  # Jinja gives the name in no other way.
            return "unknown-name", message, suggestion(unknown[1], list(names)) if unknown else hint
        case SecurityError():
            return "unsafe-template", message, "a template can use only the data that it is given"
        case TypeError() if type(None).__name__ in message:
            return "bad-template", "this uses something that is not given", "guard it with {% if ... %}"
        case RecursionError() | OverflowError() | MemoryError():
            return "too-large", "this goes too deep, or makes something too large", "simplify it"
    hint = "check the values that this line uses"
    return "bad-template", message[:200] or "this cannot be worked out", hint
