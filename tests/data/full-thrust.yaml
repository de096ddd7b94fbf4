game: full-thrust
title: Picket at Marrow Deep

ships:
  - name: Lantern Bearer
    class: Strike carrier
    side: Pickets
    mass: 70
    hull: 18
    armour: 3
    thrust: 3
    ftl: true
    systems: fire control x2, screen, magazine 2, hangar
    weapons:
      - beam 2 from FP
      - beam 1
      - 2 pds
      - salvo launcher
      - fighters

  - name: Slow Tuesday
    side: Traders
    civilian: true
    mass: 30
    hull: 4
    thrust: 1
    ftl: true
    systems: [cargo bay 18, passenger bay 7]
    weapons: [{type: point_defence}]
