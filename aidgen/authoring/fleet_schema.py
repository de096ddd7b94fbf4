"""The JSON Schema of one game's fleet files, from its stats, parts, tracks and checks."""

from collections.abc import Iterable, Mapping
from typing import Any

from aidgen import limits, markup
from aidgen.authoring.schemas import (
    NULL,
    SCALAR,
    Schema,
    described,
    document,
    game_schema,
    keys,
    one_or_more,
    schema_of,
    theme_schema,
    variant_schema,
)
from aidgen.drawing.silhouettes.families import family_names
from aidgen.files import builtin
from aidgen.fleet.damage_names import damage_keys, repeated_tracks
from aidgen.fleet.part_players import PLAYER, takes_players
from aidgen.fleet.report import spellings
from aidgen.fleet.scenario import Story
from aidgen.fleet.ship_state import STATUSES, state_keys
from aidgen.fleet.ships import waivable
from aidgen.fleet.side_colours import COLOUR_WORDS
from aidgen.formulas.values import plain_data
from aidgen.print_options import OPTIONS
from aidgen.rules.loading import variants_of
from aidgen.rules.rules import Rules
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.ships import (
    Catalogue,
    ChoiceStat,
    GridStat,
    ListStat,
    NumberStat,
    Stat,
    SwitchStat,
    WordsStat,
)

FLEET = {
    "format": "The version of the file format.",
    "game": "A built-in game's name, or the path of a game's folder or file.",
    "title": "The name of the fleet or the battle.",
    "follows": "The files that `aidgen next` made this one from.",
    "variants": "House rules, applied in order: the names of the game's own, or files.",
    "print": "Print options. The command line overrides them.",
    "limit": "What each side may spend.",
    "sides": "Each side's own colour and limit.",
    "classes": "Named sets of stats that ships start from.",
    "ships": "The ships, or the files that hold them.",
    "scenario": "What a handout says beside the ships.",
}
SHIP = {
    "name": "What it is called. Names may repeat.",
    "tag": "The short mark that its sheet, strip and tokens share, or a list with one for each copy.",
    "class": "A label. If `classes` has an entry of this name, the ship starts from its stats.",
    "side": "The side that it is on, which gives it its colour.",
    "player": "Who plays it.",
    "squadron": "Ships of one squadron share a sheet, where they fit.",
    "count": "Makes this many copies, numbered.",
    "damage": "Damage already taken, printed ready marked.",
    "notes": "Words for its sheet.",
    "image": "A picture for its sheet, in or under this file's folder.",
    "waive": "The codes of the checks that it may break. Its sheet says so.",
    "status": "One that is laid up or lost keeps its tag and its line in the roster, but is not played.",
    "record": "The campaign's own columns, such as Kills, for its sheet and the roster.",
    "gm_notes": "Words for the game master's handout, and nowhere else.",
    "silhouette": "Its picture's family, and then any size, guns and engines. `aidgen next` writes it.",
}
_TEXT: Schema = {"type": "string"}
_LIMIT: Schema = {"type": ["number", "string", "null"], "minimum": 0, "pattern": r"^\s*\.?\d"}


def schema_files(rules: Rules) -> dict[str, Schema]:
    """Every kind of file that someone working with this game writes."""
    return {
        "fleet.json": fleet_schema(rules),
        "variant.json": variant_schema(rules),
        "game.json": game_schema(),
        "theme.json": theme_schema(),
    }


def fleet_schema(rules: Rules) -> Schema:
    """The schema of fleet files for these rules."""
    story = schema_of(Story)
    definitions = story.pop("definitions") | {"ship": _ship(rules)}
    ship = {"$ref": "#/definitions/ship"}
    named = {"allOf": [ship], "required": ["name"]}
    sections = {
        "format": {"type": "integer", "minimum": 1, "maximum": limits.FORMAT},
        "game": _suggested([rules.key] if rules.key in builtin.games() else []),
        "variants": {
            "anyOf": [*one_or_more(_suggested(variants_of(rules.workspace, rules.file)))["anyOf"], NULL]
        },
        "follows": one_or_more(_TEXT),
        "print": _print_options(),
        "limit": _LIMIT,
        "sides": {"type": "object", "additionalProperties": _side()},
        "classes": {"type": "object", "additionalProperties": ship},
        "ships": {"anyOf": [{"type": "array", "items": {"anyOf": [named, _TEXT]}}, _TEXT]},
        "scenario": story,
    }
    properties = {key: described(sections.get(key, SCALAR), text) for key, text in FLEET.items()}
    return document(f"A fleet for {rules.game.name}", keys(properties) | {"definitions": definitions})


