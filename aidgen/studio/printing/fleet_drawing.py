"""One drawing of a fleet with one set of choices. It is made a step at a time, so that it can give way."""

import secrets
from collections.abc import Generator, Iterator, Sequence
from logging import getLogger
from pathlib import Path

from aidgen.api.loading import load
from aidgen.api.printed_pieces import PrintedPieces
from aidgen.api.rendering import Rendering
from aidgen.files.writing import OutputFile
from aidgen.fleet.model import Fleet
from aidgen.paper.printer import printer_advice
from aidgen.problems import InputError, Place, Problem, refusal, stop_on_errors
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.printing.aid_pages import AidPages, DrawnPages
from aidgen.studio.printing.choices import PrintChoices
from aidgen.studio.printing.processes import SpareProcess
from aidgen.studio.printing.variant_switches import switched_fleet
from aidgen.studio.problem_words import our_fault


class FleetDrawing:
    """It ends either good, or with errors among its `problems`."""

    def __init__(self, opened: OpenFleet, choices: PrintChoices, process: SpareProcess) -> None:
        self.key, self.choices, self.process = secrets.token_hex(4), choices, process
        self.options: dict[str, object] = {**opened.launch.printing, **dict(choices.tried)}
        self.aid_in_view = ""
        self.fleet: Fleet | None = None
        self.rendering: Rendering | None = None
        self.problems: Sequence[Problem] = ()
        self.pages: dict[str, AidPages | None] = {}
        """Each aid that has been drawn. None is one with no pages to show."""
        self.notes: Sequence[str] = ()
        self.advice = ""
        self.is_finished = self.is_good = False
        self._basis = opened.last_read, opened.failure
        self._earlier: PrintedPieces | None = None
        self._files: dict[str, list[OutputFile]] = {}
        self._ships_drawn = 0
        self.steps = self._guarded(opened)

    def is_of(self, opened: OpenFleet) -> bool:
        """Whether no file has changed since it was begun."""
        return self._basis[0] is opened.last_read and self._basis[1] is opened.failure

    @property
    def share_done(self) -> float:
        """From 0 to 1."""
        if self.rendering is None or self.fleet is None:
            return 0
        return min(1, self._ships_drawn / (max(1, len(self.fleet.ships)) * len(self.rendering.aids)))

    def files_of(self, aid: str) -> list[OutputFile]:
        """An aid's PDF or, from a template where Pango is missing, its HTML."""
        if aid not in self._files:
            self._files[aid] = list(self.rendering.files_of(aid)) if self.rendering else []
        return self._files[aid]

    def in_formats(self, formats: Sequence[str]) -> Rendering:
        """The same pieces, yet to be drawn, for files of these formats."""
        assert self.fleet
        options, ships = self.options | {"format": list(formats)}, self.choices.ship or ()
        return Rendering(self.fleet, options, self._count, ships, self._earlier)

    def steps_of(self, rendering: Rendering, aid: str) -> Iterator[None]:
        """The steps of one aid."""
        if rendering.is_from_template(aid):
            with self.process.borrowed() as process:
                yield from rendering.drawing(aid, process)
        else:
            yield from rendering.drawing(aid)

    def _count(self, ships: int) -> None:
        self._ships_drawn += ships

    def _guarded(self, opened: OpenFleet) -> Generator[None, None, None]:
        try:
            yield from self._drawn(opened)
            self.is_good = True
        except InputError as error:
            self.problems = list(dict.fromkeys([*error.problems, *self.problems]))
        except Exception as error:  # The next save may well get past it.
            getLogger("aidgen").exception("The pages could not be drawn.")
            self.problems = [our_fault(error)]
        self.is_finished = True

    def _drawn(self, opened: OpenFleet) -> Iterator[None]:
        fleet = self._checked(opened)
        yield
        if self.choices.changed:
            yield from self._draw_the_earlier_fleet(opened, fleet)
        rendering = self.rendering = self.in_formats(["pdf"])
        while left := [aid for aid in rendering.aids if aid not in self.pages]:
            aid = self.aid_in_view if self.aid_in_view in left else left[0]
            yield from self.steps_of(rendering, aid)
            self.pages[aid] = self._pages_of(rendering, aid)
            self._ships_drawn = len(self.pages) * len(fleet.ships)
            if left[1:]:
                yield
        rendering.refuse_if_empty()
        self.notes, self.advice = rendering.notes, printer_advice(fleet.rules.workspace, rendering.settings)

    def _checked(self, opened: OpenFleet) -> Fleet:
        try:
            fleet = self.fleet = switched_fleet(opened, self.choices.variants, self.choices.allows_illegal)
        finally:
            self._basis = opened.last_read, opened.failure
        self.problems = fleet.problems
        stop_on_errors(fleet.problems)
        if not fleet.ships:
            message = "every ship here is laid up or lost" if fleet.inactive else "there are no ships to show"
            hint = "" if fleet.files else "name a fleet file as well; `aidgen new GAME` writes one"
            raise refusal(Place(str(opened.launch.files[0])), "no-ships", message, hint)
        return fleet

    def _draw_the_earlier_fleet(self, opened: OpenFleet, fleet: Fleet) -> Iterator[None]:
        if not fleet.follows:
            raise refusal(Place(str(fleet.files[0])), "no-earlier-fleet", "this fleet follows no other")
        launch, named_at = opened.launch, Place(str(fleet.files[0]))
        for file in fleet.follows:
            if not fleet.rules.workspace.allows(file, named_at):
                raise refusal(named_at, "outside-folder", f"{file.name} lies outside this fleet's folder")
        before = load(
            *fleet.follows,
            game=launch.game,
            variants=launch.variants,
            allow_illegal=True,
            encoding=launch.encoding,
            workspace=opened.workspace,
        )
        rendering = Rendering(before, self.options | {"format": "pdf"})
        for aid in rendering.aids:
            yield from self.steps_of(rendering, aid)
        self._earlier = rendering.printed_pieces()._replace(source=called(fleet.follows))

    def _pages_of(self, rendering: Rendering, aid: str) -> AidPages | None:
        if not rendering.is_from_template(aid):
            return DrawnPages(rendering.drawn[aid]) if aid in rendering.drawn else None
        pdf = next((file.content for file in self.files_of(aid) if file.name.endswith(".pdf")), None)
        if pdf is None:
            return None
        from aidgen.studio.printing.template_pages import TemplatePages

        return TemplatePages(pdf, rendering.job.ships)


def called(files: Sequence[Path]) -> str:
    """What a player calls a fleet that is not open."""
    return " and ".join(file.stem for file in files)
