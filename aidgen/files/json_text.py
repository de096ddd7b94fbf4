"""JSON as located data. As in YAML, scalars stay text until a schema types them."""

import json
import re
from typing import Any

from aidgen import limits
from aidgen.files.located_data import Map, Seq, empty_file, repeated_key, too_deep, too_long, too_many_values
from aidgen.problems import Place, Problem, refusal, stop_on_errors

# Each value, key, bracket and line end of a text that is known to be JSON.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}\n]|[^][{}\s,:"]+')


def parse_json(text: str, file: str) -> Any:
    if not text.strip():
        raise empty_file(file)
    try:
        json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}"
        hint = "JSON has only double quotes, no comments, and no comma before a closing ] or }"
        if text.startswith("```", error.pos):
            hint = "remove the ``` lines from the top and the bottom"
        raise refusal(Place(file, error.lineno), "syntax", message, hint) from error
    except RecursionError as error:
        raise too_deep(Place(file, 1)) from error
    return _located(text, file)


def _located(text: str, file: str) -> Any:
    """The json module gives no lines, so this goes over the text again."""
    line, problems = 1, list[Problem]()
    place = key_place = Place(file, line)
    top = Seq(place)
    inside: list[Map | Seq] = [top]
    key, values = None, 0
    for match in _TOKEN.finditer(text):
        token, holder = match[0], inside[-1]
        if token == "\n":
            place = Place(file, line := line + 1)
        elif token in "]}":
            inside.pop()
        elif key is None and isinstance(holder, Map):
            key, key_place = _value(token, place), place
            if key in holder:
                problems.append(repeated_key(key, place, holder))
        else:
            value = _value(token, place)
            if isinstance(holder, Map):
                holder.put(str(key), value, key_place)
            elif len(holder) < limits.LIST_ITEMS:
                holder.add(value, place)
            else:
                raise too_long(holder)
            key, values = None, values + 1
            if token in "[{":
                inside.append(value)
            if len(inside) > limits.NESTING:
                raise too_deep(place)
            if values > limits.VALUES:
                raise too_many_values(place)
    stop_on_errors(problems)
    return top[0]


def _value(token: str, place: Place) -> Any:
    if token[0] == '"':
        return json.loads(token) if "\\" in token else token[1:-1]
    if token in "[{":
        return Seq(place) if token == "[" else Map(place)
    return None if token == "null" else token
