"""The entries under `ships`, as far as every game reads them: names, classes, copies, sides and tags."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from aidgen import limits
from aidgen.files.key_spelling import spelt
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.fleet.fields import how_to_add, line_of, text_at, text_of, whole_number
from aidgen.fleet.parties import Parties
from aidgen.fleet.report import Report, too_many_ships
from aidgen.fleet.tags import LONGEST
from aidgen.problems import Problem, nearest
from aidgen.rules.visible_names import SHIP_KEYS

_EVERY_GAMES_KEYS = {key: key for key in SHIP_KEYS}


class ShipEntry(NamedTuple):
    """One entry under `ships`, which may stand for several copies."""

    data: Map  # Under its proper keys, with its class's filled in, and without `gm_notes`.
    name: str
    side: str
    player: str
    tags: list[str]  # One for each copy; empty where the fleet should choose.
    document: int  # Which of the fleet's files it is in.
    gm_notes: str = ""


class ShipEntries:
    """Reads the entries and classes of some documents, and reports what is wrong with them."""

    def __init__(
        self,
        documents: Sequence[Map],
        keys: Mapping[str, str] | None,
        problems: list[Problem],
        gm_notes_key: str = "",
    ) -> None:
        """`keys` are those that a ship may have. With None the game is unknown, and its keys are left out."""
        self.keys, self.problems, self.gm_notes_key = keys, problems, gm_notes_key
        self.parties = Parties()
        self.classes: dict[str, tuple[str, Map]] = {}
        """Each class's name and keys, by its folded name."""
        self.entries: list[ShipEntry] = []
        self.ships = 0
        """How many ships the entries make, counting each copy."""
        for document in documents:
            self._read_classes(document)
        for index, document in enumerate(documents):
            for given in self._listed(document):
                self._add(self._entry(given, index))
        self.given_tags = self._unique_tags()

    def _keyed(self, given: Map, report: Report) -> Map:
        if self.keys is not None:
            return report.keyed(given, self.keys)
        return report.keyed(given.only(key for key in given if fold(key) in SHIP_KEYS), _EVERY_GAMES_KEYS)

    def _read_classes(self, document: Map) -> None:
        classes, report = document.get("classes") or Map(document.place), Report(self.problems)
        if not isinstance(classes, Map):
            report.wrong_type(document.at("classes"), "classes", "a set of named classes", classes)
            return
        for name, stats in classes.items():
            place = classes.at(name)
            if not isinstance(stats, Map):
                report.wrong_type(place, f"class {name!r}", "a set of stats", stats)
                continue
            keyed = self._keyed(stats, report)
            _, earlier = self.classes.setdefault(fold(name), (name, keyed))
            if earlier != keyed:
                message = f"class {name!r} differs from the one at {earlier.place}"
                report.error(place, "repeated-key", message, "keep one, or rename one")

    def _listed(self, document: Map) -> Iterator[Map]:
        ships, report = document.get("ships") or Seq(document.place), Report(self.problems)
        if not isinstance(ships, Seq):
            report.wrong_type(document.at("ships"), "ships", "a list", ships, "start each with `- name:`")
            return
        for data, place in ships.placed():
            if isinstance(data, Map):
                yield data
            else:
                report.wrong_type(place, "a ship", "a set of keys", data, "write `- name: ...`")

    def _add(self, entry: ShipEntry) -> None:
        self.entries.append(entry)
        self.ships += len(entry.tags)
        if self.ships > limits.SHIPS:
            raise too_many_ships(entry.data.place)

    def _entry(self, given: Map, document: int) -> ShipEntry:
        entry = self.alone(given, document)
        if self.parties.is_settled(entry.side, entry.player):
            return entry
        data, report = entry.data, Report(self.problems, entry.name)
        side = self.parties.side(entry.side, data.at("side"), report)
        player = self.parties.player(entry.player, side, data.at("player"), report)
        return entry._replace(side=side, player=player)

    def alone(self, given: Map, document: int) -> ShipEntry:
        """An item of `ships` without regard to the others, so with its side and player as it spells them."""
        name = _name(given, Report(self.problems))
        report = Report(self.problems, name)
        data = self._with_class(self._keyed(given, report), report)
        tags = _tags(data, report)
        side, player = line_of(data, "side", report), line_of(data, "player", report)
        return ShipEntry(data, name, side, player, tags, document, self._pop_gm_notes(data, report))

    def _pop_gm_notes(self, data: Map, report: Report) -> str:
        """A ship's `gm_notes`, which leave its data so that nothing that is printed from it can hold them."""
        key = self.gm_notes_key
        return text_of(data.pop(key), data.at(key), key, report) if key in data else ""

    def _with_class(self, data: Map, report: Report) -> Map:
        label = data.get("class")
        if not label or not isinstance(label, str) or not self.classes:
            return data
        if fold(label) in self.classes:
            return self.classes[fold(label)][1].overlaid(data)
        near = nearest(label, (name for name, _ in self.classes.values()), cutoff=0.85)
        if near:
            message = f"class {label!r} is not under `classes`, so it is only a label"
            report.add(
                Problem(data.at("class"), "unknown-class", message, f"did you mean {near!r}?", "warning")
            )
        return data

    def _unique_tags(self) -> list[str]:
        """The tags that ships give themselves. One that is given twice is reported."""
        owners: dict[str, ShipEntry] = {}
        for entry in self.entries:
            for tag in filter(None, entry.tags):
                first = owners.setdefault(tag.casefold(), entry)
                if first is not entry:
                    message = f"tag {tag!r} is also {first.name}'s, at {first.data.at('tag')}"
                    report = Report(self.problems, entry.name)
                    report.error(entry.data.at("tag"), "repeated-tag", message, "give each its own")
        return list(owners)


def _name(given: Map, report: Report) -> str:
    key = spelt(given, "name")
    place = given.at(key)
    name = " ".join(text_of(given.get(key), place, "name", report).split())
    if not name and not report.errors:
        report.error(place, "missing-key", "this ship has no name", how_to_add("name", place))
    return name


def _tags(data: Map, report: Report) -> list[str]:
    copies = 1
    if data.get("count") is not None:
        copies = whole_number(data["count"], data.at("count"), "count", report, 1, limits.SHIPS) or 1
    if isinstance(data.get("tag"), Seq):
        tags = _listed_tags(data, copies, report)
    else:
        tag = text_at(data, "tag", report)
        tags = [f"{tag}{number}" if tag and copies > 1 else tag for number in range(1, copies + 1)]
    if max(map(len, tags)) > LONGEST:
        report.error(data.at("tag"), "out-of-range", f"a tag has at most {LONGEST} characters", "shorten it")
    return tags


def _listed_tags(data: Map, copies: int, report: Report) -> list[str]:
    """A tag for each copy. The fleet chooses those of any copies past the end of the list."""
    tags, place = [text_of(tag, at, "tag", report) for tag, at in data["tag"].placed()], data.at("tag")
    given = [tag.casefold() for tag in tags if tag]
    if len(tags) > copies:
        message = f"there are {len(tags)} tags here, and the count is {copies}"
        report.error(place, "out-of-range", message, "take out the tag of each ship that has gone")
    elif len(set(given)) < len(given):
        report.error(place, "repeated-tag", "a tag is given twice in this list", "give each ship its own")
    return (tags + [""] * copies)[:copies]
