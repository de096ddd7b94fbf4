game: delta-vector
ships:
  - name: Harrier
    defence: 2
    thrust: 5
    crew: vetran
    wepons: beam 2
  - name: Wren
    defence: 0
    size: [small]
