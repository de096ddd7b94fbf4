"""One ship's own paper, as it is shown beside its form."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from aidgen.aids.piece import Piece
from aidgen.aids.registry import AIDS
from aidgen.aids.sheets import sheets
from aidgen.fleet.model import Ship
from aidgen.problems import InputError
from aidgen.rules.schema.game import Game
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.problem_words import ShownProblem, shown
from aidgen.studio.rendering import picture_of
from aidgen.studio.withholding import told

MOST_PIECES = 60
SHOWN = {"sheets": "Sheet", "tracks": "Tracks", "cards": "Cards", "tokens": "Tokens"}
_PIXELS_A_MILLIMETRE = 4.4


class ShownPiece(NamedTuple):
    """A piece as an image."""

    name: str
    address: str
    width: int
    height: int


class ShipPaper(NamedTuple):
    """The pieces of one aid, or why there are none."""

    pieces: list[ShownPiece]
    problems: Sequence[ShownProblem] = ()


def aids_of(game: Game) -> dict[str, str]:
    """The title of each aid that a game has."""
    has = {"sheets": game.sheet, "tracks": game.strip, "cards": game.cards, "tokens": game.tokens}
    return {aid: title for aid, title in SHOWN.items() if has[aid]}


def size_on_screen(piece: Piece) -> list[int]:
    """Its width and height in pixels, which is about its true size."""
    return [round(side * _PIXELS_A_MILLIMETRE) for side in (piece.front.width, piece.front.height)]


def shown_piece(piece: Piece) -> ShownPiece:
    """A piece's front, as an image."""
    return ShownPiece(piece.name, picture_of(piece.front), *size_on_screen(piece))


def ship_paper(opened: OpenFleet, ships: list[Ship], aid: str) -> ShipPaper:
    """`pieces_to_show`, as images."""
    pieces, problems = pieces_to_show(opened, ships, aid)
    return ShipPaper(list(map(shown_piece, pieces)), problems)


def pieces_to_show(opened: OpenFleet, ships: list[Ship], aid: str) -> tuple[list[Piece], list[ShownProblem]]:
    """The pieces of an entry's first copy, or why there are none. With no copy, its sheet is a blank one."""
    try:
        pieces = pieces_of(opened, ships[0], aid) if ships else _blank(opened, aid)
    except InputError as error:
        return [], [shown(told(opened, problem)) for problem in error.problems[:5]]
    return pieces[:MOST_PIECES], []


def pieces_of(opened: OpenFleet, ship: Ship, aid: str, **options: object) -> list[Piece]:
    """What a ship is played with, of one aid. `options` win over the fleet's print options."""
    if aid == "sheets":
        fellows = (
            opened.fleet.sides.get(ship.side, ()) if ship.squadron and ship in opened.fleet.ships else ()
        )
        group = [each for each in fellows if each.squadron == ship.squadron] or [ship]
        return [piece for piece in sheets(opened.job(group, **options), group) if ship in piece.ships]
    job = opened.job([ship], **options)
    job.fleet = replace(job.fleet, ships=[ship])
    job.only_for = None  # So that the cards of every player come too.
    return list({piece.front: piece for piece in AIDS[aid].make(job)}.values())


def _blank(opened: OpenFleet, aid: str) -> list[Piece]:
    return (
        opened.once("blank sheet", lambda: list(sheets(opened.job([], blank=1)))) if aid == "sheets" else []
    )
