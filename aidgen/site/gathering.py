"""Fetching Pyodide and the libraries, and compiling them. The result is kept for the next run."""

import io
import json
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

import fontpkg_fira_sans_condensed as fira
from platformdirs import user_cache_path

from aidgen.site import tools
from aidgen.site.licences import TEXTS, licences_of
from aidgen.site.packing import BUILD, Files, compressed, files_under, lay_out, needed, packed, version_of

PYODIDE = "pyodide@314.0.8"
BROTLI = "brotli-dec-wasm@2.3.2"  # For our own packs, and for WOFF2 fonts.
_PYTHON = "3.14"
_PLATFORMS = {"wheels.txt": "pyemscripten_2026_0_wasm32", "linux-wheels.txt": "manylinux2014_x86_64"}
_FONTS = f"{fira.__name__}/files/"
_RECIPE = (
    *(BUILD / name for name in (*_PLATFORMS, "left-out.txt", "compile_libraries.py", "run.mjs")),
    *(Path(__file__).with_name(name) for name in ("gathering.py", "licences.py", "packing.py")),
)
_USUAL_WEIGHTS = ("-Regular.ttf", "-SemiBold.ttf", "-ExtraBold.ttf")


def gathered(say: Callable[[str], None]) -> Path:
    """A folder that holds `published`, `licences.txt`, and for Node `pyodide` and `libraries`."""
    recipe = {file.name: file.read_bytes() for file in _RECIPE} | files_under(TEXTS)
    kept = user_cache_path("aidgen", appauthor=False, ensure_exists=True) / f"site-{version_of(recipe)}"
    if kept.is_dir():
        return kept
    with TemporaryDirectory(dir=kept.parent) as temporary:
        work, made = Path(temporary), Path(temporary, "made")
        say(f"Fetching {PYODIDE} and the libraries.")
        pyodide, brotli, wheels = _from_npm(PYODIDE, work), _from_npm(BROTLI, work), _from_pip(work)
        say("Compiling them. This is done only once.")
        lay_out(pyodide, made / "pyodide")
        _compile(pyodide, wheels, work, made)
        lay_out(_published(files_under(made / "pyodide"), brotli, made / "libraries"), made / "published")
        (made / "licences.txt").write_text(licences_of(wheels, PYODIDE, BROTLI, brotli), "utf-8")
        if not kept.is_dir():  # Another run may have just made the same.
            made.rename(kept)
    return kept


def _from_npm(package: str, work: Path) -> dict[str, bytes]:
    """A package's files. None of its scripts is run."""
    name = tools.npm("pack", "--loglevel=error", "--ignore-scripts", package, within=work).split()[-1]
    with tarfile.open(work / name) as archive:
        files = ((each.name, archive.extractfile(each)) for each in archive)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def _from_pip(work: Path) -> dict[str, bytes]:
    for pins, platform in _PLATFORMS.items():
        suiting = ["--only-binary=:all:", f"--python-version={_PYTHON}", f"--platform={platform}"]
        tools.pip("download", "--no-deps", "--dest=wheels", *suiting, "-r", BUILD / pins, within=work)
    files: dict[str, bytes] = {}
    for wheel in files_under(work / "wheels").values():
        files |= {name: content for name, content in _unzipped(wheel).items() if ".data/" not in name}
    return files


def _compile(pyodide: Files, wheels: Files, work: Path, made: Path) -> None:
    """Only the Python that will run it can compile it. That saves each visitor several seconds."""
    lay_out(needed(_unzipped(pyodide["python_stdlib.zip"])), work / "stdlib")
    lay_out(needed(wheels), made / "libraries")
    folders = [f"stdlib={work / 'stdlib'}", f"libraries={made / 'libraries'}"]
    tools.node(BUILD / "run.mjs", made / "pyodide", BUILD / "compile_libraries.py", *folders, within=work)
    with ZipFile(made / "pyodide" / "python_stdlib.zip", "w") as archive:
        for name, content in files_under(work / "stdlib").items():
            archive.writestr(ZipInfo(name), content)


def _published(pyodide: Files, brotli: Files, compiled: Path) -> dict[str, bytes]:
    """Scripts are named `.js`, since some hosts do not know `.mjs`."""
    libraries = files_under(compiled)
    rare = [name for name in libraries if name.startswith(_FONTS) and not name.endswith(_USUAL_WEIGHTS)]
    fonts = {f"fonts/{name.removeprefix(_FONTS)}": libraries[name] for name in rare}
    libraries |= dict.fromkeys(rare, b"")  # Each is fetched when a theme first names it.
    no_packages = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    return {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(no_packages).encode(),
        "stdlib.pack": compressed(pyodide["python_stdlib.zip"]),
        "libraries.pack": packed(libraries),
        "brotli.js": brotli["pkg/brotli_dec_wasm.js"],
        "brotli.wasm": brotli["pkg/brotli_dec_wasm_bg.wasm"],
        **fonts,
    }


def _unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}
