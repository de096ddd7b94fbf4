"""Calling the worker's JavaScript, whose functions are in `services.js`."""

from importlib import import_module
from typing import Any


class BrowserFailed(Exception):
    """The browser could not do it. This carries the name of its error."""


class CannotWait(BrowserFailed):
    """The browser is too old to let WebAssembly wait for a promise."""


def wait_for(service: str, *arguments: object) -> Any:
    """What a service gives, once it has finished. Bytes come back as a `memoryview`."""
    ffi = import_module("pyodide.ffi")
    if not ffi.can_run_sync():
        raise CannotWait
    try:
        result = ffi.run_sync(getattr(import_module("services"), service)(*map(ffi.to_js, arguments)))
    except ffi.JsException as error:
        raise BrowserFailed(error.name) from error
    return result.to_py() if isinstance(result, ffi.JsProxy) else result
