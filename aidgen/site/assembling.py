"""Putting a site's files together.

All but a few lie in two folders that are named for their content: Python with the libraries, and aidgen with
the page and the games. So a browser never mixes two versions, and a changed game is a small download.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from aidgen.files.builtin import TEMPLATES
from aidgen.site import tools
from aidgen.site.gathering import gathered
from aidgen.site.licences import with_our_own
from aidgen.site.offering import Offering
from aidgen.site.packing import BUILD, Files, files_under, lay_out, needed, packed, version_of
from aidgen.studio.page_files import page_files

_SITE = TEMPLATES / "site"
_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; script-src 'self'; worker-src 'self'; "
    "style-src 'self' 'unsafe-inline'; font-src 'self' data:; connect-src 'self'; img-src 'self' data: blob:"
)
_PROGRESS = """\
  <div id="site-progress" hidden>
    <p id="site-words" role="status"></p>
    <progress id="site-bar" aria-labelledby="site-words"></progress>
    <button type="button" id="site-button" hidden></button>
  </div>
"""
_IMPORTED_BY_THE_PAGE = (
    *("drawing.js", "first-screen.js", "offline.js", "prepared.js"),
    *("links.js", "progress.js", "python-worker.js", "release.js", "store.js"),
)


def site_files(offering: Offering, say: Callable[[str], None] = lambda _: None) -> dict[str, bytes]:
    """Every file of the site, by its path. `say` hears of the slow steps. Raises `InputError`."""
    tools.program("npm")
    kept = gathered(say)
    python = files_under(kept / "published")
    python_folder = f"python-{version_of(python)}"
    page = page_files(offering.title)
    index = page.pop("index.html").decode()
    app = page | files_under(_SITE / "page") | _prepared(offering, kept)
    both = python | app
    sizes = {name: len(both[name]) for name in both if name.endswith((".pack", ".asm.wasm"))}
    app_folder = f"aidgen-{version_of({**app, 'index': index.encode(), python_folder: b''})}"
    app["release.js"] = _module(APP=app_folder, PYTHON=python_folder, SIZES=sizes)
    files = {
        **{f"{python_folder}/{name}": content for name, content in python.items()},
        **{f"{app_folder}/{name}": content for name, content in app.items()},
        "licences.txt": with_our_own((kept / "licences.txt").read_text("utf-8")).encode("utf-8-sig"),
    }
    worker = _offline_worker(files, app_folder)
    return {**files, "offline-worker.js": worker, "index.html": _index(index, app_folder).encode()}


def _offline_worker(files: Files, version: str) -> bytes:
    """It keeps the supplied fonts that few themes use only once they are asked for."""
    rare = [name for name in files if "/fonts/" in name]
    release = {"version": version, "files": ["./", *sorted(set(files) - set(rare))], "rare": rare}
    return f"const RELEASE = {json.dumps(release)};\n\n".encode() + (_SITE / "offline-worker.js").read_bytes()


def _prepared(offering: Offering, kept: Path) -> dict[str, bytes]:
    """aidgen itself, compiled by the Python that will run it, and its start screen."""
    package = Path(__file__).parent.parent
    ours = needed(files_under(package, "aidgen/") | files_under(TEMPLATES, "aidgen/templates/"))
    launch = json.dumps(
        {key: getattr(offering, key) for key in ("games", "house_rules", "own_rules")}
    ).encode()
    games = {f"aidgen/templates/{name}": content for name, content in offering.files.items()}
    with TemporaryDirectory(prefix="aidgen-") as temporary:
        work = Path(temporary)
        lay_out({**ours, **games, "launch.json": launch}, work)
        folders = [f"app={work}", f"libraries={kept / 'libraries'}"]
        tools.node(BUILD / "run.mjs", kept / "pyodide", BUILD / "prepare_app.py", *folders, within=work)
        files = files_under(work)
    first_screen = json.loads(files.pop("first-screen.json"))
    return {"aidgen.pack": packed(files), "prepared.js": _module(FIRST_SCREEN=first_screen)}


def _module(**constants: object) -> bytes:
    return "".join(
        f"export const {name} = {json.dumps(each)};\n" for name, each in constants.items()
    ).encode()


def _index(html: str, folder: str) -> str:
    """The studio's own page, with its files in a folder, and with the policy that its server would send."""
    more = [f'<link rel="modulepreload" href="{name}">' for name in _IMPORTED_BY_THE_PAGE]
    head = "".join(f"  {line}\n" for line in ['<link rel="stylesheet" href="site.css">', *more])
    page = html.replace("</head>", f"{head}</head>").replace("</body>", f"{_PROGRESS}</body>")
    page = re.sub(r' (href|src)="', rf' \1="{folder}/', page)
    return page.replace(
        "<title>", f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n  <title>'
    )
