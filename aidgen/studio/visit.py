"""One request as a tab sees it: the view, the fleet in it, and the edits that are to be saved together."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aidgen import limits
from aidgen.files.editing import FileEditor
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.model import Fleet
from aidgen.fleet.writers.editing import ShipEditor
from aidgen.problems import COMMAND_LINE, Place, refusal
from aidgen.studio.excerpts import ShipLines, ship_lines
from aidgen.studio.folder import FileChange
from aidgen.studio.messages import PageAnswer, View
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.session import Session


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
        return self.session.opened(self.view["fleet"])

    @property
    def fleet(self) -> Fleet:
        """That fleet, checked."""
        return self.opened.fleet

    @property
    def editable(self) -> bool:
        """False in the preview."""
        return self.session.launch.editable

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

    @contextmanager
    def editing(self, path: Path) -> Iterator[FileEditor]:
        """Edits a YAML or JSON file by key path."""
        editor = FileEditor(self.content(path) or b"", str(path), self.session.launch.encoding)
        yield editor
        self.write(path, editor.content)

    @contextmanager
    def editing_ship(self, entry: ShipEntry) -> Iterator[ShipEditor]:
        """Edits one entry of `ships`, reading no more of its file than it must."""
        file, position = self.written_at(entry.data.place), int(entry.data.place.path[1])
        fleet, lines = self.fleet, self._ship_lines(file)
        excerpt = lines.excerpt(position) if lines else None
        if lines is None or excerpt is None:
            with self.editing(file) as whole:
                yield ShipEditor(whole, fleet.rules, position, fleet.classes)
        else:
            editor = FileEditor(excerpt, str(file), "utf-8")
            yield ShipEditor(editor, fleet.rules, 0, fleet.classes)
            self.write(file, lines.with_excerpt(position, editor.content))

    @contextmanager
    def editing_head(self, file: Path) -> Iterator[FileEditor]:
        """Edits anything in a fleet file but its `ships`, without the cost of reading those."""
        lines = self._ship_lines(file)
        head = lines.without_ships() if lines else None
        if lines is None or head is None:
            with self.editing(file) as whole:
                yield whole
            return
        editor = FileEditor(head, str(file), "utf-8")
        yield editor
        self.write(file, lines.with_head(editor.content))

    def _ship_lines(self, file: Path) -> ShipLines | None:
        name = str(file)
        count = sum(entry.data.place.file == name for entry in self.fleet.entries)
        return ship_lines(self.content(file) or b"", count)

    def written_at(self, place: Place) -> Path:
        """The fleet file that holds a place. Raises `InputError` if the studio does not write that file."""
        file = Path(place.file)
        if not self.opened.may_edit(file):
            message = f"this is written in {file.name}, which the studio does not change"
            raise refusal(place, "cannot-edit", message)
        return file
