"""Changing an imported part as the tool that saved it would, so that both price the same part."""

from collections.abc import Iterable

from aidgen.files.located_data import Map
from aidgen.files.scalars import fold, number
from aidgen.rules.schema.imports import ImportCorrection


def correct(part: Map, ship: Map, corrections: Iterable[ImportCorrection]) -> None:
    """Makes each correction that applies, in order."""
    for correction in corrections:
        if all(_is_among(part.get(key, ship.get(key)), values) for key, values in correction.when.items()):
            for key, allowed in correction.allow.items():
                _hold_to(part, key, allowed, correction.rise)


def _hold_to(part: Map, key: str, allowed: tuple[str, ...], rise: bool) -> None:
    given = part.get(key, "")
    if allowed and isinstance(given, str) and not _is_among(given, allowed):
        corrected = _nearest(given, allowed, rise)
        if corrected:
            part.put(key, corrected, part.places.get(key, part.place))


def _is_among(value: object, allowed: tuple[str, ...]) -> bool:
    if not isinstance(value, str):
        return False
    amount = number(value)
    return fold(value) in map(fold, allowed) if amount is None else amount in map(number, allowed)


def _nearest(value: str, allowed: tuple[str, ...], rise: bool) -> str:
    """What takes a value's place. A number that is missing or is no number is left as it is."""
    by_amount = {amount: each for each in allowed if (amount := number(each)) is not None}
    if not by_amount:
        return allowed[0]
    given = number(value)
    if given is None:
        return value
    if rise:
        return by_amount[min((each for each in by_amount if each > given), default=max(by_amount))]
    return by_amount[max((each for each in by_amount if each < given), default=min(by_amount))]
