"""An edit that the browser's store refuses leaves no trace, even in Undo."""

import json

from aidgen.site.browser.stored_studio import StoredStudio
from aidgen.studio.launch import Launch
from tests.studio.fleets import PATROL


def test_an_edit_that_was_not_stored_is_taken_back_and_can_be_made_again():
    studio, view = StoredStudio(Launch(in_browser=True)), {"fleet": "a.yaml", "ship": "0"}
    studio.receive("a.yaml", memoryview(PATROL.encode()))

    def act(name, is_stored, **args):
        revision = json.loads(studio.answer(json.dumps({"view": view})))["revision"]
        studio.answer(
            json.dumps({"view": view, "revision": revision, "action": {"name": name, "args": args}})
        )
        changes = dict(studio.unstored())
        studio.settle(is_stored)
        return changes

    first = act("ships.fields.set_field", True, key="thrust", value="5")
    refused = act("ships.fields.set_field", False, key="defence", value="9")
    assert b"defence: 9" in refused["a.yaml"] and studio.unstored() == []
    assert act("undoing.undo", False) == act("undoing.undo", True) == {"a.yaml": PATROL.encode()}
    assert act("undoing.redo", True) == first
    assert act("ships.fields.set_field", True, key="defence", value="9") == refused
