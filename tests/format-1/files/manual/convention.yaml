game: delta-vector
title: The ore docks
scenario:
  event: Saturday, 10:00, table 4
  briefing: Three raiders have been sighted. The docks close in **six turns**.
  setup: |
    - The Home Fleet starts within 12" of the docks.
    - The raiders enter from any edge.
  sides:
    Home Fleet: {objective: Cripple two of the raiders.}
    Raiders:
      objective: Get one ship to the docks.
      secret: Only the second Magpie carries the charges.
  players:
    Seat 1: {secret: You have sold the patrol's timetable.}
ships:
  - {name: Morning Watch, side: Home Fleet, player: Seat 1, defence: 4, thrust: 3}
  - {name: Magpie, side: Raiders, player: Seat 2, count: 3, defence: 2, thrust: 5}
