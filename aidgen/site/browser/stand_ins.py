"""All that stands in for what a browser lacks. `install` must run before the rest of aidgen is imported."""

import sys
from pathlib import Path
from types import ModuleType

from aidgen.files import bitmaps, yaml_outline
from aidgen.files.workspace import Workspace
from aidgen.problems import Place, refusal
from aidgen.site.browser import host, pixels
from aidgen.site.browser.yaml_parser import RememberingParser

_PILLOWS_WORK = ("decoded", "encoded", "greyed", "recoloured", "main_colours", "look_alike")


def install() -> None:
    """Pillow, resvg, libyaml and brotli have no wheels for Pyodide."""
    _module("PIL", Image=None, __version__="")  # ReportLab and pypdf import it, for what we never ask.
    _module("brotli", Decompressor=_Decompressor)
    for name in _PILLOWS_WORK:
        setattr(bitmaps, name, getattr(pixels, name))
    yaml_outline.PARSER = RememberingParser
    _fetch_rare_fonts_when_named()


class _Decompressor:
    """As much of brotli's as fontTools uses to open a WOFF2 font."""

    _is_finished = False

    def process(self, data: bytes, output_buffer_limit: int) -> bytes:
        content, self._is_finished = host.wait_for("unbrotliUpTo", data, output_buffer_limit)
        return bytes(content)

    def is_finished(self) -> bool:
        return self._is_finished

    def can_accept_more_data(self) -> bool:
        return True


def _module(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _fetch_rare_fonts_when_named() -> None:
    """The supplied weights that no built-in theme uses would add a quarter to every first visit."""
    from aidgen.drawing import font_files

    usual = font_files.named_font

    def named_font(workspace: Workspace, name: str, named_at: Place) -> font_files.FontFile:
        found = usual(workspace, name, named_at)
        if isinstance(found.content, Path) and not found.content.stat().st_size:
            try:
                found.content.write_bytes(host.wait_for("rareFont", name))
            except host.BrowserFailed as error:
                hint = "use it once while you are online, and it is kept"
                raise refusal(named_at, "missing-file", f"{name} could not be fetched", hint) from error
        return found

    font_files.named_font = named_font
