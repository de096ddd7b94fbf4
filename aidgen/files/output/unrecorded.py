"""Knowing a file as aidgen's by its content, in a folder that has no record of it.

That is only a guess, so it decides where the file is moved to, and never that it is removed.
"""

import re
from pathlib import Path

_LARGEST = 256 * 2**20
_SVG = re.compile(rb'<svg xmlns="http://www\.w3\.org/2000/svg" [^>]* stroke-miterlimit="10">')
_SCHEMA = re.compile(rb'\{\n "\$schema": "[^"]*",\n "title": "(A fleet for|An aidgen) ')


def looks_like_ours(path: Path) -> bool:
    """Whether this is a PDF, SVG or schema of aidgen's, with no sign that another program has saved it."""
    if path.is_symlink() or path.suffix not in (".pdf", ".svg", ".json") or path.stat().st_size > _LARGEST:
        return False
    content = path.read_bytes()
    if content.startswith(b"%PDF-"):
        # A viewer adds a second ending when it saves. Any box or note may hold what a player has marked.
        untouched = content.count(b"%%EOF") == 1 and b"/Annots" not in content
        return untouched and b"/Creator (aidgen)" in content
    return bool(_SVG.match(content) or _SCHEMA.match(content))
