"""The formats that a build can write, found by the names of their modules."""

from importlib import import_module

from aidgen.export.exporter import Exporter
from aidgen.files import builtin


def exporters() -> dict[str, Exporter]:
    """Every exporter by name, with those that write whole pages first."""
    found: dict[str, Exporter] = {
        name: import_module(f"aidgen.export.{builtin.FORMAT_PREFIX}{name}").EXPORTER
        for name in builtin.export_formats()
    }
    return dict(sorted(found.items(), key=lambda entry: entry[1].only_of or ""))
