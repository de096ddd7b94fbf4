"""What a build printed, piece by piece, in the form that a later build compares its own pieces with."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from aidgen.aids.piece import Job, Piece
from aidgen.api.origins import rules_of_play
from aidgen.drawing.fingerprints import DrawingFingerprints, text_checksum
from aidgen.files.output.record import Footing, PrintedAid, digest
from aidgen.print_options import PrintOptions

if TYPE_CHECKING:
    from aidgen.html.context import TemplateContext
    from aidgen.html.page_source import Html

# The print options that change how each aid's pieces look, or how many there are.
_SHAPING_OPTIONS = {
    "sheets": ("theme", "template", "sheet_size", "copies"),
    "tracks": ("theme", "copies"),
    "cards": ("theme", "card_size", "bleed", "backs", "copies"),
    "tokens": ("theme", "token_size", "chip_size", "token_shape", "standees", "bleed", "backs", "copies"),
}


class PrintedPieces(NamedTuple):
    """The pieces of an earlier build. It holds none of their words, and so no secret."""

    aids: Mapping[str, PrintedAid]
    source: str = "the earlier build"  # What the summary calls it.


class PieceFingerprints:
    """Gives each piece a short text that changes with anything that is printed on it."""

    def __init__(self) -> None:
        self._drawings = DrawingFingerprints()

    def of(self, piece: Piece) -> str:
        """Both faces and the shape count. Its name does not."""
        back = self._drawings.of(piece.back) if piece.back else 0
        return f"{hash((self._drawings.of(piece.front), back, text_checksum(piece.shape))):x}"

    def of_template(self, html: "Html", context: "TemplateContext") -> str:
        """The same for a sheet that a template made. Its footer, and the title on its own, do not count."""
        from markupsafe import escape

        from aidgen.html.context import SLOT

        def drawn(slot: re.Match[str]) -> str:
            group = context.drawing_in(slot)
            return "" if group in context.footers else str(self._drawings.of(group))

        job = context.job
        title = escape(job.fleet.title or job.fleet.rules.game.name)
        body = SLOT.sub(drawn, html.body).replace(escape(job.in_force), "").replace(f">{title}<", "><")
        return digest((html.styles + body).encode(errors="replace"))[:16]


def name_print(name: str) -> str:
    """Stands for a piece's name."""
    return f"{text_checksum(name):x}"


def footing_of(job: Job) -> Footing:
    """That of this job's pieces."""
    return Footing(job.area, job.in_force, job.variant_titles, job.settings.fillable)


def shaping_options(aid: str, settings: PrintOptions) -> dict[str, str]:
    """Stands for each print option that bears on this aid's pieces."""
    return {name: name_print(repr(getattr(settings, name))) for name in _SHAPING_OPTIONS[aid]}


def printed_aid(aid: str, job: Job, names: Iterable[str], fingerprints: Iterable[str]) -> PrintedAid:
    """The record of one aid, from the name and the fingerprint of each of its pieces."""
    return PrintedAid(
        " ".join(fingerprints),
        " ".join(map(name_print, dict.fromkeys(names))),
        footing_of(job),
        shaping_options(aid, job.settings),
        rules_of_play(job.fleet.rules),
    )
