"""Taking ships from a spreadsheet or another tool's file, which is never written, into a fleet file."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from aidgen.explain.rules_to_print import rules_to_print
from aidgen.files.editing import FileEditor
from aidgen.files.edits.value_text import Editable
from aidgen.files.scalars import fold
from aidgen.files.text import decoded
from aidgen.files.workspace import MemoryWorkspace, Workspace
from aidgen.files.writing import file_name
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.loading import fleet_of
from aidgen.fleet.model import Fleet
from aidgen.fleet.report import Report
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ShipChecker
from aidgen.fleet.sources import Source
from aidgen.fleet.writers.convert import as_fleet_file
from aidgen.fleet.writers.layout_pictures import with_picture
from aidgen.problems import InputError, Place, Problem, counted, errors, refusal
from aidgen.rules.loading import Named
from aidgen.rules.rules import Rules
from aidgen.studio.calls import action
from aidgen.studio.messages import Upload
from aidgen.studio.ships.entries import show_ship, unused_name
from aidgen.studio.ships.renames import path_for
from aidgen.studio.ships.selection import gone
from aidgen.studio.start.folder_contents import is_fleet_text
from aidgen.studio.start.games import GameOffer, games_on_offer, open_new
from aidgen.studio.visit import Visit


class ShipsRead(NamedTuple):
    """What one game's rules make of a file."""

    game: str  # Its key among those on offer. Empty for the fleet that is open.
    title: str
    fleet: Fleet | None
    remarks: Sequence[Problem]  # On reading the file. An error here is a ship that cannot be taken.

    @property
    def ships(self) -> int:
        """How many entries it gives."""
        return len(self.fleet.entries) if self.fleet else 0

    @property
    def fit(self) -> tuple[int, int, int]:
        """The greater, the likelier that the file is for this game."""
        return len(self.fleet.roster) if self.fleet else 0, self.ships, -len(self.remarks)


@dataclass
class FileToImport:
    """The file that the user last gave, while they look at what it holds."""

    path: Path = field(default_factory=Path)
    readings: list[ShipsRead] = field(default_factory=list)  # The likeliest first.

    def chosen(self, visit: Visit) -> ShipsRead | None:
        """The reading that the view names, or else the likeliest."""
        named = (each for each in self.readings if each.game == visit.view.get("as"))
        return next(named, self.readings[0] if self.readings else None)


def _read(workspace: Workspace, path: Path, game: str, rules: Rules) -> ShipsRead:
    report = Report([])
    try:
        document = Source(workspace, path, report, None).document(rules, report)
        fleet = fleet_of([document], rules, [], (path,), allow_illegal=True)
    except InputError as error:
        return ShipsRead(game, rules.game.name, None, [*report.problems, *error.problems])
    return ShipsRead(game, rules.game.name, fleet, report.problems)


def _readings(visit: Visit, workspace: Workspace, path: Path) -> list[ShipsRead]:
    if "fleet" in visit.view:
        return [_read(workspace, path, "", visit.fleet.rules)]
    readings = []
    for game in games_on_offer(visit):
        with suppress(InputError):  # A game of the user's that is broken is no reason to refuse the file.
            readings.append(_read(workspace, path, game.key, _rules(visit, game)))
    return sorted(readings, key=lambda reading: reading.fit, reverse=True)


def _rules(visit: Visit, game: GameOffer) -> Rules:
    beside = Place(str(visit.folder.root / "fleet.yaml"), 1)
    variants = [Named(name, beside) for name in visit.session.launch.house_rules]
    return rules_to_print(visit.folder.workspace(), Named(str(game.file)), variants)


def _look_at(visit: Visit, workspace: Workspace, path: Path) -> bool:
    """Reads a file and opens the dialog. Gives whether that has anything to tell or to ask."""
    waiting = visit.session.kept(FileToImport)
    waiting.path, waiting.readings = path, _readings(visit, workspace, path)
    if not waiting.readings:
        raise gone("game")
    best, *others = waiting.readings
    visit.go(dialog="import", **{"as": None})
    return not best.ships or bool(best.remarks) or any(other.fit == best.fit for other in others)


