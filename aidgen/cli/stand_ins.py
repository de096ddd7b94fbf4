"""Printing to a pipe or a console whose encoding lacks some of our characters, as Windows' cp1252 does."""

import codecs
import sys
import unicodedata

_HANDLER = "aidgen-spelt-out"
_STAND_INS = {
    **dict.fromkeys("−‐‑–—─·", "-"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”″", '"'),
    **dict.fromkeys("✓✔", "yes"),
    "Δ": "Delta",
    "×": "x",
    "÷": "/",
    "⁄": "/",
    "±": "+/-",
    "°": " deg",
    "•": "*",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "→": "->",
    "←": "<-",
}


def spell_out_what_streams_lack() -> None:
    """From now on, standard output and error give a stand-in for each character that they cannot encode."""
    codecs.register_error(_HANDLER, _spelt_out)
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors=_HANDLER)


def as_printed(text: str) -> str:
    """The text with the stand-ins that standard output will give, for measuring its width."""
    if text.isascii() or getattr(sys.stdout, "errors", None) != _HANDLER:
        return text
    return text.encode(sys.stdout.encoding, _HANDLER).decode(sys.stdout.encoding)


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    """A sign's plain form, a letter without its accent, or else an escape that still tells names apart."""
    parts = (part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))
    plain = _STAND_INS.get(character) or "".join(_STAND_INS.get(part, part) for part in parts)
    return plain if plain.isascii() else character.encode("ascii", "backslashreplace").decode()
