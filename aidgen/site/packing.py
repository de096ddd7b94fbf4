"""Folders as `{name: content}`, and many files as one download."""

import hashlib
import json
import re
from collections.abc import Mapping
from fnmatch import translate
from functools import cache
from pathlib import Path

import brotli  # type: ignore[import-untyped, unused-ignore]

from aidgen.files.builtin import TEMPLATES

BUILD = TEMPLATES / "site" / "build"
Files = Mapping[str, bytes]


def files_under(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """Every file in a folder of our own, by its path from there."""
    found = sorted(file for file in folder.rglob("*") if file.is_file())
    return {prefix + file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def lay_out(files: Files, folder: Path) -> None:
    """Writes files into a working folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def needed(files: Files) -> dict[str, bytes]:
    """Without what `left-out.txt` names, or what this machine's Python has compiled."""
    return {name: content for name, content in files.items() if not _left_out().match(name)}


@cache
def _left_out() -> re.Pattern[str]:
    lines = (BUILD / "left-out.txt").read_text("utf-8").splitlines()
    patterns = [line for line in lines if line and not line.startswith("#")]
    return re.compile("|".join(map(translate, [*patterns, "*__pycache__/*"])))


def compressed(content: bytes) -> bytes:
    """For the worker to decompress. It is a quarter smaller than what a host's own gzip would send."""
    return bytes(brotli.compress(content, quality=9, lgwin=24))


def packed(files: Files) -> bytes:
    """A line of JSON with each name and size, and then the contents. It unpacks far faster than a zip."""
    names = sorted(files, key=lambda name: (Path(name).suffix, name))  # Like files compress best together.
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return compressed(b"".join([index, b"\n", *(files[name] for name in names)]))


def version_of(files: Files) -> str:
    """A short name that differs whenever any of the files does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    return digest.hexdigest()[:10]
