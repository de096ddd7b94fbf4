"""Which names a formula may use, by where it stands in a rule file."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from aidgen import limits
from aidgen.rules.part_tracks import PART, lists_with
from aidgen.rules.references import RULE_NAMES, KeyPath
from aidgen.rules.schema.blocks import BlockSpec
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.questions import ATTACKER, TARGET

SHIP_KEYS = ("name", "tag", "class", "side", "player", "count", "damage", "notes", "image", "waive")
SHIP_NAMES = (
    "name",
    "tag",
    "ship_class",
    "side",
    "player",
    "notes",
    "image",
    "side_colour",
    "damage",
    "given",
)
FLEET_NAMES = ("ships", "sides", "seats", "title")
PLAY_NAMES = ("level", "crossed", "now", "modifiers")
STEP_NUMBER = "step_number"
PART_NAMES = ("type", "type_name", "name", "code", "icon", "colour")
SEVERITIES = ("error", "warning")


def visible_names(game: Game, path: KeyPath) -> list[str] | None:
    """The names at this path, but for its own entry's loop variables. None leaves them to be met in use."""
    section = _SECTIONS.get(path[0], ship_names)
    return None if section is None else [*section(game, path), *_from_blocks(game, path)]


def _anywhere(game: Game) -> list[str]:
    return [*game.options, *game.data]


def ship_names(game: Game, path: KeyPath = ()) -> list[str]:
    """The rules, and a ship's own names."""
    return [*_anywhere(game), *RULE_NAMES, "choices", *SHIP_NAMES, *game.stats, *game.values]


def _fleet(game: Game, path: KeyPath) -> list[str]:
    return [*_anywhere(game), *RULE_NAMES, "choices", *FLEET_NAMES, *game.fleet_values]


def _piece(game: Game, path: KeyPath) -> list[str]:
    names = _fleet if getattr(game, path[0])[path[1]].over == "fleet" else ship_names
    return names(game, path)


def _stat(game: Game, path: KeyPath) -> list[str]:
    stats = list(game.stats)
    return [*_anywhere(game), *stats[: stats.index(path[1])]]


def _part(game: Game, path: KeyPath) -> list[str]:
    catalogue = game.parts[path[1]]
    of_type = catalogue.types[path[3]].fields if path[2] == "types" else {}
    return [
        *_anywhere(game),
        "ship",
        *PART_NAMES,
        *catalogue.fields,
        *of_type,
        *catalogue.values,
        *catalogue.words,
    ]


def _track(game: Game, path: KeyPath) -> list[str]:
    track = game.tracks[path[1]]
    box = ["box"] if path[2] == "figures" else []
    part = [PART] if lists_with(game, path[1]) else []
    return [*ship_names(game), *track.values, *track.words, *box, *part]


def _table(game: Game, path: KeyPath) -> list[str]:
    table = game.tables[path[1]]
    stepped = game.tracks.get(getattr(path[-1], "track", "")) if path[-2] == "step" else None
    inputs = table.takes if may_roll_dice(path) else ()
    return [*ship_names(game), *table.values, *table.words, *inputs, *(stepped.all_levels if stepped else ())]


def may_roll_dice(path: KeyPath) -> bool:
    """Whether a formula here runs in play, where dice are rolled, and never to be printed."""
    if path[0] == "odds":
        return path[2] == "attempt" and path[-1] not in ("each", "when", "possible")
    return path[0] == "tables" and path[2] == "rows" and path[4] in ("step", "box", "with")


def _check(game: Game, path: KeyPath) -> list[str]:
    names = _fleet if game.checks[path[1]].over == "fleet" else ship_names
    return [*names(game, path), *SEVERITIES]


def _question(game: Game, path: KeyPath) -> list[str]:
    question = game.odds[path[1]]
    if path[2] in ("settings", "choices"):
        return _anywhere(game)
    in_play = [*PLAY_NAMES, *_earlier_totals(question, path[2:])] if path[2] in ("attempt", "until") else []
    if path[2] == "attempt" and question.type != "mean":
        in_play.append(STEP_NUMBER)
    attacker = [ATTACKER, TARGET] if question.type == "attack" else []
    return [*ship_names(game), *question.settings, *question.values, *attacker, *in_play]


def _earlier_totals(question: Any, path: KeyPath) -> Iterator[str]:
    """The steps that give their totals to the one at this path."""
    step, rest = question.attempt, path[1:]
    while rest[:1] == ("steps",):
        keys = list(step.steps)
        yield from (key for key in keys[: keys.index(rest[1])] if not step.steps[key].acts)
        step, rest = step.steps[rest[1]], rest[2:]


def _sheet(game: Game, path: KeyPath) -> list[str]:
    assumed = game.stats.get(path[2]) if path[1] == "blank" else None
    return [*ship_names(game), *getattr(assumed, "choices", ())]


def _from_blocks(game: Game, path: KeyPath) -> list[str]:
    """The names that a block gives one of its keys, and the loop variables of the blocks that hold it."""
    if path[0] == "cards" and path[2] == "blocks":
        blocks, within = game.cards[path[1]].blocks, path[3:]
    elif path[0] in ("sheet", "strip") and path[1] == "blocks":
        blocks, within = getattr(game, path[0]).blocks, path[2:]
    else:
        return []
    block = blocks[within[0]]
    own = block.MEMBER_NAMES if within[1] in block.MEMBER_KEYS else ()
    return [
        *own,
        *(name for holder in _holders(block, blocks) if holder.each for name in holder.each.variables),
    ]


def _holders(block: BlockSpec, blocks: Mapping[str, BlockSpec]) -> Iterator[BlockSpec]:
    for _ in range(limits.NESTING):
        if block.parent is None or block.parent not in blocks:
            return
        block = blocks[block.parent]
        yield block


_SECTIONS: dict[str, Callable[[Game, KeyPath], list[str]] | None] = {
    "stats": _stat,
    "parts": _part,
    "tracks": _track,
    "tables": _table,
    "checks": _check,
    "odds": _question,
    "sheet": _sheet,
    "fleet_values": _fleet,
    "cards": _piece,
    "tokens": _piece,
    "examples": None,
    "imports": None,
}
