"""A template's output once it stands alone, and the names that its parts share."""

from typing import NamedTuple

BODY = "aidgen-body"  # Stands for `body`, so that several ships' documents can share one file.
# Every HTML file that aidgen writes has this, and a browser then lets it fetch nothing.
BROWSER_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"


class Html(NamedTuple):
    """One document, with every file that it named inside it."""

    styles: str
    body: str
    words: str  # All that may be set in type.
