"""The players who have a seat aboard a ship through one of its parts."""

from collections.abc import Iterable, Iterator, Mapping

from aidgen.files.located_data import Map
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.fields import line_of
from aidgen.fleet.part_players import PLAYER
from aidgen.fleet.parties import Parties
from aidgen.fleet.parts import Parts
from aidgen.fleet.report import Report
from aidgen.fleet.ships import ShipChecker
from aidgen.problems import Place
from aidgen.rules.schema.ships import ListStat

NamedPlayer = tuple[str, Place]


def players_aboard(
    entry: ShipEntry, checker: ShipChecker, parties: Parties, report: Report
) -> tuple[str, ...]:
    """Each one once, spelt as elsewhere in the fleet, and made known to `parties`."""
    return seated(named_aboard(entry, checker), entry.side, parties, report)


def named_aboard(entry: ShipEntry, checker: ShipChecker) -> list[NamedPlayer]:
    """The players as they are written.

    Call it once the checker has read the ship, even if a stat was wrong: the scenario may still name them.
    """
    if not any(parts.has_met_a_player for parts in checker.parts.values()):
        return []
    already_reported = Report([])
    parts = _parts_with_players(entry.data, checker.lists, checker.parts)
    return [(line_of(part, PLAYER, already_reported), part.at(PLAYER)) for part in parts]


def seated(named: Iterable[NamedPlayer], side: str, parties: Parties, report: Report) -> tuple[str, ...]:
    """Makes players known to `parties`, and gives each once in their usual spelling."""
    usual = (parties.player(name, side, place, report) for name, place in named)
    return tuple(dict.fromkeys(filter(None, usual)))


def _parts_with_players(
    holder: Map, stats: Mapping[str, object], catalogues: Mapping[str, Parts]
) -> Iterator[Map]:
    """The entries of a ship's or a part's lists, and of the lists within those."""
    for key, stat in stats.items():
        if isinstance(stat, ListStat):
            parts = catalogues[stat.of]
            for part, _ in parts.entries(key, holder.get(key), holder.at(key), Report([])):
                if parts.takes_players and PLAYER in part:
                    yield part
                yield from _parts_with_players(part, parts.stats_of(part), catalogues)
