"""Changing an imported part as the tool that saved it would, so that both price the same part."""

from collections.abc import Iterable

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold, number
from aidgen.rules.schema.imports import ImportCorrection


def correct(part: Map, ship: Map, corrections: Iterable[ImportCorrection]) -> None:
    """Makes each correction that applies, in order. A field that the part does not give stays out."""
    for correction in corrections:
        if all(_is_among(part.get(key, ship.get(key)), values) for key, values in correction.when.items()):
            for key, allowed in correction.allow.items():
                if allowed and isinstance(part.get(key), str) and not _is_among(part[key], allowed):
                    part[key] = _nearest(part[key], allowed, correction.rise)


def _is_among(value: object, allowed: tuple[str, ...]) -> bool:
    if not isinstance(value, str):
        return False
    amount = number(value)
    return fold(value) in map(fold, allowed) if amount is None else amount in map(number, allowed)


def _nearest(value: str, allowed: tuple[str, ...], rise: bool) -> str:
    """What takes a value's place. A word where a number belongs is left, to be reported as one."""
    by_amount = {amount: each for each in allowed if (amount := number(each)) is not None}
    if not by_amount:
        return allowed[0]
    given = number(value)
    if given is None:
        return value
    if rise:
        return by_amount[min((each for each in by_amount if each > given), default=max(by_amount))]
    return by_amount[max((each for each in by_amount if each < given), default=min(by_amount))]
