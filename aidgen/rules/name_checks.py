"""Resolving names at load, so that a misspelt one is an error at its own line and not a blank on paper."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from aidgen import limits
from aidgen.files.located_data import Map, place_of
from aidgen.files.scalars import fold
from aidgen.formulas.formula import Written
from aidgen.problems import Place, Problem, unknown
from aidgen.rules.references import KeyPath, formulas
from aidgen.rules.schema.game import Game
from aidgen.rules.schema.ships import ChoiceStat, GridStat, ListStat
from aidgen.rules.tables import Roll, Row, Table
from aidgen.rules.tracks import Level, Track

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
RULE_NAMES = ("tracks", "tables", "rolls")
PLAY_NAMES = ("level", "crossed", "modifiers")
PART_NAMES = ("type", "name", "code", "icon", "colour")
_VIEWS: dict[str, tuple[Any, str, Any]] = {
    "tracks": (Track, "levels", Level),
    "tables": (Table, "rows", Row),
    "rolls": (Roll, "", None),
}


class Resolver:
    def __init__(self, game: Game, data: Map) -> None:
        self.game, self.data = game, data
        self.anywhere = [*game.options, *RULE_NAMES]
        self.of_ship = [*self.anywhere, *SHIP_NAMES, *game.stats, *game.values]
        self.of_fleet = [*self.anywhere, *FLEET_NAMES, *game.fleet_values]

    def problems(self) -> list[Problem]:
        found = [*self.clashes(), *self.ambiguities(), *self.links()]
        for path, written, loops in formulas(self.game):
            written.place = self.at(*path)
            found += self.unresolved(path, written, (*self.holders_loops(path), *loops))
        return found or list(self.loops())

    def at(self, *path: str) -> Place:
        return place_of(self.data, path)

    def holders_loops(self, path: KeyPath) -> Iterator[str]:
        """The variables of the rows and columns that hold a block."""
        if path[0] in ("sheet", "strip", "cards") and path[(at := 1 + (path[0] == "cards"))] == "blocks":
            piece = self.game.cards[path[1]] if path[0] == "cards" else getattr(self.game, path[0])
            block = piece.blocks[path[at + 1]]
            for _ in range(limits.NESTING):
                if (block := piece.blocks.get(block.parent or "")) is None:
                    return
                yield from block.each.variables if block.each else ()

    def visible(self, path: KeyPath) -> list[str] | None:
        """The names that a formula at this path can read. None leaves them to the section's own checks."""
        game, (section, key) = self.game, path[:2]
        if section == "stats":
            return [*game.options, *list(game.stats)[: list(game.stats).index(key)]]
        if section == "parts":
            catalogue = game.parts[key]
            kind = catalogue.types[path[3]].fields if path[2] == "types" else {}
            own = [*catalogue.fields, *kind, *catalogue.values, *catalogue.words]
            return [*game.options, "ship", *PART_NAMES, *own]
        if section in ("tracks", "tables"):
            entry = getattr(game, section)[key]
            steps = (
                list(game.tracks[path[-1]].levels) if path[-2] == "step" and path[-1] in game.tracks else []
            )
            return [*self.of_ship, *entry.values, *entry.words, *steps]
        if section == "checks":
            return [
                *(self.of_fleet if game.checks[key].over == "fleet" else self.of_ship),
                "error",
                "warning",
            ]
        if section == "odds":
            if path[2] == "settings":
                return [*game.options]
            in_play = PLAY_NAMES if path[2] in ("attempt", "until") else ()
            return [*self.of_ship, *game.odds[key].settings, *in_play]
        if section in ("examples", "imports"):
            return None
        if path[:2] == ("sheet", "blank"):
            return [*self.of_ship, *getattr(game.stats.get(path[2]), "choices", ())]
        extra = ["level", "track", "part"] if path[-1] in ("label", "caption") else []
        return [*(self.of_fleet if section in ("cards", "tokens", "fleet_values") else self.of_ship), *extra]

    def unresolved(self, path: KeyPath, written: Written, loops: KeyPath) -> Iterator[Problem]:
        known = self.visible(path) if written.references else None
        for reference in written.references if known is not None else ():
            name = reference[0]
            if name in loops:
                continue
            if name not in (known or ()):
                problem = unknown(written.place, "unknown-name", "name", name, [*loops, *(known or ())])
                is_a_word = written.source == name and problem.hint.startswith("choose")
                hint = f"this is a formula, so a plain word needs quotes of its own: \"'{name}'\""
                yield replace(problem, hint=hint) if is_a_word and path[-1] == "default" else problem
            elif name in _VIEWS and len(reference) > 1:
                yield from self.unresolved_member(written.place, reference)

    def unresolved_member(self, place: Place, reference: KeyPath) -> Iterator[Problem]:
        section, key, *rest = reference
        view, members, member_view = _VIEWS[section]
        entries = getattr(self.game, section)
        if not _holds(entries, key):
            yield unknown(place, "unknown-name", section[:-1], key, entries)
        elif key in entries and rest:
            own = [*getattr(entries[key], "values", ()), *getattr(entries[key], "words", ())]
            if rest[0] not in (*view.FIELDS, *own):
                yield unknown(place, "unknown-name", "attribute", rest[0], [*view.FIELDS, *own])
            elif (
                rest[0] == members
                and rest[1:]
                and not _holds(held := getattr(entries[key], members), rest[1])
            ):
                yield unknown(place, "unknown-name", members[:-1], rest[1], held)
            elif rest[0] == members and rest[2:] and rest[2] not in (*member_view.FIELDS, *own):
                yield unknown(place, "unknown-name", "attribute", rest[2], [*member_view.FIELDS, *own])

    def clashes(self) -> Iterator[Problem]:
        game = self.game
        kept = {*SHIP_KEYS, *SHIP_NAMES, *FLEET_NAMES, *RULE_NAMES}
        for section in ("options", "stats", "values", "fleet_values"):
            for name in getattr(game, section):
                if name in kept or (section != "options" and name in game.options):
                    message = f"the name {name!r} is taken"
                    yield Problem(self.at(section, name), "name-taken", message, "choose another name")

    def ambiguities(self) -> Iterator[Problem]:
        """A code or alias that two entries share would quietly turn one into the other."""
        game = self.game
        families: dict[KeyPath, Any] = {("stats",): game.stats}
        families |= {("parts", key, "types"): catalogue.types for key, catalogue in game.parts.items()}
        families |= {
            ("stats", key, "choices"): getattr(stat, "choices", {}) for key, stat in game.stats.items()
        }
        for path, entries in families.items():
            owners = {fold(key): key for key in entries}
            for key, entry in entries.items():
                for field, words in (("code", [getattr(entry, "code", None)]), ("aliases", entry.aliases)):
                    for word in filter(None, words):
                        if (other := owners.setdefault(fold(word), key)) != key:
                            places = self.at(*path, key, field), self.at(*path, other, field)
                            place = max(places, key=lambda at: at.file != self.at(*path).file)
                            message = f"{word!r} would mean both {other} and {key}"
                            yield Problem(place, "name-taken", message, "give each its own")

    def link(self, name: str | None, what: str, known: Collection[str], *path: str) -> Iterator[Problem]:
        if name is not None and name not in known:
            yield unknown(self.at(*path), "unknown-name", what, name, known)

    def links(self) -> Iterator[Problem]:
        """Keys whose value is the name of another entry."""
        game = self.game
        for key, stat in game.stats.items():
            if isinstance(stat, ListStat | GridStat):
                yield from self.link(stat.of, "catalogue", game.parts, "stats", key, "of")
                plain = [
                    name
                    for name, track in game.tracks.items()
                    if track.levels and not (track.each or track.when)
                ]
                yield from self.link(
                    stat.track, "track of levels with no `each` or `when`", plain, "stats", key, "track"
                )
            elif isinstance(stat, ChoiceStat):
                yield from self.link(stat.default, "choice", stat.choices, "stats", key, "default")
        owners: list[Any] = [*game.tracks.values(), *game.tables.values(), *game.parts.values()]
        own = [name for owner in owners for name in (*owner.values, *owner.words)]
        for key in game.labels:
            yield from self.link(key, "name", [*self.of_ship, *game.fleet_values, *own], "labels", key)
        for key, question in game.odds.items():
            yield from self.question_links(question, "odds", key)
        for key, check in game.checks.items():
            yield from self.link(check.at, "stat", game.stats, "checks", key, "at")
        for key, modifier in game.modifiers.items():
            yield from self.link(modifier.shown_on, "track", game.tracks, "modifiers", key, "shown_on")
        for key, track in game.tracks.items():
            yield from self.link(track.overflow, "track", game.tracks, "tracks", key, "overflow")
            yield from self.member_links(track, "tracks", key, "levels")
        for key, table in game.tables.items():
            yield from self.member_links(table, "tables", key, "rows")
        for key, catalogue in game.parts.items():
            yield from self.member_links(catalogue, "parts", key, "types")
        for key, card in game.cards.items():
            yield from self.block_links(card.blocks, "cards", key, "blocks")
        for key, piece in (("sheet", game.sheet), ("strip", game.strip)):
            yield from self.block_links(piece.blocks if piece else {}, key, "blocks")

    @property
    def rolled_tables(self) -> list[str]:
        return [key for key, table in self.game.tables.items() if table.die]

    def question_links(self, question: Any, *path: str) -> Iterator[Problem]:
        game = self.game
        stepped = [key for key, track in game.tracks.items() if track.levels]
        for field, what, known in (
            ("roll", "roll", game.rolls),
            ("table", "table", game.tables),
            ("given", "table with a die", self.rolled_tables),
            ("track", "track of levels", stepped),
            ("onto", "track of levels", stepped),
        ):
            yield from self.link(getattr(question, field, None), what, known, *path, field)
        if attempt := getattr(question, "attempt", None):
            yield from self.question_links(attempt, *path, "attempt")

    def member_links(self, owner: Any, *path: str) -> Iterator[Problem]:
        game = self.game
        for key, member in getattr(owner, path[-1]).items():
            roll = getattr(member, "roll", None)
            yield from self.link(roll, "table with a die", self.rolled_tables, *path, key, "roll")
            for field, what, known in (
                ("values", f"value (declare its default in {path[1]}'s own `values`)", owner.values),
                ("words", f"wording (declare its default in {path[1]}'s own `words`)", owner.words),
                ("modifiers", "modifier", game.modifiers),
                ("step", "track of levels", [name for name, track in game.tracks.items() if track.levels]),
            ):
                for name in getattr(member, field, ()):
                    yield from self.link(name, what, known, *path, key, field, name)

    def block_links(self, blocks: Mapping[str, Any], *path: str) -> Iterator[Problem]:
        game = self.game
        holders = [key for key, block in blocks.items() if block.type in ("row", "column")]
        grids = [key for key, stat in game.stats.items() if isinstance(stat, GridStat)]
        for key, block in blocks.items():
            yield from self.link(block.parent, "row or column", holders, *path, key, "in")
            yield from self.link(getattr(block, "grid", None), "grid stat", grids, *path, key, "grid")
            for track in getattr(block, "track", ()):
                yield from self.link(track, "track", game.tracks, *path, key, "track")
            for field in ("tiles", "columns"):
                for name, cell in getattr(block, field, {}).items():
                    yield from self.link(cell.track, "track", game.tracks, *path, key, field, name, "track")
        yield from self.cycle({key: [block.parent] for key, block in blocks.items()}, "blocks hold", *path)

    def loops(self) -> Iterator[Problem]:
        for section in ("values", "fleet_values"):
            reads = {
                key: [r[0] for r in each.references] for key, each in getattr(self.game, section).items()
            }
            yield from self.cycle(reads, "formulas depend on", section)
        overflows = {key: [track.overflow] for key, track in self.game.tracks.items()}
        yield from self.cycle(overflows, "tracks overflow into", "tracks")

    def cycle(self, graph: Mapping[str, list[Any]], how: str, *path: str) -> Iterator[Problem]:
        try:
            depths: dict[Any, int] = {}
            for key in TopologicalSorter(graph).static_order():
                depths[key] = max((depths[other] + 1 for other in graph.get(key, ())), default=0)
                if depths[key] > limits.NESTING:
                    message = f"these {how} each other past the limit of {limits.NESTING} deep"
                    yield Problem(self.at(*path, key), "too-deep", message, "shorten the chain")
                    return
        except CycleError as error:
            ring = error.args[1][::-1]
            # A variant is the likelier culprit, so point at its line if it has one in the ring.
            place = max((self.at(*path, key) for key in ring), key=lambda at: at.file != self.at(*path).file)
            yield Problem(place, "loop", f"these {how} each other: {' > '.join(ring)}", "break the loop")


def _holds(entries: Mapping[str, Any], key: str) -> bool:
    stem, _, number = key.rpartition("_")
    return key in entries or (number.isdigit() and getattr(entries.get(stem), "each", None) is not None)
