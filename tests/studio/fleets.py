"""Small fleets, written as people write them."""

PATROL = """\
# Our patrol.
game: delta-vector
title: Patrol

classes:
  Cutter: {defence: 2, thrust: 5}

ships:
  # The flagship.
  - name: Kite
    side: League
    player: Seat 1
    defence: 4   # Hard to hurt.
    thrust: 3    # Inches.
    weapons: [beam 3, kinetic 2]

  - {name: Rook, side: League, class: Cutter}

  # The enemy.
  - name: Crow
    side: Corsairs
    class: Cutter
"""

CRUISER = """\
game: full-thrust
ships:
  - name: Lantern
    mass: 60
    hull: 18
    thrust: 4
    systems: [fire control]
    weapons:
      - {type: beam, class: 3, arcs: 1, left_arc: F}  # The big gun.
      - point defence x2
"""

FRIGATE = """\
game: battlestations
ships:
  - name: Heron
    layout: |
      .  HE .
      CA LS MB
      SC TE HY
      EN .  EN
    damage:
      layout: {"6,6": 1}
"""
