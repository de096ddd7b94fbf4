"""Each common damage model as data, against the same rules played out in plain Python."""

from fractions import Fraction

import icepool
import pytest

from aidgen.odds.compare import compare
from tests.odds.playing import answer, by_number, chances, counted, every_game, last, loaded, of_die

LOCATIONS = """
    data:
      spots:
        arm: {armour: 2, faces: [1, 2], inner: body}
        eye: {armour: 0, faces: 3, inner: body}
        body: {armour: 1, faces: [4], inner: null}
      frames: {20: {arm: 1, eye: 1, body: 4}, 50: {arm: 2, eye: 1, body: 6}}
    stats:
      tons: {type: number, default: 20}
      weapons: {type: list, of: weapon}
    parts: {weapon: {fields: {points: {type: number}}}}
    tracks:
      armour:
        each: spot in spots
        when: spot.armour
        key: spot.key
        boxes: spot.armour
        overflow: frame[spot.key]
      frame:
        each: spot in spots
        key: spot.key
        levels: {box: {each: "n in range(look_up(frames, tons)[spot.key])"}}
        overflow: armour[spot.inner]
    tables:
      location:
        die: 4
        takes: {points: the damage}
        rows:
          hit: {each: spot in spots, faces: spot.faces, step: {"armour[spot.key]": points}}
    rolls: {shot: {die: 3, target: 2}}
    odds:
      volley:
        type: attack
        each: spot in spots
        track: frame[spot.key]
        attempt: {each: weapon in attacker.weapons, roll: shot, table: location,
          with: {points: weapon.points}}
"""
GUNNER = "{name: A, weapons: [{points: 3}, {points: 1}, {points: 4}]}"


@pytest.mark.parametrize(("tons", "frames"), [(20, (1, 1, 4)), (49, (1, 1, 4)), (55, (2, 1, 6))])
def test_each_weapons_damage_goes_to_the_rolled_location_and_passes_inwards(tons, frames):
    def play(roll, asked):
        armour = {"arm": 2, "eye": 0, "body": 1}
        frame = dict(zip(armour, frames, strict=True))
        whole = frame[asked]
        for points in (3, 1, 4):
            spot = ["arm", "arm", "eye", "body"][roll(4) - 1] if roll(3) >= 2 else None
            while spot:
                for layer in (armour, frame):
                    taken = min(points, layer[spot])
                    layer[spot], points = layer[spot] - taken, points - taken
                spot = None if spot == "body" else "body"
        return whole - frame[asked]

    ours = answer(LOCATIONS, GUNNER, f"{{name: B, tons: {tons}}}", attacks=True)
    assert [line.label for line in ours.lines] == ["Arm", "Eye", "Body"]
    assert list(map(by_number, chances(ours))) == [
        every_game(lambda roll, spot=spot: play(roll, spot)) for spot in ("arm", "eye", "body")
    ]


def test_a_repeat_starts_with_the_damage_that_the_fleet_marks():
    one_point = "{name: A, weapons: [{points: 1}]}"
    ours = answer(LOCATIONS, one_point, "{name: B, damage: {armour_arm: 2}}", attacks=True)
    assert by_number(chances(ours)[0]) == {0: Fraction(2, 3), 1: Fraction(1, 3)}


def test_hits_less_shields():
    game = f"""
        stats: {{shields: {{type: number}}}}
        tracks: {{hull: {{{counted(4)}}}}}
        rolls: {{shot: {{die: 6, target: 3}}}}
        odds:
          q:
            type: levels
            track: hull
            steps: 2
            attempt: {{steps: {{hits: {{times: 5, roll: shot}}, hull: {{amount: hits - shields,
              onto: hull}}}}}}
    """
    volley = (5 @ (icepool.d6 >= 3) - 2).clip(0, None)
    assert last(game, "{name: A, shields: 2}") == of_die((2 @ volley).clip(0, 4))


def test_rerolls_saves_and_d3_extra_damage():
    game = f"""
        tracks: {{hull: {{{counted(7)}}}}}
        rolls: {{shot: {{die: 3, target: 3, rerolls: 1}}, save: {{die: 2, target: 2}}}}
        odds:
          q:
            type: levels
            track: hull
            attempt:
              steps:
                hits: {{times: 2, roll: shot}}
                saved: {{times: hits, roll: save}}
                damage: {{times: hits - saved, amount: "1 + dice(1, 3)", onto: hull}}
    """

    def play(roll):
        unsaved = [(roll(3) == 3 or roll(3) == 3) and roll(2) < 2 for _ in range(2)]
        return min(7, sum(1 + roll(3) for each in unsaved if each))

    assert last(game) == every_game(play)


