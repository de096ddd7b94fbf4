"""Whose ships are whose, where a spreadsheet leaves it open. A wrong guess would mix two sides' packs."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.problems import Problem, quoted

SHEETS_OR_SIDES = "sheets-or-sides"
SIDE_WORDS = {"side", "team", "faction", "fleet", "force", "navy", "army", "nation", "empire", "alliance"}
SIDE_WORDS |= {"allegiance", "player"}
_SIDE_NAMES = {"red", "blue", "green", "yellow", "orange", "purple", "black", "white", "grey", "gray", "gold"}
_SIDE_NAMES |= {"attacker", "attackers", "defender", "defenders", "allies", "enemy", "enemies"}
_WORD = re.compile(r"[^\W\d_]+")


def is_named_like_a_side(name: str) -> bool:
    """Whether a name has a word such as "Red" or "Attackers"."""
    return not _SIDE_NAMES.isdisjoint(_WORD.findall(fold(name[:100])))


def given_once(ships: Sequence[Map], key: str, dashed: Collection[int]) -> Iterator[Problem]:
    """An error if a side or player may be meant for the ships under it, as when merged cells become CSV.

    `dashed` has the index of each ship whose cell holds a dash, which says that it has none.
    """
    gaps = list(_gaps(ships, key, dashed))
    is_written_for_each = any(key in ship and ship[key] == above.get(key) for above, ship in pairwise(ships))
    if is_written_for_each and len({owner for owner, _ in gaps}) < 2:
        return
    for owner, ship in gaps:
        message = f"this empty cell could mean {quoted(owner)}, as above, or no {key}"
        hint = f"write the {key} for each ship, or a dash (-) for one that has none"
        yield Problem(ship.at(key), f"no-{key}", message, hint)


def _gaps(ships: Sequence[Map], key: str, dashed: Collection[int]) -> Iterator[tuple[str, Map]]:
    """Each ship that lacks the key straight under one of its side that has it, after that value."""
    for index, (above, ship) in enumerate(pairwise(ships), 1):
        changes_side = "side" in ship and ship["side"] != above.get("side")
        if key in above and key not in ship and index not in dashed and not changes_side:
            yield above[key], ship


def sheets_or_sides(sheets: Mapping[str, Sequence[Map]]) -> Iterator[Problem]:
    """The problem of several sheets whose ships have no side or player, and so would share one pack.

    It is an error if the sheets are named like sides. If not, it becomes one when packs are asked for.
    """
    unowned: dict[str, Map] = {}
    for name, ships in sheets.items():
        for ship in ships:
            if "side" not in ship and "player" not in ship:
                unowned.setdefault(name, ship)
    if len(unowned) < 2:
        return
    first, second, *_ = unowned
    have_side_words = all(SIDE_WORDS.intersection(_WORD.findall(fold(name))) for name in unowned)
    are_sides = have_side_words or any(map(is_named_like_a_side, unowned))
    message = f"sheets {first!r} and {second!r} give no sides, so they could be two fleets or parts of one"
    hint = (
        f"for two, put a row such as 'Side: {second}' above each sheet's ships;"
        " for one, put the same side on each"
    )
    yield Problem(unowned[second].place, SHEETS_OR_SIDES, message, hint, "error" if are_sides else "warning")
