"""Run on Pyodide while a site is made: does beforehand what each visit would otherwise have to."""

import py_compile
import sys
from importlib import import_module
from pathlib import Path

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

for source in sorted(Path("/app/aidgen").rglob("*.py")):
    if source.parent.name == "schema":  # The words that describe a rule file's keys are read from its source.
        py_compile.compile(source, None, None, True, 0, UNCHECKED)
    else:
        py_compile.compile(source, f"{source}c", None, True, 2, UNCHECKED)
        source.unlink()

sys.path[:0] = ["/app", "/libraries"]
import_module("aidgen.site.browser.preparing").prepare()
