"""The files that hold ships, each as a document in the shape of a fleet file."""

from collections.abc import Collection
from pathlib import Path
from typing import cast

from aidgen import limits
from aidgen.files import builtin
from aidgen.files.formats import ParsedFile, read_any
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace
from aidgen.fleet.fields import text_at
from aidgen.fleet.report import Report, too_many_ships
from aidgen.fleet.ships import ship_keys
from aidgen.problems import InputError, Place, Problem, nearest, refusal
from aidgen.rules.rules import Rules

_HEAD_KEYS = ("format", "game", "title", "follows", "variants", "print", "limit", "sides")
FLEET_KEYS = {key: key for key in (*_HEAD_KEYS, "classes", "ships", "scenario")}
"""The keys of a fleet file, in their usual order."""


class Source:
    """One file. `head` is what it says before the rules are known: its game and variants."""

    def __init__(
        self,
        workspace: Workspace,
        path: Path,
        report: Report,
        encoding: str | None,
        parsed: ParsedFile | None = None,
    ) -> None:
        """`parsed` is the file's content, if the caller has read it."""
        self.path, self.encoding = path, encoding
        self.drawn_on: list[Path] = []
        """The files that its `from` entries name."""
        self.taken: list[int] = []
        """For each item of its `ships`, how many entries that took from another file."""
        self.is_imported = False
        self.format, self.data, warnings = parsed or read_any(workspace, path, encoding)
        if self.format == "other":
            raise InputError(_unknown_format(path))
        report.add(*warnings)
        self.head = Map(Place(str(path)))
        self._key_problems: list[Problem] = []
        self._may_be_fleet = self._is_fleet = False
        if isinstance(self.data, Map) and self._has_fleet_keys(self.data):
            # JSON that names no game may still be another tool's, and only the rules can tell.
            self._may_be_fleet = True
            self._is_fleet = self.format == "yaml" or "game" in map(fold, self.data)
            of_keys = report if self._is_fleet else Report(self._key_problems)
            self.head = of_keys.keyed(self.data, FLEET_KEYS)

    def _has_fleet_keys(self, data: Map) -> bool:
        """Whether this is meant as a fleet file, allowing for misspelt keys and a few stray ones."""
        if self.format == "xml":
            return False
        if self.path.suffix.lower() in (".yaml", ".yml") or len(data) > limits.KEYS:
            return True
        meant = [FLEET_KEYS.get(fold(key)) or nearest(key, FLEET_KEYS, cutoff=0.7) for key in data]
        values = dict(zip(meant, data.values(), strict=True))
        if all(meant) or str(values.get("game")) in builtin.games():
            return True
        return "ships" in meant and 2 * meant.count(None) <= len(meant)

    def usual_game(self) -> str | None:
        """The built-in game that knows the tool which saved this file."""
        if self._is_fleet or self.format == "table":
            return None
        from aidgen.fleet.importers.other_tools import builtin_tools, ships_in

        for game, tool in builtin_tools():
            if tool.format == self.format and ships_in(self.data, tool):
                return game
        return None

    def without_game(self) -> list[Problem]:
        """What to report if neither the files nor the command say which game this is for."""
        if not self._may_be_fleet and self.format != "table":
            return [_unknown_format(self.path)]
        how = "add `game: ...` or use --game" if self._may_be_fleet else "use --game"
        hint = f"{how}, with one of {', '.join(builtin.games())} or a folder"
        message = "this file does not say which game it is for"
        return [*self._key_problems, Problem(Place(str(self.path)), "no-game", message, hint)]

    def document(self, rules: Rules, report: Report) -> Map:
        """The file as a fleet file, with the ships of any files that it names."""
        if not self._is_fleet:
            imported = self._imported(rules, report)
            if imported is not None:
                self.is_imported = True
                return imported
            report.add(*self._key_problems if self._may_be_fleet else [self._not_for(rules)])
        document = self.head.copy()
        ships = document.get("ships")
        if isinstance(ships, Seq) and _are_all_written_out(ships):
            self.taken = [0] * len(ships)
        elif ships and isinstance(ships, str | Seq):
            document["ships"] = self._with_named_files(ships, document.at("ships"), rules, report)
        return document

    def _not_for(self, rules: Rules) -> Problem:
        """The problem of a file that this game cannot read, though another may."""
        game = self.usual_game()
        if game is None:
            return _unknown_format(self.path, rules)
        message = f"this file holds ships for {game}, in a form that {rules.game.name}'s rules cannot read"
        return Problem(Place(str(self.path)), "unknown-format", message, f"use it with --game {game}")

    def _imported(
        self, rules: Rules, report: Report, sheet: str = "", supplied: Collection[str] = ()
    ) -> Map | None:
        """The ships of a spreadsheet or of another tool's file, if this is one."""
        if self.format == "table":
            from aidgen.files.spreadsheet_rows import TextTable, Worksheet
            from aidgen.fleet.importers.spreadsheets import table_document

            table = cast(TextTable | list[Worksheet], self.data)
            return table_document(table, str(self.path), rules, report, sheet, supplied)
        from aidgen.fleet.importers.other_tools import Importer, ships_in

        for tool in rules.game.imports.values():
            if tool.format == self.format and (found := ships_in(self.data, tool)):
                return Importer(tool, rules.game, report.problems).document(found)
        return None

    def _with_named_files(self, given: str | Seq, place: Place, rules: Rules, report: Report) -> Seq:
        """The list of ships, with those of each file that it names in that file's place."""
        ships, taken = Seq(place), set()
        for item, at in given.placed() if isinstance(given, Seq) else [(given, place)]:
            entry, before = _from_entry(item, at), len(ships)
            if entry is None:
                ships.add(item, at)
            elif repr(entry) in taken:
                report.error(at, "repeated-key", "these ships are already taken once", "keep one `from`")
            else:
                taken.add(repr(entry))
                self._add_ships_of(entry, ships, rules, report)
            self.taken.append(0 if entry is None else len(ships) - before)
        return ships

    def _add_ships_of(self, entry: Map, ships: Seq, rules: Rules, report: Report) -> None:
        try:
            for ship in self._ships_of(entry, rules, report):
                ships.add(ship, ship.place)
        except InputError as error:
            report.add(*error.problems)
        if len(ships) > limits.SHIPS:
            raise too_many_ships(entry.place)

    def _ships_of(self, entry: Map, rules: Rules, report: Report) -> list[Map]:
        """The ships of a `from` entry. Its other keys stand in for any that a ship lacks."""
        place = entry.at("from")
        name, sheet = text_at(entry, "from", report), text_at(entry, "sheet", report)
        path = rules.workspace.locate(name, place)
        self.drawn_on.append(path)
        parsed = read_any(rules.workspace, path, self.encoding, place)
        source = Source(rules.workspace, path, report, self.encoding, parsed)
        shared = report.keyed(entry.without("from", "sheet"), ship_keys(rules))
        document = None if source._is_fleet else source._imported(rules, report, sheet, shared)
        if document is None and not source._may_be_fleet:
            raise InputError(source._not_for(rules))
        if document is None:
            message = f"{name} is not a spreadsheet, nor a file of a tool that {rules.game.name} knows"
            raise refusal(place, "unknown-format", message, "to join fleet files, name both in the command")
        return [shared.overlaid(ship) for ship in document["ships"]]


