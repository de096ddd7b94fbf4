from aidgen.formulas.formula import Each
from aidgen.formulas.values import Record
from aidgen.rules.sharing import SharedLoop

EACH = Each("gun in guns if gun.size >= least")


def test_a_loop_runs_once_for_the_same_list():
    loop, scope = SharedLoop(), {"guns": (Record(size=1), Record(size=3)), "least": 2}
    assert loop(EACH, scope) == [{"gun": Record(size=3)}]
    assert loop(EACH, dict(scope)) is loop(EACH, scope)
    assert len(loop(EACH, scope | {"least": 1})) == 2


def test_each_ship_gets_its_own_parts_although_they_equal_the_last_ships():
    loop = SharedLoop()
    for guns in (Record(size=3),), (Record(size=3),):
        assert loop(EACH, {"guns": guns, "least": 2})[0]["gun"] is guns[0]
