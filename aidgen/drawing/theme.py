"""A theme: the colours, fonts, sizes and icons that pieces are drawn with."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

from aidgen.drawing import fonts
from aidgen.drawing.colours import BLACK, LEAST_CONTRAST, WHITE, contrast
from aidgen.drawing.font_files import FontFile, italic_beside, named_font, supplied_font
from aidgen.drawing.icons import built_in_icon, built_in_icons, own_icon
from aidgen.drawing.items import Group, Undrawable
from aidgen.drawing.side_palette import side_colour
from aidgen.drawing.silhouettes.families import family_named
from aidgen.drawing.theme_colours import faint_colours, unknown_colours
from aidgen.drawing.theme_file import HEX, hex_colour
from aidgen.drawing.theme_layers import merged, read_layers, sound_part
from aidgen.files import builtin
from aidgen.files.located_data import Map, place_of
from aidgen.files.pictures import Picture, in_grey, read_picture
from aidgen.files.workspace import MemoryWorkspace, Workspace
from aidgen.problems import InputError, Place, Problem, suggestion
from aidgen.rules.loading import Named

_GOOD_CONTRAST = 4
_Read = TypeVar("_Read")


class Theme:
    """A theme that is ready to draw with. Making one raises an `InputError` that lists all of its faults."""

    def __init__(self, workspace: Workspace, layers: Sequence[Map], font_folders: tuple[Path, ...]) -> None:
        self._workspace, self._font_folders = workspace, font_folders
        self._side_colours: dict[str, str] = {}
        self.spec, self._data, self._problems = sound_part(layers)
        self.sizes, self.line_only = self.spec.sizes, self.spec.line_only
        self.ink, self.muted, self.rule, self.tint = (
            self.spec.colours[key] for key in ("ink", "muted", "rule", "tint")
        )
        self._problems += faint_colours(self.spec, self._data)
        self._problems += unknown_colours(self.spec, self._data, self._colour_names(layers))
        self._check_families()
        self.faces = self._faces()
        self.logo = self._logo()
        self._own_icons = {
            name: self._read(_picture, file, "icons", name) for name, file in self.spec.icons.items()
        }
        if self._problems:
            raise InputError(
                *sorted(self._problems, key=lambda each: (each.place.file, each.place.line or 0))
            )
        self.icon = cache(self._icon)

    def _colour_names(self, layers: Sequence[Map]) -> list[str]:
        """With any whose value is wrong, since that is one fault and not two."""
        written = merged(layers)["colours"]
        return list(written if isinstance(written, Map) else self.spec.colours)

    def _check_families(self) -> None:
        for index, name in enumerate(self.spec.side_families):
            try:
                family_named(name, self.spec.families)
            except Undrawable as error:
                place = place_of(self._data, ("side_families", index))
                self._problems.append(Problem(place, error.code, str(error), error.hint))

    def _read(
        self, reader: Callable[[Workspace, str, Place], _Read], name: str, *keys: str | int
    ) -> _Read | None:
        """The file that is named under these keys, or None once its fault is noted."""
        try:
            return reader(self._workspace, name, place_of(self._data, keys))
        except InputError as error:
            self._problems += error.problems
            return None

    def _faces(self) -> dict[str, fonts.Face]:
        named = enumerate(self.spec.fonts.spare)
        read = [self._read(named_font, name, "fonts", "spare", index) for index, name in named]
        spares: tuple[FontFile, ...] = tuple(filter(None, read))
        faces = {}
        for role, weight in fonts.WEIGHTS.items():
            file = self._read(named_font, getattr(self.spec.fonts, role), "fonts", role)
            faces[role] = fonts.face(file or supplied_font(weight), weight, spares, self._font_folders)
        return faces

    def _logo(self) -> Picture | None:
        logo = self._read(_picture, self.spec.logo, "logo") if self.spec.logo else None
        return logo and self.printable(logo)

    @cached_property
    def italic(self) -> fonts.Face | None:
        """The regular face's italic, if there is one."""
        place, regular = place_of(self._data, ("fonts", "regular")), self.faces["regular"]
        file = italic_beside(self._workspace, self.spec.fonts.regular, place)
        return file and fonts.face(file, regular.weight, regular.spares, regular.folders)

    def printable(self, picture: Picture) -> Picture:
        """The picture, in grey if the theme has no colour."""
        return in_grey(picture) if self.line_only else picture

    def named(self, name: str) -> str:
        """`side-2` is the second of the theme's `sides`. `side-2 not blue red` leaves those out first."""
        if not name.startswith("side-"):
            return name
        side, _, taken = name.partition(" not ")
        if name not in self._side_colours and side[5:].isdecimal():
            self._side_colours[name] = side_colour(int(side[5:]), self.spec.sides, taken.split(), self.colour)
        return self._side_colours.get(name, name)

    def colour(self, name: str) -> str:
        """A name, or a colour written out, as "#RRGGBB". Raises `Undrawable` if it is neither."""
        name = self.named(name)
        if name in self.spec.colours:
            return self.spec.colours[name]
        if HEX.fullmatch(name):
            return hex_colour(name)
        hint = f'choose from {", ".join(self.spec.colours)}, or write "#RRGGBB" in quotes'
        raise Undrawable(message=f"unknown colour {name!r}", hint=hint, code="unknown-colour")

    def pattern(self, name: str) -> str:
        """A colour that has no pattern of its own takes one by how dark it is."""
        darkness = contrast(self.colour(name), WHITE)
        by_darkness = "dots" if darkness < 1.8 else "rising" if darkness < 3.5 else "crossed"
        return self.spec.patterns.get(self.named(name), by_darkness)

    def text_on(self, name: str) -> str:
        """Ink where that reads well on the colour; or else white, or black, one of which always reads."""
        if self.line_only or contrast(self.colour(name), self.ink) >= _GOOD_CONTRAST:
            return self.ink
        return WHITE if contrast(self.colour(name), WHITE) >= LEAST_CONTRAST else BLACK

    def check_icon(self, name: str) -> None:
        """Raises `Undrawable` if there is no icon of this name."""
        known = [*built_in_icons(), *self.spec.icons]
        if name not in known:
            hint = suggestion(name, known)
            raise Undrawable(message=f"unknown icon {name!r}", hint=hint, code="unknown-icon")

    def _icon(self, name: str, colour: str) -> Group:
        """One millimetre square, to stand in text of this colour."""
        self.check_icon(name)
        own = self._own_icons.get(name)
        return own_icon(own, colour, self.line_only) if own else built_in_icon(name, colour)


def _picture(workspace: Workspace, name: str, named_at: Place) -> Picture:
    return read_picture(workspace, workspace.locate(name, named_at), named_at)


def load_theme(workspace: Workspace, wanted: Named) -> Theme:
    """A built-in theme by its name, or the theme in a file."""
    font_folders = tuple(workspace.font_folders())
    if wanted.name in builtin.themes():
        return _built_in(wanted.name, font_folders)
    return Theme(workspace, read_layers(workspace, wanted), font_folders)


@cache
def _built_in(name: str, font_folders: tuple[Path, ...]) -> Theme:
    no_files = MemoryWorkspace({})
    return Theme(no_files, read_layers(no_files, Named(name)), font_folders)
