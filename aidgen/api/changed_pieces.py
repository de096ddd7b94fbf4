"""Finding which of an aid's pieces an earlier build did not print."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from aidgen.aids.piece import Job, Piece, copied
from aidgen.aids.registry import AIDS
from aidgen.api.printed_pieces import PieceFingerprints, footing_of, name_print
from aidgen.files.output.record import PrintedAid
from aidgen.fleet.model import Ship
from aidgen.problems import InputError

ReprintReason = Literal["asked", "changed", "new", "more"]
"""A piece is a named ship's, differs from the one of its name, had no forerunner, or is a further copy."""


class ReprintedPiece(NamedTuple):
    """One piece of a reprint, and why it is there."""

    aid: str
    name: str
    reason: ReprintReason


class EarlierPieces:
    """One aid's pieces from an earlier build, each of which can stand in for one that is needed now."""

    def __init__(self, printed: PrintedAid) -> None:
        self._spare = Counter(printed.pieces.split())
        self._names = set(printed.names.split())

    def lacking(self, name: str, fingerprint: str) -> ReprintReason | None:
        """Uses up an earlier piece that is the same as this one, or else says why there is none."""
        if self._spare[fingerprint] > 0:
            self._spare[fingerprint] -= 1
            return None
        if fingerprint in self._spare:
            return "more"
        return "changed" if name_print(name) in self._names else "new"


Reasons = list[tuple[Piece, ReprintReason]]


def changed_pieces(
    aid: str, job: Job, pieces: Sequence[Piece], printed: PrintedAid, fingerprints: PieceFingerprints
) -> Reasons:
    """Those of the job's pieces that must be printed. One that differs only by its footer need not be."""
    compared = pieces if printed.footing == footing_of(job) else _with_old_footer(aid, job, printed) or pieces
    earlier = EarlierPieces(printed)
    judged = ((piece, earlier.lacking(piece.name, fingerprints.of(piece))) for piece in compared)
    lacking = [(piece, reason) for piece, reason in judged if reason]
    return lacking if compared is pieces else _counterparts(lacking, compared, pieces, fingerprints)


def _with_old_footer(aid: str, job: Job, printed: PrintedAid) -> list[Piece]:
    """Today's pieces as the earlier build would have drawn them, or none if it had no room for them."""
    footing = printed.footing
    settings = job.settings.model_copy({"fillable": footing.fillable})
    then = replace(job, settings=settings, area=footing.area, progress=lambda done: None, notes=[])
    then.in_force, then.variant_titles = footing.in_force, footing.variant_titles
    try:
        return copied(list(AIDS[aid].make(then)), job.settings)
    except InputError:
        return []


def _counterparts(
    lacking: Reasons, compared: Sequence[Piece], pieces: Sequence[Piece], fingerprints: PieceFingerprints
) -> Reasons:
    """The pieces that take the place of those which were drawn only to be compared.

    Another footer leaves other room, so a sheet may run on at another point, and a squadron may be split
    another way. Only plain copies are therefore counted; otherwise all of a name, or of a ship, is taken.
    """
    plain_copies = _names_of_plain_copies(compared, pieces, fingerprints)
    left = Counter(piece.name for piece, _ in lacking)
    by_name = {piece.name: reason for piece, reason in lacking}
    regrouped = _ships_on_other_sheets(lacking, pieces)
    found: Reasons = []
    for piece in pieces:
        if piece.name in by_name and (left[piece.name] > 0 or piece.name not in plain_copies):
            left[piece.name] -= 1
            found.append((piece, by_name[piece.name]))
        elif not regrouped.isdisjoint(piece.ships):
            found.append((piece, "changed"))
    return found


def _names_of_plain_copies(
    compared: Sequence[Piece], pieces: Sequence[Piece], fingerprints: PieceFingerprints
) -> set[str]:
    """Those whose pieces all look alike, and are as many with either footer."""
    looks: dict[str, set[str]] = defaultdict(set)
    for piece in compared:
        looks[piece.name].add(fingerprints.of(piece))
    then, now = (Counter(piece.name for piece in each) for each in (compared, pieces))
    return {name for name, each in looks.items() if len(each) == 1 and then[name] == now[name]}


def _ships_on_other_sheets(lacking: Reasons, pieces: Sequence[Piece]) -> set[Ship]:
    names = {piece.name for piece in pieces}
    return {ship for piece, _ in lacking if piece.name not in names for ship in piece.ships}
