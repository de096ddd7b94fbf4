"""What the files of one fleet say together: its title, and sections that each may give part of."""

import re
from collections.abc import Iterable, Iterator, Sequence

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold
from aidgen.fleet.entries import ShipEntry
from aidgen.fleet.fields import line_of
from aidgen.fleet.report import Report


def title_of(documents: Sequence[Map], entries: Sequence[ShipEntry], report: Report) -> str:
    """The first title, passing over any that is one side's own where there are other sides."""
    titles = [line_of(document, "title", report) for document in documents]
    every_side = {entry.side for entry in entries}
    for index, title in enumerate(titles):
        own = [entry for entry in entries if entry.document == index]
        if title and not _is_one_sides_own(title, own, every_side):
            return title
    return ""


def _is_one_sides_own(title: str, own: Sequence[ShipEntry], every_side: set[str]) -> bool:
    """Whether a file holds one of several sides, and its title names only that side or its players."""
    sides = {entry.side for entry in own}
    if len(sides) != 1 or sides == every_side:
        return False
    named = _sides_named(title, every_side, *sides)
    if named:
        return named == sides
    players = {entry.player for entry in own if entry.player}
    return any(_spaced_words(player) in _spaced_words(title) for player in players)


def _sides_named(title: str, sides: set[str], own: str) -> set[str]:
    """The sides that a file's title names. One that is just its own side's name names no other."""
    if fold(title) == fold(own):
        return {own}
    words = _spaced_words(title)
    return {side for side in sides if side and _spaced_words(side) in words}


def _spaced_words(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", text.casefold())) + " "


def sections_of(documents: Sequence[Map], key: str, report: Report) -> Iterator[Map]:
    """What each file has under a key, such as `print`."""
    for document in documents:
        section = document.get(key)
        if isinstance(section, Map):
            yield section
        elif section:
            report.wrong_type(document.at(key), key, "a set of keys", section)


def merged(sections: Iterable[Map], name: str, report: Report) -> Map | None:
    """One section from each file's part of it, so long as they agree. None if no file has any."""
    whole = None
    for section in filter(None, sections):
        whole = section if whole is None else _joined(whole, section, name, report)
    return whole


def _joined(first: Map, second: Map, name: str, report: Report) -> Map:
    whole, spelt = first.copy(), {fold(key): key for key in first}
    for written, value in second.items():
        key = spelt.get(fold(written), written)
        if key not in first or first[key] == value:
            whole.put(key, value, second.at(written))
        elif isinstance(first[key], Map) and isinstance(value, Map):
            whole[key] = _joined(first[key], value, f"{name} > {key}", report)
        else:
            message = f"{name} > {key} differs from the one at {first.at(key)}"
            report.error(second.at(written), "repeated-key", message, "keep it in one file")
    return whole
