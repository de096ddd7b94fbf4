# A fleet for Delta Vector. Print it with `aidgen build fleet.yaml`.
# A line that starts with # does nothing. To use an example, remove the # and the space after it.
game: delta-vector
title: First contact

# Your own changes go in house-rules.yaml. `aidgen rules` lists ready-made ones to add here.
variants: [house-rules.yaml]

print:
  paper: a4
  # Black line only, to save ink.
  # theme: ink-saver
  # Backs on the cards and tokens, for a two-sided printer.
  # backs: long-edge

# Ships of a class start from its stats, and can replace any of them.
classes:
  Picket:
    defence: 2
    thrust: 5
    size: small
    weapons:
      - {type: grapeshot, dice: 2}

ships:
  - name: Morning Watch
    class: Cruiser
    side: Home Fleet
    defence: 4
    thrust: 3              # In inches.
    crew: veteran          # One of green, regular, veteran, elite.
    size: medium           # One of small, medium, large.
    weapons:               # Each is beam, kinetic, grapeshot, missiles or mines.
      - {type: beam, dice: 3}
      - {type: missiles, dice: 2, ammo: 4}
    # Who plays it. Each player gets a set of reference cards.
    # player: Seat 1
    # Its crew's range, in inches.
    # cq_range: 9
    # Anything else to tick off.
    # stores:
    #   - {name: Drones, count: 4}
    # Damage from an earlier battle is printed ready marked.
    # damage: {hull: light, mobility: 1}
    # A campaign's own columns. After a game, `aidgen next fleet.yaml` writes the next one's fleet.
    # record: {Kills: 1}
    # notes: Flagship. Must not leave the table.

  - name: Magpie
    class: Picket
    side: Raiders
    count: 3               # Magpie 1, 2 and 3.

# For `aidgen handout fleet.yaml`, which makes a pack for each player.
# scenario:
#   briefing: Three raiders have been sighted near the ore docks.
#   sides:
#     Home Fleet: {objective: Cripple two of the raiders.}
#     Raiders: {objective: Get one ship off the far edge.}
