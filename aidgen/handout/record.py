"""Naming the packs, and remembering them, so that a later run removes ours and nothing else."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from aidgen.reading.files import read_bytes
from aidgen.writing import file_name, write_files

RECORD = ".aidgen-packs"
OURS = re.compile(r"(handout|pack-[\w-]+)(\.sheets(-\d+)?)?\.(pdf|html)")


def stems(names: Iterable[str]) -> list[str]:
    """One for each name, distinct even where letter case counts for nothing."""
    made: dict[str, str] = {}
    for name in names:
        tries = (f"pack-{file_name(name)}" + f"-{number}" * (number > 1) for number in count(1))
        stem = next(each for each in tries if each.upper() not in made)
        made[stem.upper()] = stem
    return list(made.values())


def write_recorded(folder: Path, files: Sequence[tuple[str, bytes]]) -> list[Path]:
    record = folder / RECORD
    earlier = read_bytes(record).decode(errors="replace").splitlines() if record.is_file() else []
    listing = "".join(f"{name}\n" for name, _ in files).encode()
    return write_files(folder, [*files, (RECORD, listing)], filter(OURS.fullmatch, earlier))[:-1]
