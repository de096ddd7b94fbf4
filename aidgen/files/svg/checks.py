"""What an SVG may not have: features that would not print as a browser shows them, and costly ones.

Only what is drawn counts. An unused definition or a hidden layer is harmless.
"""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from aidgen.files.bitmaps import BadPicture
from aidgen.files.svg.effort import COATS, Reach, coats_of_layers, coats_of_paint, outline_of
from aidgen.files.svg.geometry import enlargement, extent_of, length_of, numbers_in

ELEMENTS = 20_000  # Counting each time that one is used.
PATH_CHARACTERS = 5_000_000  # Likewise.
DASHES = 50_000
DEPTH = 64
PATTERN_REACH = 4  # A pattern's tile may be this many times as wide as the picture.
OCTAVES = 10

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_DEFINITIONS = (
    *("defs", "symbol", "clipPath", "mask", "marker", "pattern"),
    *("filter", "linearGradient", "radialGradient"),
)
_REFUSED_ELEMENTS = (
    *("foreignObject", "feMorphology", "feConvolveMatrix", "meshgradient"),
    *("animate", "animateMotion", "animateTransform", "set"),
)
# For each property, the values that cannot be drawn.
_REFUSED_VALUES = {
    "vector-effect": re.compile("non-scaling"),
    "transform-box": re.compile("fill-box|stroke-box"),
    "clip-path": re.compile(r"(?!url)[\w-]+\("),
    "mask-image": re.compile(r".*\("),
    "transform": re.compile(r".*(%|turn|rad|3d|[XYZ]\((?<!skew.\())"),
    "d": re.compile(r"path\("),
    "animation": re.compile("(?!none)"),
    "animation-name": re.compile("(?!none)"),
    "rotate": re.compile("(?!none)"),
    "scale": re.compile("(?!none)"),
    "translate": re.compile("(?!none)"),
}
MARKERS = ("marker-start", "marker-mid", "marker-end")
_INHERITED = ("fill", "stroke", "stroke-width", "stroke-dasharray", *MARKERS)
_ADDRESS = re.compile(r"""url\(\s*["']?([^"')\s]*)""")


def unsupported(feature: str) -> BadPicture:
    """The refusal of a feature."""
    return BadPicture(f"has {feature} in it, which cannot be printed", "remove that, or save it as PNG")


def too_costly(what: str) -> BadPicture:
    """The refusal of a picture that is past a limit."""
    return BadPicture(
        f"is over the limit for an SVG: it has {what}", "simplify it, or save it as PNG", "too-large"
    )


def check_drawing(root: Element) -> None:
    """Raises `BadPicture`. The styles must have been applied, and the canvas set."""
    walk = _Walk(root)
    walk.visit(root, _Setting({}, 1, 0))
    if walk.coats > COATS:
        raise too_costly(f"layers and effects that come to more than painting it {COATS} times over")


class _Setting(NamedTuple):
    """What an element takes from those that hold or use it."""

    paint: dict[str, str]
    scale: float
    depth: int


