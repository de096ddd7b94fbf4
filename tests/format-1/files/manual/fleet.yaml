game: delta-vector
title: Trouble at Tern Rock
variants: [tough-hulls]
print: {paper: letter}

classes:
  Picket: {defence: 2, thrust: 5, weapons: beam 2}

ships:
  - name: Steadfast
    side: Concord
    player: Seat 1
    defence: 5
    thrust: 3
    crew: veteran
    weapons:
      - {type: kinetic, dice: 4}
      - missiles 2 ammo 3
    damage: {hull: light}

  - {name: Tern, class: Picket, side: Raiders, count: 3}
