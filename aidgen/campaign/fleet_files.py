"""The text of the next game's files. A YAML file keeps its comments and layout; any other becomes one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any, cast

from aidgen.campaign.file_heads import with_moved_paths, with_rules, with_section, with_sides
from aidgen.campaign.outcomes import NextFile
from aidgen.campaign.pins import Pins
from aidgen.campaign.rewriting import Rewriter, fresh_text
from aidgen.campaign.ship_changes import ShipChange
from aidgen.campaign.ship_entries import EntryChanger, Written
from aidgen.files.edits.value_text import as_read
from aidgen.files.formats import read_any
from aidgen.files.key_spelling import spelt
from aidgen.files.located_data import Map
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Fleet, FleetSource
from aidgen.fleet.writers.convert import head_sections
from aidgen.fleet.writers.moved_paths import MovedPaths, paths_from
from aidgen.fleet.writers.plain_ships import Tidier
from aidgen.problems import Problem, stop_on_errors


def next_files(
    fleet: Fleet, changes: Sequence[ShipChange], pins: Pins, paths: list[Path]
) -> tuple[list[NextFile], list[Problem]]:
    """A file for each of the fleet's or, given one path, for all; and a warning of each missing picture.

    Raises `InputError` if a file could not name a picture from where it will be.
    """
    changer = EntryChanger(fleet, changes, pins)
    makers = [_FileMaker(fleet, changer, pins, path) for path in paths]
    files = [each.of_source(at) for at, each in enumerate(makers)] if len(paths) > 1 else [makers[0].of_all()]
    return files, [warning for maker in makers for warning in maker.paths.missing]


class _FileMaker:
    def __init__(self, fleet: Fleet, changer: EntryChanger, pins: Pins, path: Path) -> None:
        self.fleet, self.changer, self.pins, self.path = fleet, changer, pins, path
        self.paths = MovedPaths(fleet.rules.workspace, path.parent)

    def of_all(self) -> NextFile:
        """One file for the whole fleet."""
        fleet = self.fleet
        if len(fleet.sources) == 1 and fleet.sources[0].format != "imported":
            return self.of_source(0)
        tidier = self._tidier(fleet)
        head = {key: as_read(value) for each in head_sections(fleet, tidier) for key, value in each.items()}
        return self._fresh(head, fleet.entries, [source.path for source in fleet.sources])

    def of_source(self, index: int) -> NextFile:
        """The file that follows one of the fleet's."""
        source = self.fleet.sources[index]
        entries = [entry for entry in self.fleet.entries if entry.document == index]
        if source.format == "imported":
            return self._fresh(with_rules({}, self.fleet, self.paths), entries, [source.path])
        data, rewriter = self._read(source)
        data = self._with_head(with_rules(data, self.fleet, self.paths), entries, [source.path])
        key = spelt(data, "ships")
        items = list(self._items(source, data[key], entries)) if entries else []
        if items:
            data[key] = list(chain.from_iterable(items))
        stop_on_errors(self.paths.out_of_reach)
        if rewriter is None:
            return NextFile(self.path, fresh_text(data).encode(), (source.path,))
        rewriter.make_room(key, dict(enumerate(map(_further, items, source.taken))))
        return NextFile(self.path, rewriter.holding(data), (source.path,))

    def _read(self, source: FleetSource) -> tuple[Written, Rewriter | None]:
        """A fleet file's data with its paths as the new file needs them, and its text if that is YAML."""
        workspace, rewriter = self.fleet.rules.workspace, None
        if source.format == "yaml":
            rewriter = Rewriter(workspace.read_bytes(source.path), str(source.path), source.encoding)
            if workspace.real(source.path.parent) == workspace.real(self.path.parent):
                return rewriter.data, rewriter
        read = cast(Map, read_any(workspace, source.path, source.encoding).data)
        return with_moved_paths(read, self.fleet.rules, self.paths), rewriter

    def _items(
        self, source: FleetSource, given: Any, entries: Sequence[ShipEntry]
    ) -> Iterator[list[Written]]:
        """What each item of `ships` becomes. One that names a file becomes that file's ships."""
        remaining = iter(entries)
        for item, taken in zip(given if isinstance(given, list) else [given], source.taken, strict=True):
            if taken:
                yield self._written_out(list(islice(remaining, taken)))
            else:
                yield self.changer.changed(item, next(remaining).data)

    def _fresh(self, head: Written, entries: Sequence[ShipEntry], sources: list[Path]) -> NextFile:
        data = self._with_head(head, entries, sources) | {"ships": self._written_out(entries)}
        stop_on_errors(self.paths.out_of_reach)
        return NextFile(self.path, fresh_text(data).encode(), tuple(sources))

    def _with_head(self, data: Written, entries: Sequence[ShipEntry], sources: list[Path]) -> Written:
        sides = dict.fromkeys(entry.side for entry in entries)
        data = with_section(data, "follows", paths_from(self.path.parent, sources))
        return with_sides(data, sides, self.pins)

    def _written_out(self, entries: Sequence[ShipEntry]) -> list[Written]:
        ships = [self.changer.copies[id(entry.data)][0].ship for entry in entries]
        tidy = self._tidier(replace(self.fleet, ships=ships, inactive=[])).ships(with_classes=True)
        return [
            each
            for written, entry in zip(tidy, entries, strict=True)
            for each in self.changer.changed(cast(Written, as_read(written)), entry.data)
        ]

    def _tidier(self, fleet: Fleet) -> Tidier:
        tidier = Tidier(fleet, self.path.parent)
        tidier.paths = self.paths
        return tidier


def _further(entries: list[Written], taken: int) -> Sequence[Written | None]:
    """The entries that an item gains. The copies of one that is written here start from its own text."""
    return entries[1:] if taken else [None] * (len(entries) - 1)
