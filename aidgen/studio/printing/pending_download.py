"""A download that is made in turns, so that the page keeps answering meanwhile."""

from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from aidgen.problems import COMMAND_LINE, InputError, refusal
from aidgen.studio.printing.kept_drawings import take_a_turn
from aidgen.studio.visit import Visit

LARGEST_DOWNLOAD = 200 << 20  # Bytes. It travels as text, of which a browser takes about 500 MB.
FileSteps = Iterator[tuple[str, bytes] | None]
"""Files by name, with None for each step between them."""


class PendingDownload:
    """Several files come as one zip. So does a single file, with `always_zipped`."""

    def __init__(self, files: FileSteps, zip_name: str, always_zipped: bool = False) -> None:
        self.zip_name, self.always_zipped = zip_name, always_zipped
        self.ready: tuple[str, bytes] | None = None
        self.steps = self._gathered(files)

    def _gathered(self, files: FileSteps) -> Iterator[None]:
        made: dict[str, bytes] = {}
        size = 0
        for file in files:
            if file:
                made[file[0]], size = file[1], size + len(file[1])
            if size > LARGEST_DOWNLOAD:
                message = f"that is over the limit of {LARGEST_DOWNLOAD >> 20} MB for one download"
                raise refusal(COMMAND_LINE, "too-large", message, "print one kind of piece at a time")
            yield
        if not made:
            raise refusal(COMMAND_LINE, "nothing-to-print", "there is nothing of that kind to download")
        if len(made) == 1 and not self.always_zipped:
            ((name, content),) = made.items()
            self.ready = name.replace("/", "-"), content
        else:
            yield from self._zipped(made)

    def _zipped(self, files: dict[str, bytes]) -> Iterator[None]:
        output = BytesIO()
        with ZipFile(output, "w") as archive:
            for name, content in files.items():
                archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=1)
                yield
        self.ready = self.zip_name, output.getvalue()


def zip_name(visit: Visit, ending: str = "") -> str:
    """The fleet's name and this ending, such as `patrol-png.zip`."""
    stem = PurePosixPath(visit.view["fleet"].replace("\\", "/")).stem
    return f"{stem}-{ending}.zip" if ending else f"{stem}.zip"


def work_on_download(visit: Visit, basis: object, begin: Callable[[], PendingDownload]) -> None:
    """Takes a turn at what the view's `get` names, and offers it once it is made.

    It is begun afresh if a file changes, or the `basis`: whatever else it is made from.
    """
    what = visit.view["get"]
    visit.go(get=None)  # So that a failure is not met again at every request.
    try:
        pending = _in_hand(visit).pop((what, basis), None) or begin()
        take_a_turn(visit.session, pending.steps)
    except InputError as error:
        visit.refuse(error)
        return
    if pending.ready:
        visit.offer(*pending.ready)
    else:
        _in_hand(visit)[what, basis] = pending
        visit.go(get=what)
        visit.answer["again"] = True


def _in_hand(visit: Visit) -> dict[object, PendingDownload]:
    return visit.opened.once(PendingDownload, dict[object, PendingDownload])
