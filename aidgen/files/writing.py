"""Putting finished files in place, so that a failure leaves earlier output as it was."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from aidgen.problems import Place, refusal

_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no files of these names.


def default_folder(files: Sequence[Path]) -> Path:
    return Path("output") / files[0].stem


def file_name(text: str) -> str:
    """A user's text as part of a file name that is safe on any system."""
    name = re.sub(r"[\W_]+", "-", text.casefold())[:50].strip("-") or "unnamed"
    return f"{name}-file" if _RESERVED.fullmatch(name) else name


def write_files(
    folder: Path, files: Iterable[tuple[str, bytes]], replacing: Iterable[str] = ()
) -> list[Path]:
    """Writes all the files or none. Earlier files named in `replacing` go if they are not written again."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".aidgen-") as temporary:
            staged = {}
            for number, (name, data) in enumerate(files):
                staged[folder / name] = Path(temporary, str(number))
                staged[folder / name].write_bytes(data)
            _swap(staged, [folder / name for name in replacing], Path(temporary))
    except OSError as error:
        hint = "close it in any viewer, or choose another folder with -o"
        place = Place(
            str(error.filename if error.filename and ".aidgen-" not in str(error.filename) else folder)
        )
        raise refusal(place, "cannot-write", f"cannot write here: {error.strerror}", hint) from error
    return list(staged)


def _swap(staged: dict[Path, Path], stale: list[Path], aside: Path) -> None:
    """Moves the old files aside and the new ones in, and undoes it all if one is locked."""
    moved: list[tuple[Path, Path]] = []
    old = [target for target in dict.fromkeys([*staged, *stale]) if target.is_file()]
    moves = [(target, aside / f"old-{number}") for number, target in enumerate(old)]
    try:
        for source, target in (*moves, *((new, target) for target, new in staged.items())):
            target.parent.mkdir(exist_ok=True)
            source.replace(target)
            moved.append((source, target))
    except OSError:
        for source, target in reversed(moved):
            target.replace(source)
        raise


def page_names(stem: str, pages: int) -> list[str]:
    """Numbered with as many digits as keep them in order."""
    return [f"{stem}-{number:0{len(str(pages))}}" for number in range(1, pages + 1)]
