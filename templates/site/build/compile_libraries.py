"""Run on Pyodide while a site is made: replaces the source in /stdlib and /libraries with compiled code."""

import py_compile
from pathlib import Path

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH
KEEP_SOURCE = ("bidi", "fontTools")  # One's licence asks for that. The other is large, and seldom used.
NO_DOCSTRINGS = ("pydantic", "pydantic_core", "jinja2", "pypdf")

for root in (Path("/stdlib"), Path("/libraries")):
    for source in sorted(root.rglob("*.py")):
        package = source.relative_to(root).parts[0]
        if package not in KEEP_SOURCE:
            is_bare = package in NO_DOCSTRINGS or (root.name == "stdlib" and "pyodide" not in package)
            py_compile.compile(source, f"{source}c", None, True, 2 if is_bare else 0, UNCHECKED)
            source.unlink()