@pytest.mark.parametrize(
    ("formula", "die"),
    [
        ("dice(2, 4)", 2 @ icepool.d4),
        ("each_die(3, 6)[0]", icepool.d6.highest(3)),
        ("each_die(3, 6)[1] + each_die(1, 2)[0]", icepool.d6.middle(3) + icepool.d(2)),
        ("passes(rolls.shot, 4, 1)", 4 @ (icepool.d6 >= 4)),
        ("sum(exploding(3, 3))", icepool.d(3).explode(depth=2)),
        ("dice(dice(1, 2), 3)", icepool.d(2) @ icepool.d(3)),
    ],
)
@pytest.mark.parametrize("where", ["attempt", "row"])
def test_dice_in_formulas_agree_with_icepool(formula, die, where):
    attempt = f'{{amount: "{formula}"}}' if where == "attempt" else "{table: hit}"
    game = f"""
        tracks: {{hull: {{{counted(9)}}}}}
        rolls: {{shot: {{die: 6, target: 5}}}}
        tables: {{hit: {{rows: {{any: {{from: 0, step: {{hull: "{formula}"}}}}}}}}}}
        odds: {{q: {{type: levels, track: hull, attempt: {attempt}}}}}
    """
    assert last(game) == of_die(die)


@pytest.mark.parametrize("way", ["next", "previous", "reroll", "hull"])
@pytest.mark.parametrize("asked", ["guns", "drive", "hull"])
def test_a_result_that_cannot_apply_gives_way(way, asked):
    game = f"""
        tracks:
          guns: {{{counted(1)}}}
          drive: {{{counted(2)}}}
          hull: {{{counted(2)}}}
        tables:
          hit:
            die: 4
            otherwise: {way}
            rows:
              guns: {{faces: 1-2, step: {{guns: 1}}}}
              drive: {{faces: 3, step: {{drive: 1}}}}
              hull: {{faces: 4, step: {{hull: 1}}}}
        odds: {{q: {{type: levels, track: {asked}, attempt: {{times: 4, table: hit}}}}}}
    """
    place, room = ["guns", "drive", "hull"].index(asked), (1, 2, 2)

    def hit(crossed):
        def after(row):
            order = {"next": range(row, 3), "previous": range(row, -1, -1), "hull": (row, 2)}.get(way, [row])
            free = [each for each in order if crossed[each] < room[each]]
            if not free:
                return icepool.Reroll if way == "reroll" else crossed
            return tuple(count + (index == free[0]) for index, count in enumerate(crossed))

        return icepool.Die([after(row) for row in (0, 0, 1, 2)])

    assert last(game) == of_die(icepool.Die([(0, 0, 0)]).map(hit, repeat=4, star=False).marginals[place])


def test_a_row_for_a_track_that_the_ship_lacks_gives_way_too():
    game = f"""
        stats: {{guns: {{type: number}}}}
        tracks:
          guns: {{when: guns, boxes: guns}}
          hull: {{{counted(2)}}}
        tables:
          hit:
            die: 2
            rows: {{guns: {{faces: 1, step: {{guns: 1}}, otherwise: next}}, hull: {{faces: 2,
              step: {{hull: 1}}}}}}
        odds: {{q: {{type: levels, track: hull, attempt: {{table: hit}}}}}}
    """
    assert last(game, "{name: A, guns: 0}") == {1: 1}
    ships = loaded(game, "{name: A, guns: 0}", "{name: B, guns: 1}").ships
    assert [ship.scope["tables"]["hit"].rows["guns"].action for ship in ships] == [
        "use the result for 2",
        "cross 1 box on Guns; if it cannot apply, use the result for 2",
    ]


