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
from aidgen.problems import Place, refusal

_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,100}encoding\s*=\s*["'](?!utf)([\w-]+)""", re.IGNORECASE)
_SCHEMA_HINT = "http://www.w3.org/"


def declared_encoding(data: bytes) -> str | None:
    """What the first line says that the file is in, unless that is Unicode."""
    return match[1].decode() if (match := _DECLARED.match(data)) else None


def parse_xml(text: str, file: str) -> Map:
    """The document, as a map that holds its root element."""
    if not (body := text.lstrip()):
        raise empty_file(file)
    reader = _XmlReader(file, text.count("\n", 0, len(text) - len(body)))
    try:
        reader.parser.Parse(body, True)
    except DefusedXmlException as error:
        message = "this XML declares entities, and the limit is none"
        raise refusal(reader.place(), "too-large", message, "remove its <!DOCTYPE ...> section") from error
    except ExpatError as error:
        hint = "close each tag and quote each attribute, once; write & as &amp; and < as &lt;"
        raise refusal(reader.place(), "syntax", f"not valid XML: {ErrorString(error.code)}", hint) from error
    return reader.open[0][0]


class _XmlReader:
    def __init__(self, file: str, skipped: int) -> None:
        self.file, self.skipped, self.values = file, skipped, 0
        self.open: list[tuple[Map, list[str]]] = [(Map(Place(file, 1)), [])]
        self.parser: Any = DefusedXMLParser().parser
        self.parser.ordered_attributes = False
        self.parser.DefaultHandlerExpand = self.parser.CommentHandler = None
        self.parser.ProcessingInstructionHandler = None
        self.parser.StartElementHandler, self.parser.EndElementHandler = self.start, self.end
        self.parser.CharacterDataHandler = lambda text: self.open[-1][1].append(text)

    def place(self) -> Place:
        return Place(self.file, self.parser.CurrentLineNumber + self.skipped)

    def start(self, _: str, attributes: dict[str, str]) -> None:
        element = Map(place := self.place())
        self.values += 1 + len(attributes)
        if len(self.open) > limits.NESTING:
            raise too_deep(place)
        if self.values > limits.VALUES:
            raise too_many_values(place)
        for name, value in attributes.items():
            if "}" not in name or not name.startswith(_SCHEMA_HINT):
                element.put(name.rpartition("}")[2], value, place)
        self.open.append((element, []))

    def end(self, tag: str) -> None:
        element, pieces = self.open.pop()
        text, place = "".join(pieces).strip(), element.place
        if "\n" in text:
            text = "\n".join(map(str.strip, text.split("\n")))  # The file's indent is not part of it.
        if text and element:
            _add(element, "text", text, place)
        _add(self.open[-1][0], tag.rpartition("}")[2], element or text, place)


def _add(parent: Map, key: str, value: Any, place: Place) -> None:
    if not isinstance(earlier := parent.get(key), Seq):
        items = Seq(place)
        if earlier is not None:
            items.add(earlier, parent.at(key))
        parent.put(key, items, place)
    parent[key].add(value, place)
    if len(parent[key]) > limits.LIST_ITEMS:
        raise too_long(parent[key])
