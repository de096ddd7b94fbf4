"""The core rules that house rules are compared with must differ from them only in play."""

import pytest

import aidgen
from aidgen.problems import InputError
from aidgen.rules.loading import Named, load_rules
from aidgen.rules.rules import RuleScope

FILES = {
    "g.yaml": """\
name: Carts
options: {fee: 1}
data: {frames: {light: {mass: 1}, heavy: {mass: 2}}}
stats:
  speed: {type: number}
  frame: {type: choice, from: frames}
values: {toll: fee * speed}
tracks:
  plating:
    levels: {dent: {colour: green, text: Speed halves}, wreck: {}}
""",
    "fee.yaml": "variant: Fee\noptions: {fee: 2}",
    "pace.yaml": "variant: Pace\nlabels: {speed: Pace}",
    "red.yaml": "variant: Red\ntracks: {plating: {levels: {dent: {colour: red}}}}",
    "flat.yaml": "variant: Flat\nvalues: {toll: 3}",
}


def loaded(*variants, files=FILES):
    return load_rules(aidgen.MemoryWorkspace(files), Named("g.yaml"), list(map(Named, variants)))


def test_a_rename_leaves_the_core_rules_their_choices_and_places():
    rules = loaded("fee.yaml", "pace.yaml")
    core = rules.without_house_rules
    assert RuleScope(core)["choices"]["frame"] == ("light", "heavy")
    assert core.game.values["toll"].place.line == 7


def test_the_core_rules_levels_take_a_variants_colour():
    core = loaded("fee.yaml", "red.yaml").without_house_rules
    assert RuleScope(core)["tracks"]["plating"].levels["dent"].colour == "red"


def test_a_fault_in_the_users_game_that_a_variant_hides_is_still_located():
    rules = loaded(
        "flat.yaml", files=FILES | {"g.yaml": FILES["g.yaml"].replace("fee * speed", "fee * sped")}
    )
    with pytest.raises(InputError) as caught:
        _ = rules.core
    assert [(each.place.line, each.code) for each in caught.value.problems] == [(7, "unknown-name")]
