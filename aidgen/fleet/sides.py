"""A fleet's `limit`, and what its `sides` say of each side."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from aidgen.files.located_data import Map
from aidgen.files.scalars import Number, typed_number
from aidgen.fleet.parties import Parties, name_spellings
from aidgen.fleet.report import Report
from aidgen.fleet.several_files import merged, sections_of
from aidgen.fleet.side_colours import COLOUR_WORDS, SideColour, colour_written
from aidgen.fleet.side_families import SideFamily
from aidgen.problems import Place, Problem, nearest, quoted, suggestion

_SIDE_KEYS = {"colour": "colour", "color": "colour", "limit": "limit", "family": "family"}


class SpendingLimit(NamedTuple):
    """What a side may spend, and where that is written."""

    amount: Number
    place: Place


@dataclass
class SideSettings:
    """What a fleet's files say of its sides. Each is under its name as the ships spell it."""

    limit: SpendingLimit | None = None
    own_limits: dict[str, SpendingLimit] = field(default_factory=dict)
    colours: dict[str, SideColour] = field(default_factory=dict)
    families: dict[str, SideFamily] = field(default_factory=dict)
    data: Map | None = None  # `sides` as written, under its proper keys.

    def limit_of(self, side: str) -> SpendingLimit | None:
        """The side's own limit, or else the fleet's."""
        return self.own_limits.get(side, self.limit)


def read_sides(documents: Sequence[Map], parties: Parties | None, report: Report) -> SideSettings:
    """With no `parties`, any side may be named."""
    sections = [_keyed(section, parties, report) for section in _sections(documents, parties, report)]
    settings = SideSettings(_common_limit(documents, report), data=merged(sections, "sides", report))
    for side, given in (settings.data or {}).items():
        limit = _limit(given, report)
        if limit:
            settings.own_limits[side] = limit
        if "colour" in given:
            _add_colour(side, given, settings.colours, report)
        if given.get("family"):
            _add_family(side, given, settings.families, report)
    return settings


def _sections(documents: Sequence[Map], parties: Parties | None, report: Report) -> list[Map]:
    sections = list(sections_of(documents, "sides", report))
    if parties and any("follows" in document for document in documents):
        return [_without_departed(section, parties, report) for section in sections]
    return sections


def _without_departed(section: Map, parties: Parties, report: Report) -> Map:
    """In a campaign a side may lose its last ship. A name much like an unlisted side's is still a slip."""
    known = name_spellings(parties.sides, section)
    unlisted = set(known.values()).difference(map(known.get, section))
    gone = [name for name in section if name not in known and not nearest(name, unlisted, cutoff=0.8)]
    for name in gone:
        message, hint = f"side {quoted(name)} has no ships", "if it has left or been renamed, say so here too"
        report.add(Problem(section.at(name), "empty-side", message, hint, "warning"))
    return section.without(*gone)


def _keyed(section: Map, parties: Parties | None, report: Report) -> Map:
    named = section
    if parties:
        named = report.keyed(section, name_spellings(parties.sides, section), "side (no ship has it)")
    sides = Map(section.place)
    for side, given in named.items():
        if isinstance(given, Map):
            sides.put(side, report.keyed(given, _SIDE_KEYS), named.at(side))
        elif given is not None:
            hint = "write it as {colour: green, limit: 100}"
            report.wrong_type(named.at(side), f"side {quoted(side)}", "a set of keys", given, hint)
    return sides


def _common_limit(documents: Sequence[Map], report: Report) -> SpendingLimit | None:
    limits = list(filter(None, (_limit(document, report) for document in documents)))
    for other in limits[1:]:
        if other.amount != limits[0].amount:
            message = f"limit differs from the one at {limits[0].place}"
            report.error(other.place, "repeated-key", message, "keep one, or give each side's under `sides`")
    return limits[0] if limits else None


def _limit(holder: Map, report: Report) -> SpendingLimit | None:
    given, place = holder.get("limit"), holder.at("limit")
    if given in (None, ""):
        return None
    amount = typed_number(given)
    if amount is None:
        report.wrong_type(place, "limit", "a number", given, "write just the figure, such as 1500")
    elif amount < 0:
        report.error(place, "out-of-range", "limit cannot be below 0", "leave it out to have none")
    else:
        return SpendingLimit(amount, place)
    return None


def _add_colour(side: str, given: Map, colours: dict[str, SideColour], report: Report) -> None:
    written, place = given["colour"], given.at("colour")
    if not isinstance(written, str):
        report.wrong_type(place, "colour", "one word", written, 'name one, or write "#RRGGBB" in quotes')
        return
    colour = colour_written(written)
    if colour is None:
        hint = f'{suggestion(written, COLOUR_WORDS)} (or write "#RRGGBB" in quotes)'
        report.error(place, "unknown-colour", f"unknown colour {quoted(written)}", hint)
        return
    other = next((name for name, each in colours.items() if each.colour == colour.colour), None)
    if other is not None:
        report.error(place, "repeated-colour", f"{side} has the same colour as {other}", "give each its own")
    colours[side] = colour


def _add_family(side: str, given: Map, families: dict[str, SideFamily], report: Report) -> None:
    """A theme may add families, so the name is checked against the theme."""
    written, place = given["family"], given.at("family")
    if isinstance(written, str):
        families[side] = SideFamily(written.strip(), place)
    else:
        report.wrong_type(place, "family", "one word", written, "name one, such as wedge")
