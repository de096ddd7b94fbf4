game: .
title: The causeway
limit: 120
print:
  paper: a4
ships:
  - {name: Bittern, class: Heavy tank, side: Fenland, armour: 6, hull: 18, speed: 4,
     guns: [cannon, rocket, repeater]}
  - name: Marsh Harrier
    class: Tank hunter
    side: Uplands
    speed: 8
    guns: [spike, repeater]
    damage:
      plate: {front: {2: 1, 3: 4, 4: 1, 7: 5}, left: {5: 3, 6: 3, 7: 3}}
      hull: 2
