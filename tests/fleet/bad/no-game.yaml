ships:
  - name: Harrier
    defence: 2
    thrust: 5
