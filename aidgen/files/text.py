"""Bytes as text."""

import codecs
import re
from typing import NamedTuple

from aidgen.problems import InputError, Place, Problem, quoted, refusal

LEGACY = "cp1252"
_BYTE_ORDER_MARKS = {  # UTF-32's little-endian mark starts with UTF-16's, so it comes first.
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_OFFERED = ("cp1250", "cp1251", "mac-roman", "shift-jis")
_BREAK = rb'[\r\n\t,;:"<>]'
# These are compiled only when a file is not UTF-8.
_PIECE_OF_UTF8 = rb"\A\xef\xbb\xbf|[\xc2\xc3][\x80-\xbf]|[\xc4\xc5][\x80-\xbf][a-z]|\xe2\x80[\x80-\xbf]"
_ACCENTED = "[À-ÖØ-öø-ÿ]"
_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿ]"
# What other encodings look like when they are read as Windows-1252, and Western text does not.
_GARBLED = "|".join(
    (
        rf"\b{_ACCENTED}{{3,}}\b|{_ACCENTED}{{5}}",  # Âàðÿã, for Варяг
        rf"{_LETTER}[¡-¨¬¯±³¶¸¹¼¾¿ƒˆ˜†‡‰‚„‹›]{_LETTER}",  # B³yskawica, for Błyskawica
        rf"[£¥¦¬¯ƒ]{_LETTER}{{2}}|ƒ.ƒ",  # ¯mija, for Żmija
        r"[a-z][ŠŽŒŸ]",  # MarŽe, for Marée
        "\ufffd",  # A byte that Windows-1252 lacks.
    )
)


class SavedAs(NamedTuple):
    """A file's characters, with any byte-order mark and line ends still in them, and how they were saved."""

    text: str
    codec: str
    is_guess: bool = False


def decoded(data: bytes, file: str, encoding: str | None = None) -> tuple[str, list[Problem]]:
    """The text, and a warning if its letters are a guess. `encoding` is for a file that is not Unicode."""
    saved = saved_as(data, file, encoding)
    # A byte-order mark, any system's line ends, and the end-of-file mark of old editors.
    text = saved.text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return text, [_guess_warning(data, file)] if saved.is_guess else []


def saved_as(data: bytes, file: str, encoding: str | None = None) -> SavedAs:
    """Works out a file's encoding. Raises `InputError` if it is not text, or would be read as nonsense."""
    marked = _marked_codec(data)
    codec = marked or "utf-8"
    text = _text_in(data, codec)
    is_utf8 = text is not None and "\x1b" not in text  # ISO 2022 is ASCII with escapes.
    if encoding and not (marked or is_utf8):
        codec = _codec(encoding, file)
        text = _text_in(data, codec)
    if text is not None:
        return SavedAs(text, codec)
    if encoding or marked or b"\0" in data:
        raise _not_text(file, encoding)
    return SavedAs(_as_western(data, file), LEGACY, is_guess=True)


def _marked_codec(data: bytes) -> str | None:
    return next((codec for mark, codec in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)


def _not_text(file: str, encoding: str | None) -> InputError:
    hint = "save it as UTF-8, or name its encoding with --encoding"
    return refusal(Place(file), "not-text", f"this is not text in {encoding or 'a usual encoding'}", hint)


def _text_in(data: bytes, codec: str) -> str | None:
    try:
        text = data.decode(codec)
    except UnicodeError:
        return None
    return None if "\0" in text else text


def _codec(encoding: str, file: str) -> str:
    try:
        "a".encode(encoding)  # Unlike a look-up, this refuses codecs that are not for text, such as hex.
    except (LookupError, ValueError) as error:
        hint = f"name one such as {', '.join(_OFFERED[:-1])} or {_OFFERED[-1]}"
        raise refusal(
            Place(file), "unknown-encoding", f"unknown encoding {quoted(encoding)}", hint
        ) from error
    return codecs.lookup(encoding).name


def _as_western(data: bytes, file: str) -> str:
    """The text in Windows-1252, which has a character for each byte. Nonsense is refused, and not printed."""
    text = data.decode(LEGACY, errors="replace")
    if re.search(_PIECE_OF_UTF8, data):
        raise _mixed(data, file)
    if garbled := re.search(_GARBLED, text):
        place, word = _word_at(data, garbled.start(), file)
        readings = [f"{name} gives {_text_in(word, name)!r}" for name in _OFFERED if _text_in(word, name)]
        message = f"this file is not UTF-8, and Windows-1252 would give {word.decode(LEGACY, 'replace')!r}"
        hint = f"save it as UTF-8 or, for a file of ships, use --encoding: {', '.join(readings)}"
        raise refusal(place, "encoding", message, hint)
    return text


def _mixed(data: bytes, file: str) -> InputError:
    readable = data.decode(errors="surrogateescape")
    sound = re.split("[\udc80-\udcff]", readable, maxsplit=1)[0]
    place, word = _word_at(data, len(sound.encode()), file)
    message = f"this file is partly UTF-8, but {word.decode(errors='replace')!r} is in another encoding"
    return refusal(place, "encoding", message, "type that text again, and save the file as UTF-8")


def _word_at(data: bytes, start: int, file: str) -> tuple[Place, bytes]:
    """The line that holds a byte, and the cell or value around it."""
    word = re.split(_BREAK, data[max(0, start - 30) : start])[-1]
    word += re.split(_BREAK, data[start : start + 30])[0]
    return Place(file, len(re.findall(rb"\r\n?|\n", data[:start])) + 1), word.strip()


def _guess_warning(data: bytes, file: str) -> Problem:
    first = re.search(rb"[\x80-\xff]", data)
    place, word = _word_at(data, first.start() if first else 0, file)
    message = f"this file is not UTF-8, so it was read as Windows-1252, which gives {word.decode(LEGACY)!r}"
    hint = "if that is wrong, save it as UTF-8, or name its encoding, as in --encoding cp1250"
    return Problem(place, "encoding", message, hint, "warning")
