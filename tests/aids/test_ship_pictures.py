"""Ships' pictures on their pieces, and the counters and standees that carry them."""

import pytest

import aidgen
from aidgen.aids.portrait import portrait
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import DrawnPath, Image, Placed, TextRun
from aidgen.drawing.silhouettes.families import family_named
from aidgen.handout.roster_table import roster_table
from tests.drawing.making import plain_png
from tests.pieces import THEMES, drawn_in, job_of, texts_in

FLEET = """game: delta-vector
ships:
- {name: Anne, class: Cruiser, side: League, defence: 4, thrust: 3, weapons: [{type: beam, dice: 4}]}
- {name: Tern, class: Picket, side: Corsairs, defence: 1, thrust: 5}
"""
TANKS = """name: Tanks
stats: {armour: {type: number}}
sheet: {blocks: {header: {type: header}, photo: {type: image}}}
strip: {blocks: {header: {type: header, style: line}}}
"""
DART = "name: Mine\nfamilies: {dart: {parts: {body: [{hull: '0,0 10,90 0,90'}]}}}\n"


def workspace(fleet, **others):
    files = {f"{name}.yaml": text for name, text in others.items()}
    return aidgen.MemoryWorkspace({"f.yaml": fleet, "own.png": plain_png("red"), **files})


def job(fleet=FLEET, files=None, **options):
    loaded = aidgen.load("f.yaml", workspace=workspace(fleet, **(files or {})))
    return job_of(loaded, **options)


def looks(job):
    return [portrait(ship.scope, job.evaluator).shown for ship in job.ships]


def annes_pieces(job, aid):
    return [piece for piece in AIDS[aid].make(job) if "Anne" in piece.name or "L1" in piece.name]


def drawn_ships(group):
    """A drawn ship is the one group of no size that is scaled down."""
    placed = [item for item in group.items if isinstance(item, Placed)]
    found = [item for item in placed if not item.group.width and item.scale < 0.7]
    return found + [ship for item in placed for ship in drawn_ships(item.group)]


def test_the_side_gives_the_family_the_class_the_seed_and_the_rules_the_numbers():
    anne, tern = looks(job())
    assert anne == (family_named("wedge"), "Cruiser", 0.5, 2, 3)
    assert tern == (family_named("slab"), "Picket", 0, 0, 5)


def test_a_side_may_name_its_family_and_no_other_then_takes_it():
    anne, tern = looks(job(FLEET + "sides: {Corsairs: {family: Wedge}}"))
    assert (anne.family, tern.family) == (family_named("slab"), family_named("wedge"))


def test_a_ship_looks_the_same_whatever_else_is_in_the_fleet():
    more = FLEET.replace("ships:\n", "ships:\n- {name: Huge, side: League, defence: 8, thrust: 1}\n")
    assert looks(job(more))[1:] == looks(job())


def test_a_theme_adds_a_family_for_a_side_to_name_or_take_first():
    named = job(FLEET + "sides: {Corsairs: {family: dart}}", {"t": DART}, theme="t.yaml")
    assert looks(named)[1].family is named.style.theme.spec.families["dart"]
    first = job(FLEET, {"t": DART + "side_families: [dart]"}, theme="t.yaml")
    assert [look.family for look in looks(first)] == [
        first.style.theme.spec.families["dart"],
        family_named("wedge"),
    ]


def test_an_unknown_family_is_reported_at_its_line():
    checked = aidgen.check("f.yaml", workspace=workspace(FLEET + "sides: {League: {family: wedg}}"))
    (problem,) = checked.problems
    assert (problem.code, problem.place.line) == ("unknown-family", 5) and "wedge" in problem.hint
    with pytest.raises(aidgen.InputError, match="unknown family"):
        job(FLEET, {"t": "name: T\nside_families: [wedg]"}, theme="t.yaml")


@pytest.mark.parametrize("aid", ["sheets", "tracks", "tokens"])
def test_each_piece_has_the_picture_unless_it_is_replaced_or_turned_off(aid):
    (usual,) = annes_pieces(job(), aid)
    assert drawn_ships(usual.front)
    (own,) = annes_pieces(job(FLEET.replace("Anne,", "Anne, image: own.png,")), aid)
    assert drawn_in(own.front, Image) and not drawn_ships(own.front)
    (off,) = annes_pieces(job(FLEET, {"t": "name: T\npictures: false"}, theme="t.yaml"), aid)
    assert not drawn_ships(off.front) and "L1" in texts_in(off.front)


def test_the_roster_has_each_ship():
    made = job()
    assert len(drawn_ships(roster_table(made).laid(180, made.style))) == 2


def test_a_game_that_says_nothing_of_pictures_gets_no_spaceships():
    made = job("game: g.yaml\nships: [{name: Anne, armour: 3}]", {"g": TANKS}, standees=True)
    pieces = [piece for aid in AIDS for piece in annes_pieces(made, aid)]
    assert len(pieces) == 3 and not any(drawn_ships(piece.front) for piece in pieces)


def test_a_variant_may_remove_what_the_picture_reads():
    game = "name: G\nstats: {a: {type: number}, b: {type: number}}\npicture: {guns: a, engines: b}"
    variant = "variant: V\nstats: {a: null}"
    fleet = "game: g.yaml\nvariants: [v.yaml]\nships: [{name: Anne, b: 4}]"
    assert looks(job(fleet, {"g": game, "v": variant}))[0][3:] == (0, 4)


def test_ink_saver_fills_no_ship():
    (counter,) = annes_pieces(job(theme="ink-saver"), "tokens")
    (ship,) = drawn_ships(counter.front)
    assert {path.fill for path in ship.group.items if isinstance(path, DrawnPath)} <= {None, "#FFFFFF"}


def test_a_counter_has_its_name_and_tag_and_a_flat_bow():
    (counter,) = annes_pieces(job(), "tokens")
    assert texts_in(counter.front) == ["Anne", "L1"]
    assert counter.front.height == 32 and counter.edge.contains(counter.front.width / 2 + 8, 0.2)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("shape", ["round", "square", "hex"])
@pytest.mark.parametrize("size", [12.7, 19, 25.4, 80])
def test_a_counter_of_any_size_keeps_its_tag(theme, shape, size):
    fleet = FLEET.replace("Anne", "Anne of the Very Long and Winding Title")
    made = job(fleet, theme=theme, token_shape=shape, token_size=size, bleed="true")
    (counter,) = annes_pieces(made, "tokens")
    assert "L1" in texts_in(counter.front)


@pytest.mark.parametrize("theme", THEMES)
def test_a_standee_reads_from_both_sides_with_its_bows_at_one_end(theme):
    _, standee = annes_pieces(job(standees=True, theme=theme), "tokens")
    names = {
        at.turn: at.point(run.x, run.y)[1]
        for run, at in drawn_in(standee.front, TextRun)
        if run.text == "Anne"
    }
    assert names[0] + names[180] == pytest.approx(standee.front.height)
    assert [ship.turn for ship in drawn_ships(standee.front)] == [90, 90]
    assert {item.turn for item in standee.front.items if drawn_ships(item.group)} == {0}