def _are_all_written_out(ships: Seq) -> bool:
    """A quick way to tell that no item names another file."""
    return set(map(type, ships)) == {Map} and "from" not in map(str.lower, set().union(*ships))


def _from_entry(item: object, place: Place) -> Map | None:
    """An item of `ships` as a `from` entry, if it is one or is just the name of a file."""
    if isinstance(item, str) and Path(item).suffix[1:].isalpha():
        entry = Map(place)
        entry.put("from", item, place)
        return entry
    if not isinstance(item, Map) or "from" not in map(str.lower, item):
        return None
    entry = Map(item.place)
    for key, value in item.items():
        is_own = key.lower() in ("from", "sheet") and key.lower() not in {*item, *entry} - {key}
        entry.put(key.lower() if is_own else key, value, item.at(key))
    return entry


def _unknown_format(path: Path, rules: Rules | None = None) -> Problem:
    """The problem of a file of some other kind, with the kinds that aidgen and this game do read."""
    from aidgen.fleet.importers.other_tools import builtin_tools

    tools = [tool for _, tool in builtin_tools()]
    tools += rules.game.imports.values() if rules else ()
    saved_by = " or ".join(dict.fromkeys(f"{tool.name} ({tool.format.upper()})" for tool in tools))
    own = "fleet files (YAML, JSON), spreadsheets (CSV, TSV, xlsx, xls, ods)"
    hint = f"it reads {own} and ships saved by {saved_by}"
    return Problem(Place(str(path)), "unknown-format", "this is not a format that aidgen reads", hint)
