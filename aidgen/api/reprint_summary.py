"""What a reprint holds and why, as a value and in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aidgen.aids.piece import Job
from aidgen.aids.registry import AIDS
from aidgen.api.changed_pieces import ReprintedPiece, ReprintReason
from aidgen.api.origins import rules_of_play
from aidgen.api.printed_pieces import PrintedPieces, shaping_options
from aidgen.files.output.record import PrintedAid

MOST_NAMED = 12  # Pieces, in one line of the summary.
_HEADINGS: dict[ReprintReason, str] = {
    "asked": "{}s",
    "changed": "changed {}s",
    "new": "new {}s",
    "more": "further {}s",
}


class ReprintRemark(NamedTuple):
    """Something besides the ships that bears on what was reprinted."""

    words: str
    names_options: bool = False  # Those of the command, which a form does not have.


@dataclass
class Reprint:
    """What was chosen for a reprint."""

    ships: Sequence[str]  # The tags and names of those that were asked for.
    earlier: PrintedPieces | None  # What the pieces were compared with, if they were.
    pieces: list[ReprintedPiece] = field(default_factory=list)
    remarks: list[ReprintRemark] = field(default_factory=list)

    def summary(self, *, for_a_form: bool = False) -> list[str]:
        """Lines that tell the user what was printed, and why. A form gets none that names an option."""
        remarks = (each.words for each in self.remarks if not (for_a_form and each.names_options))
        return [self._opening(), *self._listed(), *remarks]

    def _opening(self) -> str:
        whose = f" of {_some_of(self.ships)}" if self.ships else ""
        if self.earlier is None:
            return f"Only the pieces{whose}:"
        if not self.earlier.aids:
            return f"Found no earlier build to compare with, so here is every piece{whose}."
        if not self.pieces:
            return f"No piece{whose} differs from {self.earlier.source}, so there is nothing to print."
        return f"Only the pieces{whose} that differ from {self.earlier.source}:"

    def _listed(self) -> Iterator[str]:
        if self.earlier is not None and not self.earlier.aids:
            return
        groups: dict[tuple[str, ReprintReason], Counter[str]] = {}
        for aid, name, reason in self.pieces:
            groups.setdefault((aid, reason), Counter())[name] += 1
        for (aid, reason), counts in groups.items():
            names = [name if count == 1 else f"{name} ×{count:,}" for name, count in counts.items()]
            yield f"  {_HEADINGS[reason].format(AIDS[aid].noun).capitalize()}: {_some_of(names)}"


def _some_of(names: Sequence[str]) -> str:
    listed = "; ".join(names[:MOST_NAMED])
    return listed if len(names) <= MOST_NAMED else f"{listed}; and {len(names) - MOST_NAMED:,} more"


def causes(earlier: PrintedPieces, aids: Sequence[str], job: Job) -> Iterator[ReprintRemark]:
    """What besides the ships is not as it was in the earlier build."""
    if not earlier.aids:
        yield ReprintRemark("If it is in another folder, name that with --since.", names_options=True)
        return
    known = {aid: earlier.aids[aid] for aid in aids if aid in earlier.aids}
    if missing := [aid for aid in aids if aid not in known]:
        yield ReprintRemark(f"That build had no {' or '.join(missing)}, so all of those count as new.")
    yield from map(ReprintRemark, _of_the_rules(list(known.values()), job))
    yield from _of_the_options(known, job)


def _of_the_rules(known: Sequence[PrintedAid], job: Job) -> Iterator[str]:
    if any(each.rules != rules_of_play(job.fleet.rules) for each in known):
        yield "The rules have changed since that build."
    for words in sorted({each.footing.in_force for each in known} - {job.in_force}):
        yield f'A piece is not printed again only because its footer says "{words}".'


def _of_the_options(known: Mapping[str, PrintedAid], job: Job) -> Iterator[ReprintRemark]:
    options = dict.fromkeys(
        f"--{name.replace('_', '-')}"
        for aid, each in known.items()
        for name, now in shaping_options(aid, job.settings).items()
        if each.options.get(name, now) != now
    )
    if options:
        words = f"That build had another {' and '.join(options)}. Give the same print options to print less."
        yield ReprintRemark(words, names_options=True)
