"""The cards and tokens that belong in one seat's pack: those of its own ships and parts."""

from collections.abc import Iterator, Mapping

from aidgen.aids.cards import ordered_cards
from aidgen.aids.counting import Order, orders
from aidgen.aids.piece import Job, Piece
from aidgen.aids.tokens import ordered_tokens
from aidgen.drawing.items import HAIRLINE, DrawnPath, Group, Placed
from aidgen.fleet.model import Ship
from aidgen.fleet.part_players import PLAYER
from aidgen.fleet.parties import identity
from aidgen.formulas.values import Record
from aidgen.rules.rules import outer_scope
from aidgen.rules.schema.pieces import Counted


def own_pieces(job: Job, seat: str) -> Iterator[Group]:
    """Each of them with the line to cut along, cards first. The job's fleet is the seat's own."""
    game = job.fleet.rules.game
    for order in _own_orders(game.cards, "cards", job, seat):
        yield from (_outlined(piece, job) for piece in ordered_cards([order], job))
    for piece in ordered_tokens(_own_orders(game.tokens, "tokens", job, seat), job):
        yield _outlined(piece, job)


def _own_orders(specs: Mapping[str, Counted], section: str, job: Job, seat: str) -> list[Order]:
    of_ships = {key: spec for key, spec in specs.items() if spec.over == "ship"}
    return [order for order in orders(of_ships, section, job) if _is_for(order, seat)]


def _is_for(order: Order, seat: str) -> bool:
    """A part's piece is its player's, or else the ship's own player's. Any other is for everyone aboard."""
    (ship,) = order.ships
    parts = [
        each for each in outer_scope(order.front)[1].values() if isinstance(each, Record) and PLAYER in each
    ]
    if not parts or not ship.players:
        return True
    players = filter(None, (player_of(part, ship) for part in reversed(parts)))
    return next(players, ship.player) == seat


def player_of(part: Record, ship: Ship) -> str:
    """The player who has a seat through this part, as the fleet spells them. Empty if it has none."""
    written = part.get(PLAYER)
    wanted = identity(written) if isinstance(written, str) else None
    return next((player for player in ship.aboard if identity(player) == wanted), "")


def _outlined(piece: Piece, job: Job) -> Group:
    edge = DrawnPath(piece.edge, None, job.style.theme.muted, 2 * HAIRLINE)
    return Group(piece.front.width, piece.front.height, [Placed(piece.front), edge])
