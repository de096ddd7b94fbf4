"""Telling each box which ship and which track it belongs to, for paper that is to be ticked or clicked.

Ships cannot share a drawing whose boxes know whose they are, so other builds go without.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from typing_extensions import override

from aidgen import markup
from aidgen.aids.blocks.box_faces import Boxes
from aidgen.aids.evaluator import Evaluator
from aidgen.drawing.theme import Theme
from aidgen.fleet.damage_names import holds_parts
from aidgen.fleet.damage_spent import innermost_part, source_of
from aidgen.fleet.damage_state import ShipTallies, Tally
from aidgen.fleet.part_damage import part_numbers
from aidgen.fleet.ticks_stamps import BoxStamp
from aidgen.formulas.formula import Formula, Names
from aidgen.formulas.values import LIST_NUMBER, Grid, Record, show
from aidgen.rules.box_address import BoxAddress, BoxKind, ShipBox, TallyKey
from aidgen.rules.rules import Rules, RuleScope, outer_scope
from aidgen.rules.scope import Scope
from aidgen.rules.tracks import Track

T = TypeVar("T")
_WORKED_OUT = ("tracks", "tables", "rolls")  # As a game's values are, these may hold the ship's parts.


class Addresser(NamedTuple):
    """Names the boxes of one run."""

    tally: Tally
    tag: str
    ship_name: str
    stamp: str

    def box(self, number: int, marked: bool, kind: BoxKind = BoxKind.BOX) -> ShipBox:
        """What one of them knows of itself."""
        address = BoxAddress(self.tag, self.tally.key, number, kind)
        return ShipBox(address, marked, _label(self.tally, number, kind), self.ship_name, self.stamp)


def addressed(boxes: Boxes, addresser: Addresser | None) -> Boxes:
    """All the boxes of a run, each with its address if it is to have one."""
    if addresser is None or len(boxes) != addresser.tally.size:
        return boxes
    pairs = zip(addresser.tally.numbers, boxes, strict=True)
    return tuple(box._replace(tick=addresser.box(number, box.crossed)) for number, box in pairs)


def _label(tally: Tally, number: int, kind: BoxKind) -> str:
    track = tally.track
    if track and kind is BoxKind.PATCH:
        return f"{tally.label}: {track.spec.repair.word}" + (f" {number}" if track.patches != 1 else "")
    if tally.is_scale:
        return f"{tally.label}: {show(number)}"
    if track and (tally.is_ladder or kind is BoxKind.GAP):
        return f"{tally.label}: {markup.plain(track.level_at(number).name).lower()}"
    figure = markup.plain(track.figure(number)) if track else ""
    return f"{tally.label}, box {number}" + (f" ({figure})" if figure not in ("", str(number)) else "")


class _ListedPart(Record):
    """A part that is equal to any other of its kind, but knows where it stands in its list."""

    def __init__(self, part: Record, place: TallyKey) -> None:
        super().__init__(part)
        self.place = place


class _DistinctParts(RuleScope):
    """The same ship, but a loop over its parts can tell which of several that are alike it is at."""

    __slots__ = ("places", "ship", "stamps", "supplies", "tallies")

    def __init__(self, ship: RuleScope) -> None:
        game = ship.rules.game
        names = {name: each for name, each in ship.items() if name not in (*_WORKED_OUT, *game.values)}
        super().__init__(ship.rules, names, game.values)
        self.ship, self.tallies = ship, ShipTallies(ship)
        self.places: dict[Record, TallyKey] = {}  # Of parts that are alike, the first.
        self.supplies = {  # By the place of their part, and by what counts them.
            (key._replace(spent=""), tally.supply.source): key
            for key, tally in self.tallies.items()
            if tally.supply
        }
        self.stamps: dict[TallyKey, str] = {}
        given = {key: self._distinct(key, stat) for key, stat in ship["given"].items()}
        self.update({key: stat for key, stat in given.items() if key in names and not isinstance(stat, Grid)})
        self["given"] = Record(given)

    def _distinct(self, key: str, stat: Any) -> Any:
        if not holds_parts(key, self.rules):
            return stat
        parts = []
        for part, numbers in zip(stat, part_numbers(stat), strict=True):
            self.places.setdefault(part, TallyKey(key, numbers))
            parts.append(part if LIST_NUMBER in part else _ListedPart(part, TallyKey(key, numbers)))
        return stat if isinstance(stat, Grid) else tuple(parts)

    def place_of(self, part: Record | None) -> TallyKey | None:
        if part is None:
            return None
        return part.place if isinstance(part, _ListedPart) else self.places.get(part)

    def addresser(self, key: TallyKey | None) -> Addresser | None:
        if key not in self.tallies or key is None:
            return None
        if key not in self.stamps:
            self.stamps[key] = BoxStamp.of(self.tallies[key], self.ship).text
        return Addresser(self.tallies[key], self["tag"], self["name"], self.stamps[key])


class AddressingEvaluator(Evaluator):
    """An evaluator under which a ship's boxes get addresses."""

    def __init__(self, rules: Rules, theme: Theme) -> None:
        super().__init__(rules, theme)
        self._ship: _DistinctParts | None = None  # The one that is being drawn.

    @override
    def once(self, key: Hashable, scope: Names, make: Callable[[Names], T]) -> T:
        ship, variables = outer_scope(scope)
        if type(ship) is RuleScope:  # And not one that stands for it, so this is the outermost block.
            if self._ship is None or self._ship.ship is not ship:
                self._ship = _DistinctParts(ship) if "given" in ship and "tag" in ship else None
            if self._ship is not None:
                scope = Scope(variables, self._ship) if variables else self._ship
        return make(scope) if _has_parts(variables.values()) else super().once(key, scope, make)

    def ship_drawn(self, scope: Names) -> _DistinctParts | None:
        """Reading which ship it is keeps whatever is being made from being shared with another."""
        if self._ship is not None:
            ship = outer_scope(scope)[0]
            for name in ("tag", "name", "given", "damage"):
                ship[name]
        return self._ship


def _has_parts(values: Iterable[object]) -> bool:
    return any(isinstance(value, Record) for value in values)


def addresser_of_track(track: Track, scope: Names, evaluator: Evaluator) -> Addresser | None:
    """For a ship's track, or a part's. None unless boxes are to have addresses."""
    ship = evaluator.ship_drawn(scope) if isinstance(evaluator, AddressingEvaluator) else None
    if ship is None:
        return None
    if track.path[-1] not in evaluator.rules.part_tracks:
        return ship.addresser(TallyKey(track.key))
    found = ship.addresser(ship.place_of(track.part or innermost_part(scope)))
    return found if found and found.tally.track and found.tally.track.path == track.path else None


def addresser_of_supply(boxes: Formula, scope: Names, evaluator: Evaluator) -> Addresser | None:
    """For plain boxes, if they are those that a part spends."""
    ship = evaluator.ship_drawn(scope) if isinstance(evaluator, AddressingEvaluator) else None
    place = ship.place_of(innermost_part(scope)) if ship else None
    return ship.addresser(ship.supplies.get((place, source_of(boxes)))) if ship and place else None
