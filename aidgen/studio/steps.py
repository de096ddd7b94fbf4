"""How the studio loads a fleet: it remembers what it can, and puts off what is slow until a pause."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from typing_extensions import override

from aidgen.files.formats import ParsedFile
from aidgen.files.workspace import Workspace
from aidgen.fleet.model import Fleet
from aidgen.fleet.rechecking import Rechecking
from aidgen.lint.all_checks import with_rule_problems
from aidgen.lint.tables_and_tracks import shared_workings
from aidgen.problems import Problem, errors
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules
from aidgen.studio.reparsing import Reparser


class StudioSteps(Rechecking):
    """It remembers the parsed files, the rules and their faults, as well as the checked ships."""

    def __init__(self, kept_rules: dict[Hashable, Rules]) -> None:
        super().__init__()
        self.kept_rules = kept_rules
        """Empty this when any of their files changes."""
        self.may_audit = True
        """Whether a load may take the time to look for faults in the rules themselves."""
        self._parsers: dict[Path, Reparser] = {}
        self._audited: Rules | None = None
        self._faults: list[Problem] = []
        self._owes_an_audit = False
        self._workings = shared_workings(only_faults=True)

    @property
    def has_work_left(self) -> bool:
        """Whether the last load put anything off."""
        return self.is_behind or self._owes_an_audit

    @property
    def is_exact(self) -> bool:
        """Whether the last load gave just what `build` would have."""
        return self.is_first and not self.has_work_left

    def is_in_pieces(self, file: Path) -> bool:
        """Whether the ships of a file can be edited apart from one another."""
        return file in self._parsers and self._parsers[file].is_in_pieces

    @override
    def parsed(self, workspace: Workspace, path: Path, encoding: str | None) -> ParsedFile:
        return self._parsers.setdefault(path, Reparser(path, encoding)).parsed(workspace)

    @override
    def rules(self, workspace: Workspace, game: Named, variants: Sequence[Named]) -> Rules:
        key = tuple((each.name, each.place.file) for each in (game, *variants))
        if key not in self.kept_rules:
            self.kept_rules = {key: super().rules(workspace, game, variants)}
        return self.kept_rules[key]

    def audit(self, fleet: Fleet) -> list[Problem]:
        """What `with_rule_problems` gives or, until there is time for that, what it gave for these rules."""
        if fleet.rules is not self._audited:
            self._faults, self._owes_an_audit = [], True
            self._workings = shared_workings(only_faults=True)
        self._owes_an_audit = self._owes_an_audit or self._may_find_more(fleet)
        if not (self._owes_an_audit and self.may_audit):
            return [*self._faults, *fleet.problems]
        problems, own = with_rule_problems(fleet), set(map(id, fleet.problems))
        self._faults = [each for each in problems if id(each) not in own]
        self._audited, self._owes_an_audit = fleet.rules, False
        return problems

    def _may_find_more(self, fleet: Fleet) -> bool:
        """A fault in the rules may show only with certain ships."""
        files = set(map(str, fleet.files))
        is_at_a_rule = any(problem.place.file not in files for problem in errors(fleet.problems))
        if is_at_a_rule or self._faults:
            return True
        return any(self._workings(ship.scope).findings for ship in self.newly_checked)
