"""Where a game master's secrets are written in a file's text, and where a slip may have spilt them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from aidgen.files.outline import OutlineNode
from aidgen.files.scalars import fold, switch
from aidgen.fleet.ship_state import StateKeys
from aidgen.problems import DataPath, nearest

KEY_OF_A_SECRET = re.compile(
    r"""(gm.?notes?|scenario|secret|objective|briefing|rulings|for.players)["']?\s*:""", re.IGNORECASE
)
_NOTES = re.compile(r"gm.?note", re.IGNORECASE)
_ORDERS = ("secret", "objective", "briefing", "setup")
_ONE_SLIP = 0.85  # How alike two spellings of a key are, such as "defense" and "defence".


@lru_cache(maxsize=4096)
def spells(key: str | int, known: tuple[str, ...]) -> bool:
    """Whether a key is one of these, give or take a slip of the finger."""
    folded = fold(str(key))
    return folded in known or nearest(folded, known, _ONE_SLIP) is not None


def is_in_scenario_or_notes(path: DataPath) -> bool:
    """Whether a path leads into the scenario or a ship's `gm_notes`, however those are spelt."""
    return any(spells(top, ("scenario",)) for top in path[:1]) or any(
        _NOTES.search(str(step)) for step in path
    )


def ruling_at(path: DataPath) -> str | None:
    """The key of the ruling that a path leads into, if any."""
    return str(path[1]) if len(path) > 1 and spells(path[0], ("rulings",)) else None


def secret_rulings(top: OutlineNode) -> Iterator[str]:
    """The keys of the rulings that have a `for_players` which is not plainly true."""
    for path, node in _in_order(top):
        key = ruling_at(path)
        if key and spells(path[-1], ("for_players",)) and not switch(node.text or ""):
            yield key


def lines_that_head_notes(table: str) -> set[int]:
    """The number of each line of delimited text that has a heading such as "GM notes" or "Referee notes"."""
    from aidgen.fleet.importers.state_columns import state_key

    def heads_notes(cell: str) -> bool:
        return spells(cell, ("gm_notes",)) or state_key(cell, StateKeys()) == StateKeys().gm_notes

    lines = enumerate(table.split("\n"), 1)
    return {number for number, line in lines if any(map(heads_notes, re.split(r"[,;\t|]", line)))}


def spilt_paths(top: OutlineNode, known: tuple[str, ...]) -> set[DataPath]:
    """The keys and values that may be words of a secret. `known` has the keys that aidgen reads.

    A comma or a lost indent makes keys of a secret's words, as in `{gm_notes: It is, a trap}`. So a secret
    is taken to run on until the next known key that has a value. Any ruling counts as one, since a slip
    may have cost it its `for_players`.
    """
    found = set(_spilt_nodes(top, known))
    return {path for path, node in _in_order(top) if node in found}


def _spilt_nodes(top: OutlineNode, known: tuple[str, ...]) -> Iterator[OutlineNode]:
    runs_on, holder = False, None  # `holder` has the latest secret among its keys.
    for path, node in _in_order(top):
        if _is_secret(path, node, known):
            runs_on, holder = True, node.parent
            yield from (node, *(node.target or node).walk())
        elif node.text == "" and node.parent is holder:
            yield node
        elif runs_on:
            runs_on = not spells(path[-1], known)
            if runs_on and _has_words(node):
                yield node


def _has_words(node: OutlineNode) -> bool:
    """Whether it has a key or a text of its own, which the next ship in a list has not."""
    return bool(node.key) or not node.children


def _is_secret(path: DataPath, node: OutlineNode, known: tuple[str, ...]) -> bool:
    """Orders may have slipped out of the scenario, and a secret's whole line into the value above it."""
    key = fold(str(path[-1]))
    is_orders = key in _ORDERS and key not in known
    return bool(
        is_orders or is_in_scenario_or_notes(path) or ruling_at(path) or _NOTES.search(node.text or "")
    )


def _in_order(holder: OutlineNode, path: DataPath = ()) -> Iterator[tuple[DataPath, OutlineNode]]:
    """Every value within this one, with its path, in the order of the text."""
    for position, node in enumerate(holder.children):
        inner = (*path, (node.key.text or "") if node.key else position)
        yield inner, node
        yield from _in_order(node, inner)
