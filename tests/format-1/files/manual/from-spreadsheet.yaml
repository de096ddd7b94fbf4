game: delta-vector
title: Club night
ships:
  - {name: Flagship, side: Concord, defence: 6, thrust: 2}
  - from: ships.csv
    player: Seat 2
