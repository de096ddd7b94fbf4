"""Finding and reading the files that a template names.

The workspace decides where they may lie. Here it is checked that each is the kind of file that was asked
for, since a fleet file or an earlier handout holds every seat's secrets and may lie in the same folder.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from aidgen.export.svg import picture_url
from aidgen.files.bitmaps import data_url
from aidgen.files.builtin import TEMPLATES
from aidgen.files.output.record import PACK_NAME, RECORD
from aidgen.files.pictures import read_picture
from aidgen.files.process_channel import Callback
from aidgen.files.workspace import Workspace, is_built_in
from aidgen.formulas.values import FormulaError
from aidgen.html.file_access import FileAccess, SourceFile
from aidgen.html.page_source import BROWSER_POLICY
from aidgen.problems import InputError, Place, quoted, refusal

BUILT_IN = TEMPLATES / "html"
PREFIX = "aidgen/"  # Names the built-in file even where the user has one of their own.
ADDRESS = re.compile(r"\s*([a-z][a-z\d+.-]*:|[/\\]{2})", re.IGNORECASE)
_TEMPLATE_KINDS = (".j2", ".jinja", ".jinja2", ".html", ".htm", ".css", ".svg")
_FONT_KINDS = (".ttf", ".otf", ".woff", ".woff2")
_PAGE_OF_SHIPS = re.compile(r"(sheets|tracks|cards|tokens)-\d{1,3}( \([\w ]+\))?\.(svg|png)")
_JINJA_TAG = re.compile(r"\{[{%]")
_SVG_NAMES_A_FILE = re.compile(
    rb"""<(?:\w+:)?(?:image|use|feImage)\b[^<>]*?href\s*=\s*["'](?!\s*(?:#|data:|["']))|@import"""
)


