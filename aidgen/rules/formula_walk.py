"""Visiting each formula of a piece in the scope that it runs in, as a build would, but drawing nothing."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from typing import Any

from aidgen.formulas.formula import Each, Names, Written
from aidgen.rules.references import entries
from aidgen.rules.schema.blocks import BlockSpec
from aidgen.rules.schema.common import Repeated
from aidgen.rules.scope import Scope, repeats, turns


class FormulaWalk:
    """A subclass says what to do with each formula, and with a loop that fails."""

    most_turns: int | None = None

    def visit(self, key: str, written: Written, scope: Names) -> None:
        """Called for each formula and text, with the key that it stands under."""
        raise NotImplementedError

    def guarded(self) -> AbstractContextManager[None]:
        """Surrounds each entry, so that one whose loop fails need not stop the walk."""
        return nullcontext()

    def blocks(self, blocks: Mapping[str, BlockSpec], scope: Names, parent: str | None = None) -> None:
        """A block is visited only where the row or column that holds it applies."""
        for key, block in blocks.items():
            if block.parent == parent:
                with self.guarded():
                    for turn in islice(repeats(block, scope), self.most_turns):
                        self.keys(block, turn)
                        self.blocks(blocks, turn, key)

    def entry(self, node: Any, scope: Names) -> None:
        """Visits an entry once for each turn of its `each` in which its `when` holds."""
        with self.guarded():
            scopes = repeats(node, scope) if isinstance(node, Repeated) else [scope]
            for turn in islice(scopes, self.most_turns):
                self.keys(node, turn)

    def keys(self, node: Any, scope: Names) -> None:
        """Visits what an entry holds, in one turn of its loop."""
        for key, value in entries(node):
            if isinstance(value, Written):
                self._formula(node, key, value, scope)
            elif key == "blocks" and not isinstance(node, dict):
                self.blocks(value, scope)
            elif key == "columns" and isinstance(getattr(node, "rows", None), Each):
                for turn in turns(node.rows, scope)[: self.most_turns]:
                    self.entry(value, turn)
            elif not isinstance(value, str | tuple):
                self.entry(value, scope)

    def _formula(self, node: Any, key: str, written: Written, scope: Names) -> None:
        if isinstance(node, BlockSpec) and key in node.MEMBER_KEYS:
            for member in node.members(scope)[: self.most_turns]:
                self.visit(key, written, Scope(node.member_names(member), scope))
        elif key == "text" and isinstance(getattr(node, "rows", None), Each):
            for turn in turns(node.rows, scope)[: self.most_turns]:
                self.visit(key, written, turn)
        elif key != "when" and not isinstance(written, Each):
            self.visit(key, written, scope)
