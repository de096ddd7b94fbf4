"""The actions of the Undo and Redo buttons."""

from collections.abc import Callable

from aidgen.problems import COMMAND_LINE, refusal
from aidgen.studio.calls import action
from aidgen.studio.folder import ChangedElsewhere
from aidgen.studio.messages import View
from aidgen.studio.visit import Visit


@action
def undo(visit: Visit) -> None:
    """Takes back the fleet's last edit, and shows where that was made."""
    if visit.opened.history.done:
        _step(visit, visit.opened.history.undo)


@action
def redo(visit: Visit) -> None:
    """Makes the last undone edit again."""
    if visit.opened.history.undone:
        _step(visit, visit.opened.history.redo)


def _step(visit: Visit, step: Callable[[], View]) -> None:
    try:
        view = step()
    except ChangedElsewhere as error:
        visit.opened.history.clear()
        message = "another program has changed the file since, and going back would lose its change"
        raise refusal(COMMAND_LINE, "changed-elsewhere", message) from error
    visit.view = {key: value for key, value in view.items() if key != "dialog"}
    visit.session.announce()
