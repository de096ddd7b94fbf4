"""The process in which a user's templates are run and laid out, and the errors for passing its limits."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

from aidgen.files.limited_process import Allowance, OverLimit, ProcessEnded, ThisProcess, limited_process
from aidgen.html.layout import temporary_files_refusal
from aidgen.problems import InputError, Place, refusal


@contextmanager
def template_process(trusted: bool) -> Iterator[ThisProcess]:
    """A limited process, or this one for work that is trusted not to run on."""
    if trusted:
        yield ThisProcess()
        return
    with folder_for_fonts() as folder, limited_process({"TMPDIR": folder}) as process:
        yield process


def folder_for_fonts() -> AbstractContextManager[str]:
    """A temporary folder for the fonts that WeasyPrint saves in a process which may be ended."""
    try:
        return tempfile.TemporaryDirectory(prefix="aidgen-", ignore_cleanup_errors=True)
    except OSError as error:
        raise temporary_files_refusal(error) from error


class ReusedProcess:
    """One limited process for drawing after drawing, since a new one takes most of a second to be ready."""

    def __init__(self) -> None:
        self._process: ThisProcess | None = None
        self._stack = ExitStack()

    def ready(self) -> ThisProcess:
        """The process with nothing of the drawing before, or a new one if that drawing ended it."""
        if self._process:
            with suppress(ProcessEnded, OverLimit):
                self._process.forget()
                return self._process
            self.close()
        self._process = self._stack.enter_context(template_process(trusted=False))
        return self._process

    def close(self) -> None:
        """Ends the process, if there is one."""
        self._process = None
        self._stack.close()


@contextmanager
def refusing_runaways(
    work: str, allowance: Allowance, place: Callable[[], Place], hint: str
) -> Iterator[None]:
    """Turns a call that had to be ended into an error, at its line if it could say which."""
    try:
        yield
    except OverLimit as error:
        stopped = error.last_error
        found = stopped.problems[0].place if isinstance(stopped, InputError) else place()
        limit = (
            f"{allowance.seconds:.0f} seconds"
            if error.resource == "time"
            else f"{allowance.memory >> 20:,} MB"
        )
        raise refusal(found, "too-large", f"{work} takes more than the limit of {limit}", hint) from None
    except ProcessEnded:
        message = f"the process for {work} ended with no answer"
        raise refusal(place(), "bad-template", message, f"if memory ran out, {hint}") from None
