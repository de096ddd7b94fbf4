"""The loop that redraws on each save or switch, and the state that the page shows."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from copy import copy
from threading import Condition, Event
from typing import NamedTuple

from aidgen.aids.piece import Job
from aidgen.api.collector import uncollected
from aidgen.drawing.style import Style, style_of
from aidgen.drawing.theme import load_theme
from aidgen.files.workspace import Workspace
from aidgen.html.process import ReusedProcess
from aidgen.paper.documents import job_for
from aidgen.preview.drawn_fleet import DrawnFleet, Served
from aidgen.preview.problem_list import ListedProblem, listed
from aidgen.preview.switches import Choices, Request, Switches
from aidgen.preview.watching import WatchedWorkspace, wait_for_save
from aidgen.problems import COMMAND_LINE, InputError, Problem, errors, stop_on_errors
from aidgen.rules.loading import Named

LOOK_SECONDS = 0.075  # While drawing, between looks for a newer save.
HEAD_START = 0.1  # Seconds in which the browser has the processor to itself.
RETRY_SECONDS = 0.5
_PASSING = ("unreadable-file", "cannot-write")  # A locked file or a full disk can mend with no save.


class _Overtaken(Exception):
    """A save or a switch has made the drawing in hand out of date."""


class _KeptStyle(NamedTuple):
    """Layouts are kept for each style object, so an unchanged theme keeps its own."""

    style: Style
    theme: Named
    files: Workspace  # Its `reads` are the theme's files alone.


class Previewer:
    """Draws in the thread that calls `run`. The server's threads call its other methods."""

    def __init__(
        self, request: Request, report: Callable[[Sequence[Problem]], None] = lambda _: None
    ) -> None:
        """`report` hears of the problems whenever they change."""
        self.switches, self.report = Switches(request), report
        self.choices: Choices = {}
        self.last_good: DrawnFleet | None = None
        self.problems: Sequence[Problem] = []
        self.stopped = Event()
        self.state = b""  # What the page shows, as JSON.
        self._news = Condition()
        self._interrupted = Event()  # By a switch, or by `stop`, since the latest drawing began.
        self._workspace = WatchedWorkspace()  # Each drawing has its own, which knows what it read.
        self._template_process = ReusedProcess()
        self._kept_style: _KeptStyle | None = None
        self._listed_problems: list[ListedProblem] = []
        self._looked_at = 0.0
        self._draft: DrawnFleet | None = None
        self._aid_in_view = "sheets"
        self._publish(busy=True)

    def run(self) -> None:
        """Draws until `stop`."""
        with closing(self._template_process):
            self._redraw_until_stopped()

    def _redraw_until_stopped(self) -> None:
        retrying = False
        while not self.stopped.is_set():
            started = time.monotonic()
            self.draw(quietly=retrying)
            retrying = any(problem.code in _PASSING for problem in self.problems)
            if retrying:
                self._interrupted.wait(max(RETRY_SECONDS, time.monotonic() - started))
            elif not self.stopped.is_set():
                wait_for_save(self._workspace, self._interrupted)

    def stop(self) -> None:
        """Ends `run`, and every wait for the state."""
        self.stopped.set()
        self._interrupted.set()
        with self._news:
            self._news.notify_all()

    def choose(self, name: str, value: object) -> bool:
        """Sets a switch, if the page was offered it."""
        if not isinstance(value, str | bool) or not self.switches.allows(name, value):
            return False
        with self._news:
            self.choices = {**self.choices, name: value}
            self._interrupted.set()
        return True

    def served(self, url: str) -> Served | None:
        """The page or file at this address, if it is of the drawing in hand or the last good one."""
        for drawing in (self._draft, self.last_good):
            if drawing and url in drawing.served:
                found = drawing.served[url]
                if not found.download:
                    self._aid_in_view = found.name.partition("-")[0]
                return found
        return None

    def state_after(self, seen: bytes, seconds: float) -> bytes:
        """The state, as soon as it differs from the one seen, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: self.state != seen or self.stopped.is_set(), seconds)
            return self.state

    @uncollected()
    def draw(self, quietly: bool = False) -> None:
        """Draws the files as they are now. The last good drawing stays if this one fails."""
        self._interrupted.clear()
        self._workspace = WatchedWorkspace()
        if not quietly:
            self._publish(busy=True)
        with suppress(_Overtaken):
            problems = self._attempt(quietly)
            if errors(problems) and self._workspace.changed():
                return  # The file may have been caught half written.
            self._draft = None
            if problems != self.problems:
                self.report(problems)
            self.problems, self._listed_problems = problems, listed(problems, self._workspace)
            self._publish(busy=False)

    def _attempt(self, quietly: bool) -> Sequence[Problem]:
        try:
            job = self._job(self.choices)
            self.last_good = self._drawn(DrawnFleet(job, self._template_process), quietly)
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
        first, *others = sorted(draft.aids, key=lambda aid: aid != self._aid_in_view)
        draft.draw(first)
        if others and not quietly:
            self._draft = draft
            self._publish(busy=True)
            self._interrupted.wait(HEAD_START)
        for aid in others:
            draft.draw(aid)
        return draft.finished()

    def _job(self, choices: Choices) -> Job:
        fleet = self.switches.fleet(self._workspace, choices)
        stop_on_errors(fleet.problems)
        settings = self.switches.settings(fleet, choices)
        job = job_for(fleet, settings, self._give_way)
        job.style = self._style(Named(settings.theme, settings.place("theme")), fleet.rules.workspace)
        return job

    def _style(self, theme: Named, workspace: Workspace) -> Style:
        kept = self._kept_style
        if kept is None or kept.theme != theme or kept.files.changed():
            files = copy(workspace)
            files.reads = {}
            kept = self._kept_style = _KeptStyle(style_of(load_theme(files, theme)), theme, files)
        return kept.style

    def _give_way(self, done: int) -> None:
        """Is told of the drawing's progress, and ends a drawing that is already out of date."""
        if time.monotonic() - self._looked_at > LOOK_SECONDS:
            self._looked_at = time.monotonic()
            if self.stopped.is_set() or self._interrupted.is_set() or self._workspace.changed():
                raise _Overtaken

    def _publish(self, busy: bool) -> None:
        drawing = self._draft or self.last_good
        state = {
            "busy": busy,
            "drawing": drawing.described(self.last_good) if drawing else None,
            "problems": self._listed_problems,
            "errors": len(errors(self.problems)),
            "warnings": len(self.problems) - len(errors(self.problems)),
            **self.switches.described(self.choices),
        }
        with self._news:
            self.state = json.dumps(state).encode()
            self._news.notify_all()
