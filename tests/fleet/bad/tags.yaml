game: delta-vector
ships:
  - name: Harrier
    defence: 2
    thrust: 5
    tag: H1
  - {name: Wren, tag: h1, defence: 1, thrust: 1}
  - {defence: 1, thrust: 1, image: wren.png}
