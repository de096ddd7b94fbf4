# A convention game for four players. The ships and the story are our own.
# `aidgen build` prints its sheets, tracks, cards and tokens, and `aidgen handout` a pack for each seat.
game: full-thrust
title: The toll at Cinder Reach

scenario:
  event: Sunday, 14:00, table 2
  briefing: |
    The Reach Compact has closed the only safe lane through the Cinder belt, and wants a toll from every hull.
    The Meridian Line will not pay. Its tanker must be through in **eight turns**, or the colony goes dark.
  setup: |
    - The table is 6 ft by 4 ft. The lane leaves by the middle of the east edge.
    - Meridian starts within 12" of the west edge.
    - The Compact starts within 12" of the north-east corner.
  sides:
    Meridian:
      objective: Take the Patient Margin off the east edge.
      secret: The tanker's master will surrender once her second hull row is gone.
    Compact:
      objective: Put the tanker's drive out without destroying her.
      secret: There is no money for repairs. Losing the Assessor loses you the game.
  players:
    Seat 1: {objective: Keep the Fair Dealing between the tanker and the enemy.}
    Seat 2: {objective: Bring at least one frigate home., secret: You are paid for each enemy ship that you finish off.}
    Seat 3: {objective: Recover both fighter groups.}
    Seat 4: {briefing: The Old Grudge comes straight from another fight., objective: Fire every salvo.}

# Ships of a class start from its stats. Parts can be written in a few words.
classes:
  Frigate:
    mass: 24
    hull: 7
    thrust: 6
    ftl: true
    systems: [fire control]
    weapons: [beam 2 from FP, beam 1, submunition, point defence]
  Cutter:
    mass: 8
    hull: 2
    thrust: 8
    systems: [fire control]
    weapons: [beam 1, submunition]

ships:
  - name: Fair Dealing
    class: Escort cruiser
    side: Meridian
    player: Seat 1
    mass: 56
    hull: 15               # Rows of 4, 4, 4 and 3.
    armour: 3
    thrust: 4
    ftl: true
    systems: [2 fire controls, area defence, screen]
    weapons:               # Arcs run clockwise from `left_arc`: F, FS, AS, A, AP, FP.
      - {type: beam, class: 3, arcs: 2, left_arc: F}
      - {type: beam, class: 2, arcs: 3, left_arc: AP}
      - {type: beam, class: 2, arcs: 3, left_arc: F}
      - {type: point defence, count: 3}

  - name: Patient Margin
    class: Tanker
    side: Meridian
    player: Seat 1
    civilian: true         # Fewer crew, so fewer stars.
    mass: 80
    hull: 10
    thrust: 2
    ftl: true
    systems: [cargo bay 48, passenger bay 12]
    weapons: [point defence]
    notes: Carries the colony's reactor fuel.

  - {name: Dividend, class: Frigate, side: Meridian, player: Seat 2, count: 2}

  - name: Assessor
    class: Battle carrier
    side: Compact
    player: Seat 3
    mass: 150
    hull: 42
    armour: 10
    thrust: 3
    ftl: true
    systems: [3 fire controls, screen, 2 hangars]
    weapons:
      - {type: beam, class: 4, arcs: 1}
      - {type: beam, class: 3, arcs: 3}
      - {type: pulse torpedo, arcs: 2, left_arc: FP}
      - {type: beam, class: 2, arcs: 6}
      - {type: beam, class: 1, count: 2}
      - {type: point defence, count: 4}
      - {type: fighters, hangar: 1, strength: 6}   # `strength` gives a box for each fighter.
      - {type: fighters, hangar: 2, strength: 6}

  - name: Old Grudge
    class: Missile destroyer
    side: Compact
    player: Seat 4
    mass: 44
    hull: 13
    armour: 2
    thrust: 4
    ftl: true
    systems: [fire control, {type: magazine, capacity: 3}]
    weapons: [salvo launcher, beam 2, beam 1, 2 pds]
    # Printed ready marked. Parts are counted from 1, in the order listed.
    damage: {armour: 2, hull: 4, drive: halved, weapons: {3: lost}}

  - {name: Bailiff, class: Cutter, side: Compact, player: Seat 4, count: 2}
