game: delta-vector
ships:
  - name: Harrier
    defence: 2
    thrust: 5
    damage: {hul: 1}
  - {name: B, defence: 1, thrust: 1, damage: {hull: scratched, mobility: 9}}
  - {name: C, defence: 1, thrust: 1, damage: {hull: {worst: destroyed, patched: true}}}
  - {name: D, defence: 1, thrust: 1, damage: dented}
