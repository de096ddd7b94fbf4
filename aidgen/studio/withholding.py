"""What the preview keeps back. Its address has no secret, so no problem there may quote a game master's."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

from aidgen.files.formats import TEXT_TABLES, WORKBOOKS
from aidgen.files.text import decoded
from aidgen.files.yaml_outline import yaml_outline
from aidgen.fleet.ship_state import state_keys
from aidgen.fleet.ships import ship_keys
from aidgen.fleet.sources import FLEET_KEYS
from aidgen.problems import DataPath, InputError, Place, Problem
from aidgen.rules.schema.game import Game, Ruling
from aidgen.rules.visible_names import SHIP_KEYS
from aidgen.studio.open_fleet import OpenFleet
from aidgen.studio.secret_places import (
    KEY_OF_A_SECRET,
    is_in_scenario_or_notes,
    lines_that_head_notes,
    ruling_at,
    secret_rulings,
    spells,
    spilt_paths,
)

# The codes of problems that quote whatever they came upon, and not a value under its proper key.
_OF_STRAY_TEXT = {"syntax", "lost-text", "blank-value", "unknown-key", "repeated-key", "wrong-type"}
_OF_STRAY_CELLS = {"ragged-row", "unread-row", "unclear-row", "unknown-column", "encoding"}
_OF_UNREAD_VALUES = {"wrong-type", "unknown-choice", "unknown-part", "out-of-range"}
_USUAL_KEYS = {*FLEET_KEYS, *SHIP_KEYS, "from", "gm_notes", *Game.model_fields, *Ruling.model_fields}


class Withholding:
    """Judges problems by their codes and places, for a fleet's files as they are now."""

    def __init__(self, opened: OpenFleet) -> None:
        self.opened, self.fleet = opened, opened.last_read
        self._text, self._spilt = cache(self._read), cache(self._find_spilt)
        self._headings = cache(lambda file: lines_that_head_notes(self._text(file)))

    def told(self, problem: Problem) -> Problem:
        """The problem itself or, if it may quote a secret, one that says only where it is."""
        if not self.may_quote_a_secret(problem):
            return problem
        message = "this problem may quote a game master's secret, so it is not shown here"
        hint = "the terminal has the whole message"
        where = Place(Path(problem.place.file).name, problem.place.line, problem.place.within)
        in_form = hint if problem.place.is_command_line else f"it is at {where}, and {hint}"
        return replace(problem, message=message, hint=hint, form_message="", form_hint=in_form)

    def may_quote_a_secret(self, problem: Problem) -> bool:
        """Whether its message or hint could hold any words of one."""
        if problem.code == "internal":  # Python's own words may hold anything.
            return True
        if problem.code == "unknown-key" and any(spells(key, self._known) for key in problem.path[-1:]):
            return False
        if any(self._is_secret(place.path) for place in (problem.place, problem.moved_from) if place):
            return True
        return self._is_stray_cell(problem) if _is_table(problem.place) else self._is_stray_text(problem)

    def line_at(self, place: Place) -> str:
        """The text of a place's line. There is none in a spreadsheet, or in a file that may have a secret."""
        text = "" if _is_table(place) or not place.line else self._text(place.file)
        lines = [] if KEY_OF_A_SECRET.search(text) else text.split("\n")
        return lines[place.line - 1].strip() if place.line and place.line <= len(lines) else ""

    def _is_secret(self, path: DataPath) -> bool:
        ruling = ruling_at(path)
        return is_in_scenario_or_notes(path) or (ruling is not None and ruling in self._secret_rulings)

    def _is_stray_text(self, problem: Problem) -> bool:
        """A parser's own complaint has no path, and quotes nothing. One of encoding quotes any odd word."""
        file, is_stray = problem.place.file, problem.code in _OF_STRAY_TEXT and bool(problem.path)
        if not (is_stray or problem.code == "encoding") or not KEY_OF_A_SECRET.search(self._text(file)):
            return False
        spilt = self._spilt(file) if is_stray else None
        return spilt is None or problem.path in spilt

    def _is_stray_cell(self, problem: Problem) -> bool:
        """In text, a comma or a line break in notes that have no quotes pushes words into other cells."""
        place = problem.place
        if Path(place.file).suffix.lower() in WORKBOOKS:
            return False
        if problem.code not in _OF_STRAY_CELLS:
            return (place.file, place.line) in self._shifted_rows
        headings = self._headings(place.file)
        return bool(headings) and place.line not in headings

    @cached_property
    def _shifted_rows(self) -> set[tuple[str, int | None]]:
        """The file and line of each ship whose cell just after its notes cannot be read."""
        if self.fleet is None:
            return set()
        key, after_notes = state_keys(self.fleet.rules).gm_notes, set[Place]()
        for entry in self.fleet.entries:
            cells = pairwise(entry.data.places.items()) if entry.gm_notes else ()
            after_notes.update(place for (before, _), (_, place) in cells if before == key)
        unread = (each.place for each in self.fleet.problems if each.code in _OF_UNREAD_VALUES)
        return {(place.file, place.line) for place in unread if place in after_notes}

    @cached_property
    def _known(self) -> tuple[str, ...]:
        return (*_USUAL_KEYS, *(ship_keys(self.fleet.rules) if self.fleet else ()))

    @cached_property
    def _secret_rulings(self) -> set[str]:
        """From the files and not the rules, which a fault in one of these stops from loading."""
        files = (each for each in list(self.opened.workspace.reads) if not _is_table(Place(str(each))))
        texts = (self._text(str(each)) for each in files)
        outlines = (yaml_outline(text) for text in texts if "rulings" in text)
        return {key for top in outlines if top for key in secret_rulings(top)}

    def _find_spilt(self, file: str) -> set[DataPath] | None:
        """None for a file that is too broken to tell."""
        top = yaml_outline(self._text(file))
        return spilt_paths(top, self._known) if top else None

    def _read(self, file: str) -> str:
        """As much as can be made out of a file that the fleet has read."""
        data, workspace = b"", self.opened.workspace
        with suppress(InputError):
            data = workspace.read_bytes(Path(file)) if Path(file) in workspace.reads else b""
            return decoded(data, file, self.opened.launch.encoding)[0]
        return data.decode(errors="replace")


def _is_table(place: Place) -> bool:
    return bool(place.within) or Path(place.file).suffix.lower() in (*TEXT_TABLES, *WORKBOOKS)


def withholding(opened: OpenFleet) -> Withholding:
    """The one for the fleet as it is now."""
    return opened.once(Withholding, lambda: Withholding(opened))


def told(opened: OpenFleet, problem: Problem) -> Problem:
    """A problem as this fleet's pages may show it. The studio's show every one whole."""
    return problem if opened.launch.editable else withholding(opened).told(problem)
