"""The files that hold ships, each as a document in the shape of a fleet file."""

from pathlib import Path
from typing import Any

from aidgen import limits
from aidgen.files import builtin
from aidgen.files.formats import read_any
from aidgen.files.located_data import Map, Seq
from aidgen.files.scalars import fold
from aidgen.files.workspace import Workspace
from aidgen.fleet.fields import text_of
from aidgen.fleet.report import Report, too_many_ships
from aidgen.fleet.ships import ship_keys
from aidgen.problems import InputError, Place, Problem, refusal
from aidgen.rules.rules import Rules

FLEET_KEYS = {
    key: key for key in ("format", "game", "title", "variants", "print", "classes", "ships", "scenario")
}


class Source:
    """One file. `head` is what it says before the rules are known: its game and variants."""

    def __init__(
        self,
        workspace: Workspace,
        path: Path,
        report: Report,
        encoding: str | None,
        named_at: Place | None = None,
    ) -> None:
        self.path, self.encoding = path, encoding
        self.drawn_on: list[Path] = []
        self.format, self.data, warnings = read_any(workspace, path, encoding, named_at)
        report.add(*warnings)
        # JSON that names no game may be a fleet file or another tool's, and only the rules can tell.
        self.keyed = self.format in ("yaml", "json") and isinstance(self.data, Map)
        self.ours = self.keyed and (self.format == "yaml" or "game" in map(fold, self.data))
        self.faults: list[Problem] = []
        self.head = Map(Place(str(path)))
        if self.keyed:
            self.head = (report if self.ours else Report(self.faults)).keyed(self.data, FLEET_KEYS)

    def usual_game(self) -> str | None:
        """The built-in game that knows the tool which saved this file."""
        if self.ours or self.format == "table":
            return None
        from aidgen.fleet.importers.other_tools import builtin_tools, ships_in

        tools = ((game, tool) for game, tool in builtin_tools() if tool.format == self.format)
        return next((game for game, tool in tools if ships_in(self.data, tool)), None)

    def without_game(self) -> list[Problem]:
        if not self.keyed and self.format != "table":
            return [self.unrecognised("the built-in games")]
        how = "add `game: ...` or use --game" if self.keyed else "use --game"
        hint = f"{how}, with one of {', '.join(builtin.games())} or a folder"
        message = "this file does not say which game it is for"
        return [*self.faults, Problem(Place(str(self.path)), "no-game", message, hint)]

    def unrecognised(self, whose: str) -> Problem:
        from aidgen.fleet.importers.other_tools import builtin_tools

        message = f"this {self.format.upper()} holds no ships in a form that {whose} can read"
        known = ", ".join(f"{tool.name} ({tool.format.upper()}, {game})" for game, tool in builtin_tools())
        return Problem(Place(str(self.path)), "unknown-format", message, f"the tools known are {known}")

    def document(self, rules: Rules, report: Report) -> Map:
        if not self.ours:
            if (document := self.foreign(rules, report)) is not None:
                return document
            report.add(*self.faults if self.keyed else [self.unrecognised(f"{rules.game.name}'s rules")])
        document = self.head.only(self.head)
        if (ships := document.get("ships")) and isinstance(ships, str | Seq):
            document["ships"] = self.with_drawn(ships, document.at("ships"), rules, report)
        return document

    def foreign(self, rules: Rules, report: Report, sheet: str = "") -> Map | None:
        """The ships of a spreadsheet or of another tool's file, if this is one."""
        if self.format == "table":
            from aidgen.fleet.importers.spreadsheets import table_document

            return table_document(self.data, str(self.path), rules, report, sheet)
        from aidgen.fleet.importers.other_tools import Importer, ships_in

        for tool in rules.game.imports.values():
            if tool.format == self.format and (found := ships_in(self.data, tool)):
                return Importer(tool, rules.game, report.problems).document(found)
        return None

    def with_drawn(self, given: Any, place: Place, rules: Rules, report: Report) -> Seq:
        """The list of ships, with those of each file that it names in that file's place."""
        ships, seen = Seq(place), set()
        for item, at in given.placed() if isinstance(given, Seq) else [(given, place)]:
            if isinstance(item, str) and Path(item).suffix[1:].isalpha():
                name, item = item, Map(at)
                item.put("from", name, at)
            if not isinstance(item, Map) or "from" not in item:
                ships.add(item, at)
                continue
            if (key := repr(item)) in seen:
                report.error(at, "repeated-key", "these ships are already taken once", "keep one `from`")
                continue
            seen.add(key)
            try:
                for ship in self.drawn(item, rules, report):
                    ships.add(ship, ship.place)
            except InputError as error:
                report.add(*error.problems)
            if len(ships) > limits.SHIPS:
                raise too_many_ships(at)
        return ships

    def drawn(self, entry: Map, rules: Rules, report: Report) -> list[Map]:
        """The ships of a `from:` entry. Its other keys stand in for any that a ship lacks."""
        place = entry.at("from")
        name, sheet = (text_of(entry.get(key), entry.at(key), key, report) for key in ("from", "sheet"))
        self.drawn_on.append(path := rules.workspace.locate(name, place))
        source = Source(rules.workspace, path, report, self.encoding, place)
        if source.ours or (document := source.foreign(rules, report, sheet)) is None:
            message = f"{name} is not a spreadsheet, nor a file of a tool that {rules.game.name} knows"
            raise refusal(place, "unknown-format", message, "to join fleet files, name both in the command")
        shared = report.keyed(entry.without("from", "sheet"), ship_keys(rules))
        return [shared.overlaid(ship) for ship in document["ships"]]