def test_an_armour_grid_is_damaged_by_column():
    game = f"""
        tracks:
          plate:
            each: face in ['front', 'rear'] for column in range(1, 4)
            key: "[face, column]"
            boxes: 2 if face == 'front' else 1
            overflow: hull
          hull: {{{counted(6)}}}
        odds:
          q:
            type: levels
            settings: {{face: "'front'"}}
            track: hull
            steps: 3
            attempt:
              steps:
                column: {{amount: "dice(1, 3)"}}
                centre: {{amount: 2, onto: "plate[face][column]"}}
                beside: {{each: "other in [column - 1, column + 1] if 1 <= other <= 3",
                  onto: "plate[face][other]"}}
    """

    def play(roll, depth):
        dug = dict.fromkeys(range(5), 0)
        for column in (roll(3) for _ in range(3)):
            for each in (column - 1, column, column, column + 1):
                dug[each] += 1
        return min(6, sum(max(0, dug[column] - depth) for column in (1, 2, 3)))

    assert last(game) == every_game(lambda roll: play(roll, 2))
    assert last(game, face="rear") == every_game(lambda roll: play(roll, 1))


@pytest.mark.parametrize("asked", ["band", "hull"])
@pytest.mark.parametrize("how", ['{amount: 3, onto: band, box: "dice(1, 4)"}', "{table: hit}"])
def test_damage_from_a_given_box(asked, how):
    game = f"""
        tracks:
          band: {{{counted(4)}, overflow: hull}}
          hull: {{{counted(6)}}}
        tables: {{hit: {{die: 4, rows: {{at: {{each: "n in range(1, 5)", faces: n, step: {{band: 3}},
          box: n}}}}}}}}
        odds: {{q: {{type: levels, track: {asked}, steps: 3, attempt: {how}}}}}
    """

    def play(roll):
        struck = [box for first in (roll(4) for _ in range(3)) for box in range(first, first + 3)]
        return len({box for box in struck if box <= 4}) if asked == "band" else sum(box > 4 for box in struck)

    assert last(game) == every_game(play)


def test_damage_to_all_the_repeats_fills_them_in_order():
    game = f"""
        tracks:
          col: {{each: "c in range(1, 3)", overflow: hull, {counted(1)}}}
          hull: {{{counted(3)}}}
        tables: {{loc: {{die: 2, rows: {{a: {{faces: 1-2, step: {{col: STEP}}}}}}}}}}
        odds: {{q: {{type: levels, track: "ASKED", steps: 1, attempt: {{table: loc}}}}}}
    """

    def crossed(step, *ship):
        games = [game.replace("STEP", step).replace("ASKED", each) for each in ("col[1]", "col[2]", "hull")]
        return [next(iter(last(each, *ship))) for each in games]

    assert [crossed(step) for step in "123"] == [[1, 0, 0], [1, 1, 0], [1, 1, 1]]
    assert crossed("-1", "{name: A, damage: {col_1: 1, col_2: 1, hull: 1}}") == [1, 0, 1]


def test_a_step_to_a_level_takes_every_repeat_there_and_never_overflows():
    game = """
        stats: {lamps: {type: number}}
        tracks:
          lamp: {each: n in range(lamps), overflow: hull, levels: {dim: {}, out: {}}}
          hull: {boxes: 1}
        tables: {surge: {rows: {any: {from: 0, step: {lamp: out}}}}}
        odds: {q: {type: levels, track: "ASKED", attempt: {table: surge}}}
    """
    assert chances(answer(game.replace("ASKED", "lamp[2]"), "{name: A, lamps: 2}")) == [{"out": 1}]
    assert chances(answer(game.replace("ASKED", "hull"), "{name: A, lamps: 0}")) == [{"start": 1}]


def test_faces_can_come_from_the_rows_loop():
    game = f"""
        tracks: {{hull: {{{counted(8)}}}}}
        tables: {{d3: {{die: 3, rows: {{n: {{each: "n in range(1, 4)", faces: n, step: {{hull: n}}}}}}}}}}
        odds: {{q: {{type: levels, track: hull, steps: 2, attempt: {{table: d3}}}}}}
    """
    assert last(game) == of_die(2 @ icepool.d(3))
    rows = loaded(game).ships[0].scope["tables"]["d3"].rows
    assert [(row.range, row.action) for row in rows][::2] == [("1", "cross 1 box"), ("3", "cross 3 boxes")]


