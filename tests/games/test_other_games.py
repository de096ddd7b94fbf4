"""What games unlike the built-in ones need of the vocabulary."""

import pytest

import aidgen
from tests.reading_back import boxes, crosses, words

GAME = """
    name: Broadside
    options: {limit: 100}
    labels: {limit: Points a side may spend}
    stats:
      masts: {type: number, min: 1, max: 3, default: 3}
      crew: {type: choice, default: able, choices: {able: {values: {nerve: 4}}, crack: {values: {nerve: 6}}}}
      guns: {type: list, of: gun, track: gun}
    parts:
      gun: {types: {long: {code: LG}, short: {code: SG}}}
    values: {points: masts * 10 / 3}
    checks:
      limit:
        over: fleet
        require: sum(ship.points for ship in ships) <= limit
        message: over the limit
    tracks:
      mast: {each: n in range(masts), levels: {torn: {}, fallen: {}}}
      morale: {from: crew.nerve, to: 0}
      gun: {levels: {dismounted: {}}}
    tables:
      hit: {die: 6, rows: {miss: {faces: 1-3}, rigging: {faces: 4-6, step: {mast: 1}}}}
    sheet:
      blank: {crew: crack, masts: 3}
      blocks:
        points: {type: text, text: "Points {{ points }}, or {{ round(points, 1) }}"}
        masts: {type: track, track: mast, style: compact}
        morale: {type: track, track: morale}
        guns: {type: table, rows: g in guns, columns: {name: {text: "{{ g.name }}"}, out: {track: gun}}}
    cards:
      hit:
        title: Hit
        blocks: {rows: {type: table, rows: row in tables.hit.rows, columns: {a: {text: "{{ row.action }}"}}}}
"""
SHIP = "{name: Pickle, masts: 2, guns: [long, short], damage: {mast_2: fallen, morale: 3, guns: {2: 1}}}"


@pytest.fixture
def fleet(write):
    write("game.yaml", GAME)
    return write("f.yaml", f"game: game.yaml\nships: [{SHIP}]")


def test_repeated_and_falling_tracks_and_damaged_parts_are_printed(printed, fleet):
    pack = printed(fleet, blank=1)
    (sheet,) = pack("sheets").named("Pickle")
    assert "Points 6.67, or 6.7 MAST 1 MAST 2 MORALE 4 3 2 1 0" in words(sheet)
    assert (len(boxes(sheet)), crosses(sheet)) == (2 * 2 + 5 + 2, 2 + 1)
    assert "MAST 3 MORALE 6 5 4 3 2 1 0" in pack("sheets").text_of("Blank")
    assert "cross 1 box" in pack("cards").text


def test_a_changed_limit_is_told_by_its_label(printed, fleet, write):
    pack = printed(fleet, variants=[write("v.yaml", "variant: Big\noptions: {limit: 120}")], only="cards")
    assert "Points a side may spend: 120 (was 100)" in pack("cards").text


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("parts: {gun: {types: {rail: {add: true, code: lg}}}}", "name-taken"),
        ("tracks: {gun: {colour: puce}}", "unknown-colour"),
        ("cards: {hit: {foot: '[[anchor]]'}}", "unknown-icon"),
        ("odds: {m: {add: true, type: levels, track: mast, steps: 1, attempt: {table: hit}}}", "wrong-value"),
    ],
)
def test_check_finds_what_would_misprint(fleet, write, change, code):
    variant = write("v.yaml", f"variant: V\ngame: game.yaml\n{change}")
    assert [problem.code for problem in aidgen.check(variant).problems] == [code]


def test_a_spreadsheets_totals_and_misspelt_sides_are_noticed(write):
    rows = (
        "Name,Faction,Defence,Thrust\nTotal Eclipse,Salvors,1,1\nRook,Salvers,1,1\nA,Team 1,1,1\nB,Team 2,1,1"
    )
    variant = write("v.yaml", "variant: V\ngame: delta-vector")
    result = aidgen.check(write("s.csv", f"{rows}\nSalvors total,,4,4"), variants=[variant])
    assert len(result.ships) == 4
    assert [problem.code for problem in result.problems] == ["similar-side", "unread-row"]


def test_a_blank_sheet_never_guesses_a_misspelt_choice(printed, fleet, write):
    write("game.yaml", GAME.replace("crew: crack, masts", "crew: \"'crak'\", masts"))
    with pytest.raises(aidgen.InputError, match=r"unknown crew 'crak'.*\n.*'crack'"):
        printed(fleet, blank=1)