class _Walk:
    """Goes through all that would be drawn, as often as it would be, and adds up the cost."""

    def __init__(self, root: Element) -> None:
        self.root = root
        self.by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
        self.canvas = max(numbers_in(root.attrib["viewBox"])[2:])
        self.elements, self.characters, self.dashes = 0, 0, 0.0
        self.coats = 0.0

    def visit(self, element: Element, outer: _Setting) -> Reach:
        """Gives the box round what it draws."""
        if element.get("display") == "none" and element.tag not in _DEFINITIONS:
            return Reach()
        _check_features(element)
        self._count(element, outer.depth)
        own = {key: element.attrib[key] for key in _INHERITED if element.get(key, "inherit") != "inherit"}
        setting = _Setting(outer.paint | own, outer.scale * self._scale_of(element), outer.depth + 1)
        side = self.canvas / (setting.scale or 1)  # The picture's, in this element's units.
        reach = self._visit_own(element, setting, side).joined(self._visit_named(element, setting))
        for child in _drawn_within(element):
            reach = reach.joined(self.visit(child, setting))
        self.coats += coats_of_layers(element, self._targets(element.get("filter", "")), reach, side)
        scale = setting.scale / (outer.scale or 1)
        return reach if scale == 1 else Reach(*(edge * scale for edge in reach))

    def _visit_own(self, element: Element, setting: _Setting, side: float) -> Reach:
        if element.tag not in (*_SHAPES, "image"):
            return Reach()
        if element.tag != "image":
            self._visit_paint(element, setting)
        reach, length = outline_of(element, self.canvas)
        self.coats += coats_of_paint(setting.paint, reach, length, side)
        return reach

    def _count(self, element: Element, depth: int) -> None:
        self.elements += 1
        self.characters += len(element.get("d", "")) + len(element.get("points", ""))
        if depth > DEPTH:
            raise too_costly(f"groups more than {DEPTH} deep, or a part that uses itself")
        if self.elements > ELEMENTS or self.characters > PATH_CHARACTERS:
            raise too_costly(f"more than {ELEMENTS:,} elements or too many points, counting each use")

    def _scale_of(self, element: Element) -> float:
        transform = element.get("transform") or element.get("patternTransform")
        scale = enlargement(transform) if transform else 1
        view = numbers_in(element.get("viewBox", ""))
        if element is not self.root and len(view) == 4 and max(view[2:]) > 0:
            scale *= (length_of(element.get("width", "")) or self.canvas) / max(view[2:])
        return scale

    def _visit_named(self, element: Element, setting: _Setting) -> Reach:
        """Its clip, mask and filter, and whatever it is a copy of. Gives the box round the last."""
        reach = Reach()
        for key in ("clip-path", "mask", "filter"):
            for target in self._targets(element.get(key, "")):
                self.visit(target, setting._replace(paint={}))
        address = element.get("href", "").strip()
        if address and element.tag != "a" and not (address.startswith("data:") and element.tag != "use"):
            for target in self._found([address]):
                reach = self.visit(target, setting)
        return reach

    def _visit_paint(self, shape: Element, setting: _Setting) -> None:
        """Its patterns, markers and dashes."""
        paint, afresh = setting.paint, setting._replace(paint={})
        for server in self._targets(paint.get("fill", "") + paint.get("stroke", "")):
            if server.tag == "pattern":
                self._check_tile(server, shape, setting.scale)
            if not server.tag.endswith("Gradient"):
                self.visit(server, afresh)
        for key in MARKERS:
            for marker in self._targets(paint.get(key, "")):
                points = len(numbers_in(shape.get("d") or shape.get("points", ""))) // 2
                for _ in range(points if key == "marker-mid" else 1):
                    self.visit(marker, afresh)
        self._count_dashes(shape, numbers_in(paint.get("stroke-dasharray", "")))

    def _count_dashes(self, shape: Element, lengths: list[float]) -> None:
        if sum(lengths) <= 0:
            return
        if "pathLength" in shape.attrib:
            raise unsupported("dashes that are measured by `pathLength`")
        self.dashes += extent_of(shape, self.canvas)[1] / sum(lengths) * len(lengths) / 2
        if self.dashes > DASHES:
            raise too_costly(f"more than {DASHES:,} dashes")

    def _check_tile(self, pattern: Element, shape: Element, scale: float) -> None:
        """A tile is drawn whole, however little of it shows, and a vast one would use up the memory."""
        given = dict(pattern.attrib)
        for _ in range(DEPTH):  # A pattern takes what it leaves out from the one that it names.
            pattern = self.by_id.get(pattern.get("href", "")[1:], Element("pattern"))
            given = pattern.attrib | given
        if given.get("patternUnits") == "userSpaceOnUse":
            side = max(length_of(given.get(key, ""), self.canvas) for key in ("width", "height"))
        else:
            share = max(length_of(given.get(key, ""), 1) for key in ("width", "height"))
            side = share * extent_of(shape, self.canvas)[0] / 2
        if side * scale * enlargement(given.get("patternTransform", "")) > PATTERN_REACH * self.canvas:
            raise too_costly("a <pattern> that is far larger than the picture")

    def _targets(self, value: str) -> list[Element]:
        return self._found(_ADDRESS.findall(value))

    def _found(self, addresses: list[str]) -> list[Element]:
        for address in addresses:
            if not address.startswith("#"):
                message = f"needs another file, {address[:60]!r}, and an SVG may not read one"
                raise BadPicture(message, "embed that in it, or save it as PNG")
        return [self.by_id[address[1:]] for address in addresses if address[1:] in self.by_id]


def _drawn_within(element: Element) -> list[Element]:
    children = element[:1] if element.tag == "switch" else element  # That draws only its first.
    return [child for child in children if child.tag not in _DEFINITIONS]


def _check_features(element: Element) -> None:
    if element.tag == "text" and "".join(element.itertext()).strip():
        hint = "turn the text into outlines (in Inkscape: Path, Object to Path), or save it as PNG"
        raise BadPicture("has <text> in it, whose font it does not hold", hint)
    if element.tag in _REFUSED_ELEMENTS:
        raise unsupported(f"<{element.tag}>")
    if length_of(element.get("numOctaves", "")) > OCTAVES:
        raise too_costly(f"an <feTurbulence> of more than {OCTAVES} octaves")
    if element.tag.startswith("fe"):  # Their `scale` is not CSS's.
        return
    for key, value in element.items():
        if key in _REFUSED_VALUES and _REFUSED_VALUES[key].match(value):
            raise unsupported(f"`{key}: {value[:30]}`")
