"""Which pieces a build prints: all of them, some ships' own, or those that have changed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aidgen.aids.piece import Job, Piece, copied
from aidgen.api.changed_pieces import EarlierPieces, Reasons, ReprintedPiece, ReprintReason, changed_pieces
from aidgen.api.printed_pieces import PieceFingerprints, PrintedPieces, printed_aid
from aidgen.api.reprint_summary import Reprint, causes
from aidgen.fleet.model import Ship
from aidgen.fleet.picking import ships_in_play

if TYPE_CHECKING:
    from aidgen.html.context import TemplateContext
    from aidgen.html.page_source import Html


class PieceChoice:
    """Narrows a job to the named ships, and notes all the pieces that were made and what it chose."""

    def __init__(self, job: Job, ships: Sequence[str], earlier: PrintedPieces | None) -> None:
        self.job, self.earlier = job, earlier
        if ships:
            job.only_for = frozenset(ship for name in ships for ship in ships_in_play(job.fleet, name))
        self.reprint = _empty_reprint(job, earlier)
        self._fingerprints = PieceFingerprints()
        self._made: dict[str, list[Piece]] = {}
        self._template_sheets: list[tuple[str, str]] = []  # The name and fingerprint of each.
        sheets = earlier.aids.get("sheets") if earlier is not None and job.settings.template else None
        self._earlier_sheets = EarlierPieces(sheets) if sheets else None

    @property
    def has_pieces(self) -> bool:
        """Whether there were any to choose from."""
        return any(self._made.values()) or bool(self._template_sheets)

    def pieces(self, aid: str, drawn: Sequence[Piece]) -> list[Piece]:
        """Those of this aid's pieces that are to be printed, with all their copies."""
        made = self._made[aid] = copied(drawn, self.job.settings)
        if self.reprint is None:
            return made
        chosen = self._reasons(aid, made)
        self.reprint.pieces += (ReprintedPiece(aid, piece.name, reason) for piece, reason in chosen)
        return [piece for piece, _ in chosen]

    def _reasons(self, aid: str, made: list[Piece]) -> Reasons:
        if self.earlier is None or aid not in self.earlier.aids:
            return [(piece, self._usual_reason) for piece in made]
        return changed_pieces(aid, self.job, made, self.earlier.aids[aid], self._fingerprints)

    @property
    def _usual_reason(self) -> ReprintReason:
        return "asked" if self.earlier is None else "new"

    def wants_sheet(self, html: "Html", ship: Ship | None, context: "TemplateContext") -> bool:
        """Whether to print what a template made of one ship, or of them all."""
        name = _called(ship) if ship else "all the ships"
        fingerprint = self._fingerprints.of_template(html, context)
        copies = [(name, fingerprint)] * self.job.settings.copies
        self._template_sheets += copies
        if self.reprint is None:
            return True
        earlier = self._earlier_sheets
        reasons = [earlier.lacking(*each) if earlier else self._usual_reason for each in copies]
        if reasons[-1]:
            self.reprint.pieces += [ReprintedPiece("sheets", name, reasons[-1])] * len(copies)
        return any(reasons)

    def printed(self) -> PrintedPieces:
        """Every piece that was made, whether chosen or not. There are none for a job of only some ships."""
        if self.job.only_for is not None:
            return PrintedPieces({})
        aids = {
            aid: printed_aid(aid, self.job, (each.name for each in made), map(self._fingerprints.of, made))
            for aid, made in self._made.items()
        }
        if self._template_sheets:
            aids["sheets"] = printed_aid("sheets", self.job, *zip(*self._template_sheets, strict=True))
        return PrintedPieces(aids)


def _empty_reprint(job: Job, earlier: PrintedPieces | None) -> Reprint | None:
    """None for a whole build."""
    ships = [] if job.only_for is None else list(map(_called, job.ships))
    if earlier is None:
        return Reprint(ships, None) if ships else None
    return Reprint(ships, earlier, remarks=list(causes(earlier, job.settings.only, job)))


def _called(ship: Ship) -> str:
    return f"{ship.tag} {ship.name}"
