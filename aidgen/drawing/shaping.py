"""Text that needs more than a row of widths: other scripts, other fonts, and right-to-left."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from aidgen.drawing.caches import drawing_cache
from aidgen.drawing.fonts import Face, face_for
from aidgen.drawing.items import Undrawable
from aidgen.drawing.shapes import Outline, Segment, outline

_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Run(NamedTuple):
    """A stretch of text in one face and one direction."""

    text: str
    width: float  # In ems.
    glyphs: Outline | None  # None where the first face can set it as it is.


@drawing_cache(4096)
def runs(text: str, first: Face) -> tuple[Run, ...]:
    """The text's runs, from left to right as they are printed."""
    made: list[Run] = []
    for piece, leftward in _by_direction(_DIRECTION_CONTROLS.sub("", text)):
        found = [_run(part, face, first, leftward) for part, face in _by_face(piece, first)]
        made += reversed(found) if leftward else found
    return tuple(made)


def _by_direction(text: str) -> list[tuple[str, bool]]:
    """Stretches of one direction in printed order, each in reading order."""
    if not any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return [(text, False)]
    from bidi import algorithm as bidi  # get_display() gives no levels, and shaping needs them.

    state = bidi.get_empty_storage()
    state["base_level"] = bidi.get_base_level(text)
    state["base_dir"] = "LR"[state["base_level"]]
    bidi.get_embedding_levels(text, state)
    for character in state["chars"]:
        if character["type"] in ("BN", ""):  # The algorithm would drop joiners, which shaping needs.
            character["type"] = character["orig"] = "NSM"
    bidi.explicit_embed_and_overrides(state, False)
    bidi.resolve_weak_types(state, False)
    bidi.resolve_neutral_types(state, False)
    bidi.resolve_implicit_levels(state, False)
    bidi.reorder_resolved_levels(state, False)
    stretches = groupby(state["chars"], lambda character: character["level"])
    printed = [
        ("".join(character["ch"] for character in found), level % 2 == 1) for level, found in stretches
    ]
    return [(piece[::-1] if leftward else piece, leftward) for piece, leftward in printed]


def _by_face(text: str, first: Face) -> Iterator[tuple[str, Face]]:
    """One face for a whole foreign word where there is one, so that its letters join and match."""
    clusters: list[str] = []
    for character in text:
        if clusters and (unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")):
            clusters[-1] += character
        else:
            clusters.append(character)
    for _, found in groupby(clusters, first.has):
        word = list(found)
        whole = face_for("".join(word), first)
        if whole:
            yield "".join(word), whole
        else:
            yield from ((part, _face_of(part, first)) for part in word)


def _face_of(cluster: str, first: Face) -> Face:
    if found := face_for(cluster, first):
        return found
    missing = next((character for character in cluster if not face_for(character, first)), cluster[-1])
    name = unicodedata.name(missing, "unnamed").lower()
    message = f"no font here has the character {missing} (U+{ord(missing):04X}, {name})"
    hint = "install a font that has it, such as a Noto font, or list one under a theme's `fonts: spare`"
    raise Undrawable(message=message, hint=hint, code="missing-character")


def _run(text: str, face: Face, first: Face, leftward: bool) -> Run:
    if face is first and not leftward:
        try:
            return Run(text, sum(map(face.widths.__getitem__, text)), None)
        except KeyError:
            pass
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if leftward else "ltr"
    hb.shape(face.font, buffer)
    segments: list[Segment] = []
    pen = 0
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        x, y = pen + position.x_offset, position.y_offset
        for kind, *numbers in face.glyph(glyph.codepoint):
            moved = ((-(n + y) if index % 2 else n + x) / face.em for index, n in enumerate(numbers))
            segments.append((kind, *moved))
        pen += position.x_advance
    return Run(text, pen / face.em, outline(segments))
