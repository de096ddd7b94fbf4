import aidgen

GAME = """
    name: Barges
    stats:
      gear: {type: list, of: gear, track: wear, default: "'ram, ram'"}
    parts:
      gear: {types: {ram: {}, pump: {}}}
    tracks:
      wear: {levels: {worn: {}}}
      plating: {levels: {dented: {boxes: 4}}}
    values:
      pieces: len(gear)
      worn: sum(part.damage for part in gear)
      sound: 4 - damage.plating.now
"""


def test_lists_take_their_default_and_damage_is_nothing_until_given(write):
    write("game.yaml", GAME)
    ships = "[{name: A}, {name: B, gear: [pump], damage: {plating: 3, gear: {1: 1}}}]"
    fleet = aidgen.load(write("f.yaml", f"game: game.yaml\nships: {ships}"))
    assert [[ship.values[key] for key in ("pieces", "worn", "sound")] for ship in fleet.ships] == [
        [2, 0, 4],
        [1, 1, 1],
    ]


def test_a_stray_full_stop_or_wide_letters_make_no_new_side(write):
    ships = ", ".join(
        f"{{name: A, defence: 1, thrust: 1, side: {side}}}" for side in ("Ｒｅｄ", "Red.", "red")
    )
    fleet = aidgen.load(write("f.yaml", f"game: delta-vector\nships: [{ships}]"))
    assert [ship.tag for ship in fleet.ships] == ["R1", "R2", "R3"]
