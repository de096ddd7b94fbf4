"""The columns of a ship's `status`, `record` and `gm_notes`."""

import re
from collections.abc import Iterable

from aidgen import markup
from aidgen.files.scalars import fold
from aidgen.fleet.ship_state import STATUSES, StateKeys
from aidgen.problems import Place, Problem, quoted

_RECORD = re.compile(r"\s*record\s*[:：]\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_WHOSE = r"(g_?m|game_?master|referee|umpire)(_?s)?(_only)?"
_GM_NOTES = re.compile(rf"{_WHOSE}_notes?|notes?_(for_)?(the_)?{_WHOSE}")
_BETWEEN = ":"  # In the key of a record's column, as in "record:Kills".


def state_key(heading: str, keys: StateKeys) -> str | None:
    """The key of `Record: Kills`, or of a heading such as "Notes (GM)", which must never pass for Notes."""
    record = _RECORD.fullmatch(heading)
    if record:
        return keys.record + _BETWEEN + " ".join(markup.clean(record[1]).split())
    is_secret = _GM_NOTES.fullmatch("_".join(re.findall(r"[^\W_]+", heading[:100].casefold())))
    return keys.gm_notes if is_secret else None


def record_column(key: str, keys: StateKeys) -> str:
    """The name of the record's column that a key stands for. It is empty for any other key."""
    holder, _, name = key.partition(_BETWEEN)
    return name if holder == keys.record else ""


def other_words(column: str, cells: Iterable[str], place: Place) -> Problem | None:
    """The warning of a Status column that is about something else, such as which models are painted."""
    other = next((cell for cell in cells if cell and fold(cell[:100]) not in STATUSES), None)
    if other is None:
        return None
    hint = f"it holds {quoted(other)}; to have it read, write only {', '.join(STATUSES.values())} or nothing"
    return Problem(place, "unknown-column", f"{column} is ignored", hint, "warning")
