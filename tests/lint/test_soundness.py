from pathlib import Path

import pytest

from aidgen.api import loading
from aidgen.files import builtin
from tests.rules.helpers import BS, DV, SCOUT, fleet, refused, variant, where

# The fault is always on the body's last line.
BROKEN = {
    "no row": (
        BS,
        "tables:\n  damage:\n    rows:\n      graze: {faces: 1-2}",
        "missing-face",
        "no row for 3",
    ),
    "row removed": (BS, "tables:\n  damage:\n    rows:\n      five: null", "missing-face", "no row for 5"),
    "bigger die": (BS, "tables:\n  damage:\n    die: 8", "missing-face", "no row for 7–8"),
    "two rows": (
        BS,
        "tables:\n  damage:\n    rows:\n      graze: {faces: 1-4}",
        "repeated-face",
        "graze and four",
    ),
    "no such face": (BS, "tables: {damage: {rows: {six: {faces: 6-7}}}}", "impossible-face", "6–7"),
    "bands": (DV, "options:\n  heavy_multiple: 4", "bands-out-of-order", "Destroyed starts at 12"),
    "bands for some": (DV, "tables: {salvo: {rows: {heavy: {from: 6}}}}", "bands-out-of-order", "Defence 1"),
    "bands for big": (
        DV,
        "tables: {salvo: {rows: {destroyed: {from: 60}}}}",
        "bands-out-of-order",
        "Defence 50",
    ),
    "bands moved": (DV, "tables: {salvo: {rows: {light: {after: heavy}}}}", "bands-out-of-order", "Light"),
    "after final": (
        DV,
        "tracks:\n  hull:\n    levels:\n      dust: {add: true}",
        "unreachable-level",
        "dust",
    ),
    "final early": (
        DV,
        "tracks: {mobility: {levels: {slowed: {final: true}}}}",
        "unreachable-level",
        "adrift",
    ),
    "never stepped": (
        DV,
        "tables: {critical: {rows: {mobility: {step: {systems: 1}}}}}",
        "unreachable-level",
        "",
    ),
    "no boxes": (DV, "tracks: {hull: {levels: {light: {boxes: 0}}}}", "unreachable-level", "light"),
    "name": (DV, "values:\n  defence_cost: 4 * defense", "unknown-name", "defense"),
    "track": (DV, "tables: {salvo: {rows: {light: {step: {hul: 1}}}}}", "unknown-name", "hul"),
    "level": (DV, "tables: {salvo: {rows: {light: {step: {hull: heavey}}}}}", "unknown-name", "heavey"),
    "attribute": (DV, "rolls: {repair: {die: crew.dice}}", "unknown-name", "dice"),
    "in a card": (DV, "cards: {critical: {title: '{{ level.nmae }}'}}", "unknown-name", "nmae"),
    "in a token": (DV, "tokens: {tag: {value: '{{ ship.tga }}'}}", "unknown-name", "tga"),
    "in a column": (
        DV,
        "sheet: {blocks: {weapons: {columns: {dice: {text: '{{ weapon.die }}'}}}}}",
        "unknown-name",
        "die",
    ),
    "in a caption": (
        BS,
        "sheet: {blocks: {modules: {caption: '{{ part.upgrade }}'}}}",
        "unknown-name",
        "upgrade",
    ),
    "in a question": (DV, "odds: {repair: {roll: repiar}}", "unknown-name", "repiar"),
    "ship on a card": (
        DV,
        "tracks: {hull: {levels: {light: {text: '{{ thrust }}'}}}}",
        "unknown-name",
        "thrust",
    ),
    "loop": (DV, "values:\n  defence_cost: defence_cost + 1", "loop", "defence_cost"),
    "fails": (DV, "values:\n  defence_cost: defence / 0", "formula-failed", "zero"),
    "fails for some": (DV, "values:\n  defence_cost: 10 / (defence - 7)", "formula-failed", "Defence 7"),
    "fails if absent": (DV, "values:\n  halved_cq_range: cq_range / 2", "formula-failed", "no CQ range"),
    "fails by option": (BS, "options:\n  modules_per_size: 0", "formula-failed", "zero"),
    "fails through a loop": (
        BS,
        "tracks: {module: {values: {repair: \"'x'\"}}}",
        "formula-failed",
        "sheet.yaml",
    ),
    "setting removed": (BS, "odds: {module: {settings: null}}", "unknown-name", "is removed"),
    "huge": (DV, "values:\n  defence_cost: 9**9**9", "too-large", "too large"),
    "half a token": (DV, "tokens: {shaken: {count: 1 / 2}}", "formula-failed", "whole number"),
    "endless": (
        DV,
        "tables:\n  critical:\n    rows:\n      systems: {roll: critical}\n      mobility: {roll: critical}",
        "loop",
        "for ever",
    ),
    "endless pair": (
        BS,
        "tables:\n  a: {add: true, die: 2, rows: {x: {faces: 1-2, roll: b}}}\n"
        "  b: {add: true, die: 2, rows: {x: {faces: 1-2, roll: a}}}",
        "loop",
        "a and b call each other",
    ),
    "example": (
        DV,
        "examples:\n  ours: {add: true, track: hull, then: [light, light], ends: crippled}",
        "example-failed",
        "ends at heavy",
    ),
    "example's event": (DV, "examples: {two-lights: {then: [lihgt]}}", "unknown-name", "lihgt"),
}