def test_now_reads_other_tracks_as_they_stand():
    game = f"""
        tracks:
          shield: {{each: "face in ['fore', 'aft']", key: face, boxes: 2}}
          heat: {{from: 1, to: 9}}
          cloak: {{when: false, boxes: 1}}
          hull: {{{counted(9)}}}
        odds:
          q:
            type: levels
            track: hull
            steps: 3
            attempt:
              steps:
                warm: {{amount: "dice(1, 2) - 1", onto: heat}}
                wear: {{amount: "dice(1, 2)", onto: "shield['fore']"}}
                burn: {{when: sum(now.shield) == 2, amount: now.heat + now.shield.aft + now.cloak,
                  onto: hull}}
    """

    def play(roll):
        heat, worn, hull = 1, 0, 0
        for _ in range(3):
            heat, worn = heat + roll(2) - 1, worn + roll(2)
            hull += heat if worn >= 2 else 0
        return min(9, hull)

    assert last(game) == every_game(play)


def test_a_modifier_counts_the_levels_of_tracks_that_do_not_feed_the_question():
    game = f"""
        modifiers: {{aim: {{}}}}
        tracks:
          drive: {{levels: {{stopped: {{modifiers: {{aim: 2}}}}}}}}
          hull: {{{counted(1)}}}
        rolls: {{shot: {{die: 6, target: 6}}}}
        odds: {{q: {{type: levels, track: hull, attempt: {{roll: shot, modifier: modifiers.aim}}}}}}
    """
    assert last(game)[1] == Fraction(1, 6)
    assert last(game, "{name: A, damage: {drive: 1}}")[1] == Fraction(1, 2)


def test_a_number_track_has_a_column_from_each_mark():
    game = """
        tracks: {heat: {to: 9, marks: {slow: {boxes: "[3, 6]", text: Slow}}}}
        odds: {q: {type: levels, track: heat, attempt: {amount: "dice(1, 8)"}}}
    """
    ours = answer(game)
    assert [column.name for column in ours.columns] == ["0–2", "3–5", "6–9"]
    assert ours.lines[0].values == (Fraction(2, 8), Fraction(3, 8), Fraction(3, 8))


def test_data_is_read_by_key_by_band_and_in_order():
    game = """
        data:
          bands: {6: near, 12.5: far}
          sizes: {light_walker: {guns: [[1, 2], [3]], fast: true}, n: {name: Nimble}}
        values:
          read: >-
            [bands[6], up_to(bands, 6.5), up_to(bands, 13), look_up(bands, 12), keys(bands)[1],
            sizes.light_walker.guns[0][1], sizes.light_walker.fast, 'n' in sizes] +
            [size.name for size in sizes]
    """
    assert loaded(game).ships[0].values["read"] == (
        *("near", "far", None, "near", Fraction(25, 2)),
        *(2, True, True, "Light walker", "Nimble"),
    )


@pytest.mark.parametrize("track", ["track: 'module[part]'", "track: module, start: part.damage"])
def test_rows_step_the_one_part_that_is_followed(track):
    game = f"""
        stats: {{layout: {{type: grid, of: module, track: module, lanes: [1, 2]}}}}
        parts: {{module: {{types: {{room: {{code: RM}}}}}}}}
        tracks: {{module: {{{counted(3)}}}}}
        tables: {{hit: {{die: 2, rows: {{a: {{faces: 1}}, b: {{faces: 2, step: {{module: 1}}}}}}}}}}
        odds: {{q: {{type: levels, each: part in layout, {track}, attempt: {{table: hit}}}}}}
    """
    ours = answer(game, "{name: A, layout: RM RM, damage: {layout: {'1,2': 2}}}")
    assert [list(by_number(line)) for line in chances(ours)] == [[0, 1], [2, 3]]


def test_lines_share_work_only_where_ships_and_figures_agree():
    game = f"""
        stats: {{size: {{type: number}}, plates: {{type: number}}}}
        tracks:
          armour: {{boxes: plates, overflow: hull}}
          hull: {{{counted(9)}}}
        odds:
          q:
            type: levels
            values: {{points: size * each_time, unread: 1 / (size - 1)}}
            each: each_time in [1, 2]
            track: hull
            attempt: {{amount: points if size < 9 else unread, onto: armour}}
    """
    ships = [(2, 1), (4, 1), (2, 2), (1, 1)]
    fleet = loaded(game, *(f"{{name: S{a}{b}, size: {a}, plates: {b}}}" for a, b in ships))
    found = [
        [list(by_number(line)) for line in chances(case.answers[0])]
        for case in compare(fleet).topics[0].cases
    ]
    assert found == [[[1], [3]], [[3], [7]], [[0], [2]], [[0], [1]]]
