"""Running every formula and text of the rules once, as a build would, without drawing anything."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import Any

from aidgen import limits
from aidgen.fleet.checks import failures
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Each, Formula, Names, Written
from aidgen.problems import InputError, Problem
from aidgen.rules.references import entries
from aidgen.rules.rules import RuleScope
from aidgen.rules.schema.blocks import GridBlock, TrackBlock
from aidgen.rules.schema.common import Repeated
from aidgen.rules.scope import Scope, repeats, turns

TURNS = 12  # Enough turns of a loop to meet each level of a track.
_COUNTS = ("count", "boxes", "crossed", "pips")
_OWN_SCOPE = ("label", "caption")  # On tracks and grids, these are said of each level or part.


class FormulaTrial:
    """Collects the failures, and carries on with the next formula."""

    def __init__(self, scope: RuleScope) -> None:
        self.scope, self.game = scope, scope.rules.game
        self.problems: list[Problem] = []

    @contextmanager
    def trying(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems += error.problems

    def values(self, names: Iterable[str]) -> None:
        for name in names:
            with self.trying():
                self.scope[name]

    def checks(self, over: str) -> None:
        for code, check in self.game.checks.items():
            if check.over == over:
                with self.trying():
                    list(failures({code: check}, self.scope))

    @allowance()
    def ship(self) -> list[Problem]:
        self.values(self.game.values)
        self.checks("ship")
        for section, members in (("tracks", "levels"), ("tables", "rows")):
            with self.trying():
                for view in self.scope[section]:
                    for each in (view, *view[members]):
                        self.view(each)
        for piece in (self.game.sheet, self.game.strip):
            self.blocks(piece.blocks if piece else {}, self.scope)
        return self.problems

    @allowance()
    def fleet(self) -> list[Problem]:
        self.values(self.game.fleet_values)
        self.checks("fleet")
        for section in (self.game.cards, self.game.tokens, self.game.rulings):
            self.entry(section, self.scope)
        return self.problems

    def view(self, view: Any) -> None:
        with self.trying():
            for name in ("name", "colour", "icon", "text", "brief", "action", "patches"):
                if name in view.FIELDS:
                    view[name]
            if "brief" in view.FIELDS:
                for name in view.own:
                    view[name]

    def blocks(self, blocks: Mapping[str, Any], scope: Names, parent: str | None = None) -> None:
        """A block is tried only where the row or column that holds it applies."""
        for key, block in blocks.items():
            if block.parent == parent:
                with self.trying():
                    for turn in islice(repeats(block, scope), TURNS):
                        self.keys(block, turn)
                        self.blocks(blocks, turn, key)

    def entry(self, node: Any, scope: Names) -> None:
        with self.trying():
            for turn in islice(repeats(node, scope), TURNS) if isinstance(node, Repeated) else [scope]:
                self.keys(node, turn)

    def keys(self, node: Any, scope: Names) -> None:
        for key, value in entries(node):
            if key in ("each", "when") and isinstance(value, Written):
                continue
            if isinstance(value, Written):
                about_members = key in _OWN_SCOPE and isinstance(node, TrackBlock | GridBlock)
                for each in self.members(node, scope) if about_members else [scope]:
                    self.run(key, value, each)
            elif key == "blocks" and not isinstance(node, dict):
                self.blocks(value, scope)
            elif key == "columns" and isinstance(rows := getattr(node, "rows", None), Each):
                for turn in turns(rows, scope)[:TURNS]:
                    self.entry(value, turn)
            elif not isinstance(value, str):
                self.entry(value, scope)

    def run(self, key: str, written: Any, scope: Names) -> None:
        try:
            if key in _COUNTS and isinstance(written, Formula):
                written.count(scope, "the count", limits.PIECES)
            else:
                written(scope)
        except InputError as error:
            self.problems += error.problems

    def members(self, block: TrackBlock | GridBlock, scope: Names) -> list[Names]:
        if isinstance(block, GridBlock):
            return [Scope({"part": part}, scope) for part in scope[block.grid][:TURNS]]
        tracks = (track for track in scope["tracks"] if track.path[-1] in block.track)
        return [Scope({"track": track, "level": level}, scope) for track in tracks for level in track.levels]
