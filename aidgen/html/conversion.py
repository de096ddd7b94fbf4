"""From the rules' own objects, which hold formulas and cannot leave this process, to a template's values."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from aidgen.drawing.items import NoRoom, Undrawable
from aidgen.files.process_channel import Callback
from aidgen.formulas.values import Choice, FormulaError, Record
from aidgen.html.values import LazyRecord, PortableChoice, RecordList, TemplateFunction
from aidgen.markup import plain
from aidgen.problems import quoted
from aidgen.rules.views import KeyedList, View

ReadingHook = Callable[[View, str], None]
"""Is told of each field that a template reads of a track, a table or the like."""


def template_function(function: Callable[..., Any], steps: int = 1) -> TemplateFunction:
    """The function as a template may call it, with a failure to draw as an error at the template's line."""

    def call(*arguments: object, **named: object) -> Any:
        try:
            return function(*arguments, **named)
        except Undrawable as error:
            raise FormulaError(str(error), error.hint, error.code) from error
        except NoRoom as error:
            message = f"{quoted(plain(str(error)))} does not fit this width"
            raise FormulaError(message, "draw the block wider", "does-not-fit") from error

    return TemplateFunction(Callback(call), steps)


class Converter:
    """One for each document. A track that is reached in two ways is one record, and so equals itself."""

    def __init__(self, on_reading: ReadingHook | None = None) -> None:
        self._on_reading = on_reading
        self._record = cache(self._new_record)

    def converted(self, value: Any) -> Any:
        """The value, and all that it holds, as a template has it."""
        if isinstance(value, View):
            return self._record(value)
        if isinstance(value, Choice):
            return PortableChoice(str(value), self.converted(value.attributes))
        if isinstance(value, dict):
            items = {key: self.converted(each) for key, each in value.items()}
            return Record(items) if isinstance(value, Record) else items
        if isinstance(value, list | tuple):
            return self._sequence(value)
        if callable(value) and not isinstance(value, TemplateFunction):
            return template_function(value)
        return value

    def _sequence(self, values: Sequence[Any]) -> Sequence[Any]:
        items = [self.converted(each) for each in values]
        if isinstance(values, KeyedList):
            entries = RecordList(items)
            entries.known = tuple(view.key for view in values)
            return entries
        return items if isinstance(values, list) else tuple(items)

    def _new_record(self, view: View) -> LazyRecord:
        return LazyRecord(Callback(partial(self._field, view)))

    def _field(self, view: View, name: str) -> Any:
        if self._on_reading:
            self._on_reading(view, name)
        return self.converted(view[name])
