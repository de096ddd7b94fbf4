"""Writing a convention pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from aidgen.files.writing import default_folder, write_files
from aidgen.fleet.model import Fleet
from aidgen.handout.pack import pack_files
from aidgen.html.templates import OURS
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions

RECORD = ".aidgen-packs"


@dataclass(frozen=True)
class Pack:
    folder: Path
    files: list[Path]  # The game master's first.
    notes: list[str]
    readers: dict[str, str]  # Whom each file is for, by its name.


def write_pack(
    fleet: Fleet,
    folder: str | PathLike[str] | None = None,
    *,
    templates: str | PathLike[str] | None = None,
    **print_options: Any,
) -> Pack:
    """Writes the packs, and removes an earlier run's. Files in `templates` replace the built-in ones."""
    target = Path(folder) if folder is not None else default_folder(fleet.files)
    job = job_for(fleet, PrintOptions.of(fleet.print, print_options))
    made = pack_files(job, Path(templates) if templates else None)
    return Pack(target, write_recorded(target, list(made.files.items())), made.notes, made.readers)


def write_recorded(folder: Path, files: Sequence[tuple[str, bytes]]) -> list[Path]:
    record = folder / RECORD
    earlier = record.read_bytes().decode(errors="replace").splitlines() if record.is_file() else []
    listing = "".join(f"{name}\n" for name, _ in files).encode()
    return write_files(folder, [*files, (RECORD, listing)], filter(OURS.fullmatch, earlier))[:-1]
