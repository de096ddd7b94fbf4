"""Checking a large build's pieces on a second core, while its PDFs are written on the first.

The files are the same either way. It saves about a tenth of the time.
"""

from collections.abc import Iterable
from typing import NamedTuple

from aidgen.api.printed_pieces import PrintedPieces
from aidgen.api.rendering import Rendering
from aidgen.files.forked_process import can_fork, forked
from aidgen.files.writing import OutputFile

LEAST_SHIPS = 50


class CheckedFiles(NamedTuple):
    """A rendering's files, whose pieces have all passed the check before printing."""

    files: Iterable[OutputFile]
    printed: PrintedPieces


def on_one_core(rendering: Rendering) -> CheckedFiles:
    """Draws and checks each piece in turn. The files are made as they are asked for."""
    rendering.draw_all()
    return CheckedFiles(rendering.files(), rendering.printed_pieces())


def suits_two_cores(rendering: Rendering) -> bool:
    """Whether it is a large, whole build of PDFs. Other formats' files may be too many to hold at once."""
    settings = rendering.settings
    is_plain = list(rendering.exporters) == ["pdf"] and not (rendering.reprint or settings.template)
    return is_plain and len(rendering.job.fleet.ships) >= LEAST_SHIPS and can_fork()


def on_two_cores(rendering: Rendering) -> CheckedFiles | None:
    """None if a piece failed its check, or the second core gave no answer. A build on one core says why."""
    checks = rendering.job.checks_put_off = []
    rendering.draw_all()

    def check_and_fingerprint() -> PrintedPieces:
        for check in checks:
            check()
        return rendering.printed_pieces()

    with forked(check_and_fingerprint) as answer:
        files = list(rendering.files())
        printed = answer()
    return None if printed is None else CheckedFiles(files, printed)
