"""`odds --attacker` in the built-in games, against their rules worked out another way."""

from fractions import Fraction
from pathlib import Path

import icepool
import pytest

import aidgen
from aidgen.odds.compare import compare
from aidgen.odds.document import exactly
from tests.odds.playing import chances, every_game, of_die
from tests.rules.helpers import BS, DV, SCOUT, fleet, refused, variant

FT = "full-thrust"


def attacks(game, attacker, target, variants=(), **settings):
    ships = fleet(game, attacker, target, variants=variants)
    return compare(ships, settings, ships.ships[0]).topics


def lines(topic, rules=-1):
    return chances(topic.cases[0].answers[rules])


# Delta Vector

GUNS = "defence: 4, thrust: 3, weapons: [{type: beam, dice: 3}, {type: missiles, dice: 1AMMO}]"
TARGET = "defence: 2, thrust: 3"


def test_four_dice_of_a_ships_own_give_the_known_answers():
    (topic,) = attacks(DV, GUNS.replace("AMMO", ""), TARGET, steps=2)
    first, second = topic.cases[0].answers[0].lines
    assert " ".join(map(exactly, first.values)) == "5/16 5/8 1/16 0 0"
    assert second.values[-1] == Fraction(2401, 160000)


@pytest.mark.parametrize(
    ("damage", "dice", "penalty"),
    [
        ("{}", (4, 3), 0),
        ("{hull: heavy}", (4, 3), 1),
        ("{hull: crippled, systems: 1}", (3, 2), 2),
        ("{systems: {worst: 2, patched: true}}", (3, 2), 1),
        ("{systems: 2}", (0, 0), 0),
        ("{hull: destroyed}", (0, 0), 0),
    ],
)
def test_damage_and_ammunition_limit_a_salvo_beside_a_variant(damage, dice, penalty):
    attacker = f"{GUNS.replace('AMMO', ', ammo: 1')}, damage: {damage}"
    (topic,) = attacks(DV, attacker, "defence: 1, thrust: 3, size: small", ["tough-hulls"], range=4, steps=2)
    for rules, multiple in enumerate((3, 4)):

        def salvo(hull, count, multiple=multiple):
            hits = count @ (icepool.d10 - penalty >= 4 + 1 - min(hull, 2))
            return hits.map(lambda hits: 4 if hits >= multiple else min(4, hull + min(hits, 2)))

        hull = salvo(0, dice[0]).map(lambda hull: salvo(hull, dice[1]))
        names = ["start", "light", "heavy", "crippled", "destroyed"]
        assert lines(topic, rules)[1] == of_die(hull.map(dict(enumerate(names))))


# Battlestations

LONG = "hull_size: 1, layout: . HE . / CA LS SC / . HY . / . EN ."
SURE = {"range": 0, "speed": 0, "steps": 1}
LANES = icepool.d6 + icepool.d6


