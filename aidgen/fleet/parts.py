"""A ship's parts, from a catalogue."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from aidgen import limits, markup
from aidgen.files.located_data import Map, Seq, located
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import fold
from aidgen.fleet.fields import Fields, text_of, whole_number
from aidgen.fleet.part_players import PLAYER, PLAYER_FIELD, takes_players
from aidgen.fleet.phrase_words import items_of
from aidgen.fleet.report import Report, spellings
from aidgen.formulas.values import Record, show
from aidgen.problems import Place
from aidgen.rules.name_swaps import bare_name
from aidgen.rules.references import formulas
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import Catalogue, GridStat, ListStat, PartField, PartType, PlainStat
from aidgen.rules.scope import Scope, said

_UNTYPED = PartType.model_construct()


class Parts:
    """Makes the parts of one catalogue. Equal parts are one object, worked out once."""

    def __init__(
        self, name: str, catalogue: Catalogue, fields: Fields, others: Mapping[str, "Parts"]
    ) -> None:
        """`others` holds every catalogue by the time that a part is read, for the lists within parts."""
        self.name, self.catalogue, self.fields, self.others = name, catalogue, fields, others
        self.types = spellings(catalogue.types)
        kinds = catalogue.types or {"": _UNTYPED}
        self.takes_players = takes_players(catalogue) and not _is_only_on_grids(name, fields)
        self.has_met_a_player = False  # While it has not, no ship need be searched for one.
        player = {PLAYER: PLAYER_FIELD} if self.takes_players else {}
        self._stats = {key: catalogue.fields | kind.fields | player for key, kind in kinds.items()}
        self._plain = {key: _plain_fields(stats) for key, stats in self._stats.items()}
        self._inner = {key: _inner_lists(stats) for key, stats in self._stats.items()}
        self._held: dict[int, int] = {}  # How many parts lie within a part, by its id.
        common = {"count": "count"} | ({"type": "type"} if catalogue.types else {})
        self._keys = {key: common | spellings(stats) for key, stats in self._stats.items()}
        self._phrases: dict[str, dict[str, str]] = {}
        self._made: dict[tuple[str, str], Record] = {}
        self._undamaged: dict[int, Record] = {}  # By the id of a part, which `_made` keeps alive.

    @cached_property
    def stats_read(self) -> set[str]:
        """The ship's stats that its parts, or those within them, read: `mass` for `ship.mass`."""
        found: set[str] = set()
        for _, formula, _ in formulas(self.catalogue):
            for name, *attributes in formula.references:
                if name == "ship":  # A formula that uses it whole may read any stat.
                    found.update(attributes[:1] or self.fields.options.rules.game.stats)
        for lists in self._inner.values():
            found.update(*(self.others[stat.of].stats_read for stat in lists.values()))
        return found

    def listed(
        self, key: str, given: object, place: Place, ship: Record, report: Report
    ) -> tuple[Record, ...]:
        """The parts of a ship's list, with one item for each copy. Any that is wrong is left out."""
        parts: list[Record] = []
        total = 0
        for entry, count in self.entries(key, given, place, report):
            part = self.part(entry, ship, report)
            total += count * (1 + self._held.get(id(part), 0))
            if total > limits.PARTS:
                message = f"{key} has more than the limit of {limits.PARTS:,} parts"
                report.error(place, "too-large", message, "list fewer")
                return ()
            if part is not None:
                parts += [part] * count
        return tuple(parts)

    def entries(self, key: str, given: object, place: Place, report: Report) -> Iterator[tuple[Map, int]]:
        """Each entry of a list, however it is written, under its proper keys and with how many there are."""
        if given is None:
            return
        if isinstance(given, Map):
            report.wrong_type(place, key, "a list", given, f"start each {self.name} on a new line with `- `")
            return
        items = given.placed() if isinstance(given, Seq) else [(given, place)]
        for item, item_place in items:
            for written in self._written(key, item, item_place, report):
                entry = self._keyed(written, report)
                if entry is not None:
                    self.has_met_a_player |= self.takes_players and PLAYER in entry
                    yield from self._counted(entry, report)

    def _written(self, key: str, item: object, place: Place, report: Report) -> list[Map]:
        """One item of a list as sets of keys. An item in words may hold several parts."""
        words = as_words(item, self.catalogue)
        if words is not None:
            phrases = items_of(text_of(words, place, key, report))
            entries = [self._spelt_out(phrase, place, report) for phrase in phrases]
            return [entry for entry in entries if entry is not None]
        if isinstance(item, Map):
            return [item]
        report.wrong_type(place, f"a {self.name}", "a set of keys", item, "write it as {type: ...}")
        return []

    def _spelt_out(self, text: str, place: Place, report: Report) -> Map | None:
        if text not in self._phrases:
            from aidgen.fleet.phrases import Phrase

            try:
                self._phrases[text] = Phrase(text, self.catalogue).read()
            except Mismatch as error:
                report.error(place, error.code, str(error), error.hint)
                return None
        entry: Map = located(self._phrases[text], place)
        return entry

    def _keyed(self, given: Map, report: Report) -> Map | None:
        kind = self._type_of(given, report) if self.catalogue.types else ""
        if kind is None:
            return None
        errors = report.errors
        entry = report.keyed(given, self._keys[kind])
        if kind:
            entry["type"] = kind
        return entry if report.errors == errors else None

    def _type_of(self, given: Map, report: Report) -> str | None:
        for key in given:
            if fold(key) == "type":
                return report.pick(given[key], self.types, given.at(key), self.name, "unknown-part")
        hint = f"add `type:` with one of {', '.join(self.catalogue.types)}"
        report.error(given.at("type"), "missing-key", f"this {self.name} has no type", hint)
        return None

    def _counted(self, entry: Map, report: Report) -> Iterator[tuple[Map, int]]:
        """`count` is how many there are, unless the part has a field of that name."""
        if "count" not in entry or "count" in self.stats_of(entry):
            yield entry, 1
            return
        count = whole_number(entry["count"], entry.at("count"), "count", report, 1, limits.PARTS)
        if count:
            yield entry.without("count"), count

    def stats_of(self, entry: Mapping[str, Any]) -> dict[str, PartField]:
        """The fields that an entry of this type may have."""
        return self._stats[entry["type"] if self.catalogue.types else ""]

    def ship_key(self, ship: Record) -> str:
        """What ships must agree on to share a part. As text, it tells a switch that is on from a 1."""
        return repr([ship.get(key) for key in self.stats_read]) if self.stats_read else ""

    def part(self, entry: Map, ship: Record, report: Report) -> Record | None:
        """The part that an entry gives on a ship with these plain stats, or None if a field is wrong."""
        written = repr(entry), self.ship_key(ship)
        if written not in self._made:
            errors, key = report.errors, entry["type"] if self.catalogue.types else ""
            values = self.fields.read(self._plain[key], entry, report)
            if report.errors > errors:
                return None
            held = self._add_lists(self._inner[key], entry, values, ship, report)
            if report.errors > errors:
                return None
            self._made[written] = self._worked_out(key, self.catalogue.types.get(key, _UNTYPED), values, ship)
            self._held[id(self._made[written])] = held
        return self._made[written]

    def _add_lists(
        self, lists: dict[str, ListStat], entry: Map, values: Scope, ship: Record, report: Report
    ) -> int:
        """Reads the lists of parts within a part into its values, and gives how many parts they hold."""
        held = 0
        for key, stat in lists.items():
            given, place, parts = entry.get(key), entry.at(key), self.others[stat.of]
            if given is None and stat.default:
                given, place = show(stat.default(values)), stat.default.place
            values[key] = parts.listed(key, given, place, ship, report)
            held += sum(1 + parts._held[id(part)] for part in values[key])
        return held

    def undamaged(self, part: Record) -> Record:
        """One of this catalogue's parts as it starts in a list that takes damage."""
        if id(part) not in self._undamaged:
            self._undamaged[id(part)] = Record({"damage": 0, **part})
        return self._undamaged[id(part)]

    def _worked_out(self, key: str, kind: PartType, values: Scope, ship: Record) -> Record:
        own = self.catalogue.values | self.catalogue.words | kind.values | kind.words
        part = Scope(
            {"type": key, "code": kind.code or key, **values}, Scope({"ship": ship}, values.parent), own
        )
        if self.takes_players:
            part[PLAYER] = " ".join((part[PLAYER] or "").split())
        if "type_name" not in (*part, *own):
            part["type_name"] = self._type_name(key, kind)
        part["name"] = part.get("name") or (kind.name(part) if kind.name else name_of(key or self.name))
        if "label" not in (*part, *own):
            part["label"] = markup.marked(
                part["name"], ("parts", self.name, "types", key) in self.fields.options.rules.changed
            )
        part["icon"], part["colour"] = said(kind.icon, part), said(kind.colour, part)
        return Record({name: part[name] for name in (*own, *part)})

    def _type_name(self, key: str, kind: PartType) -> str:
        """Without its formulas, so "Beam" for `Beam {{ rating }}`."""
        return (kind.name and bare_name(kind.name.authored)) or name_of(key or self.name)


def as_words(item: object, catalogue: Catalogue) -> str | None:
    """The text of a list's item, if it is in words. YAML takes `gun: 3` for a key and a value."""
    if isinstance(item, dict) and len(item) == 1:
        ((key, value),) = item.items()
        if isinstance(value, str) and fold(key) != "type" and fold(key) not in catalogue.fields:
            return f"{key}: {value}"
    return item if isinstance(item, str) else None


def _is_only_on_grids(catalogue: str, fields: Fields) -> bool:
    stats = fields.options.rules.game.stats.values()
    return {type(stat) for stat in stats if getattr(stat, "of", None) == catalogue} == {GridStat}


def _plain_fields(fields: Mapping[str, PartField]) -> dict[str, PlainStat]:
    return {key: field for key, field in fields.items() if not isinstance(field, ListStat)}


def _inner_lists(fields: Mapping[str, PartField]) -> dict[str, ListStat]:
    return {key: field for key, field in fields.items() if isinstance(field, ListStat)}
