game: delta-vector

ships:
  - name: Resolute
    class: Heavy cruiser
    side: Concord
    defence: 4
    thrust: 3
    crew: veteran
    size: large
    weapons:
      - {type: beam, dice: 3}
      - {type: kinetic, dice: 1}
    notes: Flagship

  - name: Harrier
    class: Destroyer
    side: Concord
    count: 2
    defence: 2
    thrust: 5
    crew: regular
    size: medium
    weapons:
      - {type: beam, dice: 2}

  - name: Long Winter
    class: Battleship
    side: Outer League
    defence: 7
    thrust: 2
    crew: elite
    size: large
    weapons:
      - {type: kinetic, dice: 5}
      - {type: missiles, dice: 3}
    notes: Slow, and proud of it

  - name: Marée Noire
    class: Frigate
    side: Outer League
    defence: 3
    thrust: 4
    crew: green
    size: small
    weapons:
      - {type: grapeshot, dice: 2}
