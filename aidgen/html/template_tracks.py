"""Noticing that a sheet's template gives a damage track no boxes."""

from collections.abc import Iterator, Mapping, Sequence

from aidgen.fleet.model import Ship
from aidgen.lint.printed_tracks import tracks_for_the_sheet, tracks_in
from aidgen.problems import Place, Problem
from aidgen.rules.schema.blocks import AnyBlock
from aidgen.rules.schema.game import Game
from aidgen.rules.tracks import Track
from aidgen.rules.views import View

_FIELDS_OF_BOXES = ("boxes", "cells", "levels", "states")


class TemplateTracks:
    """Follows a template as it runs, since only running it shows which blocks it draws."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._ships: list[Ship] = []
        self._place: Place | None = None
        self._blocks_drawn: set[str] = set()
        self._tracks_read: set[str] = set()

    def expect(self, ships: Sequence[Ship], template: Place) -> None:
        """The template is about to draw these ships."""
        self._ships += ships
        self._place = template

    def note_block(self, name: str) -> None:
        """It has drawn this block, named as `ship.block` takes it."""
        self._blocks_drawn.add(name)

    def note_reading(self, view: View, field: str) -> None:
        """One that reads a track's boxes or levels is taken to draw them in its own way."""
        if isinstance(view, Track) and field in _FIELDS_OF_BOXES:
            self._tracks_read.add(view.path[-1])

    def warnings(self) -> list[str]:
        """One warning that names every track which a ship has and no sheet shows; or none."""
        if self._place is None:
            return []
        shown = self._tracks_read.union(*map(self._tracks_of_block, self._blocks_drawn))
        unshown = (key for key in tracks_for_the_sheet(self._game) if key not in shown)
        missing = [key for key in unshown if any(self._has(ship, key) for ship in self._ships)]
        if not missing:
            return []
        message = f"the sheet has no boxes for {'these tracks' if missing[1:] else 'this track'}: "
        problem = Problem(
            self._place, "track-not-on-sheet", message + ", ".join(missing), self._hint(missing), "warning"
        )
        return [str(problem)]

    def _tracks_of_block(self, name: str) -> Iterator[str]:
        piece = self._game.strip if name.startswith("strip.") else self._game.sheet
        for block in _with_those_within(name.removeprefix("strip."), piece.blocks if piece else {}):
            yield from tracks_in(block, self._game)

    def _has(self, ship: Ship, key: str) -> bool:
        """A track for parts needs no boxes on a ship that has no such part."""
        holders = [name for name, stat in self._game.stats.items() if getattr(stat, "track", None) == key]
        if holders and not any(ship.scope[name] for name in holders):
            return False
        return any(track.path[-1] == key and track.boxes for track in ship.scope["tracks"])

    def _hint(self, missing: Sequence[str]) -> str:
        blocks = self._game.sheet.blocks if self._game.sheet else {}
        needed = [name for name, block in blocks.items() if set(missing) & set(tracks_in(block, self._game))]
        calls = " ".join(f'{{{{ ship.block("{name}", 90) }}}}' for name in needed)
        own_way = f"draw your own boxes from `ship.tracks['{missing[0]}']`"
        return f"add `{calls}`, or {own_way}" if needed else own_way


def _with_those_within(name: str, blocks: Mapping[str, AnyBlock]) -> Iterator[AnyBlock]:
    yield blocks[name]
    for key, block in blocks.items():
        if block.parent == name:
            yield from _with_those_within(key, blocks)
