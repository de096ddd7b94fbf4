"""The outline of a YAML text, from the marks of its parser."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from aidgen import limits
from aidgen.files.outline import OutlineNode

PARSER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Pyodide has only the slower, pure one.

_ANCHOR_AND_TAG = re.compile(r"(?:(?:&[\w-]+|!\S*)(?:\s+#.*|\s)*)*")


def yaml_events(text: str) -> Callable[[], Any]:
    """A function that gives the parser's next event. Either parser's marks count characters."""
    get_event: Callable[[], Any] = PARSER(text).get_event
    return get_event


def yaml_outline(text: str) -> OutlineNode | None:
    """Where everything stands in the first document that holds keys. None if there is no such document."""
    try:
        return _Outliner(text).document()
    except yaml.YAMLError:
        return None


class _Outliner:
    def __init__(self, text: str) -> None:
        self.text, self.next = text, yaml_events(text)
        self.anchors: dict[str | None, OutlineNode] = {}

    def document(self) -> OutlineNode | None:
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                top = self.node(event, 0)
                if top.children:
                    return top
        return None

    def node(self, event: Any, depth: int) -> OutlineNode:
        lead, end = event.start_mark.index, event.end_mark.index
        if type(event) is yaml.AliasEvent:
            return OutlineNode("alias", lead, end, anchor=event.anchor, target=self.anchors.get(event.anchor))
        start = lead
        if event.anchor or event.tag:
            start = self.past_anchor(lead)
        if type(event) is yaml.ScalarEvent:
            node = self.scalar(event, min(start, end), end)
        else:
            node = self.collection(event, start, depth)
        node.lead, node.anchor = lead, event.anchor
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def past_anchor(self, lead: int) -> int:
        match = _ANCHOR_AND_TAG.match(self.text, lead)
        return match.end() if match else lead

    def scalar(self, event: Any, start: int, end: int) -> OutlineNode:
        if event.style in ("|", ">"):  # Its mark lies past the blank lines that follow it.
            written = self.text[start:end]
            last_line = re.compile(r"[^\r\n]*").match(written, len(written.rstrip(" \r\n")))
            end = start + last_line.end() if last_line else end
        return OutlineNode("text", start, end, event.style or "", event.value)

    def collection(self, event: Any, start: int, depth: int) -> OutlineNode:
        if depth > limits.NESTING:
            raise yaml.YAMLError
        has_keys = type(event) is yaml.MappingStartEvent
        node = OutlineNode("keys" if has_keys else "list", start, start, "flow" if event.flow_style else "")
        event = self.next()
        while type(event) not in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            key = None
            if has_keys:
                key, event = self.node(event, depth + 1), self.next()
            node.adopt(self.node(event, depth + 1), key)
            event = self.next()
        has_bracket = node.style and event.end_mark.index > event.start_mark.index
        node.end = event.end_mark.index if has_bracket else node.children[-1].end
        if node.style and not has_bracket:
            node.style = "pair"
        return node
