"""What is done once, when the site is made, so that no visit has to."""

import json
import pickle
import re
from html import unescape
from pathlib import Path

from aidgen.files.builtin import TEMPLATES
from aidgen.files.text import decoded
from aidgen.site.browser.starting import COMPILED_FORMS, started
from aidgen.site.browser.yaml_parser import PARSED, events_of, saved_at

FIRST_SCREEN = Path("/app/first-screen.json")


def prepare() -> None:
    """Parses the built-in files, compiles the forms, and saves the start screen of an empty store."""
    PARSED.mkdir()
    COMPILED_FORMS.mkdir()
    for file in TEMPLATES.rglob("*.yaml"):
        _save_events(decoded(file.read_bytes(), file.name)[0])
    studio = started()

    from aidgen.studio import rendering

    forms = rendering.forms_environment()
    for name in forms.list_templates():
        forms.get_template(name)
    answer = json.loads(studio.answer("{}")) | {"news": ""}
    calls = [
        json.loads(unescape(each)) for each in re.findall('data-picture="([^"]*)"', answer["regions"]["form"])
    ]
    drawn = json.loads(studio.answer(json.dumps({"pictures": calls}))).get("pictures", [])
    FIRST_SCREEN.write_text(json.dumps({"answer": answer, "pictures": list(zip(calls, drawn, strict=True))}))


def _save_events(text: str) -> None:
    events = events_of(text)
    for event in events or ():
        for mark in (event.start_mark, event.end_mark):
            mark.buffer = mark.pointer = None  # They are only for the words of a syntax error.
    saved_at(text).write_bytes(pickle.dumps(events))
