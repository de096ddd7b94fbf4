"""Bold and inline icons in rule text.

Authors write `**bold**` and `[[icon]]`. Both become control characters when the rule file is read. Users'
own text never holds those, so a ship called `**Star**` prints its stars.
"""

import re
import unicodedata

BOLD, ICON_OPEN, ICON_CLOSE = "\x01", "\x02", "\x03"
HOUSE_RULE = "Δ"
WRITE_IN = "\x04"  # A line to write on, where a blank sheet has no value.
ICON = re.compile(f"{ICON_OPEN}([^{ICON_CLOSE}]*){ICON_CLOSE}")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_OTHER_SPACES = re.compile("[\t\u2000-\u200a\u2028\u2029\u202f\u205f]")


def clean(text: str) -> str:
    """Text from a file, composed and without stray spaces or control characters."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _OTHER_SPACES.sub(" ", _UNPRINTABLE.sub("", text)))
    return text.strip()


def encode(source: str) -> str:
    """An author's `**` and `[[ ]]` as the characters that stand for them."""
    return source.replace("**", BOLD).replace("[[", ICON_OPEN).replace("]]", ICON_CLOSE)


def bold(text: str) -> str:
    """The text, marked as bold."""
    return f"{BOLD}{text}{BOLD}"


def icon(name: str) -> str:
    """The mark that prints this icon within text."""
    return f"{ICON_OPEN}{name}{ICON_CLOSE}"


def plain(text: str) -> str:
    """The words alone, for a terminal or a bookmark."""
    return ICON.sub("", text).replace(BOLD, "").replace(WRITE_IN, "____").replace("\xa0", " ").strip()


def unmarked(text: str) -> str:
    """Without any house-rule marks."""
    return text.replace(f"\xa0{HOUSE_RULE}", "").replace(f" {HOUSE_RULE}", "")


def marked(text: str, changed: bool) -> str:
    """With the house-rule mark, if a house rule changed what the text says."""
    return f"{text}\xa0{HOUSE_RULE}" if changed and text and not text.endswith(HOUSE_RULE) else text
