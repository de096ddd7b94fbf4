"""A block is worked out once for all the ships that agree on it, and never shared by ships that do not."""

import json
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import aidgen
from aidgen.aids.binding import Binder
from aidgen.aids.registry import AIDS
from aidgen.aids.sheets import sheets
from aidgen.drawing.items import leaves
from aidgen.files import builtin
from aidgen.rules.sharing import Shared
from tests.pieces import example_fleet, job_of

# Values that Python takes for each other, and that print differently.
VALUES = [
    "on or n",
    "n or on",
    "on and n",
    "a if on else b",
    "'low' if on else a",
    "[on or n, n]",
    "n / 2 * 2",
]
FORMULAS = [
    "v",
    "w",
    "n",
    "on",
    "a",
    "b",
    "given.n",
    "[p.worth for p in kit]",
    "damage.keel.now",
    "tracks.keel.boxes",
    "[p.worth for p in deck]",
    "tracks.keel.levels.bent.name",
    "v if on else name",
    "side",
]
LEVELS = {"bent": {"boxes": "n + 1", "name": "Bent {{ v }}", "brief": "At {{ w }}"}, "gone": {}}
PART = {
    "fields": {"lit": {"type": "switch", "mark": "+"}, "size": {"type": "number", "default": "0"}},
    "values": {"worth": "lit or size or ship.on or ship.n"},
    "types": {"gun": {"code": "G"}, "pod": {"code": "P"}},
}


def texts(*more):
    """Texts that show one formula. These further ones are twice as likely as the rest."""
    return st.sampled_from([*FORMULAS, *more, *more]).map(lambda formula: f"x {{{{ {formula} }}}}")


def table(text):
    return {"type": "table", "rows": "p in kit", "columns": {"a": {"text": text}, "b": {"track": "part"}}}


BLOCKS = st.one_of(
    texts().map(lambda text: {"type": "text", "text": text}),
    texts().map(lambda text: {"type": "header", "subtitle": text}),
    texts().map(lambda text: {"type": "tiles", "tiles": {"t": {"label": "L", "value": text}}}),
    texts("i").map(lambda text: {"type": "tiles", "tiles": {"t": {"each": "i in [on, n]", "label": text}}}),
    texts("p.worth").map(table),
    texts("level.number").map(lambda text: {"type": "track", "track": "keel", "caption": text}),
    texts("part.worth").map(lambda text: {"type": "grid", "grid": "deck", "caption": text}),
)


@st.composite
def games(draw):
    blocks = {"holder": {"type": "column", "each": draw(st.sampled_from(["j in [1]", "j in [on or n]"]))}}
    for number, block in enumerate(draw(st.lists(BLOCKS, min_size=1, max_size=4))):
        blocks[f"b{number}"] = block | draw(st.sampled_from([{}, {"in": "holder", "title": "T {{ j }}"}]))
    return {
        "name": "G",
        "options": {"extra": 0},
        "stats": {
            "on": {"type": "switch"},
            "n": {"type": "number", "min": 0, "max": 1},
            "a": {"type": "choice", "choices": {"low": {"name": "Ant"}, "high": {}}},
            "b": {"type": "choice", "choices": {"low": {"name": "Bee"}, "high": {}}},
            "kit": {"type": "list", "of": "gear", "track": "part"},
            "deck": {"type": "grid", "of": "gear", "track": "part", "lanes": [1, 2]},
        },
        "parts": {"gear": PART},
        "values": {name: draw(st.sampled_from(VALUES)) for name in "vw"},
        "tracks": {"keel": {"levels": LEVELS}, "part": {"levels": {"hit": {}}}},
        "sheet": {"sizes": ["half"], "blocks": blocks},
        "strip": {"blocks": blocks},
        "cards": {
            "c": {"each": "s in ships", "title": "C", "blocks": {"t": {"type": "text", "text": "{{ s.v }}"}}}
        },
        "tokens": {"t": {"each": "s in ships", "size": 40, "label": "{{ s.w }}"}},
    }


