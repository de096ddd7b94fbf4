"""The licences of all that a site holds, as one text."""

import re
from email import message_from_bytes
from importlib.metadata import files, version

from aidgen.files.builtin import TEMPLATES
from aidgen.site.packing import Files, files_under

TEXTS = TEMPLATES / "site" / "licences"
_IS_LICENCE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE|OFL)[^/]*$", re.IGNORECASE)


def licences_of(wheels: Files, pyodide: str, brotli: str, brotli_files: Files) -> str:
    """Those of what is gathered. Each wheel carries its own, and Pyodide's package does not."""
    within = files_under(TEXTS / "within")  # Of the libraries that are compiled into others.
    sections = [
        _section(pyodide, _own_text("pyodide-parts"), _own_text("pyodide")),
        _section("Python", _own_text("python")),
        *(_section(name.removesuffix(".txt"), text.decode()) for name, text in within.items()),
        _section(brotli, *_texts_in(brotli_files, "")),
    ]
    for name in sorted(name for name in wheels if name.endswith(".dist-info/METADATA")):
        about = message_from_bytes(wheels[name])
        terms = about["License-Expression"] or about["License"] or "see below"
        head = f"By {about['Author'] or 'its authors'}. Licence: {terms.splitlines()[0]}"
        texts = _texts_in(wheels, name.removesuffix("METADATA"))
        sections.append(_section(f"{about['Name']} {about['Version']}", head, *texts))
    return "".join(sections)


def with_our_own(gathered: str) -> str:
    """The whole of `licences.txt`."""
    ours = [file.read_text("utf-8") for file in files("aidgen") or () if file.name == "LICENSE"]
    return _section(f"aidgen {version('aidgen')}", *ours[:1]) + gathered


def _own_text(name: str) -> str:
    return (TEXTS / f"{name}.txt").read_text("utf-8")


def _texts_in(package: Files, folder: str) -> list[str]:
    names = sorted(name for name in package if name.startswith(folder) and _IS_LICENCE.search(name))
    return [package[name].decode(errors="replace") for name in names]


def _section(title: str, *texts: str) -> str:
    return "\n\n".join([f"{'=' * 78}\n{title}\n{'=' * 78}", *(text.strip("\n") for text in texts), "\n"])
