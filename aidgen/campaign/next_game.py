"""From a checked fleet to the files and the summary of its next game. Nothing here is saved or printed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from aidgen.campaign.file_names import next_paths
from aidgen.campaign.fleet_files import next_files
from aidgen.campaign.outcomes import CampaignOffer, CampaignOffers, NextGame
from aidgen.campaign.pins import Pins
from aidgen.campaign.requests import requests_of
from aidgen.campaign.ship_changes import ShipChange, ShipChanger
from aidgen.fleet.damage_state import ShipState
from aidgen.fleet.fleet_checks import failed_checks
from aidgen.fleet.model import Fleet, Ship
from aidgen.problems import COMMAND_LINE, Problem, refusal, some_of


def next_game(
    fleet: Fleet,
    output: Path | None = None,
    *,
    pdfs: Mapping[str, bytes] | None = None,
    refits: Iterable[str] = (),
    requisitions: Iterable[str] = (),
    theme: str | None = None,
) -> NextGame:
    """The next game's files and what happened to each ship. Raises `InputError`.

    `pdfs` are ticked fillable files by name. A refit is a ship's name or tag, or `all`; a requisition is
    that, or SHIP:PART. The result's `offers` list both. `theme` is the one that the fleet is printed with.
    """
    if not fleet.sources or not fleet.roster:
        raise refusal(COMMAND_LINE, "no-ships", "there are no ships to take on", "name a fleet file")
    paths, passed_over = next_paths(fleet, output)
    ticked, warnings, unread = _ticks(fleet, pdfs)
    changer, requests = ShipChanger(fleet.rules), requests_of(fleet, refits, requisitions)
    changes = [changer.change(ship, ticked.get(ship), asked) for ship, asked in requests.items()]
    _waive_fleet_checks(fleet, changes, changer)
    files, missing = next_files(fleet, changes, Pins(fleet, theme), paths)
    return NextGame(
        files,
        [change.outcome for change in changes],
        _offers(changes),
        [offer for change in changes for offer, is_taken in change.requisitions.items() if not is_taken],
        [*unread, *_notes(fleet, changes, len(files), passed_over)],
        [*warnings, *missing],
    )


def _ticks(
    fleet: Fleet, pdfs: Mapping[str, bytes] | None
) -> tuple[Mapping[Ship, ShipState], list[Problem], list[str]]:
    """The ships' states, the warnings, and a note if a player's file seems to have been forgotten."""
    if not pdfs:
        return {}, [], []
    from aidgen.fleet.ticks_from_pdfs import read_ticks

    read = read_ticks(fleet, pdfs)
    absent = some_of([f"{ship.tag} {ship.name}" for ship in read.absent])
    note = f"In no ticked PDF, and so with only the damage that the fleet file gives: {absent}."
    return read.states, read.warnings, [note] if absent else []


def _waive_fleet_checks(fleet: Fleet, changes: list[ShipChange], changer: ShipChanger) -> None:
    """A fleet that was legal until it lost a ship or a part can still be printed."""
    if all(check.over != "fleet" for check in fleet.rules.game.checks.values()):
        return
    after = {replace(each.ship, scope=changer.scope_after(each)): each for each in changes if each.plays_on}
    if not after:
        return
    before = {breach.problem.code for breach in failed_checks(fleet, COMMAND_LINE)}
    for problem, ships in failed_checks(replace(fleet, ships=list(after)), COMMAND_LINE):
        if problem.code not in before:
            changer.waive(after[ships[0]], problem.code, problem.message)


def _offers(changes: list[ShipChange]) -> CampaignOffers:
    marked = (change.ship for change in changes if change.has_marks)
    return CampaignOffers(
        [CampaignOffer(ship.tag, ship.tag, f"{ship.tag} {ship.name}") for ship in marked],
        [offer for change in changes for offer in change.requisitions],
    )


def _notes(fleet: Fleet, changes: list[ShipChange], files: int, passed_over: list[Path]) -> Iterator[str]:
    if passed_over:
        yield f"Already there, and left alone: {some_of(list(map(str, passed_over)))}."
    if files < len(fleet.sources):
        yield "The files are joined into one, without their comments."
    if not any(change.plays_on for change in changes):
        yield "No ship is left to play: add some before you print."
    if fleet.scenario:
        yield "The title and the scenario are still the last game's."
