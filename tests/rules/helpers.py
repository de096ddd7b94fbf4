"""Short ways to get rules and ships. Each test runs in a folder of its own, so files go there."""

from pathlib import Path
from textwrap import dedent

import pytest

from aidgen.api import loading
from aidgen.explain.rules_to_print import rules_to_print
from aidgen.files.workspace import DiskWorkspace
from aidgen.problems import InputError
from aidgen.rules.loading import Named

DV, BS = "delta-vector", "battlestations"
SCOUT = "layout: CA HE CB / SC LS HY / EN EN EN"


def variant(body, name="house"):
    """A variant file whose body starts on line 2."""
    path = Path(f"{name}.yaml")
    path.write_text(f"variant: {name.title()}\n{dedent(body).strip()}\n", encoding="utf-8")
    return str(path)


def rules(game, *variants):
    return rules_to_print(DiskWorkspace(), Named(str(game)), [Named(name) for name in variants])


def refused(work, *arguments, **more):
    with pytest.raises(InputError) as caught:
        work(*arguments, **more)
    return caught.value.problems


def fleet(game, *ships, variants=()):
    lines = [f"  - {{name: Ship {number}, {stats}}}" for number, stats in enumerate(ships, 1)]
    Path("fleet.yaml").write_text("\n".join([f"game: {game}", "ships:", *lines]), encoding="utf-8")
    return loading.load("fleet.yaml", variants=variants)


def ship(game, stats, *variants):
    return fleet(game, stats, variants=variants).ships[0].scope


def where(problem):
    return problem.place.file, problem.place.line, problem.code
