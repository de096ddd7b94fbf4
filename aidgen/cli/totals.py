"""What `check` and `build` say of each side's cost and each ship's budgets."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from aidgen.fleet.budgets import ShipBudget, against
from aidgen.fleet.model import Ship, totals_of
from aidgen.fleet.totals import cost_key
from aidgen.formulas.values import plain_data
from aidgen.problems import counted, some_of
from aidgen.rules.schema.common import name_of

MOST_LINES = 12  # Of sides, and again of ships.
_LONGEST_NAME = 32


def show_totals(ships: Sequence[Ship]) -> None:
    """A line for each side and each ship. Of many ships, only those that have something to spare."""
    if ships:
        for line in (*_side_lines(ships), *_ship_lines(ships), *_left_out(ships)):
            click.echo(f"  {line}")


def _side_lines(ships: Sequence[Ship]) -> Iterator[str]:
    rules, totals = ships[0].scope.rules, totals_of(ships)
    key = cost_key(rules)
    if key is None:
        return
    unnamed = "No side" if len(totals) > 1 else "Fleet"
    yield from _aligned(
        [
            (
                each.name or unnamed,
                counted(each.ships, "ship"),
                f"{rules.label(key)} {against(each.cost or 0, each.limit)}",
            )
            for each in totals[:MOST_LINES]
        ]
    )
    if len(totals) > MOST_LINES:
        yield f"...and {counted(len(totals) - MOST_LINES, 'more side')}; `aidgen check --json` lists all"


def _ship_lines(ships: Sequence[Ship]) -> Iterator[str]:
    if not ships[0].scope.rules.game.budgets:
        return
    budgets = {ship: ship.budgets for ship in ships if ship.budgets and ship.counts}
    listed = _worth_listing(list(budgets))
    yield from _aligned([(ship.tag, ship.name, _in_words(budgets[ship])) for ship in listed[:MOST_LINES]])
    if len(listed) > MOST_LINES:
        more = counted(len(listed) - MOST_LINES, "more ship")
        yield f"...and {more} under or over a budget; `aidgen check --json` lists all"
    if len(listed) < len(budgets):
        yield f"Nothing to spare: {counted(len(budgets) - len(listed), 'ship')}"


def _left_out(ships: Sequence[Ship]) -> Iterator[str]:
    """The ships that are in no total."""
    groups: dict[str, list[str]] = {}
    for ship in ships:
        if not ship.counts:
            why: str = "destroyed" if ship.status == "active" else ship.status
            groups.setdefault(why, []).append(f"{ship.tag} {ship.name}")
    for why, names in groups.items():
        yield f"{name_of(why)}, and not counted: {some_of(names, MOST_LINES)}"


def _worth_listing(ships: list[Ship]) -> list[Ship]:
    if len(ships) <= MOST_LINES:
        return ships
    return [ship for ship in ships if any(budget.spare for budget in ship.budgets)]


def _in_words(budgets: Sequence[ShipBudget]) -> str:
    """A budget that repeats, as for each location, is given as one sum."""
    by_key: dict[str, list[ShipBudget]] = {}
    for budget in budgets:
        by_key.setdefault(budget.key, []).append(budget)
    return "; ".join(
        f"{each[0].name if len(each) == 1 else name_of(key)} "
        + against(sum(one.used for one in each), sum(one.limit for one in each))
        for key, each in by_key.items()
    )


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """One long name does not push every other line out."""
    widths = [min(_LONGEST_NAME, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def ship_as_json(ship: Ship) -> dict[str, Any]:
    """A ship, as `check --json` gives it."""
    budgets = [_fields(each, "key", "name", "limit", "used", "spare", "items") for each in ship.budgets]
    return _fields(ship, "name", "tag", "status", "destroyed", "side", "squadron", "cost") | {
        "record": dict(ship.record),
        "budgets": budgets,
        "values": plain_data(ship.values),
    }


def sides_as_json(ships: Sequence[Ship]) -> list[dict[str, Any]]:
    """Each side's total, as `check --json` gives it."""
    return [_fields(total, "name", "ships", "cost", "limit", "spare") for total in totals_of(ships)]


def _fields(holder: object, *names: str) -> dict[str, Any]:
    return {name: plain_data(getattr(holder, name)) for name in names}
