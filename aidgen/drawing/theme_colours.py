"""Faults in a theme's colours: names that it lacks, and text that could not be read."""

from collections.abc import Collection, Iterator
from pathlib import Path

from aidgen.drawing.colours import LEAST_CONTRAST, WHITE, contrast
from aidgen.drawing.theme_file import HEX, ThemeFile
from aidgen.files.located_data import Map, place_of
from aidgen.files.workspace import is_built_in
from aidgen.problems import Problem, unknown


def unknown_colours(spec: ThemeFile, data: Map, known: Collection[str]) -> Iterator[Problem]:
    """Names under `sides` and `patterns` that are no colour."""
    named = [(name, place_of(data, ("sides", index))) for index, name in enumerate(spec.sides)]
    named += [(name, place_of(data, ("patterns", name))) for name in spec.patterns]
    for name, place in named:
        if name not in known and not HEX.fullmatch(name):
            yield unknown(place, "unknown-colour", "colour", name, known)


def faint_colours(spec: ThemeFile, data: Map) -> Iterator[Problem]:
    """Faults of `ink` and `muted`, which must be legible on white paper and on `tint`.

    No other ground is checked, since text on any other takes a colour that suits it.
    """
    tint = spec.colours["tint"]
    tint_is_own = not is_built_in(Path(place_of(data, ("colours", "tint")).file))
    for key in ("ink", "muted"):
        text = spec.colours[key]
        on_paper, on_tint = contrast(text, WHITE), contrast(text, tint)
        if on_paper < LEAST_CONTRAST:
            yield _faint(data, key, f"{text} is too faint to read on white paper", on_paper)
        elif spec.line_only or on_tint >= LEAST_CONTRAST:
            continue
        elif tint_is_own:
            fault = f"{tint} is too dark for text in `{key}`, {text}, to be read on it"
            yield _faint(data, "tint", fault, on_tint)
        else:
            yield _faint(data, key, f"{text} is too faint to read on `tint`, {tint}", on_tint)


def _faint(data: Map, key: str, fault: str, ratio: float) -> Problem:
    remedy = "lighter" if key == "tint" else "darker"
    shown = int(ratio * 10) / 10  # Rounded down, so that it never looks like enough.
    hint = f"choose a {remedy} colour: the contrast is {shown} to 1, and text needs {LEAST_CONTRAST} to 1"
    return Problem(place_of(data, ("colours", key)), "text-too-faint", f"{key}: {fault}", hint)
