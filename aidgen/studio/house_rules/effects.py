"""What the house rules come to: the changes in words, the odds and the paper. Slow work awaits a pause."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from aidgen.explain.changes import describe
from aidgen.fleet.model import Ship
from aidgen.odds.budget import WORK
from aidgen.odds.compare import enemies, topics_in_turn
from aidgen.odds.document import tabulated
from aidgen.odds.effort import Effort
from aidgen.odds.model import Odds
from aidgen.problems import InputError
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.ships.paper import ShipPaper, ship_paper
from aidgen.studio.visit import Visit

# Some tenths of a second at most for each answer, since an edit has to wait for the one that is under way.
QUICK_ODDS = Effort(WORK // 20, 1_000, WORK // 2)


class OddsTable(NamedTuple):
    """One question's answer for one ship."""

    title: str
    note: str
    headings: list[str]
    rows: list[list[str]]
    differs: bool


class _OddsInTurn:
    """One ship's odds, worked out a question at a time."""

    def __init__(self, opened: OpenFleet, ship: Ship | None) -> None:
        self.tables: list[OddsTable] = []
        self.is_done = self.failed = False
        self._work = self._answers(opened, ship)

    def _answers(self, opened: OpenFleet, ship: Ship | None) -> Iterator[Odds]:
        fleet = replace(opened.fleet, ships=[ship] if ship else [])
        yield from topics_in_turn(fleet, None, QUICK_ODDS)
        if ship:
            target = enemies(opened.fleet, ship)[:1]
            yield from topics_in_turn(replace(fleet, ships=target), ship, QUICK_ODDS)

    def step(self) -> None:
        """Answers one more question."""
        try:
            odds = next(self._work, None)
        except InputError:
            odds, self.failed = None, True
        self.is_done = odds is None
        self.tables += _tables(odds) if odds else ()


def _tables(odds: Odds) -> Iterator[OddsTable]:
    for topic in odds.topics:
        for case in topic.cases:
            title = f"{topic.title}. Target: {case.title}" if odds.attacker else topic.title
            headings, rows = tabulated(odds, topic, case, fractions=False)
            yield OddsTable(
                title, f"{topic.note} {case.method(topic.kind)}", headings, rows, not case.unchanged
            )


@dataclass
class _LastShown:
    """What stays on the page while its successor is worked out, and tells which pieces an edit changed."""

    subject: object = None
    tables: list[OddsTable] = field(default_factory=list)
    pieces: dict[str, set[str]] = field(default_factory=dict)
    changed: dict[str, set[str]] = field(default_factory=dict)
    saves: dict[str, int] = field(default_factory=dict)


class Effects:
    """All that is shown beside the form, for one ship, until a file changes."""

    def __init__(self, visit: Visit, ships: list[Ship], aids: list[str]) -> None:
        self.opened, self.ships, self.aids = visit.opened, ships, aids
        order = [variant.head.name for variant in self.opened.rules.variants]
        self.differences = sorted(describe(self.opened.rules), key=lambda each: -order.index(each.variant))
        """The last variant's come first, since that is mostly the user's own."""
        self.odds = _OddsInTurn(self.opened, ships[0] if ships else None)
        self._papers: dict[str, ShipPaper] = {}
        self._last = visit.session.kept(_LastShown)
        self._is_about = (visit.view["fleet"], visit.view.get("ship"))

    @property
    def last(self) -> _LastShown:
        """Another ship's pieces and odds are nothing to go by."""
        if self._last.subject != self._is_about:
            self._last.subject, self._last.tables = self._is_about, []
            self._last.pieces, self._last.changed = {}, {}
        return self._last

    def paper(self, aid: str) -> ShipPaper:
        """An aid's pieces, with those first that the last edit changed."""
        last = self.last
        if aid not in self._papers:
            self._papers[aid] = ship_paper(self.opened, self.ships, aid)
            drawn = {piece.address for piece in self._papers[aid].pieces}
            if last.saves.get(aid) != self.opened.saves:  # A check that was put off is no new edit.
                last.changed[aid] = drawn - last.pieces.get(aid, drawn)
            last.pieces[aid], last.saves[aid] = drawn, self.opened.saves
        pieces = sorted(
            self._papers[aid].pieces, key=lambda each: each.address not in last.changed.get(aid, ())
        )
        return self._papers[aid]._replace(pieces=pieces)

    def changed_aids(self) -> list[str]:
        """Those in which the last edit shows, as far as they have been drawn."""
        return [aid for aid in self.aids if self.last.changed.get(aid)]

    @property
    def tables(self) -> list[OddsTable]:
        """The odds, or while they are being worked out, those from before."""
        if self.odds.is_done:
            self.last.tables = self.odds.tables
        return self.last.tables or self.odds.tables

    @property
    def is_finished(self) -> bool:
        """Whether there is no more slow work to do."""
        return self.odds.is_done and len(self._papers) == len(self.aids)

    def step(self) -> None:
        """Does one short piece of the slow work."""
        if undrawn := [aid for aid in self.aids if aid not in self._papers]:
            self.paper(undrawn[0])
        elif not self.odds.is_done:
            self.odds.step()
