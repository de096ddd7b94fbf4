"""Taking the ships' damage from the fillable PDFs that the players ticked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from aidgen.campaign.steps import in_words
from aidgen.fleet.damage_state import ShipState, ShipTallies
from aidgen.fleet.model import Ship
from aidgen.problems import InputError, Problem
from aidgen.studio.calls import action
from aidgen.studio.messages import Upload
from aidgen.studio.ships.single_ships import ShipKeys, change_ships
from aidgen.studio.visit import Visit


class MarksTaken(NamedTuple):
    """What some PDFs changed on one ship."""

    ship: str
    changes: list[str]


@dataclass
class TicksReport:
    """What the last PDFs said, for the dialog that follows them."""

    ships: list[MarksTaken] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


@action
def take(visit: Visit, *, value: list[Upload]) -> None:
    """Marks every ship as it is ticked. If anything is wrong with any file, no ship is changed."""
    from aidgen.fleet.ticks_from_pdfs import read_ticks

    report = visit.session.kept(TicksReport)
    visit.go(dialog="ticks")
    try:
        read = read_ticks(visit.fleet, _by_name(value))
    except InputError as error:
        report.ships, report.problems = [], list(error.problems)
        return
    wanted: dict[Ship, ShipKeys] = {}
    report.ships, report.problems = [], read.warnings
    for ship, state in read.states.items():
        tallies = ShipTallies(ship.scope)
        wanted[ship] = {"damage": tallies.as_damage(state) or None}
        report.ships.append(MarksTaken(f"{ship.tag} {ship.name}", _changes(tallies, state)))
    change_ships(visit, wanted)


def _by_name(uploads: list[Upload]) -> dict[str, bytes]:
    """Two players may well send files of one name."""
    files: dict[str, bytes] = {}
    for number, upload in enumerate(uploads, 1):
        files[f"{upload.name} (file {number})" if upload.name in files else upload.name] = upload.content
    return files


def _changes(tallies: ShipTallies, state: ShipState) -> list[str]:
    return [
        in_words(tally, state[key]) if state[key].worst else f"{tally.label} (cleared)"
        for key, tally in tallies.items()
        if state[key] != tally.taken
    ]
