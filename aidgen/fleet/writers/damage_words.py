"""A ship's damage as the words of a spreadsheet's cell."""

from collections.abc import Mapping
from typing import Any

from aidgen.files.scalars import fold, switch
from aidgen.fleet.damage_names import flattened, holds_parts
from aidgen.fleet.layout import numbers_in
from aidgen.rules.rules import Rules


def damage_in_words(damage: Mapping[str, Any], rules: Rules) -> str:
    """What `read_damage_words` reads back as the same damage."""
    entries = []
    for key, taken in damage.items():
        if holds_parts(key, rules):
            entries += [f"{key} {part} {_of_part(state)}" for part, state in taken.items()]
        else:
            entries += [f"{name} {_state(state)}" for name, state in flattened(key, taken) if _state(state)]
    return "; ".join(entries)


def _of_part(taken: Any) -> str:
    if not isinstance(taken, dict):
        return str(taken)
    first = {fold(name): name for name in taken}
    worst = [str(taken[first["worst"]])] if "worst" in first else []
    counts = sorted((name for name in taken if fold(name) != "worst"), key=lambda name: fold(name) != "spent")
    return " ".join([*worst, *(f"{name.replace(' ', '_')} {taken[name]}" for name in counts)])


def _state(taken: Any) -> str:
    if not isinstance(taken, dict):
        return str(taken)
    given = {fold(name): value for name, value in taken.items()}
    if "boxes" in given:
        boxes = given["boxes"] if isinstance(given["boxes"], list) else numbers_in(given["boxes"])
        return f"boxes {' '.join(map(str, boxes))}" if boxes else ""
    patched = given.get("patched", 0)
    as_switch = switch(str(patched))
    count = patched if as_switch is None else int(as_switch)
    return f"{given['worst']}" + {0: "", 1: " patched"}.get(count, f" patched {count}")
