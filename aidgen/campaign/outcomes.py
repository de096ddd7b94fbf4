"""What going on to the next game gives, and the choices that it offers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from aidgen.problems import Problem, some_of

ShipFate = Literal["unchanged", "damaged", "mended", "refitted", "lost", "lost-earlier"]


class ShipOutcome(NamedTuple):
    """What happened to one ship between the games."""

    tag: str
    name: str
    fate: ShipFate  # It is `damaged` if it starts the next game with anything marked.
    lines: tuple[str, ...]  # In players' words.


class CampaignOffer(NamedTuple):
    """One thing that the players may ask for."""

    value: str  # What to put in `refits` or `requisitions` to have it.
    tag: str
    label: str  # Such as "L1 Resolute" or "L1 Resolute: Cannon at 7,5".


class CampaignOffers(NamedTuple):
    """The choices that would make a difference."""

    refits: list[CampaignOffer]
    requisitions: list[CampaignOffer]


class NextFile(NamedTuple):
    """A fleet file for the next game, which has not been saved."""

    path: Path
    content: bytes
    follows: tuple[Path, ...]  # The files that it was made from.


@dataclass(frozen=True)
class NextGame:
    """The files of the next game, and what happened to each ship."""

    files: list[NextFile]
    ships: list[ShipOutcome]
    offers: CampaignOffers  # Those that were taken too.
    not_requisitioned: list[CampaignOffer]  # The parts that left their ships for want of a requisition.
    notes: list[str]  # About the files, and not any one ship.
    warnings: list[Problem]

    def summary(self) -> list[str]:
        """Each ship with its lines indented under it. Those to which nothing happened share a line."""
        lines = []
        for ship in self.ships:
            if ship.lines:
                lines += [f"{ship.tag} {ship.name}", *(f"  {line}" for line in ship.lines)]
        for fate, word in (("unchanged", "Unhurt"), ("lost-earlier", "Lost earlier")):
            quiet = [f"{each.tag} {each.name}" for each in self.ships if each.fate == fate and not each.lines]
            if quiet:
                lines.append(f"{word}: {some_of(quiet)}.")
        return lines
