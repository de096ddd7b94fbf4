"""A template's output once it stands alone, and the names that its parts share."""

from typing import NamedTuple

BODY = "aidgen-body"  # Stands for `body`, so that several ships' documents can share one file.
# Every HTML file that aidgen writes has this, and a browser then lets it fetch nothing.
BROWSER_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"


class Html(NamedTuple):
    """One document, with every file that it named inside it."""

    style_sheets: tuple[str, ...]  # The CSS of each.
    body: str
    words: str  # All that may be set in type.

    @property
    def styles(self) -> str:
        """The style sheets as `style` elements."""
        return "".join(f"<style>{css}</style>" for css in self.style_sheets)


class LayoutSource(NamedTuple):
    """All that WeasyPrint is given of one document."""

    html: str
    style_sheets: tuple[str, ...]  # Those that are kept apart, to be parsed once for many documents.
    fonts: dict[str, str]  # The `data:` address that each short one stands for.
