"""The functions that the page may call. Each takes the visit, and then arguments that its types check."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from pydantic import ValidationError, validate_call

from aidgen.studio.messages import PageCall

_Function = TypeVar("_Function", bound=Callable[..., object])
_NAME = re.compile(r"((?:[a-z_]+\.){1,2})([a-z_]+)")
_ACTIONS: set[object] = set()
_PICTURES: set[object] = set()


class BadRequest(Exception):
    """Our own page would not have sent this."""


def action(function: _Function) -> _Function:
    """Lets a control call this function. It may edit files, change the view or give a download."""
    _ACTIONS.add(function)
    return function


def picture(function: _Function) -> _Function:
    """Lets an image call this function for its address. The page asks once for the same arguments."""
    _PICTURES.add(function)
    return function


def run_action(call: PageCall, visit: object) -> None:
    """Raises `BadRequest` unless the call fits a function that is marked `@action`."""
    _run(call, visit, _ACTIONS)


def run_picture(call: PageCall, visit: object) -> str | None:
    """Raises `BadRequest` unless the call fits a function that is marked `@picture`."""
    address: str | None = _run(call, visit, _PICTURES)
    return address


def _run(call: PageCall, visit: object, allowed: set[object]) -> Any:
    function = _named(call.name)
    if not callable(function) or function not in allowed:
        raise BadRequest("there is no such function")
    try:
        return _checking(function)(visit, **call.args)
    except ValidationError as error:
        raise BadRequest(str(error)) from error


def _named(name: str) -> object:
    """A tab's modules are imported only when it is first used."""
    match = _NAME.fullmatch(name)
    try:
        return getattr(import_module(f"aidgen.studio.{match[1][:-1]}"), match[2], None) if match else None
    except ModuleNotFoundError:
        return None


@cache
def _checking(function: Callable[..., object]) -> Callable[..., object]:
    return validate_call(config={"arbitrary_types_allowed": True})(function)