def _side() -> Schema:
    colour = described(_suggested(COLOUR_WORDS), 'A colour\'s name, or "#RRGGBB".')
    limit = described(_LIMIT, "What it may spend, in place of the fleet's `limit`.")
    family = described(_suggested(family_names()), "The family of its ships' pictures.")
    return keys(
        {"colour": colour, "color": colour | {"doNotSuggest": True}, "limit": limit, "family": family}
    )


def _print_options() -> Schema:
    """A key that is left blank has its default."""
    properties = {}
    for name, option in OPTIONS.items():
        text = f"{option.help} By default, {option.if_absent}."
        properties[name] = described({"anyOf": [option.kind.schema(), NULL]}, text)
    return keys(properties)


def explained(stat: Stat) -> str:
    """What may be written for a stat, in a sentence or two."""
    kind = _kind_in_words(stat)
    if stat.default:
        return f"{kind}. By default, {getattr(stat.default, 'source', stat.default)}."
    return f"{kind}. It may be left out." if stat.optional else f"{kind}."


def _kind_in_words(stat: Stat) -> str:
    if isinstance(stat, NumberStat):
        bounds = [f"{word} {end.source}" for word, end in (("from", stat.min), ("up to", stat.max)) if end]
        return " ".join(["A whole number" if stat.whole else "A number", *bounds])
    if isinstance(stat, ChoiceStat):
        return f"One of {', '.join(stat.choices)}"
    if isinstance(stat, SwitchStat):
        return "Either true or false"
    if isinstance(stat, ListStat):
        return f"A list, with an entry for each {stat.of}"
    if isinstance(stat, WordsStat):
        return "A list of words"
    if isinstance(stat, GridStat):
        return f"Rows of {stat.of} codes, with . for a gap"
    return "Text"


def _suggested(words: Iterable[str]) -> Schema:
    listed = list(words)
    return SCALAR | ({"examples": listed} if listed else {})


def _count(most: int) -> Schema:
    return {"type": "integer", "minimum": 1, "maximum": most}


def _one_of(entries: Mapping[str, Any]) -> Schema:
    """The keys are offered, and every spelling that means one is accepted."""
    numbers = [int(key) for key in entries if key.isdecimal()]
    spelt = "|".join("".join(map(_any_case, word)) for word in spellings(entries))
    other = _TEXT | {"pattern": f"^({spelt})$", "patternErrorMessage": f"Choose from {', '.join(entries)}."}
    return {"anyOf": [{"enum": [*entries, *numbers]}, other]}


def _any_case(letter: str) -> str:
    """A schema's patterns take no flags, and allow a backslash only where one is needed."""
    if letter == "_":
        return "[ _-]"
    if letter != letter.upper():
        return f"[{letter}{letter.upper()}]"
    return f"\\{letter}" if letter in "^$\\.*+?()[]{}|" else letter


def _ship(rules: Rules) -> Schema:
    game = rules.game
    codes = waivable(rules)
    typed = {
        "count": _count(limits.SHIPS),
        "tag": one_or_more(SCALAR),
        "damage": _damage(rules),
        "status": {"anyOf": [*_one_of(dict.fromkeys(STATUSES.values()))["anyOf"], NULL]},
        "record": {"type": "object", "additionalProperties": {"anyOf": [SCALAR, NULL]}},
        "waive": {"anyOf": [{"type": "array", "items": {"enum": codes} if codes else False}, _TEXT]},
    }
    spelt = state_keys(rules)._asdict()
    properties = {spelt.get(key, key): described(typed.get(key, SCALAR), text) for key, text in SHIP.items()}
    for stat in game.stats.values():
        if isinstance(stat, GridStat):
            where = one_or_more({"type": ["integer", "string"]})
            properties[stat.origin] = described(where, "The row and column of the picture's top left cell.")
    return keys(properties | _stats(game.stats, rules))


def _stats(stats: Mapping[str, Stat], rules: Rules) -> dict[str, Schema]:
    properties: dict[str, Schema] = {}
    aliases: dict[str, Schema] = {}
    for key, stat in stats.items():
        text = f"{markup.plain(name_of(key, stat.name))}. {explained(stat)}"
        properties[key] = described(_stat(stat, rules), text)
        others = (*stat.aliases, *spellings({key: stat}))
        aliases |= dict.fromkeys(others, properties[key] | {"doNotSuggest": True})
    return properties | {alias: schema for alias, schema in aliases.items() if alias not in properties}


