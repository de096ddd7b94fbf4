"""A ship's parts, from a catalogue."""

from collections.abc import Iterator, Mapping
from typing import Any

from aidgen import limits, markup
from aidgen.files.located_data import Map, Seq, located
from aidgen.files.scalars import fold
from aidgen.files.validation import Mismatch
from aidgen.fleet.fields import Fields, text_of, whole_number
from aidgen.fleet.phrases import Phrase, items_of
from aidgen.fleet.report import Report, spellings
from aidgen.formulas.values import Record
from aidgen.problems import Place
from aidgen.rules.references import formulas
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import Catalogue, PartType, PlainStat
from aidgen.rules.scope import Scope, said

_UNTYPED = PartType.model_construct()


class Parts:
    """Makes the parts of one catalogue. Equal parts are one object, worked out once."""

    def __init__(self, name: str, catalogue: Catalogue, fields: Fields) -> None:
        self.name, self.catalogue, self.fields = name, catalogue, fields
        self.types = spellings(catalogue.types)
        self.reads_ship = any(r[0] == "ship" for _, each, _ in formulas(catalogue) for r in each.references)
        kinds = catalogue.types or {"": _UNTYPED}
        self._stats = {key: catalogue.fields | kind.fields for key, kind in kinds.items()}
        common = {"count": "count"} | ({"type": "type"} if catalogue.types else {})
        self._keys = {key: common | spellings(stats) for key, stats in self._stats.items()}
        self._phrases: dict[str, dict[str, str]] = {}
        self._made: dict[Any, Record] = {}

    def listed(self, key: str, given: Any, place: Place, ship: Record, report: Report) -> tuple[Record, ...]:
        parts: list[Record] = []
        for entry, count in self.entries(key, given, place, report):
            if len(parts) + count > limits.PARTS:
                message = f"{key} has more than the limit of {limits.PARTS:,} parts"
                report.error(place, "too-large", message, "list fewer")
                return ()
            if part := self.part(entry, ship, report):
                parts += [part] * count
        return tuple(parts)

    def entries(self, key: str, given: Any, place: Place, report: Report) -> Iterator[tuple[Map, int]]:
        """Each entry of a list, however it is written, under its proper keys and with how many there are."""
        if isinstance(given, Map):
            report.wrong_type(place, key, "a list", given, f"start each {self.name} on a new line with `- `")
            return
        for item, at in given.placed() if isinstance(given, Seq) else [(given or "", place)]:
            if isinstance(item, Map) and len(item) == 1 and self.is_phrase(*next(iter(item.items()))):
                item = " ".join(*item.items())
            if isinstance(item, str):
                phrases = items_of(text_of(item, at, key, report))
                written = [self.spelt_out(text, at, report) for text in phrases]
            elif isinstance(item, Map):
                written = [item]
            else:
                report.wrong_type(at, f"a {self.name}", "a set of keys", item, "write it as {type: ...}")
                continue
            for entry in (self.keyed(each, report) for each in written if each is not None):
                if entry is None:
                    continue
                if "count" not in entry or "count" in self.stats_of(entry):
                    yield entry, 1
                elif count := whole_number(
                    entry["count"], entry.at("count"), "count", report, 1, limits.PARTS
                ):
                    yield entry.without("count"), count

    def is_phrase(self, key: str, value: Any) -> bool:
        """Whether an entry of one key, such as `gun: 3`, is words that YAML took for a key and a value."""
        return isinstance(value, str) and fold(key) not in ("type", *self.catalogue.fields)

    def spelt_out(self, text: str, place: Place, report: Report) -> Map | None:
        try:
            if text not in self._phrases:
                self._phrases[text] = Phrase(text, self.catalogue).read()
        except Mismatch as error:
            report.error(place, error.code, str(error), error.hint)
            return None
        entry: Map = located(self._phrases[text], place)
        return entry

    def keyed(self, given: Map, report: Report) -> Map | None:
        key: str | None = ""
        if self.catalogue.types:
            word = next((word for word in given if fold(word) == "type"), None)
            if word is None:
                hint = f"add `type:` with one of {', '.join(self.catalogue.types)}"
                report.error(given.place, "missing-key", f"this {self.name} has no type", hint)
                return None
            key = report.pick(given[word], self.types, given.at(word), self.name, "unknown-part")
        if key is None:
            return None
        errors, entry = report.errors, report.keyed(given, self._keys[key])
        if key:
            entry["type"] = key
        return entry if report.errors == errors else None

    def stats_of(self, entry: Mapping[str, Any]) -> dict[str, PlainStat]:
        return self._stats[entry["type"] if self.catalogue.types else ""]

    def part(self, entry: Map, ship: Record, report: Report) -> Record | None:
        written = repr(entry), ship if self.reads_ship else None
        if written not in self._made:
            errors, values = report.errors, self.fields.read(self.stats_of(entry), entry, report)
            if report.errors > errors:
                return None
            key = entry["type"] if self.catalogue.types else ""
            self._made[written] = self._worked_out(key, self.catalogue.types.get(key, _UNTYPED), values, ship)
        return self._made[written]

    def _worked_out(self, key: str, kind: PartType, values: Scope, ship: Record) -> Record:
        own = self.catalogue.values | self.catalogue.words | kind.values | kind.words
        part = Scope(
            {"type": key, "code": kind.code or key, **values}, Scope({"ship": ship}, values.parent), own
        )
        part["name"] = part.get("name") or said(kind.name, part) or name_of(key or self.name)
        if "label" not in part and "label" not in own:
            part["label"] = markup.marked(
                part["name"], ("parts", self.name, "types", key) in self.fields.options.rules.changed
            )
        part["icon"], part["colour"] = said(kind.icon, part), said(kind.colour, part)
        return Record({name: part[name] for name in (*own, *part)})
