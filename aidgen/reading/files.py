"""Opening the files that users name."""

from collections.abc import Iterable
from pathlib import Path

from aidgen import limits
from aidgen.builtin import TEMPLATES
from aidgen.problems import Place, refusal, suggestion

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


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
    data = read_bytes(path, named_at)
    if path.is_relative_to(TEMPLATES):
        return data.decode()
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise refusal(Place(str(path)), "not-text", "this is not a text file", "save it as UTF-8 text")
    return str(match)


def beside(place: Place, name: str) -> Path:
    """A path in a file is relative to that file."""
    return Path(place.file).parent / name.replace("\\", "/")


def confined(place: Place, name: str, folders: Iterable[Path] = ()) -> Path:
    """A picture or include, which must lie in or under the naming file's folder or one of `folders`."""
    path = beside(place, name)
    allowed = [Path(place.file).parent, TEMPLATES, *folders]
    if not any(path.resolve().is_relative_to(folder.resolve()) for folder in allowed):
        message = f"{name!r} lies outside the folder of this file"
        raise refusal(place, "outside-folder", message, "copy it into that folder, and name it from there")
    return path