class TemplateFiles:
    """The files of one template, or of one folder of templates. The built-in ones lie behind them."""

    def __init__(self, workspace: Workspace, folder: Path | None = None) -> None:
        # The folder is open to every file that is reached from it, so `css/look.css` may name `../logo.png`.
        self.workspace = workspace.with_named([folder / "*"]) if folder else workspace
        self.folders = [folder, BUILT_IN] if folder else [BUILT_IN]
        self.sheet: SourceFile | None = None  # The template that `--template` or `print: template` names.
        self.sources: dict[str, str] = {}  # The text of each file that has been read, by its name.
        self.access = FileAccess(
            Callback(self.template),
            Callback(self.style_sheet),
            Callback(self.data_url),
            Callback(self.place_of),
        )

    @classmethod
    def of_sheet(cls, workspace: Workspace, name: str, named_at: Place, fleet_files: Sequence[Path]) -> Self:
        """Those of a sheet's template. One that a file names must plainly be a template."""
        path = workspace.locate(name, named_at)
        text = workspace.read_text(path, named_at)
        files = cls(workspace, path.parent)
        looks_right = files._is_template(path, text) and _JINJA_TAG.search(text)
        is_fleet = workspace.real(path) in map(workspace.real, fleet_files)
        if is_fleet or not (named_at.is_command_line or looks_right):
            hint = "name a .j2 or .html file that has Jinja tags, such as {{ ship.name }}"
            raise refusal(named_at, "bad-template", f"{quoted(name)} is not a template", hint)
        files.sheet = files._noted(path, text)
        return files

    @property
    def are_built_in(self) -> bool:
        """Whether every template is aidgen's own, and so can be trusted."""
        return all(is_built_in(folder) for folder in self.folders)

    def template(self, name: str) -> SourceFile | None:
        """A template or an include, if there is one. Raises `FormulaError` if it is not allowed."""
        if self.sheet and name == Path(self.sheet.file).name:
            return self.sheet
        path = self._find(name, self.folders)
        if path is None:
            return None
        text = self.workspace.read_text(path) if self._kind(path) in _TEMPLATE_KINDS else ""
        if not self._is_template(path, text):
            hint = f"include only your own {', '.join(_TEMPLATE_KINDS)} files"
            raise FormulaError(f"{quoted(name)} is not a template", hint, "bad-template")
        return self._noted(path, text)

    def style_sheet(self, address: str, named_in: str | None) -> SourceFile:
        """The CSS file at an address, which is relative to the style sheet that names it, if one does."""
        path = self._addressed(address, named_in)
        if self._kind(path) != ".css":
            message = f"{path.name} is not a style sheet"
            raise refusal(self.place_of(address), "bad-template", message, "name a .css file")
        return self._noted(path, self.workspace.read_text(path))

    def data_url(self, address: str, named_in: str | None) -> str:
        """The same for a picture or a font, as an address that holds the whole of it."""
        path, place = self._addressed(address, named_in), self.place_of(address)
        kind = self._kind(path)
        if kind in _FONT_KINDS:
            return data_url(f"font/{kind[1:]}", self.workspace.read_bytes(path, place))
        content = self.workspace.read_bytes(path, place) if kind == ".svg" else b""
        # Only WeasyPrint sets an SVG's text, or takes one part of it. But it would drop a filter in silence.
        needs_weasyprint = b"<text" in content or (bool(content) and "#" in address)
        if not needs_weasyprint or b"<filter" in content:
            return picture_url(read_picture(self.workspace, path, place))
        if _SVG_NAMES_A_FILE.search(content):
            message = f"{path.name} needs another file, and nothing is ever fetched"
            raise refusal(place, "bad-image", message, "save it with its pictures and styles embedded")
        return data_url("image/svg+xml", content)

    def place_of(self, words: str = "") -> Place:
        """Where these words stand in a file that has been read, or else the user's first such file."""
        files = sorted(self.sources, key=lambda file: Path(file).parent == BUILT_IN)
        for file in files if words else ():
            before, found, _ = self.sources[file].partition(words)
            if found:
                return Place(file, before.count("\n") + 1)
        return Place(files[0] if files else str(self.folders[0]))

    def forget_sources(self) -> None:
        """Starts a document, so that its faults are not laid to another's files."""
        self.sources = {self.sheet.file: self.sheet.text} if self.sheet else {}

    def _noted(self, path: Path, text: str) -> SourceFile:
        self.sources[str(path)] = text
        return SourceFile(str(path), text)

    def _kind(self, path: Path) -> str:
        """The suffix of the file itself, and not that of a link to it."""
        return self.workspace.real(path).suffix.lower()

    def _is_template(self, path: Path, text: str) -> bool:
        is_our_output = PACK_NAME.fullmatch(self.workspace.real(path).name) or BROWSER_POLICY in text
        return self._kind(path) in _TEMPLATE_KINDS and not is_our_output

    def _addressed(self, address: str, named_in: str | None) -> Path:
        name = unquote(re.split(r"[?#]", address)[0].strip())
        folders = [Path(named_in).parent] if named_in else [*self.folders, *self.workspace.named_folders]
        try:
            path = self._find(name, folders)
        except FormulaError as error:
            raise refusal(self.place_of(address), error.code, str(error), error.hint) from error
        if path is None:
            hint = "put it beside the template"
            raise refusal(self.place_of(address), "missing-file", f"cannot find {quoted(name)}", hint)
        return path

    def _find(self, name: str, folders: Sequence[Path]) -> Path | None:
        """The file of this name in the first of the folders that has one."""
        if ADDRESS.match(name):
            message = f"{quoted(name)} is an address, and nothing is ever fetched"
            raise FormulaError(message, "save the file beside the template, and name it", "no-network")
        if name.startswith(PREFIX):
            name, folders = name.removeprefix(PREFIX), [BUILT_IN]
        paths = [self._allowed(name, folder) for folder in folders]
        found = next((path for path in paths if path and self.workspace.is_file(path)), None)
        if found is None and paths[0] is None:
            message = f"{quoted(name)} lies outside the folders of the files that you named"
            raise FormulaError(message, "copy it beside the template", "outside-folder")
        if found:
            self._refuse_printed_page(found, name)
        return found

    def _refuse_printed_page(self, path: Path, name: str) -> None:
        """Such a page is named like `sheets-1.svg`, and lies in an output folder or up to two below one."""
        real = self.workspace.real(path)
        records = (folder / RECORD for folder in real.parents[:3])
        if _PAGE_OF_SHIPS.fullmatch(real.name) and any(map(self.workspace.stamp, records)):
            message = f"{quoted(name)} is a page that aidgen printed, which may show another seat's ships"
            raise FormulaError(message, "to use it, copy it under another name", "bad-template")

    def _allowed(self, name: str, folder: Path) -> Path | None:
        """The path, if the workspace lets a file in this folder name it."""
        is_font = Path(name).suffix.lower() in _FONT_KINDS
        try:
            return self.workspace.locate(name, Place(str(folder / "*")), is_font)
        except InputError:
            return None
