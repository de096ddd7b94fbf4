"""A small fleet to build, and looking at what a folder holds."""

from pathlib import Path

FLEET = """\
game: delta-vector
ships:
  - {name: A, side: Red, player: Ann, defence: 4, thrust: 3}
  - {name: B, side: Blue, player: Bob, defence: 2, thrust: 3}
"""
AIDS = ["cards.pdf", "sheets.pdf", "tokens.pdf", "tracks.pdf"]
BUILD = ("build", "fleet.yaml", "-o", "out")


def everything(folder="out"):
    """Each file's content by its path from the folder, hidden ones too. A folder's is None."""
    found = sorted(Path(folder).rglob("*"))
    return {p.relative_to(folder).as_posix(): p.read_bytes() if p.is_file() else None for p in found}


def shown(folder="out"):
    """The files that a user sees."""
    return {name: data for name, data in everything(folder).items() if data is not None and name[0] != "."}
