game: delta-vector
ships:
  - name: Harrier
    defence: 2
    thrust: 5
    weapons:
      - {type: bean, dice: 2}
      - {type: beam, dise: 2}
      - beam 3 kinetic 1
      - {dice: 2}
    count: 0
    waive: [priced]