SHIPS = st.fixed_dictionaries(
    {
        "name": st.sampled_from("AB"),
        "side": st.sampled_from(["North", "South"]),
        "on": st.booleans(),
        "n": st.integers(0, 1),
        "a": st.just("low"),
        "b": st.sampled_from(["low", "high"]),
        "kit": st.sampled_from(
            [[{"type": "gun"}], [{"type": "gun", "lit": True}], [{"type": "gun", "size": 1}]]
        ),
        "deck": st.sampled_from(["G P", "G+ P"]),
        "damage": st.sampled_from([{}, {"keel": 1}, {"kit": {"1": 1}}]),
    }
)
VARIANTS = st.sampled_from([{}, {"tracks": {"keel": {"levels": {"bent": {"boxes": "2"}}}}}])


def loaded(game, variant, ships):
    files = {"game": game, "v": {"variant": "V", **variant}}
    files["f"] = {"game": "game.yaml", "variants": ["v.yaml"], "ships": ships}
    workspace = aidgen.MemoryWorkspace({f"{name}.yaml": json.dumps(data) for name, data in files.items()})
    return aidgen.load("f.yaml", workspace=workspace)


def drawn(pieces):
    return [(item, at[1:]) for piece in pieces for item, at in leaves(piece.front)]


def every_piece(fleet):
    job = job_of(fleet)
    return [drawn(aid.make(job)) for aid in AIDS.values()]


@settings(max_examples=60)
@given(games(), VARIANTS, st.lists(SHIPS, min_size=3, max_size=6))
def test_every_piece_is_the_same_with_sharing_on_and_off(game, variant, ships):
    shared = every_piece(loaded(game, variant, ships))
    with patch.object(Shared, "__call__", lambda self, scope: self._work(scope)):
        assert every_piece(loaded(game, variant, ships)) == shared
    assert all(shared)


@settings(max_examples=30)
@given(games(), VARIANTS, st.lists(SHIPS, min_size=3, max_size=5))
def test_a_ship_prints_the_same_in_any_fleet(game, variant, ships):
    ships = [ship | {"tag": f"T{number}", "side": "North"} for number, ship in enumerate(ships)]
    together = drawn(sheets(job_of(loaded(game, variant, ships))))
    jobs = (job_of(loaded(game, variant, [ship])) for ship in ships)
    assert together == [each for job in jobs for each in drawn(sheets(job))]


def test_one_is_not_taken_for_yes(printed, write):
    write(
        "game.yaml",
        """
        name: G
        stats: {cloaked: {type: switch}, decoys: {type: number, default: 0}}
        values: {evasion: cloaked or decoys}
        sheet: {blocks: {t: {type: text, text: "Evasion: {{ evasion }}"}}}
        """,
    )
    pack = printed(write("f.yaml", "game: .\nships: [{name: Veil, cloaked: true}, {name: Lure, decoys: 1}]"))
    assert "Evasion: yes" in pack("sheets").text_of("Veil") and "Evasion: 1" in pack("sheets").text_of("Lure")


def test_ships_share_the_blocks_that_they_agree_on(data):
    fleet = aidgen.load(data / "delta-vector.yaml")
    evaluator = job_of(fleet).evaluator
    binder = Binder(fleet.rules.game.sheet.blocks, ("sheet", "blocks"), evaluator)
    resolute, harrier, twin = (binder.named("salvo", ship.scope)[0] for ship in fleet.ships[:3])
    assert harrier is twin and harrier is not resolute


@pytest.mark.parametrize("game", builtin.games())
def test_an_examples_sheet_is_the_same_alone_as_in_its_fleet(game):
    fleet = example_fleet(game)
    shared = job_of(fleet)
    for ship in fleet.ships:
        assert drawn(sheets(shared, [ship])) == drawn(sheets(job_of(fleet), [ship]))
