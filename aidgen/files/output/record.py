"""The record in each output folder: what aidgen wrote there, from which inputs, and with what content.

Anyone may have edited a record, so nothing in one is trusted until it has been checked here.
"""

import hashlib
import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

RECORD = ".aidgen-record"
OLD_RECORD = ".aidgen-packs"  # A list of the packs, one a line, which folders may still have.
PACKS = "packs"
REPRINT = "reprint"  # The kind of a reprint's files, and the folder that holds them.
UNKNOWN = ""  # The digest of a file whose content was never recorded.
_REPRINTS_KEPT = 4
RECORD_BYTES = 64 * 2**20
_NOT_IN_A_NAME = re.compile(r"[\0\\:]" if os.name == "nt" else r"[\0\ud800-\udc7f\udd00-\udfff]")
PACK_NAME = re.compile(r"(handout|pack-[\w-]+)(\.sheets(-\d+)?)?( \([\w ]+\))?\.(pdf|html)")
"""The name of any file of a pack, also once it has been set aside or numbered."""


@dataclass(frozen=True)
class MadeFrom:
    """What one run's files were made from. A digest is None where the run had no such thing."""

    inputs: tuple[str, ...] = ()  # Every file of the user's that it read, as a path from the folder.
    fleet_files: tuple[str, ...] = ()  # Those of them that hold the ships.
    fleet_location: str | None = None  # A digest of their full paths, for a folder that is moved alone.
    rules: str | None = None
    ships: str | None = None
    scenario: str | None = None
    rule_sets: dict[str, str] = field(default_factory=dict)  # The core rules and each variant, by name.
    is_comparison: bool = False  # The files set variants beside the core rules, and put none in force.

    def has_other_rules(self, other: "MadeFrom") -> bool:
        """A comparison names each rule set that it shows, so it contradicts only another of the same name."""
        if not (self.rules and other.rules) or self.rules == other.rules:
            return False
        if self.is_comparison or other.is_comparison:
            return any(other.rule_sets.get(name, own) != own for name, own in self.rule_sets.items())
        return True

    def is_another_fleet(self, other: "MadeFrom") -> bool:
        """Whether both have ships, from files that are not the same by either kind of path."""
        if not (self.fleet_files and other.fleet_files):
            return False
        return self.fleet_files != other.fleet_files and self.fleet_location != other.fleet_location


UNKNOWN_ORIGIN = MadeFrom(rules="unknown")
"""For files that were written with no record. They cannot be trusted to agree with any rules."""


@dataclass(frozen=True)
class FileSet:
    """Files that are always written together, such as the SVG pages of the cards."""

    kind: str  # `PACKS`, an aid and a format as in "cards/svg", or the name of a file that stands alone.
    made_from: MadeFrom
    digests: dict[str, str]  # By each file's path from the folder.

    def disagrees_with(self, now: MadeFrom) -> bool:
        """Whether these files would mislead a player who has those of the new run beside them."""
        then = self.made_from
        pairs = [(then.ships, now.ships)]
        if self.kind.startswith(PACKS):
            pairs.append((then.scenario, now.scenario))
        has_changed = any(old and new and old != new for old, new in pairs)
        return has_changed or then.has_other_rules(now) or then.is_another_fleet(now)


class Footing(NamedTuple):
    """What changes how a build's pieces are drawn, and nothing that they say of play: mostly the footers."""

    area: tuple[float, float]  # The room that the page's footer leaves.
    in_force: str  # The game and its house rules, as sheets and cards name them.
    variant_titles: str  # The same on a token.
    fillable: bool


@dataclass(frozen=True)
class PrintedAid:
    """One aid's pieces, as fingerprints. Each list is one text, which is far quicker to save."""

    pieces: str
    names: str
    footing: Footing
    options: dict[str, str]
    rules: str


@dataclass(frozen=True)
class BuildRecord:
    """The pieces that a fleet's players hold, whatever has since become of the files."""

    fleet: MadeFrom  # Only which fleet it is.
    is_whole: bool  # False where only those that had changed were written.
    aids: dict[str, PrintedAid]

    def is_of(self, fleet: MadeFrom) -> bool:
        """A fleet is known by any one of its files, since a spreadsheet may have been added or taken in."""
        shares_a_file = not set(self.fleet.fleet_files).isdisjoint(fleet.fleet_files)
        return shares_a_file or self.fleet.fleet_location == fleet.fleet_location

    def after(self, earlier: Sequence["BuildRecord"]) -> tuple["BuildRecord", ...]:
        """What a folder remembers once this is added: for each aid, one whole build and the last reprints."""
        kept = [each for each in (*map(self._left_of, earlier), self) if each.aids]
        reprints = [each for each in kept if not each.is_whole]
        return *(each for each in kept if each.is_whole), *reprints[-_REPRINTS_KEPT:]

    def _left_of(self, earlier: "BuildRecord") -> "BuildRecord":
        """An earlier record, without the aids for which this one takes its place."""
        if not self.is_whole and (earlier.is_whole or not earlier.is_of(self.fleet)):
            return earlier
        return replace(
            earlier, aids={aid: each for aid, each in earlier.aids.items() if aid not in self.aids}
        )


@dataclass(frozen=True)
class OutputRecord:
    """All that aidgen knows of one folder. Keys may be added within a version, and are ignored if unknown."""

    version: Literal[1]
    sets: tuple[FileSet, ...]
    builds: tuple[BuildRecord, ...] = ()

    def as_bytes(self) -> bytes:
        """The content of the file."""
        return (json.dumps(asdict(self), indent=1) + "\n").encode()


def digest(content: bytes) -> str:
    """What the record keeps of a file's content."""
    return hashlib.sha256(content).hexdigest()


def digest_at(path: Path) -> str | None:
    """The digest of a file, or of a link itself. None if the path is neither."""
    if path.is_symlink():
        return "link " + digest(os.fsencode(path.readlink()))
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def stays_inside(folder: Path, name: str) -> bool:
    """Whether a name leads to a place in the folder, and through no link."""
    parts = name.split("/")
    if _NOT_IN_A_NAME.search(name) or not all(part.strip(". ") for part in parts):
        return False
    parents = (folder.joinpath(*parts[:depth]) for depth in range(1, len(parts)))
    # The real paths show Windows' junctions, which do not count as links.
    return not any(_is_link(each) or _real(each).parent != _real(each.parent) for each in parents)


def is_hidden_by_others(name: str) -> bool:
    """Whether a name is of a hidden file that is not aidgen's, such as one of Git's."""
    return any(part.startswith(".") and not part.startswith(".aidgen-") for part in name.split("/"))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _is_link(path: Path) -> bool:
    return os.path.islink(path)  # noqa: PTH114 - Unlike Path's, it takes a name that is far too long.


def small_file(path: Path) -> bytes:
    """The content of one of aidgen's own lists. Nothing if it is missing, a link, or past the limit."""
    if path.is_symlink() or not path.is_file() or path.stat().st_size > RECORD_BYTES:
        return b""
    return path.read_bytes()


def read_record(folder: Path) -> OutputRecord:
    """The folder's record. One that is damaged, or of a later version, vouches for no file."""
    content = small_file(folder / RECORD)
    with suppress(ValueError, RecursionError):
        if content:
            return TypeAdapter(OutputRecord).validate_python(json.loads(content))
    return OutputRecord(1, ())


def listed_packs(folder: Path) -> list[str]:
    """The packs that the folder's `OLD_RECORD` names."""
    lines = small_file(folder / OLD_RECORD).decode(errors="replace").splitlines()
    return list(filter(PACK_NAME.fullmatch, lines))
