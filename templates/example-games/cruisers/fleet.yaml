game: .
title: Duel at Lantern Gap
limit: 120
print:
  paper: a4
ships:
  - {name: Evening Star, class: Heavy cruiser, side: League, shields: 6, keel: 9,
     weapons: [lance prow, beam port, beam starboard, torpedo prow]}
  - name: Cold Comfort
    class: Raider
    side: Reavers
    keel: 6
    weapons: [torpedo prow, beam port, beam starboard]
    damage: {shield: {port_bow: 5, bow: 2}, compartment: {port: 1}, power: 5}
