"""The studio as the worker uses it: an answer counts only once the store has taken its edits."""

import json
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from aidgen.api.collector import uncollected
from aidgen.problems import InputError
from aidgen.rules.schema.game import Game
from aidgen.site.browser.stored_folder import StoredFolder
from aidgen.studio.editor import Studio
from aidgen.studio.launch import Launch
from aidgen.studio.messages import PageRequest


class StoredStudio:
    """For each request the worker calls `receive`, `answer` and `unstored`, and then always `settle`."""

    def __init__(self, launch: Launch) -> None:
        self.folder = StoredFolder()
        self.studio = Studio(self.folder, launch)
        self._restore_history: Callable[[], None] = lambda: None

    def receive(self, name: str, content: memoryview | None = None) -> None:
        """Takes in a file that the store has, or with no content one that it no longer has."""
        self.folder.receive(name, None if content is None else bytes(content))

    @uncollected()
    def answer(self, request_text: str) -> str:
        """The answer to a request, both as JSON."""
        request = PageRequest.model_validate_json(request_text)
        if request.action and "fleet" in request.view:
            with suppress(InputError):
                self._note_history(request.view["fleet"])
        return json.dumps(self.studio.answer(request))

    def unstored(self) -> list[tuple[str, bytes | None]]:
        """The files that the answer has changed."""
        return list(self.folder.unstored().items())

    def settle(self, was_stored: bool) -> None:
        """If they were not stored, all is as before the request, even what Undo would do."""
        if not was_stored:
            self._restore_history()
        self.folder.settle(was_stored)
        self._restore_history = lambda: None

    @uncollected()
    def warm_up(self) -> None:
        """Does what any fleet will need, while the visitor reads the start screen."""
        import_module("aidgen.studio.ships.page")
        Game.model_rebuild()

    def _note_history(self, fleet: str) -> None:
        history = self.studio.session.opened(fleet).history
        done, undone = history.done.copy(), history.undone.copy()

        def restore() -> None:
            history.done, history.undone = done, undone

        self._restore_history = restore
