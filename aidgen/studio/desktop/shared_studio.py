"""One studio, shared by the server's threads and by the watch on its files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Condition, Event, Lock

from watchfiles import watch

from aidgen.problems import InputError, Problem
from aidgen.studio.editor import Studio
from aidgen.studio.messages import PageAnswer, PageRequest

SETTLE_MS = 5  # A save is several events. They are over once there has been none for this long.
LONGEST_SAVE_MS = 100
LOOK_ANYWAY_MS = 500  # A network drive sends no news, and none comes before the watch has begun.


class SharedStudio:
    """Lets one thread at a time use the studio, and wakes those that wait for news."""

    def __init__(self, studio: Studio) -> None:
        self.studio, self.session = studio, studio.session
        self.stopped = Event()
        self._turn, self._news = Lock(), Condition()
        self._waiting: list[PageRequest] = []  # Only their count matters. A list needs no lock.
        self.session.is_wanted_elsewhere = lambda: bool(self._waiting) or self.stopped.is_set()

    def answer(self, request: PageRequest) -> PageAnswer:
        """The studio's answer, when it is this request's turn."""
        self._waiting.append(request)
        with self._in_turn():
            self._waiting.pop()
            return self.studio.answer(request)

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        with self._turn:
            yield
        with self._news:
            self._news.notify_all()

    def news_after(self, heard: str, seconds: float) -> str:
        """The session's news, as soon as it differs from that heard, or when the time is up."""
        with self._news:
            self._news.wait_for(lambda: self.session.news != heard or self.stopped.is_set(), seconds)
        return self.session.news

    def stop(self) -> None:
        """Ends `follow_files`, and every wait for news."""
        self.stopped.set()
        with self._in_turn():
            self.session.close()

    def follow_files(self, report: Callable[[Sequence[Problem]], None] | None = None) -> None:
        """Catches up with each save until `stop`. `report` hears when the first fleet's problems change."""
        told: Sequence[Problem] = []
        for _ in self._moments_to_look():
            with self._in_turn():
                self.session.follow_files()
                problems = self._problems() if report else told
            if report and problems != told:
                report(problems)
                told = problems

    def _problems(self) -> Sequence[Problem]:
        from aidgen.studio.printing.kept_drawings import problems_to_report

        try:
            return problems_to_report(self.session)
        except InputError as error:
            return error.problems

    def _moments_to_look(self) -> Iterator[None]:
        """The system's news of a folder only says when to look. The workspaces say what has changed."""
        while not self.stopped.is_set():
            yield
            folders = self._folders()
            try:
                for _ in self._watch(folders):
                    yield
                    if self._folders() != folders:
                        break
            except OSError:  # A folder has just gone, or the system has no more watches to give.
                self.stopped.wait(LOOK_ANYWAY_MS / 1000)

    def _watch(self, folders: set[Path]) -> Iterator[object]:
        return watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=SETTLE_MS,
            debounce=LONGEST_SAVE_MS,
            rust_timeout=LOOK_ANYWAY_MS,
            yield_on_timeout=True,
            stop_event=self.stopped,
            ignore_permission_denied=True,
        )

    def _folders(self) -> set[Path]:
        """The nearest folder that exists above each file, and above the file that it links to."""
        with self._turn:
            wanted = {self.session.folder.root}.union(
                *(each.folders_asked_for() for each in self.session.workspaces())
            )
            files = self.session.watched_files()
        for file in files:
            with suppress(ValueError, OSError):  # No file can have this name, or be reached by it.
                wanted.update([file.resolve().parent] if file.is_symlink() else [])
        return set(filter(None, map(_nearest_folder, wanted)))


def _nearest_folder(path: Path) -> Path | None:
    with suppress(ValueError, OSError):
        return next((each for each in (path.absolute(), *path.absolute().parents) if each.is_dir()), None)
    return None
