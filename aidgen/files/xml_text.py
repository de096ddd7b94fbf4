"""XML as located data.

An element is a map of its attributes, with a list of its children under each of their tags and its own text
under `text`. One that has only text is that text.
"""

import re
from typing import Any
from xml.parsers.expat import ErrorString, ExpatError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from aidgen import limits
from aidgen.files.located_data import Map, Seq, empty_file, too_deep, too_long, too_many_values
from aidgen.files.xml_spans import XmlSpans
from aidgen.problems import DataPath, KeysPlace, Place, refusal

_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,100}encoding\s*=\s*["'](?!utf)([\w-]+)""", re.IGNORECASE)
_SCHEMA_HINT = "http://www.w3.org/"


def declared_encoding(data: bytes) -> str | None:
    """What the first line says that the file is in, unless that is Unicode."""
    match = _DECLARED.match(data)
    return match[1].decode() if match else None


def parse_xml(text: str, file: str) -> Map:
    """The document, as a map that holds its root element."""
    body = text.lstrip()
    if not body:
        raise empty_file(file)
    spans = XmlSpans(file, text, skipped=len(text) - len(body))
    reader = _XmlReader(spans)
    try:
        reader.parser.Parse(body, True)
    except DefusedXmlException as error:
        message = "this XML declares entities, and the limit is none"
        raise refusal(reader.here(), "too-large", message, "remove its <!DOCTYPE ...> section") from error
    except ExpatError as error:
        hint = "close each tag and quote each attribute, once; write & as &amp; and < as &lt;"
        raise refusal(reader.here(), "syntax", f"not valid XML: {ErrorString(error.code)}", hint) from error
    return reader.open[0][0]


class _XmlReader:
    def __init__(self, spans: XmlSpans) -> None:
        self.spans, self.file, self.values = spans, spans.file, 0
        self.skipped_lines = spans.text.count("\n", 0, spans.skipped)
        self.open: list[tuple[Map, list[str]]] = [(Map(Place(self.file, 1)), [])]
        self.parser: Any = DefusedXMLParser().parser
        self.parser.ordered_attributes = False
        self.parser.DefaultHandlerExpand = self.parser.CommentHandler = None
        self.parser.ProcessingInstructionHandler = None
        self.parser.StartElementHandler, self.parser.EndElementHandler = self.start, self.end
        self.parser.CharacterDataHandler = lambda text: self.open[-1][1].append(text)

    def here(self) -> Place:
        return self.spans.place_of_character(self.spans.offset(self.parser.CurrentByteIndex))

    def path_of_next(self, tag: str) -> DataPath:
        parent = self.open[-1][0]
        earlier = parent.get(tag)
        position = len(earlier) if isinstance(earlier, Seq) else 0 if earlier is None else 1
        return (*parent.place.path, tag, position)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.values += 1 + len(attributes)
        if len(self.open) > limits.NESTING:
            raise too_deep(self.here())
        if self.values > limits.VALUES:
            raise too_many_values(self.here())
        path, line = self.path_of_next(_local(tag)), self.parser.CurrentLineNumber + self.skipped_lines
        self.spans.opened[path] = self.parser.CurrentByteIndex
        element = Map(KeysPlace(self.file, line, "", path, self.spans))
        for name, value in attributes.items():
            if "}" not in name or not name.startswith(_SCHEMA_HINT):
                key = _local(name)
                element.put(key, value, Place(self.file, line, "", (*path, key), self.spans))
        self.open.append((element, []))

    def end(self, tag: str) -> None:
        element, pieces = self.open.pop()
        text, path = "".join(pieces).strip(), element.place.path
        self.spans.closed[path] = self.parser.CurrentByteIndex
        if "\n" in text:
            text = "\n".join(map(str.strip, text.split("\n")))  # The file's indent is not part of it.
        if text and element:
            _add(element, "text", text, element.at("text"))
        if not element:
            self.spans.only_text.add(path)
        place = element.place if element else Place(self.file, element.place.line, "", path, self.spans)
        _add(self.open[-1][0], _local(tag), element or text, place)


def _local(name: str) -> str:
    """A name without its namespace."""
    return name.rpartition("}")[2]


def _add(parent: Map, key: str, value: Any, place: Place) -> None:
    earlier = parent.get(key)
    if not isinstance(earlier, Seq):
        items = Seq(place)
        if earlier is not None:
            items.add(earlier, parent.at(key))
        parent.put(key, items, place)
    parent[key].add(value, place)
    if len(parent[key]) > limits.LIST_ITEMS:
        raise too_long(parent[key])
