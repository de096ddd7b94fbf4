"""Making a template's HTML stand alone: the files that it names go inside it, and addresses are refused."""

import re
from collections.abc import Sequence
from html import escape
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import tinycss2  # type: ignore[import-untyped, unused-ignore]

from aidgen import limits
from aidgen.export.svg import data_url, picture_url
from aidgen.files.pictures import read_picture
from aidgen.formulas.values import FormulaError
from aidgen.html.templates import Templates
from aidgen.problems import InputError, quoted, refusal

BODY = "aidgen-body"  # Stands for `body`, so that several ships' documents can share one file.
_MEDIA = {".svg": "image/svg+xml", **{f".{kind}": f"font/{kind}" for kind in ("ttf", "otf", "woff", "woff2")}}
_ACTIVE = ("script", "iframe", "frame", "object", "embed", "base", "audio", "video", "form")
_ADDRESSES = ("src", "href", "xlink:href", "background", "poster")
_MOST_FILES = 1000


class Html(NamedTuple):
    styles: str
    body: str
    words: str  # All that may be set in type.


class Inliner(HTMLParser):
    def __init__(self, templates: Templates, name: str, shared: bool = False) -> None:
        """With `shared`, the `body` element is renamed."""
        super().__init__()
        self.templates, self.name, self.shared = templates, name, shared
        self.styles: list[str] = []
        self.body: list[str] = []
        self.words: list[str] = []
        self.outer: dict[str, str] = {}  # The attributes of `html` and `body`.
        self.inside, self.files, self.size = "", 0, 0

    def inlined(self, source: str) -> Html:
        try:
            self.feed(source)
            self.close()
        except RecursionError:
            raise self._refused("@import", "too-large", "the styles go too deep", "simplify them") from None
        tag = BODY if self.shared else "body"
        attributes = "".join(f' {key}="{escape(value)}"' for key, value in self.outer.items())
        body = f"<{tag}{attributes}>{''.join(self.body)}</{tag}>"
        return Html("".join(self.styles), body, "".join(self.words))

    def _refused(self, words: str, code: str, message: str, hint: str) -> InputError:
        return refusal(self.templates.place(self.name, words), code, message, hint)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]], end: str = "") -> None:
        given = {key: value or "" for key, value in attrs if re.fullmatch(r"(?!on|srcset)[\w:-]+", key)}
        relations = given.get("rel", "").lower().split()
        if tag in _ACTIVE or "attachment" in relations:
            what = f"<{tag}" if tag in _ACTIVE else "attachment"
            message = f"a page for printing cannot have {what + '>' if tag in _ACTIVE else 'an attachment'}"
            raise self._refused(what, "unsafe-template", message, "remove it")
        if tag in ("style", "title"):
            self.inside = "" if end else tag
        elif tag == "link" and "stylesheet" in relations:
            self._add_style(self._sheet(given.get("href", ""), ()))
        elif tag not in ("link", "meta", "head"):
            kept = {
                key: self._attribute(key, value)
                for key, value in given.items()
                if (tag, key) != ("a", "href")
            }
            if tag in ("html", "body"):
                self.outer |= kept
            else:
                self.body.append(
                    f"<{tag}" + "".join(f' {k}="{escape(v)}"' for k, v in kept.items()) + f"{end}>"
                )

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs, "/")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.inside:
            self.inside = ""
        elif tag not in ("html", "head", "body"):
            self.body.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self.inside == "style":
            self._add_style(self._rules(data, ()))
        elif not self.inside:
            self.words.append(data)
            self.body.append(escape(data, quote=False))

    def _add_style(self, css: str) -> None:
        self.styles.append("<style>" + css.replace("</", "<\\/") + "</style>")

    def _attribute(self, key: str, value: str) -> str:
        if key == "style":
            return self._values(tinycss2.parse_component_value_list(value), ())
        return self._address(value, ()) if key in _ADDRESSES else value

    def _file(self, address: str, near: Sequence[Path]) -> Path:
        if re.match(r"\s*([a-z][a-z\d+.-]*:|[/\\]{2})", address, re.IGNORECASE):
            message = f"{quoted(address)} is an address, and nothing is ever fetched"
            raise self._refused(
                address, "no-network", message, "save the file beside the template, and name it"
            )
        name = unquote(re.split(r"[?#]", address)[0].strip())
        try:
            path = self.templates.find(name, near or [*self.templates.searched, *self.templates.folders])
        except FormulaError as error:
            raise self._refused(address, error.code, str(error), error.hint) from error
        stamp = self.templates.workspace.stamp(path)
        self.files, self.size = self.files + (path.suffix == ".css"), self.size + (stamp.size if stamp else 0)
        if self.files > _MOST_FILES or self.size > 5 * limits.FILE_BYTES:
            raise self._refused(address, "too-large", "this page takes in too many files", "use fewer")
        return path

    def _address(self, address: str, near: Sequence[Path]) -> str:
        if not address or address.startswith(("#", "data:")):
            return address
        path, place = self._file(address, near), self.templates.place(self.name, address)
        if media := _MEDIA.get(path.suffix.lower()):
            return data_url(media, self.templates.workspace.read_bytes(path, place))
        return picture_url(read_picture(self.templates.workspace, path, place))

    def _sheet(self, address: str, near: Sequence[Path]) -> str:
        path = self._file(address, near)
        if path.suffix != ".css":
            raise self._refused(
                address, "bad-template", f"{path.name} is not a style sheet", "name a .css file"
            )
        self.templates.sources[str(path)] = source = self.templates.workspace.read_text(path)
        return self._rules(source, [path.parent])

    def _rules(self, source: Any, near: Sequence[Path]) -> str:
        rules = tinycss2.parse_rule_list(source, skip_comments=True, skip_whitespace=True)
        return "".join(self._rule(rule, near) for rule in rules if rule.type != "error")

    def _rule(self, rule: Any, near: Sequence[Path]) -> str:
        keyword = getattr(rule, "lower_at_keyword", "")
        if keyword == "import":
            first, *media = [token for token in rule.prelude if token.type != "whitespace"] or [None]
            sheet = self._sheet(_named(first), near)
            return f"@media {' '.join(each.serialize() for each in media)}{{{sheet}}}" if media else sheet
        for before, token in zip([None, *rule.prelude], rule.prelude, strict=False):
            if self.shared and token.type == "ident" and token.lower_value == "body" and before != ".":
                token.value = BODY
        opening = f"@{keyword}" * bool(keyword) + tinycss2.serialize(rule.prelude)
        if rule.content is None:
            return f"{opening};"
        nested = keyword in ("media", "supports", "layer")
        return f"{opening}{{{(self._rules if nested else self._values)(rule.content, near)}}}"

    def _values(self, tokens: list[Any], near: Sequence[Path]) -> str:
        self._replace_addresses(tokens, near)
        return str(tinycss2.serialize(tokens))

    def _replace_addresses(self, tokens: list[Any], near: Sequence[Path]) -> None:
        for index, token in enumerate(tokens):
            if token.type == "url" or getattr(token, "lower_name", "") == "url":
                address = re.sub(
                    r'["\\\n]', lambda m: f"%{ord(m[0]):02X}", self._address(_named(token), near)
                )
                tokens[index] = tinycss2.parse_one_component_value(f'url("{address}")')
            elif token.type == "string":
                self.words.append(token.value)
            else:
                self._replace_addresses(getattr(token, "content", getattr(token, "arguments", [])), near)


def _named(token: Any) -> str:
    """The address in `"a"`, `url(a)` or `url("a")`."""
    found = (each for each in getattr(token, "arguments", [token]) if each and each.type in ("string", "url"))
    return next((str(each.value) for each in found), "")
