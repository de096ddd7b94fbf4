"""A ship's parts, from a catalogue."""

from typing import Any

from aidgen import limits
from aidgen.fleet.fields import Fields
from aidgen.fleet.report import Report, spellings
from aidgen.problems import Place
from aidgen.reading.data import Map, Seq
from aidgen.rules.schema.common import name_of
from aidgen.rules.schema.ships import Catalogue, PartType
from aidgen.rules.scope import Scope, said
from aidgen.rules.values import Record
from aidgen.rules.walk import formulas

_UNTYPED = PartType.model_construct()


class Parts:
    """Makes the parts of one catalogue. Equal parts are one object, worked out once."""

    def __init__(self, name: str, catalogue: Catalogue, fields: Fields) -> None:
        self.name, self.catalogue, self.fields = name, catalogue, fields
        self.types = spellings(catalogue.types)
        self.reads_ship = any(r[0] == "ship" for _, each, _ in formulas(catalogue) for r in each.references)
        self._made: dict[Any, Record] = {}

    def listed(self, key: str, given: Any, place: Place, ship: Record, report: Report) -> tuple[Record, ...]:
        if given in (None, ""):
            return ()
        if not isinstance(given, Seq):
            report.wrong_type(place, key, "a list", given, f"start each {self.name} on a new line with `- `")
            return ()
        if len(given) > limits.PARTS:
            report.error(place, "too-large", f"{key} has more than the limit of {limits.PARTS:,} parts")
            return ()
        parts = (self.part(item, at, ship, report) for item, at in given.placed())
        return tuple(part for part in parts if part is not None)

    def part(self, given: Any, place: Place, ship: Record, report: Report) -> Record | None:
        if not isinstance(given, Map):
            report.wrong_type(place, f"a {self.name}", "a set of keys", given, "write it as {type: ...}")
            return None
        written = repr(given), ship if self.reads_ship else None
        if written not in self._made:
            errors = report.errors
            part = self._read(given, ship, report)
            if part is None or report.errors > errors:
                return None
            self._made[written] = part
        return self._made[written]

    def _read(self, given: Map, ship: Record, report: Report) -> Record | None:
        key, kind = "", _UNTYPED
        if self.catalogue.types:
            word = next((word for word in given if word.strip().lower() == "type"), None)
            if word is None:
                hint = f"add `type:` with one of {', '.join(self.catalogue.types)}"
                report.error(given.place, "missing-key", f"this {self.name} has no type", hint)
                return None
            key = report.pick(given[word], self.types, given.at(word), self.name, "unknown-part") or ""
            if not key:
                return None
            kind, given = self.catalogue.types[key], given.without(word)
        stats = self.catalogue.fields | kind.fields
        errors = report.errors
        values = self.fields.read(stats, report.keyed(given, spellings(stats)), report)
        return self._worked_out(key, kind, values, ship) if report.errors == errors else None

    def _worked_out(self, key: str, kind: PartType, values: Scope, ship: Record) -> Record:
        own = self.catalogue.values | self.catalogue.words | kind.values | kind.words
        part = Scope(
            {"type": key, "code": kind.code or key, **values}, Scope({"ship": ship}, values.parent), own
        )
        part["name"] = part.get("name") or said(kind.name, part) or name_of(key or self.name)
        part["icon"], part["colour"] = said(kind.icon, part), said(kind.colour, part)
        return Record({name: part[name] for name in (*own, *part)})
