"""YAML as located data. Scalars stay text, so that `name: No` and `010` survive until a schema types them."""

import re
from pathlib import Path
from typing import Any

import yaml

from aidgen import limits
from aidgen.files.located_data import Map, Seq, empty_file, repeated_key, too_deep, too_long, too_many_values
from aidgen.files.outline import Outlined
from aidgen.files.workspace import Workspace
from aidgen.files.yaml_outline import yaml_events, yaml_outline
from aidgen.files.yaml_syntax_errors import syntax_error
from aidgen.problems import DataPath, KeysPlace, Place, Problem, refusal, stop_on_errors

_LOST_NUMBER = re.compile(r" +#\d[^\r\n]*")
_LOST_WORDS = re.compile(r" +#[^\s#][^\r\n]*")  # After several words, `#word` is likely more of them.
_LOST_COLOUR = re.compile(r" *#[0-9A-Fa-f]{3,8}\b")
_ODD_LINE_ENDS = "\x85\u2028\u2029"  # YAML counts these as line ends, and editors do not.


def read_yaml(
    workspace: Workspace, path: Path, named_at: Place | None = None, *, blanks: bool = False
) -> Map:
    """A YAML file's keys and values. `named_at` is where the file was asked for."""
    return parse_yaml(workspace.read_text(path, named_at), str(path), blanks=blanks)


def parse_yaml(text: str, file: str, *, blanks: bool = False) -> Map:
    """One document of keys and values. A key with no value is an error unless `blanks` allows it."""
    source = Outlined(file, text.removeprefix("\ufeff"), yaml_outline)
    try:
        data = _YamlReader(source, blanks).document()
    except yaml.YAMLError as error:
        raise syntax_error(error, source) from error
    if not data:
        raise empty_file(file)
    if not isinstance(data, Map):
        hint = "it should hold lines such as `game: ...`; `aidgen new GAME` writes a starter"
        raise refusal(Place(file, 1), "wrong-type", "this file holds no keys and values", hint)
    return data


class _YamlReader:
    """Builds data from the parser's events, so that depth and aliases are bounded before they cost."""

    def __init__(self, source: Outlined, blanks: bool) -> None:
        self.source, self.file, self.blanks = source, source.file, blanks
        self.has_comments = "#" in source.text
        self.has_odd_lines = any(end in source.text for end in _ODD_LINE_ENDS)
        self.next = yaml_events(source.text)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliased = 0
        self.problems: list[Problem] = []

    def document(self) -> Any:
        documents: list[Any] = []
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            value = self.value(event, ()) if isinstance(event, yaml.NodeEvent) else None
            if value and documents:
                message, hint = "a second document starts here", "remove the `---` line above"
                raise refusal(self.exactly(event, ()), "syntax", message, hint)
            if value:
                documents.append(value)
        stop_on_errors(self.problems)
        return documents[0] if documents else None

    def line(self, event: Any) -> int:
        mark = event.start_mark
        line: int = self.source.line_at(mark.index) if self.has_odd_lines else mark.line + 1
        return line

    def exactly(self, event: Any, path: DataPath) -> Place:
        """The place of a fault in the text, which leaves it with no outline to find a span in."""
        return self.source.place(event.start_mark.index, event.end_mark.index, path)

    def value(self, event: Any, path: DataPath) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, path)
        before = self.values
        self.values += 1
        if before >= limits.VALUES:
            raise too_many_values(self.exactly(event, path))
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            message, hint = f"{event.tag!r} reads as a YAML tag", "put text that starts with ! in quotes"
            raise refusal(self.exactly(event, path), "syntax", message, hint)
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else self.unquoted(event, path)
            self.values += len(event.value) // 100  # Or an alias could repeat a long text for nothing.
        elif len(path) >= limits.NESTING:
            raise too_deep(self.exactly(event, path))
        else:
            value = (self.mapping if kind is yaml.MappingStartEvent else self.sequence)(event, path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def alias(self, event: Any, path: DataPath) -> Any:
        if event.anchor not in self.anchors:
            message, hint = (
                f"no anchor &{event.anchor} comes before this",
                "put text that starts with * in quotes",
            )
            raise refusal(self.exactly(event, path), "syntax", message, hint)
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > limits.ALIASED_VALUES:
            message = f"aliases repeat more than the limit of {limits.ALIASED_VALUES:,} values"
            raise refusal(self.exactly(event, path), "too-large", message)
        return value

    def unquoted(self, event: Any, path: DataPath) -> str | None:
        value: str = event.value
        if self.has_comments:
            pattern = _LOST_WORDS if " " in value else _LOST_NUMBER if value else _LOST_COLOUR
            if lost := pattern.match(self.source.text, event.end_mark.index):
                self.lost_text(event, lost, path)
                return value or lost[0]
        return None if value == "null" or (value == "~" and self.blanks) else value

    def lost_text(self, event: Any, lost: re.Match[str], path: DataPath) -> None:
        whole = (event.value + lost[0]).strip()
        message = f"YAML reads {lost[0].strip()!r} as a comment, and drops it"
        hint = f'write "{whole}" in quotes; or, if it is a comment, put a space after the #'
        start = event.start_mark.index if event.value else lost.end() - len(lost[0].lstrip())
        self.problems.append(Problem(self.source.place(start, lost.end(), path), "lost-text", message, hint))

    def sequence(self, start: Any, path: DataPath) -> Seq:
        items = Seq(Place(self.file, self.line(start), "", path, self.source))
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            inner = (*path, len(items))
            items.add(self.value(event, inner), Place(self.file, self.line(event), "", inner, self.source))
            if len(items) > limits.LIST_ITEMS:
                items.place = self.exactly(start, path)
                raise too_long(items)
        return items

    def mapping(self, start: Any, path: DataPath) -> Map:
        entries = Map(KeysPlace(self.file, self.line(start), "", path, self.source))
        while type(event := self.next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                hint = "put text that starts with {{ in quotes"
                raise refusal(self.exactly(event, path), "syntax", "a key must be text", hint)
            key, first = event.value, self.next()
            inner = (*path, key)
            value = self.value(first, inner)
            if key in entries:
                self.problems.append(repeated_key(key, self.exactly(event, inner), entries))
            elif value == "" and not getattr(first, "style", True):
                self.blank(key, self.exactly(event, inner), in_braces=start.flow_style)
            entries[key] = value
            entries.places[key] = Place(self.file, self.line(event), "", inner, self.source)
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
