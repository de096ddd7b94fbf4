"""Saving what is typed, and the stretch of a long file that the page holds."""

import re
from contextlib import suppress
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from pydantic import NonNegativeInt

from aidgen.files.edits.saved_text import SavedText, Splice
from aidgen.problems import COMMAND_LINE, InputError, Place, refusal
from aidgen.studio.calls import action
from aidgen.studio.texts.listing import ListedFile, file_in_view
from aidgen.studio.visit import Visit

MOST_LINES = 1_500
"""A longer file is shown a stretch at a time, since a browser is slow to take a key in a very long text."""
STRETCH = 1_000


class LineStretch(NamedTuple):
    """Some lines of a file, told by how many lie outside them. Typing among them changes neither count."""

    above: int
    below: int

    def of(self, lines: list[str]) -> list[str]:
        """Those lines."""
        return lines[self.above : len(lines) - self.below]


def saved_text(visit: Visit, file: ListedFile, content: bytes) -> SavedText:
    """A file's text. Raises `InputError` if it is not text."""
    is_fleet = file.path in visit.opened.launch.files
    return SavedText.of(content, str(file.path), visit.opened.launch.encoding if is_fleet else None)


def is_editable(file: ListedFile) -> bool:
    """Built-in files, spreadsheets and other tools' files are only shown."""
    return file.kind in ("yaml", "template") and not file.is_built_in


def stretch_in_view(visit: Visit, count: int) -> LineStretch:
    """The view's own while that still fits the file, or else one about the line that the view asks for."""
    above, below, line = (visit.number(key) for key in ("above", "below", "line"))
    holds_line = not line or above < line <= count - below
    if not ("above" in visit.view and holds_line and 0 < count - above - below <= 4 * MOST_LINES):
        above = max(0, min((line or above + STRETCH // 2) - STRETCH // 2, count - STRETCH))
        above, below = (0, 0) if count <= MOST_LINES else (above, count - above - STRETCH)
    visit.go(above=above, below=below)
    return LineStretch(above, below)


@action
def save(visit: Visit, *, value: str, above: NonNegativeInt = 0, below: NonNegativeInt = 0) -> None:
    """Puts the editor's text in the place of the lines that it was given."""
    file = file_in_view(visit)
    if not is_editable(file):
        raise refusal(Place(str(file.path)), "cannot-edit", f"{file.title} is not changed from here")
    old = saved_text(visit, file, visit.content(file.path) or b"")
    lines = old.text.split("\n")
    if above + below >= len(lines):
        raise refusal(COMMAND_LINE, "cannot-edit", "those lines are no longer in the file")
    start = sum(map(len, lines[:above])) + above
    splices = splices_between(
        "\n".join(LineStretch(above, below).of(lines)), re.sub(r"\r\n?", "\n", value), start
    )
    if splices:
        visit.write(file.path, _as_bytes(visit, file, old.spliced(splices)))
        visit.go(typed_at=old.text.count("\n", 0, splices[0].start) + 1)


def splices_between(old: str, new: str, offset: int = 0) -> list[Splice]:
    """The changes that make one text of another. Each line that stays keeps its own line end."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (old, new))
    same = next((n for n, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]), None)
    same = min(len(before), len(after)) if same is None else same
    last = 0
    while last < min(len(before), len(after)) - same and before[-1 - last] == after[-1 - last]:
        last += 1
    offset += sum(map(len, before[:same]))
    before, after = before[same : len(before) - last], after[same : len(after) - last]
    splices = []
    for kind, start, end, first, stop in SequenceMatcher(None, before, after).get_opcodes():
        was, now = "".join(before[start:end]), "".join(after[first:stop])
        kept = int(was.endswith("\n") and now.endswith("\n"))
        if kind != "equal":
            splices.append(Splice(offset, offset + len(was) - kept, now[: len(now) - kept]))
        offset += len(was)
    return splices


def _as_bytes(visit: Visit, file: ListedFile, text: SavedText) -> bytes:
    """In the file's own encoding, unless that lacks a letter or would be read back as other letters."""
    for attempt in (text, replace(text, codec="utf-8", odd_lines={})):
        with suppress(UnicodeError, InputError):
            content = attempt.content()
            if saved_text(visit, file, content).text == text.text:
                if attempt is not text:
                    visit.answer["notice"] = f"{file.title} is now saved as UTF-8, which has every letter."
                return content
    raise refusal(Place(str(file.path)), "cannot-edit", f"{file.title} cannot hold one of those characters")


@action
def download(visit: Visit) -> None:
    """Gives the file in view as it is."""
    file = file_in_view(visit)
    visit.offer(file.path.name, visit.session.workspace.read_bytes(file.path))
