"""A user's SVG, made safe to draw: it names no other file, holds no script, and is not too costly."""

import base64
import gzip
import io
import zlib
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from aidgen.files.bitmaps import BadPicture, Bitmap, data_url, decoded, encoded
from aidgen.files.svg.checks import ELEMENTS, check_drawing, too_costly
from aidgen.files.svg.geometry import SvgSize, set_canvas, smooth_arcs
from aidgen.files.svg.styles import apply_styles

SVG_BYTES = 5 * 2**20
INNER_PIXELS = 25_000_000
_TRIAL_SIDE = 512
_ICON_BYTES = 20_000
_NAMESPACE = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_NEVER_DRAWN = ("script", "metadata", "title", "desc")


def plain_svg(data: bytes, longest_side: int) -> tuple[str, SvgSize]:
    """The SVG with its styles worked out. Raises `BadPicture` if it would not look as in a browser."""
    data = _uncompressed(data)
    root = _parsed(data)
    if root.tag not in ("svg", f"{{{_NAMESPACE}}}svg"):
        raise BadPicture("is not a picture, but a web page or other XML", "download the picture itself")
    if sum(1 for _ in root.iter()) > ELEMENTS:
        raise too_costly(f"more than {ELEMENTS:,} elements")
    try:
        _keep_svg_only(root)
        apply_styles(root)
        size = set_canvas(root, longest_side)
        check_drawing(root)
        _settle_addresses(root, longest_side)
        if len(data) <= _ICON_BYTES:
            smooth_arcs(root)
        root.set("xmlns", _NAMESPACE)
        return tostring(root, encoding="unicode"), size
    except RecursionError:
        raise too_costly("groups or styles that are nested too deeply") from None


def trial_drawing(svg: str) -> Bitmap:
    """A small drawing of it. Raises `BadPicture` if that is empty."""
    bitmap = decoded(svg, _TRIAL_SIDE)
    if bitmap.opacity and not bitmap.opacity.strip(b"\0"):
        raise BadPicture("shows nothing", "choose the file of one icon, with shapes that lie on its page")
    return bitmap


def _uncompressed(data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(SVG_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise BadPicture("is a damaged compressed file", "save it again as SVG") from error
    if len(data) > SVG_BYTES:
        raise too_costly(f"more than {SVG_BYTES >> 20} MB in it")
    return data.lstrip()


def _parsed(data: bytes) -> Element:
    """Illustrator writes entities, so plain ones are allowed."""

    def check_entity(_name: str, _parameter: bool, value: str | None, *_: object) -> None:
        if value is None:
            raise BadPicture("names another file in its <!DOCTYPE>", "save it again as a plain SVG")
        if "&" in value or len(value) * ampersands > 4 * SVG_BYTES:
            raise too_costly("entities that repeat too much text")

    ampersands = data.count(b"&")
    reader: Any = DefusedXMLParser(target=TreeBuilder())
    reader.parser.EntityDeclHandler = check_entity
    try:
        reader.feed(data)
        root: Element = reader.close()
    except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
        raise BadPicture(f"is not a sound SVG: {error}", "download or save it again") from error
    return root


def _keep_svg_only(element: Element) -> None:
    """Drops namespaces, and what a browser ignores in a picture: scripts, and drawing programs' notes."""
    element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
    if _XLINK_HREF in element.attrib:
        element.attrib.setdefault("href", element.attrib[_XLINK_HREF])
    element.attrib = {key: value for key, value in element.items() if not key.startswith(("{", "on"))}
    for child in element:
        _keep_svg_only(child)
    element[:] = [child for child in element if _is_drawable(child)]


def _is_drawable(element: Element) -> bool:
    if element.tag.startswith("{") or element.tag in _NEVER_DRAWN:
        return False
    return "requiredExtensions" not in element.attrib and element.tag != "flowRoot"


def _settle_addresses(root: Element, longest_side: int) -> None:
    """Leaves only addresses within the file, and pictures within it that we have encoded ourselves."""
    pixels = 0
    for element in root.iter():
        address = element.attrib.pop("href", "").strip()
        if element.tag in ("image", "feImage") and address.startswith("data:"):
            bitmap = _inner_picture(address, longest_side)
            pixels += bitmap.width * bitmap.height
            if pixels > INNER_PIXELS:
                raise too_costly(f"more than {INNER_PIXELS // 10**6} megapixels of pictures in it")
            element.set("href", data_url(*encoded(bitmap)))
        elif element.tag != "image" and address.startswith("#"):
            element.set("href", address)


def _inner_picture(address: str, longest_side: int) -> Bitmap:
    kind, _, content = address.partition(",")
    try:
        data = unquote_to_bytes(content)
        return decoded(base64.b64decode(data + b"==") if "base64" in kind else data, longest_side)
    except (BadPicture, ValueError) as error:
        message = "holds an <image> that is damaged, too large, or itself an SVG"
        raise BadPicture(message, "save the whole picture as PNG") from error
