game: delta-vector
ships:
  - name: Hull #7
    defence: 2
    thrust: 5
    notes: #F0E442
    thrust: 4
