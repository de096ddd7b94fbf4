"""All that touches WeasyPrint: finding it, and having it lay out one document."""

import atexit
import io
import logging
import os
import tempfile
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout
from functools import cache, lru_cache
from typing import Any, NamedTuple

from aidgen.export.underlay import Underlay
from aidgen.html.page_source import LayoutSource
from aidgen.html.underlays import underlays_of
from aidgen.problems import InputError, Place, refusal

PANGO_ADVICE = r"""  Windows: install MSYS2 from msys2.org, and in its UCRT64 shell run
             pacman -S mingw-w64-ucrt-x86_64-pango
           If it is still not found, run this in cmd.exe before aidgen:
             set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin
  macOS:   brew install pango
           If it is still not found, run this before aidgen:
             export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib:$DYLD_FALLBACK_LIBRARY_PATH
  Debian, Ubuntu:
           sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"""
NO_PANGO = f"""Pango was not found, so these pages were written as HTML.
Open each in a browser and print it at 100%, with background graphics on and the browser's headers off.
To get PDFs instead, install Pango:
{PANGO_ADVICE}"""


class LaidOutPage(NamedTuple):
    """What is known of a page, in CSS pixels."""

    width: float
    height: float
    anchors: dict[str, tuple[float, float, float, float]]  # Two opposite corners of each element with an id.
    bookmarks: list[tuple[int, str]]  # Each with its level, from 1.
    marks: Underlay


class _Failures(logging.Handler):
    """WeasyPrint only logs a picture that it cannot draw, and leaves a gap."""

    seen = False

    def emit(self, record: logging.LogRecord) -> None:
        self.seen = True


def has_pango() -> bool:
    """Whether WeasyPrint can be imported."""
    advice = io.StringIO()  # It prints its own.
    try:
        with redirect_stdout(advice), redirect_stderr(advice):
            import weasyprint  # noqa: F401
    except (ImportError, OSError):
        return False
    return True


@cache
def _font_configuration() -> Any:
    """One for the process, since each is slow to make and is never wholly freed."""
    from weasyprint.text.fonts import FontConfiguration

    configuration = FontConfiguration()
    # It removes its temporary folder as it is freed, which must be while Python still can. A command frees
    # nothing as it ends, so the folder is also removed outright.
    atexit.register(_font_configuration.cache_clear)
    atexit.register(configuration.__del__)
    return configuration


def has_loaded_fonts() -> bool:
    """Whether this process has laid anything out, and so has a folder of fonts of its own."""
    return bool(_font_configuration.cache_info().currsize)


def _fetcher(in_full: Mapping[str, str]) -> Any:
    """It reads only `data:` addresses, and the short ones that stand for some of them."""
    from weasyprint.urls import URLFetcher

    class Fetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            return super().fetch(in_full.get(url, url), headers)

    return Fetcher(allowed_protocols={"data"})


@lru_cache(maxsize=16)
def _parsed(css: str, fonts: frozenset[tuple[str, str]]) -> Any:
    import weasyprint

    return weasyprint.CSS(string=css, font_config=_font_configuration(), url_fetcher=_fetcher(dict(fonts)))


def lay_out(source: LayoutSource, place: Place) -> list[LaidOutPage]:
    """Sets a document. A fault in it is an `InputError` at this place."""
    import weasyprint

    failures = _Failures(logging.ERROR)
    weasyprint.LOGGER.addHandler(failures)
    try:
        document = weasyprint.HTML(string=source.html, url_fetcher=_fetcher(source.fonts)).render(
            font_config=_font_configuration(),
            stylesheets=[_parsed(css, frozenset(source.fonts.items())) for css in source.style_sheets],
            presentational_hints=not source.style_sheets,  # The likes of `align`, in a user's template.
        )
        underlays = _painted(document, "".join([*source.style_sheets, source.html]))
    except Exception as error:  # Odd CSS can fail anywhere inside WeasyPrint.
        _font_configuration.cache_clear()  # It would take a font that it had half saved for a whole one.
        _parsed.cache_clear()  # Their fonts were in it.
        raise _refusal_for(error, place) from error
    finally:
        weasyprint.LOGGER.removeHandler(failures)
    if failures.seen:
        message = "a picture or style here is damaged, or needs another file, and nothing is ever fetched"
        raise refusal(place, "bad-image", message, "use pictures that hold all their own parts")
    return [_described(page, marks) for page, marks in zip(document.pages, underlays, strict=True)]


def _painted(document: Any, source: str) -> list[Underlay]:
    underlays: list[Underlay] = []

    def take_pages(_: object, pdf: Any) -> None:
        underlays.extend(underlays_of(pdf, source))
        pdf.objects.clear()  # Or they would all be written again, to a file that nothing reads.

    document.write_pdf(finisher=take_pages)
    return underlays


def _described(page: Any, marks: Underlay) -> LaidOutPage:
    bookmarks = [(level, label) for level, label, *_ in page.bookmarks]
    return LaidOutPage(page.width, page.height, page.anchors, bookmarks, marks)


def _refusal_for(error: Exception, place: Place) -> InputError:
    if isinstance(error, OSError) and error.errno:  # Its only files are the fonts that it saves.
        return temporary_files_refusal(error)
    if isinstance(error, MemoryError):
        return refusal(place, "too-large", "there is not enough memory to lay this out", "use fewer pages")
    message = f"WeasyPrint cannot lay this out ({type(error).__name__})"
    return refusal(place, "bad-template", message, "undo the last change to the CSS")


def temporary_files_refusal(error: OSError) -> InputError:
    """The error for a temporary folder that cannot be written, as on a full disk."""
    if tempfile.tempdir is None:  # Python could write in none of the usual folders, and does not say why.
        place, reason = Place(os.curdir), "the disk may be full"
    else:
        place, reason = Place(tempfile.gettempdir()), error.strerror or str(error)
    hint = "free some space on that disk, or set TMPDIR to a folder on another"
    return refusal(place, "cannot-write", f"cannot write temporary files: {reason}", hint)
