"""What a format is. To add one, add a module `as_NAME.py` that defines `EXPORTER`, and edit nothing else.

`--help` imports every such module, so each imports its libraries inside its function.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from aidgen.export.printout import Printout

NamedFiles = Iterator[tuple[str, bytes]]


class Exporter(NamedTuple):
    """One value of `--format`."""

    export: Callable[["Printout"], NamedFiles]  # The files for one aid.
    help: str  # One line, for `--help`.
    example: str  # For the manual, in Markdown: the files that it writes.
    manual: str  # For the manual, in Markdown: what they are for.
    only_of: str | None = None  # The one aid whose pieces it is made of. Otherwise it has every aid's pages.
    title: str = ""  # What a button calls it, if its name in capitals will not do.
    makes_bitmaps: bool = False  # That takes libraries which do not run in a browser.
