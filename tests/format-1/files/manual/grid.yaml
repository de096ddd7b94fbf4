game: battlestations
variants: [expanded-damage]
ships:
  - name: Borrowed Time
    origin: [5, 6]
    layout: |
      .   HE  .
      CA< LS+ MB>
      SC  HY  CB
      EN  .   EN
    damage:
      hull: 12
      layout: {"6,8": slagged, "7,8": 1}
