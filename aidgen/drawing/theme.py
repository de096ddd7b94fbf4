"""A theme: the colours, fonts, sizes and icons that pieces are drawn with."""

from functools import cache
from pathlib import Path

import fontpkg_fira_sans_condensed as fira

from aidgen import limits
from aidgen.drawing import fonts
from aidgen.drawing.colours import WHITE, contrast
from aidgen.drawing.icons import read_icon
from aidgen.drawing.items import Group, Undrawable
from aidgen.drawing.theme_file import HEX, ThemeFile, hex_colour
from aidgen.files import builtin
from aidgen.files.located_data import Map, place_of
from aidgen.files.pictures import read_picture
from aidgen.files.validation import validated
from aidgen.files.workspace import DiskWorkspace, Workspace
from aidgen.files.yaml_text import read_yaml
from aidgen.problems import COMMAND_LINE, InputError, refusal, suggestion, unknown
from aidgen.rules.loading import Named, find_file

_ICONS = builtin.TEMPLATES / "icons"


class Theme:
    def __init__(self, workspace: Workspace, data: Map, files: tuple[Path, ...]) -> None:
        self.workspace, self.data, self.files = workspace, data, files
        self.spec = spec = validated(ThemeFile, data)
        self.sizes, self.line_only = spec.sizes, spec.line_only
        self.ink, self.muted, self.rule, self.tint = (
            spec.colours[key] for key in ("ink", "muted", "rule", "tint")
        )
        spares = tuple(self._font_file(name, "spare") for name in spec.fonts.spare)
        self.faces = {
            weight: fonts.face(
                self._font_file(getattr(spec.fonts, weight), weight), spares, weight != "regular"
            )
            for weight in ("regular", "bold", "heavy")
        }
        self.logo = (
            read_picture(workspace, workspace.locate(spec.logo, data.at("logo")), data.at("logo"))
            if spec.logo
            else None
        )
        self.icon = cache(self._icon)
        for name in spec.icons:
            self.icon(name, self.ink)
        for name in (*spec.sides, *spec.patterns):
            if name not in spec.colours and not HEX.fullmatch(name):
                place = data.at("sides" if name in spec.sides else "patterns")
                raise InputError(unknown(place, "unknown-colour", "colour", name, spec.colours))

    @property
    def supplied(self) -> fonts.Face:
        """A face that is always there, and can be embedded."""
        return fonts.face(fira.ROOT / "files" / "FiraSansCondensed-Regular.ttf")

    def _font_file(self, name: str, weight: str) -> Path:
        place, supplied = place_of(self.data, ("fonts", weight)), fira.ROOT / "files" / Path(name).name
        path: Path = (
            supplied
            if supplied.is_file()
            else self.workspace.real(self.workspace.locate(name, place, is_font=True))
        )
        if not path.is_file():
            self.workspace.read_bytes(path, place)
        if not fonts.face(path).source.glyph_count:
            raise refusal(place, "bad-font", f"{name} is not a font", "name a .ttf or .otf file")
        return path

    def named(self, name: str) -> str:
        """`side-2` is the second of the theme's `sides`."""
        if name.startswith("side-") and name[5:].isdecimal():
            return self.spec.sides[(int(name[5:]) - 1) % len(self.spec.sides)]
        return name

    def colour(self, name: str) -> str:
        name = self.named(name)
        if name in self.spec.colours:
            return self.spec.colours[name]
        if HEX.fullmatch(name):
            return hex_colour(name)
        hint = f'choose from {", ".join(self.spec.colours)}, or write "#RRGGBB" in quotes'
        raise Undrawable("unknown-colour", f"unknown colour {name!r}", hint)

    def pattern(self, name: str) -> str:
        """A colour that has no pattern of its own takes one by how dark it is."""
        darkness = contrast(self.colour(name), WHITE)
        by_darkness = "dots" if darkness < 1.8 else "rising" if darkness < 3.5 else "crossed"
        return self.spec.patterns.get(self.named(name), by_darkness)

    def text_on(self, name: str) -> str:
        """Ink, or white where the colour is too dark for ink."""
        return self.ink if self.line_only or contrast(self.colour(name), self.ink) >= 4 else WHITE

    def check_icon(self, name: str) -> None:
        if name not in (known := [*built_in_icons(), *self.spec.icons]):
            raise Undrawable("unknown-icon", f"unknown icon {name!r}", suggestion(name, known))

    def _icon(self, name: str, colour: str) -> Group:
        """One millimetre square."""
        if name in self.spec.icons:
            place = place_of(self.data, ("icons", name))
            return read_icon(
                self.workspace,
                self.workspace.locate(self.spec.icons[name], place),
                place,
                colour,
                self.line_only,
            )
        self.check_icon(name)
        return read_icon(self.workspace, _ICONS / f"{name}.svg", COMMAND_LINE, colour, self.line_only)


@cache
def built_in_icons() -> list[str]:
    return sorted(file.stem for file in _ICONS.glob("*.svg"))


def load_theme(workspace: Workspace, wanted: Named) -> Theme:
    known = builtin.themes()
    return _built_in(wanted.name) if wanted.name in known else Theme(workspace, *_layers(workspace, wanted))


@cache
def _built_in(name: str) -> Theme:
    workspace = DiskWorkspace()
    return Theme(workspace, *_layers(workspace, Named(name)))


def _layers(workspace: Workspace, wanted: Named, depth: int = 0) -> tuple[Map, tuple[Path, ...]]:
    """The theme's file laid over the one that it extends, and all those files."""
    known = builtin.themes()
    file = find_file(workspace, wanted, "theme", known)
    if depth > limits.NESTING:
        raise refusal(wanted.place, "loop", f"{file.name} extends itself", "remove its `extends`")
    data = read_yaml(workspace, file, wanted.place)
    if file == known["default"]:
        return data, (file,)
    base, files = _layers(
        workspace, Named(str(data.get("extends") or "default"), data.at("extends")), depth + 1
    )
    for key, value in data.items():
        if isinstance(value, Map) and isinstance(base.get(key), Map):
            base[key].update(value)
            base[key].places.update(value.places)
        else:
            base.put(key, value, data.at(key))
    return base, (*files, file)
