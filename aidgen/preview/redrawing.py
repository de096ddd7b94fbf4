"""The loop that redraws on each save or switch, and the state that the page shows."""

import gc
import json
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Condition, Event
from typing import Any

from aidgen.aids.piece import Job
from aidgen.drawing.style import Style
from aidgen.files.machine import settings_folder
from aidgen.files.workspace import DiskWorkspace
from aidgen.paper.documents import job_for
from aidgen.paper.printer import FILE
from aidgen.preview.drawn_fleet import DrawnFleet, Served
from aidgen.preview.switches import Choices, Request, Switches
from aidgen.preview.watching import Stamps, noting
from aidgen.problems import COMMAND_LINE, InputError, Problem, errors, stop_on_errors

GLANCE = 0.015  # Seconds between looks at the files.
HEAD_START = 0.1  # Seconds in which the browser has the processor to itself.
QUIET = 0.5  # Seconds without a save, after which the browser has what it asked for.
SWEEP_AFTER = 2  # Seconds of drawing.
MOST_PROBLEMS = 200


class _Overtaken(Exception):
    """A save or a switch has made the drawing in hand out of date."""


class Previewer:
    def __init__(
        self, request: Request, report: Callable[[Sequence[Problem]], None] = lambda _: None
    ) -> None:
        """`report` hears of the problems whenever they change."""
        self.switches, self.report = Switches(request), report
        self.choices: Choices = {}
        self.edition: DrawnFleet | None = None
        self.problems: Sequence[Problem] = []
        self.stopped = Event()
        self.state = b""
        self._news = Condition()
        self._read = Stamps()
        self._drawn_for: Choices = self.choices
        self._style: tuple[Style, Stamps, str] | None = None
        self._shown_problems: list[dict[str, Any]] = []
        self._looked = 0.0
        self._draft: DrawnFleet | None = None
        self._in_view = "sheets"
        self._publish(busy=True)

    def run(self) -> None:
        """Draws until `stop`."""
        unswept, retry = 0.0, False
        while not self.stopped.is_set():
            started = time.monotonic()
            self.draw(quietly=retry)
            took = time.monotonic() - started
            if (unswept := unswept + took) > SWEEP_AFTER:
                self._wait(QUIET)
                gc.collect()  # Fleets hold cycles, and the command line puts off collecting those.
                unswept = 0
            # A missing file was never opened, so only trying again can find that it has come.
            retry = not self._wait(max(QUIET, 10 * took) if errors(self.problems) else math.inf)

    def stop(self) -> None:
        self.stopped.set()
        with self._news:
            self._news.notify_all()

    def choose(self, name: str, value: Any) -> bool:
        """Sets a switch, if the page was offered it."""
        with self._news:
            if allowed := self.switches.allows(name, value):
                self.choices = {**self.choices, name: value}
        return allowed

    def served(self, url: str) -> Served | None:
        for edition in (self._draft, self.edition):
            if edition and (found := edition.served.get(url)):
                self._in_view = self._in_view if found.download else found.name.partition("-")[0]
                return found
        return None

    def state_after(self, seen: bytes, seconds: float) -> bytes:
        """The state, as soon as it differs from the one seen, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: self.state != seen or self.stopped.is_set(), seconds)
            return self.state

    def draw(self, quietly: bool = False) -> None:
        """The last good edition stays if this one fails."""
        self._read, self._drawn_for = Stamps(), self.choices
        self._read.note(*self.switches.request.files, settings_folder() / FILE)
        if not quietly:
            self._publish(busy=True)
        with suppress(_Overtaken):
            with noting(self._read):
                problems = self._attempt(quietly)
            if errors(problems) and self._read.changed():
                return  # The file may have been caught half written.
            self._draft = None
            if problems != self.problems:
                self.report(problems)
            self.problems, self._shown_problems = problems, _described(problems, self._read)
            self._publish(busy=False)

    def _attempt(self, quietly: bool) -> Sequence[Problem]:
        try:
            job = self._job()
            self.edition = self._drawn(DrawnFleet(job), quietly)
        except InputError as error:
            return error.problems
        except _Overtaken:
            raise
        except Exception as error:  # The next save may well get past it.
            hint = "`aidgen build` on the same files shows where"
            return [Problem(COMMAND_LINE, "internal", f"aidgen failed: {error!r}", hint)]
        return job.fleet.problems

    def _drawn(self, draft: DrawnFleet, quietly: bool) -> DrawnFleet:
        """The aid in view is drawn first, and shown while the others are drawn."""
        first, *others = sorted(draft.aids, key=lambda aid: aid != self._in_view)
        draft.draw(first)
        if others and not quietly:
            self._draft = draft
            self._publish(busy=True)
            self._wait(HEAD_START)
        for aid in others:
            draft.draw(aid)
        return draft.finished()

    def _job(self) -> Job:
        fleet = self.switches.fleet(self._drawn_for)
        stop_on_errors(fleet.problems)
        settings = self.switches.settings(fleet, self._drawn_for)
        with noting(Stamps()) as theme_files:
            job = job_for(fleet, settings, self._give_way)
        # Layouts are kept for each style object, so an unchanged theme keeps its own.
        if self._style is None or self._style[1:] != (theme_files, settings.theme):
            self._style = job.style, theme_files, settings.theme
        job.style = self._style[0]
        return job

    def _outdated(self) -> bool:
        return self.stopped.is_set() or self.choices is not self._drawn_for or self._read.changed()

    def _give_way(self, done: int) -> None:
        if (now := time.monotonic()) - self._looked > 5 * GLANCE:
            self._looked = now
            if self._outdated():
                raise _Overtaken

    def _wait(self, seconds: float) -> bool:
        """Whether there is something new to draw within that time."""
        until = time.monotonic() + seconds
        while not self._outdated():
            if time.monotonic() > until:
                return False
            time.sleep(GLANCE)
        return True

    def _publish(self, busy: bool) -> None:
        edition = self._draft or self.edition
        state = {
            "busy": busy,
            "edition": edition and edition.described(self.edition),
            "problems": self._shown_problems,
            "errors": len(errors(self.problems)),
            "warnings": len(self.problems) - len(errors(self.problems)),
            **self.switches.described(self.choices),
        }
        with self._news:
            self.state = json.dumps(state).encode()
            self._news.notify_all()


def _described(problems: Sequence[Problem], read: Stamps) -> list[dict[str, Any]]:
    """Errors first, each with the text of its line if that is in a text file that the drawing read."""

    @cache
    def lines(file: str) -> list[str]:
        try:
            return DiskWorkspace().read_text(Path(file)).split("\n") if Path(file).absolute() in read else []
        except InputError:
            return []

    def source(file: str, line: int | None, within: str) -> str:
        return "".join(lines(file)[line - 1 : line]).strip()[:200] if line and not within else ""

    return [
        {
            "severity": problem.severity,
            "place": str(problem.place),
            "line": problem.place.line,
            "source": source(*problem.place),
            "message": f"{problem.ship}: {problem.message}" if problem.ship else problem.message,
            "hint": problem.hint,
            "code": problem.code,
        }
        for problem in sorted(problems, key=lambda problem: problem.severity)[:MOST_PROBLEMS]
    ]
