"""A starter fleet and house rules for a game that has none, made up from its stats and options."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import Any

import yaml

from aidgen.authoring.fleet_schema import explained
from aidgen.files.located_data import located
from aidgen.files.scalars import number
from aidgen.fleet.checks import failures, overspent
from aidgen.fleet.loading import fleet_of
from aidgen.fleet.model import Fleet
from aidgen.lint.sample_ships import BARE, FULL, PLAIN, SampleShip, SampleShipMaker
from aidgen.problems import refusal
from aidgen.rules.rules import Rules
from aidgen.rules.schema.ships import GridStat, ListStat, NumberStat, Stat

_IDENTITY = {"name": "First of many", "side": "Home"}


def entry(key: str, value: Any) -> str:
    """One line of YAML."""
    data = {key: _plain(value)}
    line = yaml.safe_dump(data, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6)
    return line.strip()[1:-1]


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, Fraction):
        return float(value) if number(str(float(value))) == value else str(value)
    return value


def _comment(text: str) -> str:
    return f"# {' '.join(text.split())}"


def head(rules: Rules, more: str = "") -> str:
    """The top of a fleet file, down to its ships. `more` is further lines of comment."""
    return (
        f"{_comment(f'A fleet for {rules.game.name}.')} Print it with `aidgen build fleet.yaml`.\n{more}"
        "game: GAME\ntitle: My fleet\nvariants: [house-rules.yaml]\n\nprint:\n  paper: a4\n\n"
    )


def _broken(sample: SampleShip) -> list[str]:
    checks = sample.checker.checks
    found = chain(failures(checks, sample.scope), overspent(sample.scope))
    return list(dict.fromkeys(failure.code for failure in found))


def _ship(rules: Rules) -> dict[str, Any]:
    """The first made-up ship that passes every check, or else the best of them with the rest waived."""
    maker = SampleShipMaker(rules)
    tries = chain(map(maker.given, (PLAIN, BARE, FULL)), maker.varied())
    samples = filter(None, map(maker.ship, tries))
    best = min(samples, key=lambda sample: len(_broken(sample)), default=None)
    if best is None:
        message, hint = "no starter ship can be made up from these stats", "write one in starter/fleet.yaml"
        raise refusal(rules.place("stats"), "no-starter", message, hint)
    given: dict[str, Any] = _plain(dict(best.given))
    broken = _broken(best)
    return _IDENTITY | given | ({"waive": broken} if broken else {})


def fleet(rules: Rules) -> Fleet:
    """A checked fleet of one made-up ship."""
    return fleet_of([located({"ships": [_ship(rules)]}, rules.place("stats"))], rules, [], (), True)


def fleet_file(rules: Rules) -> str:
    """A fleet file of one made-up ship, with each stat explained above it."""
    lines = "".join(f"    {line}\n" for line in _ship_lines(_ship(rules), rules))
    return f"{head(rules)}ships:\n  - {lines.lstrip()}"


def _ship_lines(ship: dict[str, Any], rules: Rules) -> Iterator[str]:
    yield from (entry(key, value) for key, value in _IDENTITY.items())
    for key, stat in rules.game.stats.items():
        yield _comment(f"{rules.label(key)}. {explained(stat)}")
        if codes := _part_codes(stat, rules):
            yield _comment(f"Choose from {', '.join(codes)}.")
        yield from _stat_lines(key, stat, ship)
    if "waive" in ship:
        yield "# This made-up ship breaks these checks. Remove the line to see what they ask for."
        yield entry("waive", ship["waive"])
    yield "# For several alike, remove the # from the next line."
    yield "# count: 2"


def _part_codes(stat: Stat, rules: Rules) -> list[str]:
    """What may be written for each part of a list or a grid."""
    if isinstance(stat, GridStat):
        return [kind.code or name for name, kind in rules.game.parts[stat.of].types.items()]
    return list(rules.game.parts[stat.of].types) if isinstance(stat, ListStat) else []


def _stat_lines(key: str, stat: Stat, ship: dict[str, Any]) -> list[str]:
    """The ship's value, or else a fixed default as a comment."""
    if key not in ship:
        if isinstance(stat, NumberStat) and stat.default and not stat.default.references:
            return [f"# {entry(key, stat.default({}))}"]
        return []
    if isinstance(stat, GridStat):
        return [f"{key}: |", *(f"  {row}" for row in ship[key])]
    return [entry(key, ship[key])]


def house_rules(rules: Rules) -> str:
    """A variant that changes nothing, with the game's options ready in comments."""
    lines = [
        "# Your changes to the rules. `aidgen rules house-rules.yaml` shows what they do.",
        "variant: House rules",
        "game: GAME",
    ]
    if options := rules.game.options:
        lines += [
            "",
            "# These are the game's options. Remove the # from `options` and from any that you change.",
        ]
        lines += ["# options:"]
        lines += (f"#   {entry(key, value)}  {_comment(rules.label(key))}" for key, value in options.items())
    return "\n".join(lines) + "\n"
