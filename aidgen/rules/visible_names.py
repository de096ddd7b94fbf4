"""Which names a formula may use, by where it stands in a rule file."""

from collections.abc import Callable, Iterator, Mapping

from aidgen import limits
from aidgen.rules.references import RULE_NAMES, KeyPath
from aidgen.rules.schema.blocks import BlockSpec
from aidgen.rules.schema.game import Game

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
PLAY_NAMES = ("level", "crossed", "modifiers")
PART_NAMES = ("type", "name", "code", "icon", "colour")
SEVERITIES = ("error", "warning")


def visible_names(game: Game, path: KeyPath) -> list[str] | None:
    """The names at this path, but for its own entry's loop variables. None leaves them to be met in use."""
    section = _SECTIONS.get(path[0], ship_names)
    return None if section is None else [*section(game, path), *_from_blocks(game, path)]


def ship_names(game: Game, path: KeyPath = ()) -> list[str]:
    """The rules, and a ship's own names."""
    return [*game.options, *RULE_NAMES, "choices", *SHIP_NAMES, *game.stats, *game.values]


def _fleet(game: Game, path: KeyPath) -> list[str]:
    return [*game.options, *RULE_NAMES, "choices", *FLEET_NAMES, *game.fleet_values]


def _stat(game: Game, path: KeyPath) -> list[str]:
    stats = list(game.stats)
    return [*game.options, *stats[: stats.index(path[1])]]


def _part(game: Game, path: KeyPath) -> list[str]:
    catalogue = game.parts[path[1]]
    of_type = catalogue.types[path[3]].fields if path[2] == "types" else {}
    return [
        *game.options,
        "ship",
        *PART_NAMES,
        *catalogue.fields,
        *of_type,
        *catalogue.values,
        *catalogue.words,
    ]


def _track_or_table(game: Game, path: KeyPath) -> list[str]:
    entry = getattr(game, path[0])[path[1]]
    stepped = game.tracks.get(path[-1]) if path[-2] == "step" else None
    return [*ship_names(game), *entry.values, *entry.words, *(stepped.levels if stepped else ())]


def _check(game: Game, path: KeyPath) -> list[str]:
    names = _fleet if game.checks[path[1]].over == "fleet" else ship_names
    return [*names(game, path), *SEVERITIES]


def _question(game: Game, path: KeyPath) -> list[str]:
    if path[2] == "settings":
        return [*game.options]
    in_play = PLAY_NAMES if path[2] in ("attempt", "until") else ()
    return [*ship_names(game), *game.odds[path[1]].settings, *in_play]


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
    "tracks": _track_or_table,
    "tables": _track_or_table,
    "checks": _check,
    "odds": _question,
    "sheet": _sheet,
    "fleet_values": _fleet,
    "cards": _fleet,
    "tokens": _fleet,
    "examples": None,
    "imports": None,
}
