"""The page's own files, which never change: its HTML, styles, scripts and fonts."""

import fontpkg_fira_sans_condensed as fira
from jinja2 import Template

from aidgen.files.builtin import TEMPLATES

PAGE = TEMPLATES / "studio" / "page"
_FONTS = {"regular.ttf": "FiraSansCondensed-Regular.ttf", "bold.ttf": "FiraSansCondensed-SemiBold.ttf"}


def page_files(title: str) -> dict[str, bytes]:
    """Each file by name. `index.html` loads every style sheet and script among them."""
    files = {file.name: file.read_bytes() for file in sorted(PAGE.iterdir()) if file.is_file()}
    index = Template(files.pop("index.html.j2").decode(), autoescape=True, trim_blocks=True)
    fonts = {name: (fira.ROOT / "files" / file).read_bytes() for name, file in _FONTS.items()}
    return {"index.html": index.render(title=title, files=list(files)).encode(), **files, **fonts}
