"""YAML as located data. Scalars stay text, so that `name: No` and `010` survive until a schema types them."""

import re
from pathlib import Path
from typing import Any

import yaml

from aidgen import limits
from aidgen.files.located_data import Map, Seq, empty_file, repeated_key, too_deep, too_long, too_many_values
from aidgen.files.workspace import Workspace
from aidgen.problems import InputError, Place, Problem, refusal, stop_on_errors

_LOST_NUMBER = re.compile(r" +#\d.*")
_LOST_WORDS = re.compile(r" +#[^\s#].*")  # After several words, a # with no space is likely more of them.
_LOST_COLOUR = re.compile(r" *#[0-9A-Fa-f]{3,8}\b")
_SYNTAX_HINTS = {
    "mapping values are not allowed": "check the indent, and put text that holds ': ' in quotes",
    "cannot start any token": "indent with spaces, not tabs, and quote text that starts with a symbol",
    "tab character": "indent with spaces, not tabs",
    "unknown escape": "write a path with / or put it in single quotes",
    "expected ',' or": "close each [ and {, and quote text that holds a comma or {{ }}",
}
_PASTED_HINTS = {
    "```": "remove the ``` lines from the top and the bottom",
    "\xa0": "there is a no-break space here or on the line before, as web pages have; type a plain one",
}


def read_yaml(
    workspace: Workspace, path: Path, named_at: Place | None = None, *, blanks: bool = False
) -> Map:
    return parse_yaml(workspace.read_text(path, named_at), str(path), blanks=blanks)


def parse_yaml(text: str, file: str, *, blanks: bool = False) -> Map:
    """One document of keys and values. A key with no value is an error unless `blanks` allows it."""
    try:
        data = _YamlReader(text.removeprefix("\ufeff"), file, blanks).document()
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, file) from error
    if not data:
        raise empty_file(file)
    if not isinstance(data, Map):
        hint = "it should hold lines such as `game: ...`; `aidgen new GAME` writes a starter"
        raise refusal(Place(file, 1), "wrong-type", "this file holds no keys and values", hint)
    return data


def _syntax_error(error: yaml.YAMLError, text: str, file: str) -> InputError:
    if mark := getattr(error, "problem_mark", None):
        line = mark.line + 1
    else:
        line = text.encode(errors="replace").count(b"\n", 0, getattr(error, "position", 0)) + 1
    reason = getattr(error, "problem", None) or getattr(error, "reason", "unreadable text")
    if "nesting depth" in reason:
        return too_deep(Place(file, line))
    nearby = "\n".join(text.split("\n", line)[max(0, line - 2) : line])
    hints = [hint for sign, hint in _PASTED_HINTS.items() if sign in nearby]
    hints += [hint for sign, hint in _SYNTAX_HINTS.items() if sign in reason]
    usual = "check the indent, brackets and quotes here and on the line before"
    return refusal(Place(file, line), "syntax", f"not valid YAML: {reason}", hints[0] if hints else usual)


class _YamlReader:
    """Builds data from the parser's events, so that depth and aliases are bounded before they cost."""

    def __init__(self, text: str, file: str, blanks: bool) -> None:
        self.file, self.blanks = file, blanks
        self.lines = text.splitlines() if "#" in text else []
        self.next: Any = yaml.CBaseLoader(text).get_event
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliased = 0
        self.problems: list[Problem] = []

    def document(self) -> Any:
        documents = []
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 0)):
                documents.append(value)
                if len(documents) > 1:
                    message, hint = "a second document starts here", "remove the `---` line above"
                    raise refusal(self.place(event), "syntax", message, hint)
        stop_on_errors(self.problems)
        return documents[0] if documents else None

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event)
        before = self.values
        self.values += 1
        if before >= limits.VALUES:
            raise too_many_values(self.place(event))
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            message = f"{event.tag!r} reads as a YAML tag"
            raise refusal(self.place(event), "syntax", message, "put text that starts with ! in quotes")
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else self.unquoted(event)
            self.values += len(event.value) // 100  # Or an alias could repeat a long text for nothing.
        elif depth >= limits.NESTING:
            raise too_deep(self.place(event))
        else:
            value = (self.mapping if kind is yaml.MappingStartEvent else self.sequence)(event, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            hint = "put text that starts with * in quotes"
            raise refusal(self.place(event), "syntax", f"no anchor &{event.anchor} comes before this", hint)
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            message = f"aliases repeat more than the limit of {limits.ALIASED_VALUES:,} values"
            raise refusal(self.place(event), "too-large", message)
        return value

    def unquoted(self, event: Any) -> str | None:
        value: str = event.value
        end = event.end_mark
        if end.line < len(self.lines):
            pattern = _LOST_WORDS if " " in value else _LOST_NUMBER if value else _LOST_COLOUR
            lost = pattern.match(self.lines[end.line], end.column)
            if lost:
                whole = (value + lost[0]).strip()
                message = f"YAML reads {lost[0].strip()!r} as a comment, and drops it"
                hint = f'write "{whole}" in quotes; or, if it is a comment, put a space after the #'
                self.problems.append(Problem(self.place(event), "lost-text", message, hint))
                return value or lost[0]
        return None if value == "null" or (value == "~" and self.blanks) else value

    def sequence(self, start: Any, depth: int) -> Seq:
        items = Seq(self.place(start))
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            items.add(self.value(event, depth), self.place(event))
            if len(items) > limits.LIST_ITEMS:
                raise too_long(items)
        return items

    def mapping(self, start: Any, depth: int) -> Map:
        entries = Map(self.place(start))
        while type(event := self.next()) is not yaml.MappingEndEvent:
            place = self.place(event)
            if type(event) is not yaml.ScalarEvent:
                raise refusal(place, "syntax", "a key must be text", "put text that starts with {{ in quotes")
            key, first = event.value, self.next()
            value = self.value(first, depth)
            if key in entries:
                self.problems.append(repeated_key(key, place, entries))
            elif value == "" and not getattr(first, "style", True):
                self.blank(key, place, in_braces=start.flow_style)
            entries.put(key, value, place)
        return _with_merged(entries) if "<<" in entries else entries

    def blank(self, key: str, place: Place, in_braces: bool) -> None:
        if in_braces:
            hint = "inside { } a comma ends a value, so quote text that holds one; and put a space after :"
        elif self.blanks:
            return
        else:
            hint = "give a value, or write `null` to remove it"
        self.problems.append(Problem(place, "blank-value", f"{key!r} has no value", hint))


def _with_merged(entries: Map) -> Map:
    """Applies YAML's `<<: *anchor`."""
    sources = entries["<<"] if isinstance(entries["<<"], Seq) else [entries["<<"]]
    if not all(isinstance(source, Map) for source in sources):
        raise refusal(entries.at("<<"), "syntax", "`<<` takes a set of keys, such as `<<: *name`")
    merged = Map(entries.place)
    for source in (*reversed(sources), entries.without("<<")):
        merged.update(source)
        merged.places.update(source.places)
    return merged