@pytest.mark.parametrize(("game", "body", "code", "words"), BROKEN.values(), ids=BROKEN)
def test_a_broken_variant_is_told_at_its_own_line_and_prints_nothing(game, body, code, words, run):
    problems = loading.check(variant(body), game=game).problems
    assert {where(problem) for problem in problems} == {("house.yaml", 2 + body.count("\n"), code)}
    assert words in problems[0].message
    fleet(game, SCOUT if game == BS else "defence: 4, thrust: 3, cq_range: 6")
    result = run("build", "fleet.yaml", "--variant", "house.yaml", "-o", "out")
    assert (result.exit_code, Path("out").exists()) == (1, False)
    assert f"[{code}]" in result.stderr


@pytest.mark.parametrize(
    "rules",
    [*builtin.games(), *builtin.games().values(), *builtin.TEMPLATES.glob("games/*/variants/*.yaml")],
    ids=lambda rules: Path(rules).name,
)
def test_the_built_in_rules_are_sound(rules):
    """Checking a fleet under core rules or one built-in variant relies on this, and skips those checks."""
    assert loading.check(rules).problems == []


@pytest.mark.parametrize(
    ("game", "body"),
    [
        (DV, "tables: {critical: {rows: {systems: {roll: critical}}}}"),
        (BS, "tables: {damage: {rows: {six: {step: {module: 1, hull: lost}}}}}"),
        (
            DV,
            "values: {defence_cost: 12 / thrust}\n"
            "checks: {moves: {add: true, require: thrust > 0, message: it cannot move}}",
        ),
        (DV, "stats: {defence: {min: 3, max: 6}}\ntables: {salvo: {rows: {heavy: {from: 7}}}}"),
        (DV, "sheet: {blocks: {x: {add: true, type: text, when: cq_range, text: '{{ cq_range + 1 }}'}}}"),
    ],
    ids=["reroll", "track marked by hand", "illegal ship", "narrowed stat", "guarded"],
)
def test_sound_rules_pass(game, body):
    assert loading.check(variant(body), game=game).problems == []


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("sheet: {blocks: {hull: null}}", "track-not-on-sheet"),
        ("options: {destroyed_multiple: 2}", "unreachable-row"),
    ],
)
def test_doubtful_rules_draw_a_warning(body, code):
    result = loading.check(variant(body), game=DV)
    assert result.ok
    assert [where(problem) for problem in result.problems] == [("house.yaml", 2, code)]


def test_a_variant_may_overturn_the_games_examples():
    file = variant("tracks: {hull: {levels: {battered: {add: true, after: light}}}}")
    result = loading.check(file, game=DV)
    assert result.ok
    assert {where(problem) for problem in result.problems} == {("house.yaml", 2, "example-failed")}
    assert fleet(DV, "defence: 4, thrust: 3", variants=[file]).problems == []


def test_an_example_can_name_its_ship_and_claim_anything():
    body = """
        examples:
          big:
            add: true
            ship: {Defense: 4, crew: veteran}
            track: hull
            then: [salvo 7, salvo 3, hull 1, repair, salvo heavy]
            ends: crippled
            require: chance(rolls.repair) == {}
    """
    assert loading.check(variant(body.replace("{}", "0.6517")), game=DV).problems == []
    (problem,) = loading.check(variant(body.replace("{}", "0.65")), game=DV).problems
    assert where(problem) == ("house.yaml", 9, "example-failed")


def test_bands_are_checked_for_the_real_ships():
    file = variant("tables: {salvo: {rows: {heavy: {from: 1 if defence == 77 else 2 * defence}}}}")
    assert loading.check(file, game=DV).ok
    problems = refused(fleet, DV, "defence: 77, thrust: 1", variants=[file])
    assert (where(problems[0]), problems[0].ship) == (("house.yaml", 2, "bands-out-of-order"), "Ship 1")


@pytest.mark.parametrize(("cost", "ship"), [("1 / 0", None), ("1 / (thrust - 77)", "Ship 1 and 299 more")])
def test_a_fault_that_many_ships_meet_is_told_once(cost, ship):
    file = variant(f"values: {{defence_cost: {cost}}}")
    (problem,) = refused(fleet, DV, *["defence: 2, thrust: 77"] * 300, variants=[file])
    assert (where(problem), problem.ship) == (("house.yaml", 2, "formula-failed"), ship)


def test_a_variant_among_fleet_files_applies_to_them(data):
    loaded = loading.load(data / "tough-hulls.yaml", data / "delta-vector.yaml")
    assert loaded.ships[0].scope["tables"]["salvo"].rows["destroyed"].range == "16+"


def test_a_games_own_fault_is_told_at_its_own_line(write):
    file = write(
        "skirmish/game.yaml",
        """
        name: Skirmish
        tables:
          wounds:
            die: 6
            rows: {miss: {faces: 1-5}}
        """,
    )
    for named in (file, file.parent):
        assert [where(problem) for problem in loading.check(named).problems] == [
            (str(file), 3, "missing-face")
        ]


def test_rules_alone_are_not_a_fleet(data):
    assert refused(loading.load, data / "tough-hulls.yaml")[0].code == "no-ships"
    assert loading.check(variant("why: No game")).problems[0].code == "no-game"
    assert loading.check(DV, BS).problems[0].code == "wrong-game"
