"""Making a template's HTML stand alone: the files that it names go inside it, and scripts are refused."""

import re
from html import escape
from html.parser import HTMLParser

from aidgen.html.file_access import FileAccess
from aidgen.html.page_source import BODY, Html
from aidgen.html.styles import KnownCss, StyleInliner
from aidgen.problems import refusal

_ACTIVE = ("script", "iframe", "frame", "object", "embed", "base", "audio", "video", "form")
_ADDRESSES = ("src", "href", "xlink:href", "background", "poster")
_KEPT_ATTRIBUTE = re.compile(r"(?!on|srcset)[\w:-]+")


class Inliner:
    """Makes one document after another stand alone. CSS that they share is read once."""

    def __init__(self, files: FileAccess) -> None:
        self.files = files
        self.known: KnownCss = {}

    def standing_alone(self, source: str, shares_a_file: bool) -> Html:
        """The document with its files inside it. If it shares a file with others, its `body` is renamed."""
        reader = _Reader(self.files, StyleInliner(self.files, shares_a_file, self.known))
        try:
            reader.feed(source)
            reader.close()
        except RecursionError:
            place = self.files.place_of("@import")
            raise refusal(place, "too-large", "the styles go too deep", "simplify them") from None
        if open_tag := reader.inside:
            place = self.files.place_of(f"<{open_tag}")
            message = f"<{open_tag}> is never closed, so nothing after it would be printed"
            raise refusal(place, "bad-template", message, f"end it with </{open_tag}>")
        tag = BODY if shares_a_file else "body"
        body = f"<{tag}{_written(reader.outer)}>{''.join(reader.body)}</{tag}>"
        return Html(tuple(reader.styles), body, "".join(reader.words))


def _written(attributes: dict[str, str]) -> str:
    return "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())


class _Reader(HTMLParser):
    def __init__(self, files: FileAccess, css: StyleInliner) -> None:
        super().__init__()
        self.files, self.css = files, css
        self.styles: list[str] = []
        self.body: list[str] = []
        self.words = self.css.words
        self.outer: dict[str, str] = {}  # The attributes of `html` and `body`.
        self.inside = ""  # `style` or `title`, while one is open.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]], end: str = "") -> None:
        given = {key: value or "" for key, value in attrs if _KEPT_ATTRIBUTE.fullmatch(key)}
        relations = given.get("rel", "").lower().split()
        self._check_harmless(tag, relations)
        if tag in ("style", "title"):
            self.inside = "" if end else tag
        elif tag == "link" and "stylesheet" in relations:
            self._add_style(self.css.style_sheet(given.get("href", "")))
        elif tag in ("html", "body"):
            self.outer |= self._attributes(tag, given)
        elif tag not in ("link", "meta", "head"):
            self.body.append(f"<{tag}{_written(self._attributes(tag, given))}{end}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs, "/")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.inside:
            self.inside = ""
        elif tag not in ("html", "head", "body"):
            self.body.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self.inside == "style":
            self._add_style(self.css.element(data))
        elif not self.inside:
            self.words.append(data)
            self.body.append(escape(data, quote=False))

    def _check_harmless(self, tag: str, relations: list[str]) -> None:
        if tag in _ACTIVE:
            self._refuse(f"<{tag}>", f"<{tag}")
        if "attachment" in relations:
            self._refuse("an attachment", "attachment")

    def _refuse(self, what: str, as_written: str) -> None:
        message = f"a page for printing cannot have {what}"
        raise refusal(self.files.place_of(as_written), "unsafe-template", message, "remove it")

    def _add_style(self, css: str) -> None:
        self.styles.append(css.replace("</", "<\\/"))

    def _attributes(self, tag: str, given: dict[str, str]) -> dict[str, str]:
        """A link becomes its words."""
        return {key: self._value(key, value) for key, value in given.items() if (tag, key) != ("a", "href")}

    def _value(self, key: str, value: str) -> str:
        if key == "style":
            return self.css.declarations(value)
        return self.css.data_url(value) if key in _ADDRESSES else value
