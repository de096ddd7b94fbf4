"""Finding templates, running them, and saying where they went wrong."""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import BaseLoader, Environment, TemplateNotFound, TemplateSyntaxError, UndefinedError
from jinja2.exceptions import SecurityError

from aidgen.drawing.items import NoRoom, Undrawable
from aidgen.files.builtin import TEMPLATES
from aidgen.files.workspace import Workspace
from aidgen.files.writing import write_files
from aidgen.formulas.values import FormulaError
from aidgen.html.budget import TemplateBudget
from aidgen.html.sandbox import Sandbox
from aidgen.markup import plain
from aidgen.problems import InputError, Place, quoted, refusal, suggestion

BUILT_IN = TEMPLATES / "html"
PREFIX = "aidgen/"  # Names the built-in file even where the user has one of their own.
OURS = re.compile(r"(handout|pack-[\w-]+)(\.sheets(-\d+)?)?\.(pdf|html)")
_INCLUDED = (".j2", ".jinja", ".html", ".htm", ".css", ".svg")  # Not fleet files, which hold every secret.


class Restart(Exception):
    """Raised through a template by whoever runs it, and so no fault of the template's."""


class Templates(BaseLoader):
    """Looks in the folders that the user named, in order, and then among the built-in templates."""

    def __init__(self, workspace: Workspace, own: Sequence[Path]) -> None:
        self.workspace = workspace
        self.searched, self.folders = [*own, BUILT_IN], [*own, *workspace.named_folders]
        self.sources: dict[str, str] = {}
        self.named: dict[str, Path] = {}  # Files that the user named outright.
        self.sandbox = Sandbox(self)
        self.sandbox.finalize = self._shown
        self._show: Callable[[Any], Any] = str

    def _shown(self, value: Any) -> Any:
        return self._show(value)

    def find(self, name: str, folders: Sequence[Path]) -> Path:
        if name.startswith(PREFIX):
            name, folders = name.removeprefix(PREFIX), [BUILT_IN]
        paths = [folder / name for folder in folders]
        local = "\0" not in name and not name.startswith(("//", "\\\\"))
        allowed = [path for path in paths if local and self.workspace.is_within(path, self.folders)]
        if found := next((path for path in allowed if self.workspace.is_file(path)), None):
            return found
        if paths[0] not in allowed:
            message = f"{quoted(name)} lies outside the folders of the files that you named"
            raise FormulaError(message, "copy it beside the template", "outside-folder")
        raise FormulaError(f"cannot find {quoted(name)}", "put it beside the template", "missing-file")

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        try:
            path = self.named.get(template) or self.find(template, self.searched)
        except FormulaError as error:
            raise TemplateNotFound(template) if error.code == "missing-file" else error from None
        if template not in self.named and (path.suffix.lower() not in _INCLUDED or OURS.fullmatch(path.name)):
            hint = f"include only your own {', '.join(_INCLUDED)} files"
            raise FormulaError(f"{quoted(template)} is not a template", hint, "bad-template")
        self.sources[str(path)] = self.workspace.read_text(path)
        return self.sources[str(path)], str(path), None

    def place(self, name: str, words: str = "") -> Place:
        """Where these words stand in any file that has been read, or else the named template."""
        for file, source in self.sources.items():
            if words and words in source:
                return Place(file, source.count("\n", 0, source.index(words)) + 1)
        return Place(str(self.named.get(name) or self.find(name, self.searched)))

    def render(self, name: str, names: Mapping[str, Any], show: Callable[[Any], Any], ships: int) -> str:
        self.sandbox.budget, self._show = (budget := TemplateBudget(ships)), show
        parts, length = [], 0
        try:
            for part in self.sandbox.get_template(name).generate(names):
                length = budget.within_length(length + len(part))
                parts.append(part)
        except (InputError, Restart):
            raise
        except Exception as error:  # A template is a program, and can fail in any of Python's ways.
            raise refusal(self._blamed(error, name), *_explained(error, names)) from error
        return "".join(parts)

    def _blamed(self, error: Exception, name: str) -> Place:
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Place(error.filename, error.lineno)
        frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        return next(
            (Place(*at) for at in reversed(frames) if at[0] in self.sources),
            Place(next(reversed(self.sources), name)),
        )


def _explained(error: Exception, names: Mapping[str, Any]) -> tuple[str, str, str]:
    """A code, a message and a hint."""
    message, _, hint = str(error).partition("\n")
    match error:
        case FormulaError() | Undrawable():
            return error.code, message, error.hint
        case NoRoom():
            return "does-not-fit", f"{quoted(plain(message))} does not fit this width", "draw the block wider"
        case TemplateNotFound():
            return "missing-file", f"cannot find {quoted(error.name)}", "put it beside the template"
        case TemplateSyntaxError():
            return "bad-template", str(error.message), "check the brackets and the names on this line"
        case UndefinedError():
            unknown = re.fullmatch(r"'(\w+)' is undefined", message)
            return "unknown-name", message, suggestion(unknown[1], list(names)) if unknown else hint
        case SecurityError():
            return "unsafe-template", message, "a template can use only the data that it is given"
        case TypeError() if "NoneType" in message:
            return "bad-template", "this uses something that is not given", "guard it with {% if ... %}"
        case RecursionError() | OverflowError() | MemoryError():
            return "too-large", "this goes too deep, or makes something too large", "simplify it"
    return (
        "bad-template",
        message[:200] or "this cannot be worked out",
        "check the values that this line uses",
    )


def copy_templates(folder: Path) -> list[Path]:
    """Writes those of the built-in templates that the folder lacks."""
    wanted = [file for file in sorted(BUILT_IN.iterdir()) if not (folder / file.name).exists()]
    return write_files(folder, [(file.name, file.read_bytes()) for file in wanted])
