game: full-thrust
title: Marrow Pickets

ships:
  - name: Lantern Bearer
    class: Strike carrier
    side: Marrow Pickets
    mass: 70
    hull: 18
    armour: 3
    thrust: 3
    ftl: true
    points: 249
    systems:
      - {type: fire_control, count: 2}
      - {type: screen}
      - {type: magazine, capacity: 2}
      - {type: hangar}
    weapons:
      - {type: beam, rating: 2, arcs: 3, left_arc: FP}
      - {type: beam, rating: 1, arcs: 6, left_arc: F}
      - {type: point_defence, count: 2}
      - {type: salvo_launcher, arcs: 3, left_arc: FP, magazine: 1}
      - {type: fighters, hangar: 1}

  - name: Slow Tuesday
    side: Marrow Pickets
    mass: 30
    hull: 4
    thrust: 1
    ftl: true
    civilian: true
    points: 51
    systems:
      - {type: bay, capacity: 18, holds: cargo}
      - {type: bay, capacity: 7, holds: passenger}
    weapons:
      - {type: point_defence}
