"""Importing WeasyPrint in half its usual time, by leaving out work that nearly no document needs."""

import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from types import ModuleType

_LIBRARIES = re.compile("gobject|pango|harfbuzz|fontconfig")
_SUBSETTER, _INSTANCER = "fontTools.subset", "fontTools.varLib.instancer"


def import_weasyprint() -> None:
    """Raises `ImportError` or `OSError` where it cannot be had, as without Pango."""
    with ExitStack() as savings:
        if "weasyprint" not in sys.modules:
            savings.enter_context(_without_library_search())
            savings.enter_context(_with_font_tools_put_off())
        import weasyprint  # noqa: F401


@contextmanager
def _without_library_search() -> Iterator[None]:
    """WeasyPrint tries the names that its libraries have on Windows before those that they have on Linux.

    Python runs the compiler and the linker to look for each. The names for Linux open without any search.
    """
    import ctypes.util

    usual = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if _LIBRARIES.search(name) else usual(name)
    try:
        yield
    finally:
        ctypes.util.find_library = usual


@contextmanager
def _with_font_tools_put_off() -> Iterator[None]:
    """These two large modules are needed only without HarfBuzz's subsetter, or for a variable font."""
    subsetter, instancer = _PutOff(_SUBSETTER), _PutOff(_INSTANCER)
    vars(instancer)["instantiateVariableFont"] = _instantiate_variable_font  # It imports this by name.
    for module in (subsetter, instancer):
        sys.modules.setdefault(module.__name__, module)
    try:
        yield
    finally:
        subsetter.withdraw()
        instancer.withdraw()


class _PutOff(ModuleType):
    """Stands in for a module, which is imported when one of its names is first used."""

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # Importing asks for the likes of `__path__`.
            raise AttributeError(name)
        self.withdraw()
        return getattr(import_module(self.__name__), name)


def _instantiate_variable_font(*arguments: object, **named: object) -> object:
    return import_module(_INSTANCER).instantiateVariableFont(*arguments, **named)
