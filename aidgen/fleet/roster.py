"""The entries under `ships`: their classes, copies, sides and tags."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aidgen import limits
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.fleet.fields import how_to_add, text_of, whole_number
from aidgen.fleet.model import Ship
from aidgen.fleet.report import Report, too_many_ships
from aidgen.fleet.ships import ShipChecker, ship_keys
from aidgen.fleet.tags import LONGEST, Tagger
from aidgen.problems import InputError, Problem, nearest

_NAMES_COMPARED = 30
_COSTLY_SHIPS = 2  # After this many are past a limit, the rest are not worth the wait.


def _identity(name: str) -> str:
    """A stray full stop makes no new side. A name that is all punctuation is still a name."""
    return fold(name.rstrip(" .,;")) or name


def _a_slip_apart(name: str, other: str, key: str) -> bool:
    """Whether names differ only in spaces or, for sides, by a letter of a long word, unlike "Team B"."""
    unspaced = fold(name).replace("_", "") == fold(other).replace("_", "")
    if unspaced or key != "side":
        return unspaced
    words = name.lower().split(), other.lower().split()
    differing = [pair for pair in zip(*words, strict=False) if pair[0] != pair[1]]
    if len(words[0]) != len(words[1]) or len(differing) != 1:
        return False
    one, two = differing[0]
    return len(one) > 4 and (one + two).isalpha() and nearest(one, [two], cutoff=0.82) is not None


class Entry(NamedTuple):
    data: Map
    name: str
    side: str
    player: str
    tags: list[str]  # One for each copy; empty where the fleet should choose.
    report: Report


class Roster:
    def __init__(self, checker: ShipChecker, problems: list[Problem]) -> None:
        self.checker, self.problems = checker, problems
        self.keys = ship_keys(checker.rules)
        self.classes: dict[str, tuple[str, Map]] = {}
        self.spelt: dict[str, dict[str, str]] = {"side": {}, "player": {}}
        self.people: dict[str, tuple[set[str], set[str]]] = {}  # Each one's spellings and sides.
        self.too_costly = 0
        self.entries: list[Entry] = []

    def read(self, documents: Sequence[Map]) -> list[Ship]:
        for document in documents:
            self.read_classes(document)
        total = 0
        for data in (data for document in documents for data in self.listed(document)):
            self.entries.append(entry := self.entry(data))
            total += len(entry.tags)
            if total > limits.SHIPS:
                raise too_many_ships(data.place)
        tagger = Tagger(self.given_tags())
        affordable = (entry for entry in self.entries if self.too_costly < _COSTLY_SHIPS)
        return [ship for entry in affordable for ship in self.copies(entry, tagger)]

    def read_classes(self, document: Map) -> None:
        classes, report = document.get("classes") or Map(document.place), Report(self.problems)
        if not isinstance(classes, Map):
            report.wrong_type(document.at("classes"), "classes", "a set of named classes", classes)
            return
        for name, stats in classes.items():
            place = classes.at(name)
            if not isinstance(stats, Map):
                report.wrong_type(place, f"class {name!r}", "a set of stats", stats)
                continue
            keyed = report.keyed(stats, self.keys)
            _, earlier = self.classes.setdefault(fold(name), (name, keyed))
            if earlier != keyed:
                message = f"class {name!r} differs from the one at {earlier.place}"
                report.error(place, "repeated-key", message, "keep one, or rename one")

    def listed(self, document: Map) -> Iterator[Map]:
        ships, report = document.get("ships") or Seq(document.place), Report(self.problems)
        if not isinstance(ships, Seq):
            report.wrong_type(document.at("ships"), "ships", "a list", ships, "start each with `- name:`")
            return
        for data, place in ships.placed():
            if isinstance(data, Map):
                yield data
            else:
                report.wrong_type(place, "a ship", "a set of keys", data, "write `- name: ...`")

    def entry(self, given: Map) -> Entry:
        report = Report(self.problems)
        written = next((key for key in given if fold(key) == "name"), "name")
        report.ship = name = " ".join(text_of(given.get(written), given.at(written), "name", report).split())
        if not name and not report.errors:
            place = given.at(written)
            report.error(place, "missing-key", "this ship has no name", how_to_add("name", place))
        data = self.with_class(report.keyed(given, self.keys), report)
        copies = 1
        if data.get("count") is not None:
            copies = whole_number(data["count"], data.at("count"), "count", report, 1, limits.SHIPS) or 1
        tag = text_of(data.get("tag"), data.at("tag"), "tag", report)
        tags = [f"{tag}{number}" if tag and copies > 1 else tag for number in range(1, copies + 1)]
        if len(tags[-1]) > LONGEST:
            report.error(
                data.at("tag"), "out-of-range", f"a tag has at most {LONGEST} characters", "shorten it"
            )
        return Entry(
            data, name, self.group(data, "side", report), self.group(data, "player", report), tags, report
        )

    def with_class(self, data: Map, report: Report) -> Map:
        label = data.get("class")
        if not label or not isinstance(label, str) or not self.classes:
            return data
        if fold(label) not in self.classes:
            if near := nearest(label, (name for name, _ in self.classes.values()), cutoff=0.85):
                message = f"class {label!r} is not under `classes`, so it is only a label"
                report.add(
                    Problem(data.at("class"), "unknown-class", message, f"did you mean {near!r}?", "warning")
                )
            return data
        return self.classes[fold(label)][1].overlaid(data)

    def group(self, data: Map, key: str, report: Report) -> str:
        """A side or player, spelt as it first was: "concord" is not a second side."""
        name = " ".join(text_of(data.get(key), data.at(key), key, report).split())
        known = self.spelt[key]
        same = _identity(name)
        if same not in known and len(known) < _NAMES_COMPARED:
            for other in (other for other in known.values() if _a_slip_apart(name, other, key)):
                message, hint = f"{key} {name!r} is not {key} {other!r}", "if they are one, spell them alike"
                report.add(Problem(data.at(key), f"similar-{key}", message, hint, "warning"))
        if key == "player" and name:
            self.one_person(name, data, report)
        return known.setdefault(same, name)

    def one_person(self, name: str, data: Map, report: Report) -> None:
        """Taking two people for one would hand each the other side's secrets."""
        spellings, sides = self.people.setdefault(_identity(name), (set(), set()))
        spellings.add(name)
        sides.add(_identity(str(data.get("side") or "")))
        if len(spellings) > 1 and len(sides) > 1:
            other = min(spellings - {name})
            message = (
                f"players {name!r} and {other!r} have ships on several sides, and may be one or two people"
            )
            hint = "spell one person alike on every ship, or give two people names that differ more"
            report.error(data.at("player"), "similar-player", message, hint)

    def given_tags(self) -> list[str]:
        seen: dict[str, Entry] = {}
        for entry in self.entries:
            for tag in filter(None, entry.tags):
                if (first := seen.setdefault(tag.casefold(), entry)) is not entry:
                    message = f"tag {tag!r} is also {first.name}'s, at {first.data.at('tag')}"
                    entry.report.error(entry.data.at("tag"), "repeated-tag", message, "give each its own")
        return list(seen)

    def copies(self, entry: Entry, tagger: Tagger) -> Iterator[Ship]:
        colour = f"side-{list(self.spelt['side'].values()).index(entry.side) + 1}"
        for number, given in enumerate(entry.tags, 1):
            name = f"{entry.name} {number}" if len(entry.tags) > 1 else entry.name
            tag = given or tagger.next(entry.side)
            identity = {
                "name": name,
                "tag": tag,
                "side": entry.side,
                "player": entry.player,
                "side_colour": colour,
            }
            report = Report(self.problems, entry.name or None)
            try:
                scope = self.checker.scope_of(entry.data, identity, report)
            except InputError as error:
                report.add(*error.problems)
                self.too_costly += any(problem.code == "too-large" for problem in error.problems)
                return
            if scope is None:
                return
            yield Ship(name, tag, entry.side, entry.player, scope, entry.data)
