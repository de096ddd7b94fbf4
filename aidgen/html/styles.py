"""Making CSS stand alone: its imports, pictures and fonts go inside it."""

import re
from collections.abc import Iterable
from typing import Any

import tinycss2  # type: ignore[import-untyped, unused-ignore]

from aidgen import limits
from aidgen.html.file_access import FileAccess
from aidgen.html.page_source import BODY
from aidgen.problems import refusal

MOST_STYLE_SHEETS = 1000
MOST_BYTES = 5 * limits.FILE_BYTES  # Of all the files that one document takes in.
_HOLD_RULES = ("media", "supports", "layer")
CssNode = Any  # tinycss2 has no types.
KnownCss = dict[tuple[str, bool], tuple[str, list[str]]]
"""The rules and words of each `style` element that took in no file, by its text and `renames_body`."""


class StyleInliner:
    """For one document. `named_in` is always the style sheet in hand, or None for the document itself."""

    def __init__(self, files: FileAccess, renames_body: bool, known: KnownCss) -> None:
        self.files, self.renames_body, self.known = files, renames_body, known
        self.words: list[str] = []  # The texts in the CSS, which `content` may print.
        self.style_sheets = self.size = 0  # Of the files that it has taken in.

    def data_url(self, address: str, named_in: str | None = None) -> str:
        """An address that needs no other file."""
        if not address or address.startswith(("#", "data:")):
            return address
        url = self.files.data_url(address, named_in)
        self._count(address, len(url) * 3 // 4)
        return url

    def style_sheet(self, address: str, named_in: str | None = None) -> str:
        """The rules of a CSS file."""
        source = self.files.style_sheet(address, named_in)
        self.style_sheets += 1
        self._count(address, len(source.text))
        return self._rules(source.text, source.file)

    def element(self, source: str) -> str:
        """The rules of a `style` element."""
        key = source, self.renames_body
        if key in self.known:
            rules, words = self.known[key]
            self.words += words
            return rules
        first_word, taken_in = len(self.words), (self.style_sheets, self.size)
        rules = self._rules(source, None)
        if (self.style_sheets, self.size) == taken_in:
            self.known[key] = rules, self.words[first_word:]
        return rules

    def _rules(self, source: str | list[CssNode], named_in: str | None) -> str:
        rules = tinycss2.parse_rule_list(source, skip_comments=True, skip_whitespace=True)
        return "".join(self._rule(rule, named_in) for rule in rules if rule.type != "error")

    def declarations(self, source: str) -> str:
        """The value of a `style` attribute."""
        return self._values(tinycss2.parse_component_value_list(source), None)

    def _count(self, address: str, size: int) -> None:
        self.size += size
        if self.style_sheets > MOST_STYLE_SHEETS or self.size > MOST_BYTES:
            message = "this page takes in too many files"
            raise refusal(self.files.place_of(address), "too-large", message, "use fewer")

    def _rule(self, rule: CssNode, named_in: str | None) -> str:
        keyword = getattr(rule, "lower_at_keyword", "")
        if keyword == "import":
            return self._imported(rule.prelude, named_in)
        if self.renames_body:
            _rename_body(rule.prelude)
        opening = (f"@{keyword}" if keyword else "") + tinycss2.serialize(rule.prelude)
        if rule.content is None:
            return f"{opening};"
        if keyword in _HOLD_RULES:
            return f"{opening}{{{self._rules(rule.content, named_in)}}}"
        return f"{opening}{{{self._values(rule.content, named_in)}}}"

    def _imported(self, prelude: list[CssNode], named_in: str | None) -> str:
        tokens = [token for token in prelude if token.type != "whitespace"]
        rules = self.style_sheet(_address_in(tokens[:1]), named_in)
        media = " ".join(token.serialize() for token in tokens[1:])
        return f"@media {media}{{{rules}}}" if media else rules

    def _values(self, tokens: list[CssNode], named_in: str | None) -> str:
        self._replace_addresses(tokens, named_in)
        return str(tinycss2.serialize(tokens))

    def _replace_addresses(self, tokens: list[CssNode], named_in: str | None) -> None:
        for index, token in enumerate(tokens):
            if token.type == "url" or getattr(token, "lower_name", "") == "url":
                url = self.data_url(_address_in([token]), named_in)
                quotable = re.sub(r'["\\\n]', lambda found: f"%{ord(found[0]):02X}", url)
                tokens[index] = tinycss2.parse_one_component_value(f'url("{quotable}")')
            elif token.type == "string":
                self.words.append(token.value)
            else:
                self._replace_addresses(getattr(token, "content", getattr(token, "arguments", [])), named_in)


def _rename_body(selector: list[CssNode]) -> None:
    for before, token in zip([None, *selector], selector, strict=False):
        if token.type == "ident" and token.lower_value == "body" and before != ".":
            token.value = BODY


def _address_in(tokens: Iterable[CssNode]) -> str:
    """The address in `"a"`, `url(a)` or `url("a")`."""
    for token in tokens:
        for part in getattr(token, "arguments", [token]):
            if part.type in ("string", "url"):
                return str(part.value)
    return ""
