"""A stored variant still opens when a built-in game gains a name that the variant had added."""

import pytest

import aidgen

LAYOUT = "MB HE CA / HY LS SC / EN {} EN"


def checked(game, ship, variant):
    files = {"f.yaml": f"game: {game}\nships: [{{name: A, {ship}}}]", "v.yaml": f"variant: V\n{variant}"}
    return aidgen.check("f.yaml", variants="v.yaml", workspace=aidgen.MemoryWorkspace(files))


def test_the_variants_own_part_stands():
    own = "parts: {module: {types: {cargo_pod: {add: true, code: KP, colour: grey, icon: crate}}}}"
    result = checked("battlestations", f"layout: {LAYOUT.format('KP')}", own)
    assert result.ok and result.ships[0].values["modules"] == 9  # The game's own pod is no module.


def test_the_variants_own_roll_stands():
    own = "rolls: {cannon_shot: {add: true, die: 20, target: 11}}"
    (ship,) = checked("battlestations", f"layout: {LAYOUT.format('TE')}", own).ships
    assert ship.scope["rolls"]["cannon_shot"]["roll"] == "d20"


@pytest.mark.parametrize(
    "entry", ["rolls: {repair: {add: true, die: 8}}", "cards: {hit: {add: true, title: X}}"]
)
def test_adding_a_name_that_was_always_there_is_still_an_error(entry):
    result = checked("battlestations", f"layout: {LAYOUT.format('TE')}", entry)
    assert [problem.code for problem in result.problems] == ["already-there"]
