"""Making every seat's files: the later half of them on a second core, where that is safe."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from aidgen.files.forked_process import can_fork, forked
from aidgen.files.workspace import Stamp
from aidgen.handout.packer import Packer, SeatFiles
from aidgen.handout.seats import Seat
from aidgen.html.layout import has_loaded_fonts
from aidgen.html.process import folder_for_fonts

LEAST_SEATS = 4


def files_of_every_seat(packer: Packer) -> list[SeatFiles]:
    """In the order of the seats. They are the same on one core or two."""
    if len(packer.seats) < LEAST_SEATS or not _may_fork(packer):
        return _files_of(packer.seats, packer)
    half = (len(packer.seats) + 1) // 2
    first, later = packer.seats[:half], packer.seats[half:]
    with folder_for_fonts() as folder, forked(partial(_in_the_copy, later, packer, folder)) as answer:
        made, answered = _files_of(first, packer), answer()
    if answered is None:  # If one of those seats has a fault, this raises it.
        return made + _files_of(later, packer)
    later_files, reads = answered
    packer.job.fleet.rules.workspace.reads.update(reads)
    return made + later_files


def _may_fork(packer: Packer) -> bool:
    """A copy must share no limited process with us, no notes of a template's tracks, and no saved fonts."""
    is_plain = packer.renderer is not None and packer.is_trusted and not packer.job.settings.template
    return is_plain and not has_loaded_fonts() and can_fork()


def _files_of(seats: Sequence[Seat], packer: Packer) -> list[SeatFiles]:
    return [packer.seat_files(seat) for seat in seats]


def _in_the_copy(
    seats: Sequence[Seat], packer: Packer, folder: str
) -> tuple[list[SeatFiles], dict[Path, Stamp | None]]:
    """Their files, and the user's files that were read for them."""
    tempfile.tempdir = folder
    return _files_of(seats, packer), packer.job.fleet.rules.workspace.reads
