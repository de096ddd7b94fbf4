"""Where the elements and attributes of an XML text stand. The parser gives only where each tag starts."""

import re
from functools import cached_property

from aidgen.files.outline import FileText
from aidgen.problems import DataPath, TextSpan

_OPENING_TAG = re.compile(r"""<(?P<name>[^\s/>]+)(?:[^>"']|"[^"]*"|'[^']*')*>""")
_ATTRIBUTE = re.compile(r"""(?P<name>[^\s=]+)\s*=\s*(?P<value>"[^"]*"|'[^']*')""")


class XmlSpans(FileText):
    """An XML text with what its reader noted: for each element's path, the bytes at which its tags start."""

    def __init__(self, file: str, text: str, skipped: int) -> None:
        super().__init__(file, text)
        self.skipped = skipped  # The blank characters at the top, which the parser is not given.
        self.opened: dict[DataPath, int] = {}
        self.closed: dict[DataPath, int] = {}
        self.only_text: set[DataPath] = set()

    @cached_property
    def _parsed(self) -> bytes:
        return self.text[self.skipped :].encode()

    def offset(self, byte: int) -> int:
        """The character that the parser means by a byte's position."""
        if self.text.isascii():
            return self.skipped + max(byte, 0)
        return self.skipped + len(self._parsed[: max(byte, 0)].decode(errors="ignore"))

    def span(self, path: DataPath, of_key: bool) -> TextSpan | None:
        """An element, its text or an attribute's value; as a key, the tag's or attribute's name."""
        element = path if path in self.closed else path[:-1]
        if element not in self.closed:
            return None
        tag = _OPENING_TAG.match(self.text, self.offset(self.opened[element]))
        if tag is None:
            return None
        if element == path:
            return (
                self.between(*tag.span("name"))
                if of_key
                else self._element(element, tag, path in self.only_text)
            )
        for attribute in _ATTRIBUTE.finditer(self.text, tag.end("name"), tag.end()):
            if attribute["name"].rpartition(":")[2] == path[-1]:
                start, end = attribute.span("value")
                return self.between(*attribute.span("name")) if of_key else self.between(start + 1, end - 1)
        return self._element(element, tag, text_only=path[-1] == "text")

    def _element(self, path: DataPath, tag: re.Match[str], text_only: bool) -> TextSpan:
        if tag[0].endswith("/>"):
            return self.between(*tag.span())
        closing = self.offset(self.closed[path])
        if not text_only:
            return self.between(tag.start(), self.text.index(">", closing) + 1)
        content = self.text[tag.end() : closing].rstrip()
        return self.between(tag.end() + len(content) - len(content.lstrip()), tag.end() + len(content))
