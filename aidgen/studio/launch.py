"""How the studio was started."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Launch:
    """What the user gave on the command line."""

    files: Sequence[Path] = ()
    editable: bool = True  # False for the preview.
    game: str | None = None
    variants: Sequence[str] = ()
    allow_illegal: bool = False
    encoding: str | None = None
    printing: Mapping[str, object] = field(default_factory=dict)
    games: Sequence[str] = ()
    """If any are named, the start screen offers no others. Each is built in, or a folder within ours."""
    house_rules: Sequence[str] = ()
    """The variants that each new fleet starts with, as a file at the top of the folder names them."""
    in_browser: bool = False
    """This is the static site, which has no Pillow, no WeasyPrint and no folder that users can open."""
    own_rules: Mapping[str, str] = field(default_factory=dict)
    """Files that are built in on this site alone, by the name that each needs beside a downloaded fleet."""
