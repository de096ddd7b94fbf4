"""A fleet that a page is looking at, kept checked as its files change."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Any, TypeVar

from aidgen.aids.evaluator import Evaluator
from aidgen.aids.piece import Job
from aidgen.api.loading import examined
from aidgen.drawing.caches import forget_drawings
from aidgen.drawing.theme import Theme, load_theme
from aidgen.files.formats import read_any
from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Fleet, Ship
from aidgen.fleet.ships import ShipChecker
from aidgen.paper.documents import job_for
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, Place, Problem, refusal
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules
from aidgen.studio.folder import Folder
from aidgen.studio.history import History
from aidgen.studio.launch import Launch
from aidgen.studio.steps import StudioSteps

T = TypeVar("T")
SHIPS_AT_ONCE = 12
"""How many ships, besides the one in view, are checked before an edit to their class or rules is shown."""
SHIPS_IN_A_PAUSE = 100
SAVES_REMEMBERED = 500
"""After so many, the rules are loaded anew, which lets go of every part and block that was made with them."""


class OpenFleet:
    """Some files, and the fleet that they make. It may have any number of problems."""

    def __init__(self, folder: Folder, launch: Launch) -> None:
        self.folder, self.launch, self.history = folder, launch, History(folder)
        self.workspace: Workspace = folder.workspace()
        self.last_read: Fleet | None = None
        """The fleet as it stood when its files and rules could last be read."""
        self.failure: Sequence[Problem] = ()
        """Why they cannot be read now."""
        self._made: dict[Hashable, Any] = {}
        self._checker: ShipChecker | None = None
        self._evaluator: Evaluator | None = None
        self.saves = 0
        """How often its files have changed."""
        self.steps = StudioSteps({})
        self._load()

    @property
    def fleet(self) -> Fleet:
        """The fleet as it is now. Raises `InputError` if its files or its rules cannot be read."""
        if self.failure or self.last_read is None:
            raise InputError(*self.failure)
        return self.last_read

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.fleet.rules

    @property
    def problems(self) -> Sequence[Problem]:
        """All that is wrong now."""
        return self.failure or self.fleet.problems

    @property
    def editable_files(self) -> list[Path]:
        """Those of the fleet's files that the studio writes."""
        return list(filter(self.may_edit, self.fleet.files))

    @property
    def main_file(self) -> Path:
        """The fleet file that takes new ships and settings. Raises `InputError` if none may be written."""
        if files := self.editable_files:
            return files[0]
        message = "these ships are in a file that the studio does not write"
        raise refusal(Place(str(self.launch.files[0])), "cannot-edit", message, "make a fleet of them first")

    def may_edit(self, file: Path) -> bool:
        """Whether this is a fleet file in our folder. A spreadsheet or another tool's file is not."""
        is_ours = self.launch.editable and self.folder.holds(file)
        return is_ours and self.once(("fleet file", file), lambda: _is_fleet_file(self.workspace, file))

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, which is kept until a file changes, or a check that was put off finds more."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def ships_of(self, entry: ShipEntry) -> list[Ship]:
        """An entry's copies, or none if it cannot be read."""
        return self.once("ships of entries", self._ships_by_entry).get(id(entry.data), [])

    def _ships_by_entry(self) -> dict[int, list[Ship]]:
        found: dict[int, list[Ship]] = {}
        for ship in self.fleet.roster:
            found.setdefault(id(ship.data), []).append(ship)
        return found

    def job(self, ships: Sequence[Ship], **options: object) -> Job:
        """A job for these ships' own pieces, legal or not, under the fleet's print options and these."""
        are_in_play = set(ships).issubset(self.fleet.ships)
        fleet = replace(self.fleet, ships=self.fleet.ships if are_in_play else list(ships), problems=[])
        job = job_for(fleet, PrintOptions.of(fleet.print, {**self.launch.printing, **options}))
        job.only_for = frozenset(ships)
        if job.style.theme is self.theme and not job.settings.fillable:
            job.evaluator = self.evaluator
        return job

    @property
    def evaluator(self) -> Evaluator:
        """It outlasts edits to ships, so that only the blocks which an edit changes are made again."""
        kept = self._evaluator
        if kept is None or kept.rules is not self.rules or kept.theme is not self.theme:
            kept = self._evaluator = Evaluator(self.rules, self.theme)
        return kept

    @property
    def theme(self) -> Theme:
        """The fleet's theme, or the usual one while that cannot be read."""
        return self.once("theme", self._theme)

    def _theme(self) -> Theme:
        workspace = self.rules.workspace
        try:
            settings = PrintOptions.of(self.fleet.print, self.launch.printing)
            return load_theme(workspace, Named(settings.theme, settings.place("theme")))
        except InputError:
            return load_theme(workspace, Named("default"))

    @property
    def checker(self) -> ShipChecker:
        """For reading a ship's stats and parts one at a time, as a form does."""
        if self._checker is None or self._checker.rules is not self.rules:
            self._checker = ShipChecker(self.rules)
        return self._checker

    @property
    def is_behind(self) -> bool:
        """Whether some checks have been put off until a pause."""
        return not self.failure and self.steps.has_work_left

    def catch_up(self) -> None:
        """Does a share of the checks that were put off: some ships or, once those are done, the rules."""
        shown, made, has_ships_left = self.fleet, self._made, self.steps.is_behind
        self._load(ships=SHIPS_IN_A_PAUSE, may_audit=not has_ships_left)
        if not has_ships_left and self.problems == shown.problems:
            self.last_read, self._made = shown, made

    def exact_fleet(self) -> Fleet:
        """The fleet as `build` would check it, which owes nothing to an earlier state of its files."""
        if not (self.failure or self.steps.is_exact):
            self.steps = StudioSteps(self.steps.kept_rules)
            self._load()
        return self.fleet

    def follow_files(self) -> bool:
        """Checks the fleet again if any file that it read has changed, and gives whether one had."""
        changed = self.workspace.changed()
        if not changed:
            return False
        self.saves += 1
        if self.saves % SAVES_REMEMBERED == 0:
            self.steps.kept_rules = {}
            forget_drawings()
        if self.steps.kept_rules and self.last_read and changed.issubset(self.last_read.files):
            for path in changed:
                self.workspace.forget(path)
        else:
            self.workspace, self.steps.kept_rules = self.folder.workspace(), {}
            self.steps = self.steps if self.launch.editable else StudioSteps({})
        if self.launch.editable:
            self._load(ships=SHIPS_AT_ONCE, may_audit=False)
        else:  # In the preview nobody is typing.
            self._load()
        return True

    def _load(self, ships: float = inf, may_audit: bool = True) -> None:
        asked, self._made, steps = self.launch, {}, self.steps
        steps.most_rechecks, steps.may_audit = ships, may_audit
        try:
            self.last_read = examined(
                self.workspace,
                asked.files,
                asked.game,
                asked.variants,
                asked.allow_illegal,
                asked.encoding,
                print_options=asked.printing,
                steps=steps,
                audit=steps.audit,
            )
        except InputError as error:
            self.failure = error.problems
        else:
            self.failure = ()


def _is_fleet_file(workspace: Workspace, file: Path) -> bool:
    suffix = file.suffix.lower()
    if suffix == ".json":
        with suppress(InputError):
            data = read_any(workspace, file).data
            return isinstance(data, Map) and "game" in map(fold, data)
    return suffix in (".yaml", ".yml")
