game: delta-vector
title: Club night
ships:
  - {name: Lantern, side: Wardens, defence: 4, thrust: 3, crew: veteran, weapons: [beam 3, kinetic 1]}
  - {name: Magpie, side: Salvors, defence: 2, thrust: 5, weapons: [beam 2], count: 3}
print:
  paper: letter
  backs: long-edge
  card_size: bridge
  bleed: true
