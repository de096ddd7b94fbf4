"""From a rule file's flat map of blocks to the bound blocks of one piece."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from aidgen import markup
from aidgen.aids.blocks import arcs, grid, header, image, lines, table, text, tiles, track
from aidgen.aids.blocks.base import Block, Titled
from aidgen.aids.blocks.containers import BlockColumn, BlockRow
from aidgen.aids.evaluator import Evaluator
from aidgen.formulas.arithmetic import allowance
from aidgen.formulas.formula import Names
from aidgen.rules.references import KeyPath, formulas
from aidgen.rules.schema.blocks import AnyBlock
from aidgen.rules.scope import repeats

_LEAVES: dict[str, Callable[[Any, Names, Evaluator], Block | None]] = {
    "header": header.bind,
    "text": text.bind,
    "tiles": tiles.bind,
    "table": table.bind,
    "track": track.bind,
    "grid": grid.bind,
    "arcs": arcs.bind,
    "lines": lines.bind,
    "image": image.bind,
}


class Binder:
    def __init__(self, specs: Mapping[str, AnyBlock], path: KeyPath, evaluator: Evaluator) -> None:
        self.specs, self.evaluator = specs, evaluator
        self.children: dict[str | None, list[str]] = {}
        for key, spec in specs.items():
            self.children.setdefault(spec.parent, []).append(key)
        optional = [key for key, spec in specs.items() if spec.optional]
        self.ranks = {key: rank for rank, key in enumerate(reversed(optional), 1)}
        marking = evaluator.rules.changed and not evaluator.shipless
        self.changed = {key for key in specs if marking and self._shows_a_change((*path, key), specs[key])}
        self._makers = {key: partial(self._made, key) for key in specs}

    def _shows_a_change(self, path: KeyPath, spec: AnyBlock) -> bool:
        own = [path, *(("tracks", key) for key in getattr(spec, "track", ()))]
        return not self.evaluator.rules.changed.isdisjoint(own) or any(
            self.evaluator.marks(each) for at, each, _ in formulas(spec) if at[-1] != "when"
        )

    def blocks(self, scope: Names) -> list[Block]:
        with allowance():
            return self._held(None, scope)

    def _held(self, parent: str | None, scope: Names) -> list[Block]:
        return [block for key in self.children.get(parent, ()) for block in self.named(key, scope)]

    def named(self, key: str, scope: Names) -> list[Block]:
        """One entry's blocks: none if it is empty or its `when` fails, and several with `each`."""
        return self.evaluator.once(self._makers[key], scope, self._makers[key])

    def _made(self, key: str, scope: Names) -> list[Block]:
        spec, evaluator, made = self.specs[key], self.evaluator, []
        for turn in repeats(spec, scope):
            if spec.type in _LEAVES:
                body = _LEAVES[spec.type](spec, turn, evaluator)
            else:
                held = self._held(key, turn)
                body = (BlockRow if spec.type == "row" else BlockColumn)(held) if held else None
            if body is None:
                continue
            if spec.title or spec.note or spec.optional or spec.width:
                title = markup.marked(evaluator.say(spec.title, turn), key in self.changed)
                note = evaluator.say(spec.note, turn).removesuffix(markup.WRITE_IN)
                body = Titled(body, title, note, self.ranks.get(key, 0), spec.width)
            made.append(body)
        return made
