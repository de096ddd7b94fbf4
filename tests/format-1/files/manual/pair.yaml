game: delta-vector
ships:
  - {name: Kestrel, defence: 2, thrust: 5}
  - {name: Bastion, defence: 4, thrust: 3, crew: veteran}
