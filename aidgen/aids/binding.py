"""From a rule file's flat map of blocks to the bound blocks of one piece.

A block of type `NAME` is drawn by the module `blocks/NAME.py`, which has `bind(spec, scope, evaluator)` or,
if it holds other blocks, `hold(blocks, spec, scope, evaluator)`.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from importlib import import_module

from aidgen import markup
from aidgen.aids.blocks.base import Block, Titled, alike
from aidgen.aids.evaluator import Evaluator
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Names
from aidgen.formulas.values import Unknown
from aidgen.rules.references import KeyPath, models
from aidgen.rules.schema.blocks import AnyBlock, ColumnBlock, GridBlock, RowBlock, TextBlock, TrackBlock
from aidgen.rules.schema.cells import CellSpec
from aidgen.rules.schema.places import DiagramPlace
from aidgen.rules.scope import repeats


class Binder:
    """Fills one piece's blocks with each ship's values."""

    def __init__(self, specs: Mapping[str, AnyBlock], path: KeyPath, evaluator: Evaluator) -> None:
        self.specs, self.evaluator = specs, evaluator
        self.children: dict[str | None, list[str]] = {}
        for key, spec in specs.items():
            self.children.setdefault(spec.parent, []).append(key)
        optional = [key for key, spec in specs.items() if spec.optional]
        self.ranks = {key: rank for rank, key in enumerate(reversed(optional), 1)}
        self._modules = {key: import_module(f"aidgen.aids.blocks.{spec.type}") for key, spec in specs.items()}
        self._makers = {key: partial(self._made, key) for key in specs}
        self._path = path
        # These are shared through what they hold, which is quicker than noting all that they read.
        self._plain_holders = {
            key for key, spec in specs.items() if isinstance(spec, RowBlock | ColumnBlock) and not spec.each
        }
        changed = evaluator.rules.changed
        self._drawing_a_change = {
            key for key, spec in specs.items() if changed and changed.intersection(self._entries_drawn(spec))
        }

    def blocks(self, scope: Names) -> list[Block]:
        """The blocks that stand on the piece itself."""
        with allowance():
            return self._held(None, scope)

    def named(self, key: str, scope: Names) -> list[Block]:
        """One entry's blocks: none if it is empty or its `when` fails, and several with `each`."""
        return [block for turn in self._turns_of_holders(key, scope) for block in self._shared(key, turn)]

    def _turns_of_holders(self, key: str, scope: Names) -> list[Names]:
        """A block that is asked for alone still repeats with the blocks that hold it."""
        parent = self.specs[key].parent
        if parent is None:
            return [scope]
        holder, outer = self.specs[parent], self._turns_of_holders(parent, scope)
        return [turn for each in outer for turn in repeats(holder, each)] if holder.each else outer

    def _shared(self, key: str, scope: Names) -> list[Block]:
        if key in self._plain_holders:
            return self._made(key, scope)
        return self.evaluator.once((self._path, key), scope, self._makers[key])

    def _held(self, parent: str | None, scope: Names) -> list[Block]:
        return [block for key in self.children.get(parent, ()) for block in self._shared(key, scope)]

    def _made(self, key: str, scope: Names) -> list[Block]:
        spec, module, made = self.specs[key], self._modules[key], []
        for turn in repeats(spec, scope):
            if spec.HOLDS_BLOCKS:
                body = module.hold(self._held(key, turn), spec, turn, self.evaluator)
            else:
                body = module.bind(spec, turn, self.evaluator)
            if body is not None:
                made.append(self._titled(key, body, turn))
        return made

    def _titled(self, key: str, body: Block, scope: Names) -> Block:
        spec, say = self.specs[key], self.evaluator.say
        if not (spec.title or spec.note or spec.optional or spec.width or spec.at):
            return body
        title = markup.marked(say(spec.title, scope), bool(spec.title) and self._shows_a_change(key, scope))
        note = say(spec.note, scope, mark=not spec.title).removesuffix(markup.WRITE_IN)
        narrows = spec.parent is None or self.specs[spec.parent].type != "row"
        return alike(
            Titled, body, title, note, self.ranks.get(key, 0), spec.width, _spot(spec, scope), narrows
        )

    def _shows_a_change(self, key: str, scope: Names) -> bool:
        spec, differs = self.specs[key], self.evaluator.marks.differs
        if isinstance(spec, TextBlock):  # Its lines carry their own marks.
            return any(differs(text, scope) for text in (spec.title, spec.note) if text)
        return key in self._drawing_a_change or differs(spec, scope)

    def _entries_drawn(self, spec: AnyBlock) -> Iterator[KeyPath]:
        """The tracks and grids that a block draws, and that its formulas therefore need not name."""
        if isinstance(spec, GridBlock):
            yield "stats", spec.grid, "lanes"
            track = getattr(self.evaluator.rules.game.stats[spec.grid], "track", None)
            yield "tracks", track or ""
        elif isinstance(spec, TrackBlock):
            yield from (("tracks", name.track) for name in spec.track)
        else:
            cells = (model for _, model in models(spec) if isinstance(model, CellSpec) and model.track)
            yield from (("tracks", str(cell.track and cell.track.track)) for cell in cells)


def _spot(spec: AnyBlock, scope: Names) -> DiagramPlace | None:
    try:
        return spec.at(scope) if spec.at else None
    except Unknown:  # On a blank sheet it then stands under the picture.
        return None
