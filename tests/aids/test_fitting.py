"""Nothing clips or drops. Making a piece runs the check before printing, which raises on a fault."""

import json
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import aidgen
from aidgen.aids.registry import AIDS
from aidgen.drawing.items import Field, TextRun
from aidgen.files import builtin
from aidgen.files.sizes import CARDS, PAPERS
from aidgen.files.workspace import DiskWorkspace
from aidgen.rules.loading import variants_of
from tests.pieces import THEMES, drawn_in, example_fleet, pieces_of


def items(pieces, kind):
    return [item for piece in dict.fromkeys(pieces) for item, _ in drawn_in(piece.front, kind)]


def letters(pieces):
    return "".join(text.text for text in items(pieces, TextRun)).replace(" ", "").replace("\xa0", "")


@pytest.fixture(scope="module", params=list(builtin.games()))
def example(request):
    """Each game's example, with every variant on."""
    variants = variants_of(DiskWorkspace(), builtin.games()[request.param] / "game.yaml")
    return example_fleet(request.param, variants=list(variants))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_game_fits_every_theme_and_paper(example, theme, paper):
    for aid in AIDS:
        pieces = pieces_of(example, aid, theme=theme, paper=paper, blank=1)
        assert min(text.size for text in items(pieces, TextRun)) >= (12 if theme == "large-print" else 6)
        assert all(field.side >= 3 for field in items(pieces, Field))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", CARDS)
def test_every_card_size_keeps_every_word(example, theme, size):
    def words(pieces):
        return {
            word.strip(".:;,·()").lower() for text in items(pieces, TextRun) for word in text.text.split()
        }

    usual = pieces_of(example, "cards")
    pieces = pieces_of(example, "cards", theme=theme, card_size=size)
    assert {(piece.front.width, piece.front.height) for piece in pieces} == {CARDS[size]}
    printed = letters(pieces).lower()
    spared = {"reference", *example.rules.game.name.lower().split()}  # A cramped head or footer omits these.
    assert [word for word in words(usual) - spared if word not in printed] == []
    assert pieces_of(example, "cards", theme=theme, card_size=size, backs="long-edge", bleed=True)


@pytest.mark.parametrize("theme", THEMES)
def test_tokens_of_every_size_and_shape(example, theme):
    for size, shape in product((12.7, 15.9, 19, 25.4, 39), ("round", "square", "hex")):
        options = {
            "token_size": size,
            "chip_size": size,
            "token_shape": shape,
            "backs": "fold",
            "bleed": True,
        }
        pieces = pieces_of(example, "tokens", theme=theme, **options)
        across = {min(piece.front.width, piece.front.height) for piece in pieces}  # A counter points forward.
        flat = [piece for piece in pieces if piece.back]  # A standee has no back, and is always a strip.
        assert (across, {piece.shape for piece in flat}) == ({size}, {shape})


@pytest.mark.parametrize("size", ["index", "quarter", "half", "page"])
def test_a_chosen_sheet_size_never_changes(example, size):
    pieces = pieces_of(example, "sheets", sheet_size=size)
    assert len({(piece.front.width, piece.front.height) for piece in pieces}) == 1
    assert len(items(pieces, Field)) > len(example.ships)


ALPHABET = "WMmiéŻΩЖ -'"
names = st.text(ALPHABET, min_size=1, max_size=70).filter(str.strip) | st.just("W" * 70)
about = {
    "name": names,
    "class": names,
    "side": names,
    "player": names,
    "notes": st.text(ALPHABET, max_size=400),
}
weapons = st.fixed_dictionaries(
    {"type": st.sampled_from(["beam", "grapeshot"]), "dice": st.integers(1, 200)},
    optional={"name": names, "ammo": st.integers(1, 30)},
)
delta_vector = st.fixed_dictionaries(
    about
    | {
        "defence": st.integers(1, 200),
        "thrust": st.integers(0, 99),
        "crew": st.sampled_from(["green", "elite"]),
        "size": st.sampled_from(["small", "medium"]),
        "cq_range": st.integers(1, 99),
        "weapons": st.lists(weapons, max_size=12) | st.lists(weapons, min_size=12, max_size=12),
        "stores": st.lists(st.fixed_dictionaries({"name": names, "count": st.integers(1, 60)}), max_size=3),
    }
)
codes = st.sampled_from(["HE", "EN+", "CL+", "HS>", "GLv", "DC<", "CD"])
sides = st.integers(1, 7) | st.just(7)
layouts = sides.flatmap(
    lambda wide: st.lists(st.lists(codes, min_size=wide, max_size=wide).map(" ".join), min_size=1, max_size=7)
)
battlestations = st.fixed_dictionaries(
    about | {"crew": st.integers(0, 30), "layout": layouts | st.just(["CL+ HS EN CD GL DC HE"] * 7)}
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    fleet=st.builds(dict, game=st.just("delta-vector"), ships=st.tuples(delta_vector))
    | st.builds(
        dict,
        game=st.just("battlestations"),
        variants=st.just("expanded-damage"),
        ships=st.tuples(battlestations),
    ),
    paper=st.sampled_from(list(PAPERS)),
    theme=st.sampled_from(THEMES),
)
def test_generated_ships_fit_and_lose_nothing(write, fleet, paper, theme):
    loaded = aidgen.load(write("f.yaml", json.dumps(fleet, ensure_ascii=False)), allow_illegal=True)
    (ship,) = fleet["ships"]
    sheets, strips, _ = (
        pieces_of(loaded, aid, paper=paper, theme=theme) for aid in ("sheets", "tracks", "tokens")
    )
    for text in (
        ship["name"],
        ship["class"],
        ship["player"],
        *(w.get("name", "") for w in ship.get("weapons", ())),
    ):
        assert text.replace(" ", "") in letters(sheets)
    assert ship["name"].replace(" ", "") in letters(strips)
    if "layout" in ship:
        modules = sum(len(row.split()) for row in ship["layout"])
        assert len(items(sheets, Field)) == len(items(strips, Field)) == 5 * modules + 24 * (modules // 3 + 2)
    else:
        ammo = sum(weapon.get("ammo", 0) for weapon in ship["weapons"])
        stores = sum(store["count"] for store in ship["stores"])
        assert len(items(sheets, Field)) == 8 + 3 + ammo + stores


def test_long_notes_continue_on_another_sheet(write):
    notes = " ".join(f"entry{n}" for n in range(1900))
    fleet = aidgen.load(
        write("f.yaml", f"game: delta-vector\nships: [{{name: Log, defence: 1, thrust: 1, notes: {notes}}}]")
    )
    pieces = pieces_of(fleet, "sheets")
    printed = [
        word for text in items(pieces, TextRun) for word in text.text.split() if word.startswith("entry")
    ]
    assert len(pieces) > 1 and printed == notes.split()
    assert "continued" in letters(pieces[1:])


def test_what_cannot_fit_is_named_with_its_piece(write):
    fleet = write("f.yaml", "game: delta-vector\nships: [{name: A, tag: WWWWWW, defence: 1, thrust: 1}]")
    with pytest.raises(aidgen.InputError, match=r"'WWWWWW' does not fit on the tag token"):
        pieces_of(aidgen.load(fleet), "tokens", token_size=10, theme="large-print")
