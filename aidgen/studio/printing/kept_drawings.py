"""The drawings that a session keeps, and the short turns in which it works on them."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from aidgen.aids.registry import AIDS
from aidgen.problems import Problem, errors
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.printing.aid_pages import AidPages
from aidgen.studio.printing.choices import PrintChoices, choices_in
from aidgen.studio.printing.fleet_drawing import FleetDrawing
from aidgen.studio.printing.processes import SpareProcess
from aidgen.studio.session import Session
from aidgen.studio.visit import Visit

MOST_KEPT = 3  # Drawings in hand, and as many good ones.
LONGEST_TURN = 0.15  # Seconds. Without threads, no other request is heard of until a turn ends.
SHORTEST_TURN = 0.03  # So that a drawing gets on, however many pictures are asked for.
_PASSING = "cannot-write"  # A full disk can mend with no save.


class ShownDrawings(NamedTuple):
    """What one page is shown: the drawing of the files as they are, with the last good one standing in."""

    latest: FleetDrawing
    last_good: FleetDrawing | None

    @property
    def whole(self) -> FleetDrawing | None:
        """The finished drawing that the contents and the downloads are of."""
        return self.latest if self.latest.is_good else self.last_good

    def drawing_of(self, aid: str) -> FleetDrawing | None:
        """The drawing whose pages of this aid are shown."""
        is_drawn = aid in self.latest.pages and not self.latest.is_finished
        return self.latest if is_drawn else self.whole

    @property
    def pages(self) -> dict[str, AidPages]:
        """Those of each aid that has any."""
        found = ((aid, drawing.pages.get(aid)) for aid in AIDS if (drawing := self.drawing_of(aid)))
        return {aid: pages for aid, pages in found if pages}

    def is_behind(self, aid: str) -> bool:
        """Whether this aid's pages are about to be replaced."""
        return not self.latest.is_finished and aid not in self.latest.pages

    def stamp(self, aid: str) -> str:
        """It differs whenever the pictures of this aid's pages may."""
        drawing = self.drawing_of(aid)
        return (drawing.key if drawing else "") + (self.latest.key if self.is_behind(aid) else "")


class KeptDrawings:
    """One for a session."""

    def __init__(self) -> None:
        self.process = SpareProcess()
        self.stamp_sent = ""
        self._latest: dict[PrintChoices, FleetDrawing] = {}
        self._good: dict[PrintChoices, FleetDrawing] = {}

    def showing(self, visit: Visit) -> ShownDrawings:
        """What there is for this view so far. It draws nothing."""
        choices, opened = choices_in(visit), visit.opened
        self._drop_outdated(choices.fleet, opened)
        latest = self._latest.get(choices) or FleetDrawing(opened, choices, self.process)
        _keep(self._latest, choices, latest)
        if latest.is_good:
            _keep(self._good, choices, latest)
        elif latest.is_finished and visit.editable:  # The studio offers only what the saved files give.
            return ShownDrawings(latest, None)
        others = (each for each in reversed(self._good.values()) if each.choices.fleet == choices.fleet)
        return ShownDrawings(latest, self._good.get(choices) or next(others, None))

    def _drop_outdated(self, fleet: str, opened: OpenFleet) -> None:
        for choices, drawing in list(self._latest.items()):
            if choices.fleet == fleet and not drawing.is_of(opened):
                self._latest.pop(choices).steps.close()

    def will_retry(self, drawing: FleetDrawing) -> bool:
        """Whether a drawing's fault may go by itself. If so it is forgotten, and so is made again."""
        is_passing = any(problem.code == _PASSING for problem in drawing.problems)
        if is_passing:
            self._latest.pop(drawing.choices, None)
        return is_passing

    def problems_of(self, opened: OpenFleet) -> Sequence[Problem]:
        """Those of the fleet, with any that only drawing it has shown."""
        drawn = [each for each in self._latest.values() if each.is_finished and each.is_of(opened)]
        return drawn[-1].problems if drawn else opened.problems

    def close(self) -> None:
        """Ends whatever is still running."""
        for drawing in self._latest.values():
            drawing.steps.close()
        self.process.close()


def _keep(kept: dict[PrintChoices, FleetDrawing], choices: PrintChoices, drawing: FleetDrawing) -> None:
    kept.pop(choices, None)
    kept[choices] = drawing
    if len(kept) > MOST_KEPT:
        del kept[next(iter(kept))]


def take_a_turn(
    session: Session, steps: Iterator[object], is_enough: Callable[[], bool] = lambda: False
) -> None:
    """Takes some steps, and stops for whoever else is waiting."""
    began = time.monotonic()
    for _ in steps:
        spent = time.monotonic() - began
        if is_enough() or spent > (SHORTEST_TURN if session.is_wanted_elsewhere() else LONGEST_TURN):
            return


def problems_to_report(session: Session) -> Sequence[Problem]:
    """What the preview's terminal lists."""
    opened = session.opened(session.first_fleet or "")
    if errors(opened.problems) and not opened.failure:
        opened.exact_fleet()  # For the right lines.
    return session.kept(KeptDrawings).problems_of(opened)
