"""Undo and redo, of whole files."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from aidgen.studio.folder import FileChange, Folder
from aidgen.studio.messages import View

MOST_STEPS = 200


class EditStep(NamedTuple):
    """What one action changed, and what the page showed before and after it."""

    changes: Sequence[FileChange]
    view_before: View
    view_after: View
    field: str = ""  # The field that was typed in, if any. Its keystrokes make one step.


class History:
    """The edits made to one fleet and its files."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.done: deque[EditStep] = deque(maxlen=MOST_STEPS)
        self.undone: list[EditStep] = []

    def save(self, step: EditStep) -> None:
        """Makes a step's changes, and keeps it."""
        self.folder.save(step.changes)
        if self.done and not self.undone and _continues(self.done[-1], step):
            last = self.done.pop()
            changes = [
                old._replace(after=new.after) for old, new in zip(last.changes, step.changes, strict=True)
            ]
            step = step._replace(changes=changes, view_before=last.view_before)
        self.done.append(step)
        self.undone.clear()

    def undo(self) -> View:
        """Takes back the last step, and gives the view in which it was made."""
        step = self.done[-1]
        self.folder.save([change.undone() for change in reversed(step.changes)])
        self.undone.append(self.done.pop())
        return step.view_before

    def redo(self) -> View:
        """Makes the last undone step again, and gives the view that it led to."""
        step = self.undone[-1]
        self.folder.save(step.changes)
        self.done.append(self.undone.pop())
        return step.view_after

    def clear(self) -> None:
        """Forgets every step."""
        self.done.clear()
        self.undone.clear()


def _continues(last: EditStep, step: EditStep) -> bool:
    left = [(change.path, change.after) for change in last.changes]
    found = [(change.path, change.before) for change in step.changes]
    return bool(step.field) and (last.field, last.view_after, left) == (step.field, step.view_before, found)
