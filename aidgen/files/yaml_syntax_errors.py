"""What to tell someone whose YAML cannot be parsed.

The two parsers word their errors differently, so hints go by the text at which a parser stopped.
"""

import re

import yaml

from aidgen import limits
from aidgen.files.located_data import too_deep
from aidgen.files.outline import FileText
from aidgen.problems import InputError, refusal

_USUAL = "check the indent, brackets and quotes here and on the line before"
_PASTED = {
    "```": "remove the ``` lines from the top and the bottom",
    "\xa0": "there is a no-break space here or on the line before, as web pages have; type a plain one",
}
_SYMBOL = "indent with spaces, not tabs, and quote text that starts with a symbol"
_BY_CHARACTER = {"\t": "indent with spaces, not tabs", "@": _SYMBOL, "`": _SYMBOL, "%": _SYMBOL}


def syntax_error(error: yaml.YAMLError, source: FileText) -> InputError:
    """The parser's complaint, at its place and with a hint."""
    offset = _stopped_at(error, source.text)
    place = source.place_of_character(offset)
    before = source.text[:offset]
    if len(re.findall(r"[\[{]", before)) - len(re.findall(r"[]}]", before)) > limits.NESTING:
        return too_deep(place)
    line = place.line or 1
    nearby = "\n".join(source.text.split("\n", line)[max(0, line - 2) : line])
    pasted = next((hint for sign, hint in _PASTED.items() if sign in nearby), None)
    reason = getattr(error, "problem", None) or getattr(error, "reason", "unreadable text")
    return refusal(place, "syntax", f"not valid YAML: {reason}", pasted or _hint(error, source.text, offset))


def _stopped_at(error: yaml.YAMLError, text: str) -> int:
    if mark := getattr(error, "problem_mark", None):
        return int(mark.index)
    unprintable = yaml.reader.Reader.NON_PRINTABLE.search(text)
    return unprintable.start() if unprintable else 0


def _hint(error: yaml.YAMLError, text: str, offset: int) -> str:
    character = text[offset : offset + 1]
    context = getattr(error, "context_mark", None)
    opener = text[context.index : context.index + 1] if context else ""
    if isinstance(error, yaml.parser.ParserError):
        unclosed = opener in ("[", "{")
        return "close each [ and {, and quote text that holds a comma or {{ }}" if unclosed else _USUAL
    if opener == '"' and "\\" in text[max(0, offset - 2) : offset + 1]:
        return "write a path with / or put it in single quotes"
    if character == ":" and not context:
        return "check the indent, and put text that holds ': ' in quotes"
    return _BY_CHARACTER.get(character, _USUAL)
