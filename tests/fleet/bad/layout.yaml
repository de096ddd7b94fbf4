game: battlestations
ships:
  - name: Heron
    layout: |
      CA HE CB
      SC LZ HY
      EN EN EN
  - name: Ragged
    layout: |
      HE
      LS EN
  - name: Off
    origin: [9, 4]
    layout: HE / LS / EN
  - name: Heron
    layout: |
      CA HE CB
      SC LS HY
      EN EN EN
    damage: {layout: {"4,4": 1, "6,6": breached}}