def _stat(stat: Stat, rules: Rules) -> Schema:
    if isinstance(stat, NumberStat):
        return _number(stat)
    if isinstance(stat, ChoiceStat):
        return _one_of(stat.choices)
    if isinstance(stat, SwitchStat):
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off"], "doNotSuggest": True}]}
    if isinstance(stat, ListStat):
        parts = _parts(rules.game.parts[stat.of], rules)
        return {"anyOf": [{"type": "array", "items": {"anyOf": [*parts, _TEXT]}}, _TEXT]}
    if isinstance(stat, WordsStat):
        return one_or_more(SCALAR)
    return one_or_more(_TEXT) if isinstance(stat, GridStat) else SCALAR


def _number(stat: NumberStat) -> Schema:
    """A bound that reads an option is left out, since a variant may move it."""
    ends = (("minimum", stat.min), ("maximum", stat.max))
    bounds = {word: plain_data(end.number({})) for word, end in ends if end and not end.references}
    if stat.units or not stat.whole:  # Such as 3" or 1/2.
        return {
            "type": ["integer" if stat.whole else "number", "string"],
            "pattern": r"^[+-]?\.?\d",
            **bounds,
        }
    return {"type": "integer", **bounds}


def _parts(catalogue: Catalogue, rules: Rules) -> list[Schema]:
    common = {"count": described(_count(limits.PARTS), "How many of this part there are.")}
    if takes_players(catalogue):
        common[PLAYER] = described(_TEXT, "Gives this player a seat aboard the ship.")
    if not catalogue.types:
        return [keys(common | _stats(catalogue.fields, rules))]
    alike: dict[str, dict[str, Any]] = {}
    for key, kind in catalogue.types.items():
        alike.setdefault(repr(kind.fields), {})[key] = kind
    return [
        keys(
            {"type": described(_one_of(kinds), "The kind of part.")}
            | common
            | _stats(catalogue.fields | next(iter(kinds.values())).fields, rules),
            "type",
        )
        for kinds in alike.values()
    ]


def _damage(rules: Rules) -> Schema:
    game = rules.game
    tracks = {key: _damage_to(key, game) for key in dict.fromkeys(damage_keys(rules).values())}
    repeated = repeated_tracks(rules)
    if not repeated:
        return {"anyOf": [keys(tracks), _TEXT]}
    # What the repeats are called depends on the ship, so any name may be one.
    states = [tracks[key] for key in repeated]
    for key in repeated:
        text = "Each damaged repeat by its key or name, or a list with an entry for each."
        tracks[key] = described({"anyOf": [tracks[key], {"type": ["object", "array"]}]}, text)
    others = {"anyOf": [*states, {"type": ["object", "array"]}]}
    return {"anyOf": [keys(tracks) | {"additionalProperties": others}, _TEXT]}


def _damage_to(key: str, game: Game) -> Schema:
    """`key` is that of a track, or of a stat whose parts have boxes."""
    track = game.tracks.get(key if key in game.tracks else game.part_track_by_stat().get(key, ""))
    # Levels are only offered, since a variant may add others.
    levels = [name for name, level in track.levels.items() if not level.each] if track else []
    taken = {"type": ["integer", "string"], "examples": levels}
    if key not in game.tracks or track is None:
        return _damage_to_parts(taken if track else None)
    if track.to:
        return described({"type": "integer"}, "The number that it starts at.")
    worst = described(taken, "The worst that it has been.")
    patched = described({"type": ["boolean", "integer"]}, "How many boxes are repaired.")
    boxes = described(
        one_or_more({"type": ["integer", "string"]}), "Which boxes are crossed, counted from 1."
    )
    either = {
        "anyOf": [taken, keys({"worst": worst, "patched": patched}, "worst"), keys({"boxes": boxes}, "boxes")]
    }
    return described(either, "A level, or a number of boxes.")


def _damage_to_parts(taken: Schema | None) -> Schema:
    """`taken` is what a part's own track may hold. Parts with no track can only spend."""
    spent = {"spent": described({"type": "integer"}, "How many of its shots or stores are used up.")}
    counts = keys({"worst": taken} | spent if taken else spent)
    counts |= {"additionalProperties": {"type": "integer"}}  # For any further boxes that a part has.
    state = {"anyOf": [taken, counts]} if taken else counts
    text = 'Each part that is marked, by its name, its number from 1 or its "row,column".'
    return described({"type": "object", "additionalProperties": state}, text)
