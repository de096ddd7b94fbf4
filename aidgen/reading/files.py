"""Opening the files that users name."""

import codecs
import re
from collections.abc import Iterable
from os.path import realpath
from pathlib import Path

from aidgen import limits
from aidgen.builtin import TEMPLATES
from aidgen.problems import Place, Problem, quoted, refusal, suggestion

LEGACY = "cp1252"
_BREAK = r'[\n\t,;:"<>]'


def read_bytes(path: Path, named_at: Place | None = None) -> bytes:
    place = named_at or Place(str(path))
    name = str(path) if named_at else "this file"
    try:
        if not path.is_file():
            beside = [file.name for file in path.parent.glob(f"*{path.suffix}")][:50] if path.suffix else []
            hint = "name a file, not a folder" if path.is_dir() else "check the name and the folder"
            hint = suggestion(path.name, beside) if beside else hint
            raise refusal(place, "missing-file", f"cannot find {name}", hint)
        if path.stat().st_size > limits.FILE_BYTES:
            message = f"{name} is over the limit of {limits.FILE_BYTES >> 20} MB"
            raise refusal(place, "too-large", message, "use a smaller file, or several")
        return path.read_bytes()
    except OSError as error:
        raise refusal(place, "unreadable-file", f"cannot read {name}: {error.strerror}") from error


def read_text(path: Path, named_at: Place | None = None) -> str:
    return decoded(read_bytes(path, named_at), str(path))[0]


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


def beside(place: Place, name: str) -> Path:
    """A path in a file is relative to that file."""
    return Path(place.file).parent / name.replace("\\", "/")


def is_within(path: Path, folders: Iterable[Path]) -> bool:
    """Whether a file is in or under one of these folders, or is a built-in template."""
    real = Path(realpath(path))
    return any(real.is_relative_to(realpath(folder)) for folder in (TEMPLATES, *folders))


def confined(place: Place, name: str, folders: Iterable[Path] = ()) -> Path:
    """A picture or include, which must lie in or under the naming file's folder or one of `folders`."""
    path = beside(place, name)
    if "\0" in name or not is_within(path, [Path(place.file).parent, *folders]):
        message = f"{name!r} lies outside the folder of this file"
        raise refusal(place, "outside-folder", message, "copy it into that folder, and name it from there")
    return path
