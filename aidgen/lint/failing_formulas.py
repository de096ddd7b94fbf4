"""Running every formula and text of the rules once, as a build would, without drawing anything."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from aidgen import limits
from aidgen.fleet.checks import failures
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Formula, Names, Written
from aidgen.problems import InputError, Problem
from aidgen.rules.formula_walk import FormulaWalk
from aidgen.rules.rules import RuleScope
from aidgen.rules.tracks import Track

_COUNTS = ("count", "boxes", "crossed", "pips")


class FormulaTrial(FormulaWalk):
    """Collects the failures, and carries on with the next formula."""

    most_turns = 12  # Enough turns of a loop to meet each level of a track.

    def __init__(self, scope: RuleScope) -> None:
        self.scope, self.game = scope, scope.rules.game
        self.problems: list[Problem] = []

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Notes a failure, and goes on."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def values(self, names: Iterable[str]) -> None:
        """Works out these of the game's values."""
        for name in names:
            with self.guarded():
                self.scope[name]

    def checks(self, over: str) -> None:
        """Runs the checks on a `ship` or on a `fleet`."""
        for code, check in self.game.checks.items():
            if check.over == over:
                with self.guarded():
                    list(failures({code: check}, self.scope))

    def pieces(self, over: str) -> None:
        """Reads the cards and tokens of a `ship` or of a `fleet`."""
        for spec in (*self.game.cards.values(), *self.game.tokens.values()):
            if spec.over == over:
                self.entry(spec, self.scope)

    @allowance()
    def ship(self) -> list[Problem]:
        """What fails when one ship is checked and printed."""
        self.values(self.game.values)
        self.checks("ship")
        for section, members in (("tracks", "levels"), ("tables", "rows")):
            with self.guarded():
                for view in self.scope[section]:
                    for each in (view, *view[members]):
                        self.view(each)
        self.entry(self.game.roster, self.scope)
        self.entry(self.game.budgets, self.scope)
        self.entry(self.game.picture, self.scope)
        for piece in (self.game.sheet, self.game.strip):
            self.blocks(piece.blocks if piece else {}, self.scope)
        self.pieces("ship")
        return self.problems

    @allowance()
    def fleet(self) -> list[Problem]:
        """What fails in the fleet's checks, cards, tokens and rulings."""
        self.values(self.game.fleet_values)
        self.checks("fleet")
        self.pieces("fleet")
        self.entry(self.game.rulings, self.scope)
        return self.problems

    def view(self, view: Any) -> None:
        """Reads all that a track, level, table or row can say."""
        with self.guarded():
            for name in ("name", "colour", "icon", "text", "brief", "action", "patches"):
                if name in view.FIELDS:
                    view[name]
            if isinstance(view, Track) and view.spec.figures:
                view.figure(view.numbers[-1] if view.spec.to else max(1, view.boxes))
            if "brief" in view.FIELDS:
                for name in view.own:
                    view[name]

    def visit(self, key: str, written: Written, scope: Names) -> None:
        """Runs one formula or text."""
        try:
            if key in _COUNTS and isinstance(written, Formula):
                written.count(scope, "the count", limits.PIECES)
            else:
                written(scope)
        except InputError as error:
            self.problems += error.problems
