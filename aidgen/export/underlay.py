"""A page that another program has set, in pieces that can be written into a PDF of ours."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, eq=False)
class PdfObject:
    """An object's bytes. Where it refers to another, that one stands in place of its number."""

    parts: "tuple[bytes | PdfObject, ...]"


class Underlay(NamedTuple):
    """What lies under our own drawing on a page."""

    form: PdfObject  # A form XObject.
    media_box: str  # The page's, as in "[0 0 595 842]".