@action
def dropped(visit: Visit, *, value: Upload) -> None:
    """Opens a file from anywhere. A fleet file is copied as it is."""
    given = value.path
    suffix = given.suffix.lower()
    may_be_fleet = "fleet" not in visit.view and suffix in (".yaml", ".yml", ".json")
    if may_be_fleet and is_fleet_text(decoded(value.content, given.name)[0]):
        open_new(visit, file_name(given.stem) + suffix, value.content)
        return
    path = visit.folder.root / given.name
    workspace = MemoryWorkspace({str(path): value.content})
    workspace.uses_processes = visit.session.workspace.uses_processes  # A workbook may run away.
    if not _look_at(visit, workspace, path):
        take(visit)


@action
def ask_about(visit: Visit, *, name: str) -> None:
    """Says what a file in the folder holds, and offers to take it."""
    visit.view = {"tab": "start"}
    _look_at(visit, visit.folder.workspace(), visit.folder.path_of(name))


@action
def take(visit: Visit) -> None:
    """Puts the ships that were looked at in a new fleet, or in the one that is open."""
    waiting = visit.session.kept(FileToImport)
    reading = waiting.chosen(visit)
    if reading is None or reading.fleet is None or not reading.ships:
        raise gone("file")
    if reading.game:
        title = reading.fleet.title or waiting.path.stem.replace("_", " ")
        content = with_every_entry(replace(reading.fleet, title=title), visit.folder.root)
        open_new(visit, f"{file_name(waiting.path.stem)}.yaml", content)
    else:
        _add_to_open_fleet(visit, reading.fleet)
    taken = counted(reading.ships, "ship")
    visit.answer["notice"] = f"Took {taken} from {waiting.path.name}, which is left as it was."


def _add_to_open_fleet(visit: Visit, fleet: Fleet) -> None:
    file = visit.opened.main_file
    ships = FileEditor(with_every_entry(fleet, file.parent), "new.yaml").data["ships"]
    added = [_without_its_class(visit, fleet, ship) for ship in ships]
    with visit.editing(file) as editor:
        path = path_for(editor.data, "ships")
        listed = editor.data.get(str(path[0])) or []
        editor.set(path, [*([listed] if isinstance(listed, str) else listed), *added])
    show_ship(visit, len(visit.fleet.entries), None)


def _without_its_class(visit: Visit, fleet: Fleet, ship: dict[str, Editable]) -> dict[str, Editable]:
    """A ship with its class's stats as its own. It takes none from a class of that name in the open fleet."""
    called = fold(str(ship.get("class") or ""))
    name = next((name for name in fleet.classes if fold(name) == called), None)
    if name is None:
        return ship
    ours = next((keys for name, keys in visit.fleet.classes.items() if fold(name) == called), None)
    is_another = ours is not None and ours != fleet.classes[name]
    label = {"class": unused_name(name, visit.fleet.classes)} if is_another else {}
    return {"name": None, **fleet.classes[name], **ship, **label}


@action
def as_own_fleet(visit: Visit) -> None:
    """Makes one new fleet file of the open fleet, with the ships that it draws from other files."""
    fleet = visit.fleet
    unread = [each for each in errors(fleet.problems) if each.place.within and not _is_kept(each, fleet)]
    if unread:
        hint = "mend it there first, so that no ship is left behind"
        raise refusal(unread[0].place, unread[0].code, f"{unread[0].place}: {unread[0].message}", hint)
    content = with_every_entry(fleet, visit.folder.root)
    open_new(visit, f"{file_name(fleet.files[0].stem)}.yaml", content)
    visit.answer["notice"] = (
        f"This is a new fleet, in {visit.view['fleet']}. The other files are as they were."
    )


def _is_kept(problem: Problem, fleet: Fleet) -> bool:
    return any(entry.name == problem.ship for entry in fleet.entries)


def with_every_entry(fleet: Fleet, folder: Path) -> bytes:
    """A fleet file. A ship with a stat that cannot be read goes in as written, for the user to mend."""
    editor = FileEditor(as_fleet_file(fleet, folder), "new.yaml")
    read = {id(ship.data) for ship in fleet.roster}
    for position, entry in enumerate(fleet.entries):
        if id(entry.data) not in read:
            editor.add(["ships", position], _as_written(entry, fleet.rules))
    return editor.content


def _as_written(entry: ShipEntry, rules: Rules) -> Editable:
    data = entry.data
    for layouts in ShipChecker(rules).grids.values():
        data = with_picture(data, layouts)
    return {**data, **({state_keys(rules).gm_notes: entry.gm_notes} if entry.gm_notes else {})}
