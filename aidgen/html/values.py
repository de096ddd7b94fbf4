"""The kinds of value that a template is given, beside plain data. Each can be sent to another process."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup, escape

from aidgen import markup
from aidgen.files.process_channel import Callback
from aidgen.formulas.arithmetic import bounded
from aidgen.formulas.values import Choice, FormulaError, Record, no_such, show

_MARKUP = re.compile(f"[{markup.BOLD}{markup.ICON_OPEN}{markup.WRITE_IN}]")
_BOLD = re.compile(f"{markup.BOLD}(.*?){markup.BOLD}", re.DOTALL)


@dataclass(frozen=True, repr=False)
class LazyRecord:
    """A track, table or the like, whose fields are worked out only if the template reads them."""

    field: Callback[[str], Any]

    def __getitem__(self, name: str) -> Any:
        return self.field(name)

    def __iter__(self) -> Any:
        raise TypeError("not a list")

    def __repr__(self) -> str:
        return show(self)


class RecordList(tuple[LazyRecord, ...]):
    """A list of those, which can also be had by key."""

    known: tuple[str, ...] = ()

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if key not in self.known:
            raise no_such(key, self.known)
        return self.get(key)

    def get(self, key: str) -> LazyRecord | None:
        """The entry with this key, if there is one."""
        return self[self.known.index(key)] if key in self.known else None


class PortableChoice(Choice):
    """A choice that can be pickled."""

    def __reduce__(self) -> tuple[Any, ...]:
        return PortableChoice, (str(self), dict(self.attributes))


@dataclass(frozen=True, repr=False)
class TemplateFunction:
    """One of aidgen's functions, such as `ship.block`. It takes only texts and numbers."""

    function: Callback[..., Any]
    steps: int = 1  # What a call costs.

    def __call__(self, *arguments: object, **named: object) -> Any:
        """Runs the function in aidgen's own process."""
        checked = {key: _argument(value) for key, value in named.items()}
        return self.function(*map(_argument, arguments), **checked)

    def __repr__(self) -> str:
        return "function"


def _argument(value: object) -> object:
    if isinstance(value, Undefined):
        return str(value)  # This raises the error for a misspelt name.
    if isinstance(value, str | int | float | Fraction | None):
        return bounded(value) if isinstance(value, str) else value
    raise FormulaError("this takes only texts and numbers", "name one value", "bad-template")


def printed(value: Any, icon: Callable[[str], str]) -> Any:
    """What `{{ value }}` prints, which is the same as on the sheets."""
    if isinstance(value, Undefined | Markup | float) or type(value) is int:
        return value
    if isinstance(value, list | tuple):
        return Markup(", ").join(printed(each, icon) for each in value)
    if callable(value):
        hint = "add one in brackets, as in (90)"
        raise FormulaError("this draws something, and needs a size", hint, "bad-template")
    if not isinstance(value, str | bool | Fraction | Record | LazyRecord | None):
        message = "this holds several values, and cannot be printed whole"
        raise FormulaError(message, "name one of them", "bad-template")
    text = show(value)
    if not _MARKUP.search(text):
        return text
    html = _BOLD.sub(r"<b>\1</b>", str(escape(text)))
    return Markup(markup.plain(markup.ICON.sub(lambda found: icon(found[1]), html)))
