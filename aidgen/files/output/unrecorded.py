"""Knowing a file as aidgen's by its content, in a folder that has no record of it.

That is only a guess, so it decides where the file is moved to, and never that it is removed.
"""

import re
from pathlib import Path

from aidgen.files.output.record import PACK_NAME, stays_inside

_LARGEST = 256 * 2**20
_SVG = re.compile(rb'<svg xmlns="http://www\.w3\.org/2000/svg" [^>]* stroke-miterlimit="10">')
_SCHEMA = re.compile(rb'\{\n "\$schema": "[^"]*",\n "title": "(A fleet for|An aidgen) ')
# Only a size and a resolution before lightly packed pixels. An editor adds more, or packs harder.
_PNG = re.compile(rb"\x89PNG\r\n\x1a\n.{4}IHDR.{21}pHYs.{17}IDATx\^", re.DOTALL)
_OUR_PDF = b"/Creator (aidgen)"
_AID_NAME = re.compile(
    r"(sheets|tracks|cards|tokens)(\.pdf|-\d+\.png|-\d+(-cut)?\.svg)|(odds|event)\.pdf"
    r"|tts/(back|deck-\d+-\d+x\d+-\d+-cards)\.png|shop/\d+-.*-x\d+-(front|back)\.png"
)


def looks_like_ours(path: Path) -> bool:
    """Whether this is a PDF, picture or schema of aidgen's, with no sign that another program saved it."""
    content = _content(path)
    if content.startswith(b"%PDF-"):
        # A viewer adds a second ending when it saves. Any box or note may hold what a player has marked.
        untouched = content.count(b"%%EOF") == 1 and b"/Annots" not in content
        return untouched and _OUR_PDF in content
    return bool(_SVG.match(content) or _PNG.match(content) or _SCHEMA.match(content))


def printed_files(folder: Path) -> list[str]:
    """The aids, packs and odds that aidgen seems to have left here, known by both name and content."""
    inner = [folder / name for name in ("tts", "shop") if stays_inside(folder, f"{name}/file")]
    paths = [path for each in (folder, *inner) if each.is_dir() for path in sorted(each.iterdir())]
    names = (path.relative_to(folder).as_posix() for path in paths)
    return [name for name in names if _is_our_name(name) and _began_as_ours(folder / name)]


def _is_our_name(name: str) -> bool:
    is_set_aside = " (" in name
    return not is_set_aside and bool(_AID_NAME.fullmatch(name) or PACK_NAME.fullmatch(name))


def _began_as_ours(path: Path) -> bool:
    return _OUR_PDF in _content(path) if path.suffix == ".pdf" else looks_like_ours(path)


def _content(path: Path) -> bytes:
    if path.is_symlink() or path.suffix not in (".pdf", ".svg", ".png", ".json") or not path.is_file():
        return b""
    return path.read_bytes() if path.stat().st_size <= _LARGEST else b""