@pytest.mark.parametrize(
    ("facing", "depths"), [("fore", {6: 1, 7: 4, 8: 1}), ("port", {5: 1, 6: 3, 7: 1, 8: 1})]
)
@pytest.mark.parametrize("shields", [0, 1])
def test_shots_damage_the_hull_and_bring_its_check(facing, depths, shields):
    attacker = "layout: CA HE CA / SC LS HY / CA EN EN, damage: {layout: {'8,6': broken}}"
    settings = {
        "guns": 2,
        "shields": shields,
        "facing": facing,
        "range": 5,
        "speed": 3,
        "skill": 1,
        "steps": 1,
    }
    hull, _ = attacks(BS, attacker, LONG, **settings)
    dice = icepool.d6.pool(2 + shields).expand().map(lambda shown: shown[:2], star=False)

    def checked(boxes):
        if boxes > 24:
            return 25
        return boxes if boxes <= 4 else (3 + (boxes - 5) // 2 <= LANES).if_else(boxes, 25)

    def shot(boxes):
        def struck(hit, lane, shown):
            depth = depths.get(lane, 0) if hit else 0
            return checked(boxes + (sum(shown) if depth > 1 else shown[1] + 1)) if depth else boxes

        return icepool.map(struck, LANES + 1 >= 8, LANES, dice)

    def level(boxes):
        return {0: "start", 25: "lost"}.get(boxes, "free" if boxes <= 4 else f"check_{(boxes - 3) // 2}")

    assert lines(hull) == [of_die(shot(0).map(shot).map(level))]


@pytest.mark.parametrize(("facing", "ahead"), [("fore", 1), ("aft", 2)])
def test_dice_go_highest_first_to_the_modules_along_the_lane(facing, ahead):
    target = f"{LONG}, damage: {{layout: {{'6,7': broken}}}}"
    _, modules = attacks(BS, SCOUT, target, ["expanded-damage"], facing=facing, guns=3, **SURE)
    place = [line.label for line in modules.cases[0].answers[0].lines].index("Life support 6,7 (broken)")
    names = ["start", "broken", "slagged", "breached", "destroyed"]
    for rules, counters in enumerate(({4: 1, 5: 1, 6: 1}, {4: 1, 5: 2, 6: 3})):

        def play(roll, counters=counters):
            if roll(6) + roll(6) != 7:
                return "broken"
            return names[1 + counters.get(sorted([roll(6), roll(6), roll(6)], reverse=True)[ahead], 0)]

        assert lines(modules, rules)[place] == every_game(play)


def test_one_die_on_a_module_gives_the_known_answer_in_its_lane():
    _, modules = attacks(BS, SCOUT, LONG, ["expanded-damage"], guns=1, **SURE)
    core, expanded = (answer.lines[0].values[1:] for answer in modules.cases[0].answers)
    assert [" ".join(exactly(6 * each) for each in line) for line in (core, expanded)] == [
        "1/2 0",
        "1/6 1/6 1/6 0 0",
    ]


# Full Thrust

NOTHING = icepool.Die([icepool.Vector((0, 0))])  # Damage is a pair: at the armour, and past it.
WARHEAD = icepool.d6.map(lambda roll: icepool.Vector(((roll + 1) // 2, roll // 2)))
SCORES = [{4: 1, 5: 1, 6: 2}, {5: 1, 6: 2}, {5: 1, 6: 1}]


def beam_die(screens, rerolls=True):
    """Four sixes running destroy the target, so no further reroll matters."""
    again = icepool.Die([0])
    for _ in range(4 * rerolls):
        again = icepool.Die([0, 0, 0, 1, 1, again + 2])
    plain = [icepool.Vector((SCORES[screens].get(face, 0), 0)) for face in range(1, 6)]
    return icepool.Die([*plain, again.map(lambda more: icepool.Vector((SCORES[screens][6], more)))])


def kills(defences):
    one = icepool.Die([0])
    for _ in range(3):
        one = icepool.Die([0, 0, 0, 1, 1, one + 2])
    return defences @ one


def times(count, die):
    return icepool.Die([count]).map(lambda count: sum([die] * max(0, count), NOTHING))


def rows(damage):
    names = ["start", "row_1", "row_1", "row_2", "row_2", "row_3", "row_3", "row_4", "full"]
    return of_die(damage.map(lambda pair: names[min(8, max(0, pair[0] - 2) + pair[1])], star=False))


def fired(weapons, systems="", more="", defences="", variants=(), **settings):
    attacker = f"mass: 200, hull: 20, systems: [fire control, {systems}], weapons: [{weapons}], {more}"
    target = f"mass: 40, hull: 8, armour: 2, {defences}"
    return attacks(FT, attacker, target, variants, **{"steps": 1, **settings})


@pytest.mark.parametrize(("distance", "dice"), [(0, 4), (12, 4), (Fraction(25, 2), 2), (36, 1), (37, 0)])
@pytest.mark.parametrize("screens", [0, 1, 2, 3])
def test_beams_by_class_and_range_against_screens(distance, dice, screens):
    defences = f"systems: [{'screen, ' * screens}]"
    (topic,) = fired("beam 3, beam 1", defences=defences, range=distance)
    assert lines(topic) == [rows(times(dice, beam_die(min(screens, 2))))]


def test_rerolls_can_be_turned_off_beside_the_core_rules():
    (topic,) = fired("beam 3", variants=[variant("options: {beam_rerolls: false}")])
    assert [lines(topic, 0), lines(topic, 1)] == [[rows(times(3, beam_die(0, on)))] for on in (True, False)]


@pytest.mark.parametrize(("distance", "needs"), [(6, 2), (7, 3), (30, 6), (31, 7)])
def test_a_torpedo_ignores_screens_and_half_passes_armour(distance, needs):
    (topic,) = fired("pulse torpedo x2", defences="systems: [screen]", range=distance)
    assert lines(topic) == [rows(times(2 @ (icepool.d6 >= needs), WARHEAD))]


def test_a_submunition_pack_fires_once_and_ignores_screens():
    (topic,) = fired("submunition", defences="systems: [2 screens]", range=12, steps=2)
    assert lines(topic) == [rows(times(2, beam_die(0)))] * 2


def test_salvoes_meet_point_defence_and_run_out():
    store = "{type: magazine, capacity: 2}"
    (topic,) = fired("salvo rack, salvo launcher", store, defences="weapons: [3 pds]", range=24, steps=3)
    first = (icepool.d6 - kills(1)).clip(0, None) + (icepool.d6 - kills(2)).clip(0, None)
    both = first + (icepool.d6 - kills(3)).clip(0, None)
    assert lines(topic) == [rows(times(missiles.clip(0, 10), WARHEAD)) for missiles in (first, both, both)]


def test_fighters_meet_point_defence_and_then_fire_a_beam_die_each():
    _, topic = fired("fighters strength 4", "hangar", defences="systems: [screen], weapons: [pds]")
    assert lines(topic) == [rows(times(4 - kills(1), beam_die(1)))]


@pytest.mark.parametrize(
    ("more", "settings", "note"),
    [
        ("", {}, "2 beam dice, 1 salvo launcher (while salvoes last)"),
        ("", {"arc": "a"}, "3 beam dice"),
        ("", {"range": 25}, "nothing: no weapon of its bears at this range"),
        ("damage: {weapons: {1: lost}}", {}, "1 salvo launcher (while salvoes last)"),
        ("damage: {systems: {2: lost}}", {}, "2 beam dice"),
        ("damage: {systems: {1: lost}}", {}, "nothing: it has no working fire control"),
        ("damage: {hull: 20}", {}, "nothing: it is destroyed"),
    ],
)
def test_only_working_weapons_that_bear_are_fired(more, settings, note):
    (topic,) = fired("beam 2, beam 3 from A, salvo launcher", "magazine 2", more, **settings)
    assert topic.note.partition(" Out of arc")[0] == f"It fires {note}."
    assert (lines(topic) == [{"start": 1}]) == note.startswith("nothing")


def test_a_targets_lost_screen_and_marked_armour_count():
    (topic,) = fired("beam 1", defences="systems: [screen], damage: {systems: {1: lost}, armour: 2}")
    assert lines(topic)[0]["start"] == Fraction(1, 2)


# The command


def test_enemies_are_the_other_sides_or_else_the_other_ships_or_else_a_twin():
    def targets(*ships):
        ours = fleet(DV, *(f"{TARGET}, {side}" for side in ships))
        return compare(ours, {}, ours.ships[0]).topics[0].cases[0].ships

    assert targets("side: A", "side: A", "side: B") == ("Ship 3",)
    assert targets("side: A", "side: A") == ("Ship 2",)
    assert targets("side: A") == ("Ship 1",)


def test_plain_odds_mention_the_option_only_where_there_are_attacks(run):
    fleet(DV, TARGET)
    assert "--attacker SHIP" in run("odds", "fleet.yaml").stdout
    assert "--attacker SHIP" not in run("odds", "fleet.yaml", "--attacker", "ship 1").stdout
    none = variant("odds: {own-salvoes: null}")
    assert "--attacker" not in run("odds", "fleet.yaml", "--variant", none).stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--attacker", "shp 1"], "did you mean 'Ship 1'"),
        (["--attacker", "ship 1", "--set", "arc=FX"], "unknown arc 'FX'"),
        (["--attacker", "ship 1", "--set", "range=far"], "range must be like 12"),
        (["--attacker", "ship 1", "--set", "die=8"], "die is a setting only without --attacker"),
        (["--set", "range=6"], "range is a setting only with --attacker"),
    ],
)
def test_a_wrong_ship_or_setting_writes_nothing(run, words, said):
    fleet(FT, "mass: 40, hull: 8")
    result = run("odds", "fleet.yaml", *words, "-o", "out")
    assert (result.exit_code, result.stdout, Path("out").exists()) == (1, "", False)
    assert said in result.stderr


def test_a_variant_that_takes_away_what_an_attack_reads_still_opens():
    house = variant("game: delta-vector\nrolls: {shot: null}\nodds: {salvoes: null}\ncards: {hit: null}")
    assert aidgen.check(house).problems == []
    ships = fleet(DV, TARGET, variants=[house])
    assert compare(ships).topics
    (problem,) = refused(compare, ships, {}, ships.ships[0])
    assert "'shot'" in problem.message and "change this attack" in problem.hint
