"""JSON as located data. As in YAML, scalars stay text until a schema types them."""

import json
import re
from typing import Any

from aidgen import limits
from aidgen.files.located_data import Map, Seq, empty_file, repeated_key, too_deep, too_long, too_many_values
from aidgen.files.outline import Outlined, OutlineNode
from aidgen.problems import DataPath, InputError, KeysPlace, Place, Problem, refusal, stop_on_errors

# Each value, key, bracket and line end of a text that is known to be JSON.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}\n]|[^][{}\s,:"]+')


def parse_json(text: str, file: str) -> Any:
    """Whatever the text holds: a `Map`, a `Seq`, text or None."""
    if not text.strip():
        raise empty_file(file)
    source = Outlined(file, text, json_outline)
    try:
        json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise _syntax_error(error, source) from error
    except RecursionError as error:
        raise too_deep(Place(file, 1)) from error
    return _JsonReader(source).document()


def _syntax_error(error: json.JSONDecodeError, source: Outlined) -> InputError:
    message = f"not valid JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}"
    hint = "JSON has only double quotes, no comments, and no comma before a closing ] or }"
    if source.text.startswith("```", error.pos):
        hint = "remove the ``` lines from the top and the bottom"
    return refusal(source.place_of_character(error.pos), "syntax", message, hint)


class _JsonReader:
    """The json module gives no lines, so this goes over the text again."""

    def __init__(self, source: Outlined) -> None:
        self.source, self.file = source, source.file
        self.next = _TOKEN.finditer(source.text).__next__
        self.line, self.values = 1, 0
        self.problems: list[Problem] = []

    def document(self) -> Any:
        data = self.value(self.token()[0], ())
        stop_on_errors(self.problems)
        return data

    def token(self) -> re.Match[str]:
        match = self.next()
        while match[0] == "\n":
            self.line += 1
            match = self.next()
        return match

    def place(self, path: DataPath) -> Place:
        return Place(self.file, self.line, "", path, self.source)

    def value(self, token: str, path: DataPath) -> Any:
        self.values += 1
        if self.values > limits.VALUES:
            raise too_many_values(Place(self.file, self.line))
        if token not in "[{":
            return _scalar(token)
        if len(path) + 1 >= limits.NESTING:
            raise too_deep(Place(self.file, self.line))
        return self.items(path) if token == "[" else self.entries(path)

    def items(self, path: DataPath) -> Seq:
        items = Seq(self.place(path))
        while (token := self.token()[0]) != "]":
            if len(items) >= limits.LIST_ITEMS:
                raise too_long(items)
            place = self.place((*path, len(items)))
            items.add(self.value(token, place.path), place)
        return items

    def entries(self, path: DataPath) -> Map:
        entries = Map(KeysPlace(self.file, self.line, "", path, self.source))
        while (match := self.token())[0] != "}":
            key = str(_scalar(match[0]))
            place = self.place((*path, key))
            if key in entries:
                self.problems.append(repeated_key(key, self.source.place(*match.span(), place.path), entries))
            entries.put(key, self.value(self.token()[0], place.path), place)
        return entries


def _scalar(token: str) -> str | None:
    if token[0] == '"':
        return json.loads(token) if "\\" in token else token[1:-1]
    return None if token == "null" else token


def json_outline(text: str) -> OutlineNode:
    """Where everything stands in a text that `parse_json` has accepted."""
    top = OutlineNode("list", 0, len(text))
    inside, key = [top], None
    for match in _TOKEN.finditer(text):
        token, holder = match[0], inside[-1]
        if token in "]}":
            inside.pop().end = match.end()
        elif key is None and holder.kind == "keys" and token != "\n":
            key = OutlineNode("text", *match.span(), text=_scalar(token))
        elif token != "\n":
            value = _json_value(match)
            holder.adopt(value, key)
            key = None
            if value.kind != "text":
                inside.append(value)
    top.children[0].parent = None
    return top.children[0]


def _json_value(match: re.Match[str]) -> OutlineNode:
    if match[0] in "[{":
        return OutlineNode("list" if match[0] == "[" else "keys", *match.span(), style="flow")
    return OutlineNode("text", *match.span(), style='"' if match[0][0] == '"' else "", text=_scalar(match[0]))
