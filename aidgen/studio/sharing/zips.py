"""Several files as one."""

import io
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from aidgen.problems import COMMAND_LINE, InputError, refusal

MOST_FILES = 1_000
MOST_BYTES = 200 * 2**20
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, RuntimeError)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same zip."""
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED, 9)
    return output.getvalue()


def unzipped(content: bytes, called: str, most_bytes: int = MOST_BYTES) -> dict[str, bytes]:
    """Its files in order, without the hidden ones that systems add. Raises `InputError`."""
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            entries = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
            wanted = {name: each for name, each in entries.items() if _is_wanted(name)}
            if len(wanted) > MOST_FILES or sum(each.file_size for each in wanted.values()) > most_bytes:
                raise too_much(called)
            return {name: _read(archive, each) for name, each in wanted.items()}
    except _DAMAGE as error:
        message = f"{called} is damaged, cut short or locked with a password"
        raise refusal(COMMAND_LINE, "bad-zip", message, "get it again from where it came") from error


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size)  # With no size, it would inflate whatever is there.


def too_much(called: str) -> InputError:
    """The refusal of more than can be brought in at once."""
    message = f"{called} is over the limit of {MOST_FILES:,} files or {MOST_BYTES >> 20} MB"
    return refusal(COMMAND_LINE, "too-large", message, "bring one fleet at a time")


def _is_wanted(name: str) -> bool:
    parts = PurePosixPath(name).parts
    is_hidden = any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in parts)
    return not (is_hidden or name.endswith("/"))
