# A fleet for Full Thrust. Print it with `aidgen build fleet.yaml`.
# A line that starts with # does nothing. To use an example, remove the # and the space after it.
game: full-thrust
title: First patrol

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
  Corvette:
    mass: 16
    hull: 4
    thrust: 6
    ftl: true
    systems: [fire control]
    weapons: [beam 2, beam 1, point defence]

ships:
  - name: Evening Tide
    class: Cruiser
    side: Home Fleet
    mass: 60               # Its parts must fit within this. Points are worked out for you.
    hull: 18               # At least a tenth of the mass.
    armour: 4
    thrust: 4
    ftl: true
    systems:               # Also area defence, magazine, hangar, bay and more.
      - {type: fire control, count: 2}
      - screen
    weapons:               # `aidgen rules full-thrust` lists every part, alien ones too.
      # Arcs run clockwise from `left_arc`: F, FS, AS, A, AP, FP.
      - {type: beam, class: 3, arcs: 3, left_arc: FP}
      - {type: beam, class: 2, arcs: 3, left_arc: AP}
      - {type: beam, class: 2, arcs: 3, left_arc: F}
      - {type: point defence, count: 2}
    # Who plays it. Each player gets a set of cards.
    # player: Seat 1
    # Damage from an earlier battle is printed ready marked. Here the second weapon is lost.
    # damage: {armour: 4, hull: 5, weapons: {2: lost}}
    # A campaign's own columns. After a game, `aidgen next fleet.yaml` writes the next one's fleet.
    # record: {Kills: 1}
    # notes: Flagship. Must not leave the table.

  - name: Jackdaw
    class: Corvette
    side: Raiders
    count: 3               # Jackdaw 1, 2 and 3.

# For `aidgen handout fleet.yaml`, which makes a pack for each player.
# scenario:
#   briefing: Three raiders have dropped out of FTL beside the fuel depot.
#   sides:
#     Home Fleet: {objective: Destroy two of the raiders.}
#     Raiders: {objective: Get one ship off the far edge.}
