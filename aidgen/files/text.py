"""Bytes as text."""

import codecs
import re

from aidgen.problems import Place, Problem, quoted, refusal

LEGACY = "cp1252"
_BREAK = r'[\n\t,;:"<>]'


def decoded(data: bytes, file: str, encoding: str | None = None) -> tuple[str, list[Problem]]:
    """The text, and a warning if its letters are a guess. `encoding` is for a file that is not Unicode."""
    try:
        text, guessed = data.decode("utf-8"), False
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        legacy = _codec(encoding, file) if encoding else LEGACY
        allowed = ["utf_16", "utf_32", legacy]
        match = from_bytes(data, cp_isolation=allowed, threshold=10, preemptive_behaviour=False).best()
        text, guessed = (str(match), not encoding and not match.bom) if match else ("\0", False)
    if "\0" in text:
        hint = "save it as UTF-8, or name its encoding with --encoding"
        raise refusal(Place(file), "not-text", f"this is not text in {encoding or 'a usual encoding'}", hint)
    # A byte-order mark, any system's line ends, and the end-of-file mark of old editors.
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return text, [_guess(text, file)] if guessed else []


def _codec(encoding: str, file: str) -> str:
    from charset_normalizer.utils import iana_name

    try:
        return iana_name(codecs.lookup(encoding).name)
    except (LookupError, ValueError) as error:
        hint = "name one such as cp1250, cp1251, mac-roman or shift-jis"
        raise refusal(
            Place(file), "unknown-encoding", f"unknown encoding {quoted(encoding)}", hint
        ) from error


def _guess(text: str, file: str) -> Problem:
    start = next((index for index, letter in enumerate(text) if not letter.isascii()), 0)
    word = re.split(_BREAK, text[max(0, start - 30) : start])[-1]
    word += re.split(_BREAK, text[start : start + 30])[0]
    message = f"this file is not UTF-8, so it was read as Windows-1252, which gives {word.strip()!r}"
    hint = "if that is wrong, save it as UTF-8, or name its encoding, as in --encoding cp1250"
    return Problem(Place(file, text.count("\n", 0, start) + 1), "encoding", message, hint, "warning")
