"""One request as a tab sees it: the view, the fleet in it, and the edits that are to be saved together."""

import re
from base64 import b64encode
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from aidgen import limits
from aidgen.files.editing import FileEditor
from aidgen.files.located_data import Map
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Fleet
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.problems import COMMAND_LINE, InputError, Place, Problem, refusal
from aidgen.studio.excerpts import Abridged, ShipLines, ship_lines
from aidgen.studio.folder import FileChange
from aidgen.studio.messages import PageAnswer, View
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.problem_words import as_notice
from aidgen.studio.session import Session
from aidgen.studio.withholding import told

_NUMBER = re.compile(r"-?[0-9]{1,8}")


class Visit:
    """An action changes `view` and `answer` as it likes, and files only through the methods here."""

    def __init__(self, session: Session, view: View) -> None:
        self.session, self.folder, self.view = session, session.folder, dict(view)
        self.answer: PageAnswer = {}
        self.changes: dict[Path, FileChange] = {}
        self.in_force = ""
        """The rules for the bar to name, if a tab is showing others than the fleet's own."""

    @property
    def opened(self) -> OpenFleet:
        """The fleet that the view names. Raises `InputError` if it names none."""
        if "fleet" not in self.view:
            raise refusal(COMMAND_LINE, "no-fleet", "no fleet is open")
        opened = self.session.opened(self.view["fleet"])
        opened.steps.in_view = self.number("ship")
        return opened

    def number(self, key: str, *, signed: bool = False) -> int:
        """A position, a line or a count that the view holds, or else 0. It is below 0 only if `signed`."""
        given = self.view.get(key, "")
        return int(given) if _NUMBER.fullmatch(given) and (signed or given[0] != "-") else 0

    def one_of(self, key: str, choices: Collection[str]) -> str:
        """The choice that the view holds, or else the first. It is empty if there are none."""
        return self.view[key] if self.view.get(key) in choices else next(iter(choices), "")

    @property
    def fleet(self) -> Fleet:
        """That fleet, checked."""
        return self.opened.fleet

    @property
    def editable(self) -> bool:
        """False in the preview."""
        return self.session.launch.editable

    def told(self, problem: Problem) -> Problem:
        """A problem as this page may show it. All that the preview shows of one must come through here."""
        return problem if self.editable else told(self.opened, problem)

    def refuse(self, error: InputError) -> None:
        """Tells the user why something could not be done."""
        self.answer["refusal"] = as_notice(InputError(*map(self.told, error.problems)))

    def go(self, **changes: str | int | None) -> None:
        """Changes the view. None takes a key away."""
        merged = self.view | changes
        self.view = {key: str(value) for key, value in merged.items() if value is not None}

    def offer(self, name: str, content: bytes) -> None:
        """Has the browser download a file."""
        self.answer["download"] = {"name": name, "content": b64encode(content).decode()}

    def content(self, path: Path) -> bytes | None:
        """A file as this action has left it so far, or None if there is none."""
        if path not in self.changes:
            found = self.folder.content(path)
            self.changes[path] = FileChange(path, found, found)
        return self.changes[path].after

    def write(self, path: Path, content: bytes | None) -> None:
        """Replaces, makes or removes a file, once the action has ended well."""
        if content and len(content) > limits.FILE_BYTES:
            message = f"{path.name} is over the limit of {limits.FILE_BYTES >> 20} MB"
            raise refusal(Place(str(path)), "too-large", message)
        self.content(path)
        self.changes[path] = self.changes[path]._replace(after=content)

    def add_file(self, wanted: Path, content: bytes) -> Path:
        """Writes a file under a name that is free, unless it is there already. Gives its path."""
        if self.folder.content(wanted) == content:
            return wanted
        path = self.folder.free_path(wanted)
        self.write(path, content)
        return path

    @contextmanager
    def editing(self, path: Path) -> Iterator[FileEditor]:
        """Edits a YAML or JSON file by key path."""
        editor = FileEditor(self.content(path) or b"", str(path), self.session.launch.encoding)
        yield editor
        self.write(path, editor.content)

    @contextmanager
    def editing_ship(self, entry: ShipEntry) -> Iterator[ShipEditor]:
        """Edits one entry of `ships`, reading no more of its file than it must."""
        with self.editing_ships([entry]) as (editor,):
            yield editor

    @contextmanager
    def editing_ships(self, entries: Sequence[ShipEntry]) -> Iterator[list[ShipEditor]]:
        """The same for several, with an editor for each."""
        fleet = self.fleet
        places = {each.data.place.file: each.data.place for each in entries}
        files = {name: self.written_at(place) for name, place in places.items()}
        wanted = [(files[each.data.place.file], int(each.data.place.path[1])) for each in entries]
        editors: dict[tuple[Path, int], ShipEditor] = {}
        with ExitStack() as stack:
            for file in files.values():
                positions = [position for each, position in wanted if each == file]
                for position, (editor, at) in stack.enter_context(self._excerpts(file, positions)).items():
                    editors[file, position] = ShipEditor(editor, fleet.rules, at, fleet.classes)
            yield [editors[each] for each in wanted]

    @contextmanager
    def _excerpts(self, file: Path, positions: list[int]) -> Iterator[dict[int, tuple[FileEditor, int]]]:
        """For each item of `ships`, an editor that has it, and its position there."""
        lines = self._ship_lines(file)
        if lines is None or not lines.sharing.keys().isdisjoint(positions):
            with self.editing_around(file, positions) as (whole, position_of):
                yield {position: (whole, position_of(position)) for position in positions}
            return
        editors = {at: FileEditor(lines.excerpt(at), str(file), "utf-8") for at in positions}
        yield {position: (editor, 0) for position, editor in editors.items()}
        self.write(file, lines.with_excerpts({at: editor.content for at, editor in editors.items()}))

    def saved_head(self, file: Path) -> Map:
        """All of a fleet file but its `ships`, as it was before this action."""
        with Visit(self.session, self.view).editing_head(file) as editor:
            return editor.data

    @contextmanager
    def editing_head(self, file: Path) -> Iterator[FileEditor]:
        """Edits anything in a fleet file but its `ships`, without the cost of reading those."""
        with self.editing_around(file, ()) as (editor, _):
            yield editor

    @contextmanager
    def editing_around(
        self, file: Path, positions: Collection[int]
    ) -> Iterator[tuple[FileEditor, Callable[[int], int]]]:
        """Edits a fleet file that may lack all ships but these. The function gives their positions in it."""
        lines = self._ship_lines(file)
        if lines is None:
            with self.editing(file) as whole:
                yield whole, lambda position: position
            return
        abridged = Abridged(lines, positions)
        editor = FileEditor(abridged.content, str(file), "utf-8")
        yield editor, abridged.positions.__getitem__
        self.write(file, abridged.in_full(editor.content))

    def _ship_lines(self, file: Path) -> ShipLines | None:
        content = self.content(file)
        return ship_lines(content) if content and self.opened.steps.is_in_pieces(file) else None

    def catch_up(self) -> None:
        """If the page has paused, the checks that were put off come before any other slow work."""
        with suppress(InputError):
            if "work" in self.view and self.opened.is_behind:
                self.opened.catch_up()
                self.go(work=None)

    def written_at(self, place: Place) -> Path:
        """The fleet file that holds a place. Raises `InputError` if the studio does not write that file."""
        file = Path(place.file)
        if not self.opened.may_edit(file):
            message = f"this is written in {file.name}, which the studio does not change"
            raise refusal(place, "cannot-edit", message)
        return file
