# yaml-language-server: $schema=schemas/fleet.json
# Two models for the game in this folder. Print them with `aidgen build fleet.yaml`.
game: .
title: Midsummer meeting

print:
  paper: a4

ships:
  - name: Old Thunder
    class: Road locomotive
    side: Millers
    tons: 16
    speed: 3
    boiler: monster
    fittings:
      - {type: ram, dice: 4}
      - {type: mortar, dice: 3}
  - name: Dusty Miller
    class: Steam roller
    side: Millers
    tons: 8
    speed: 2
    boiler: kettle
    fittings: [ram 3]
    damage: {plating: 3}
    notes: Met the duck pond on the way here.
  - name: Little Nell
    class: Tractor
    side: Showmen
    count: 2
    tons: 6
    speed: 6
    fittings: [hose, mortar 1]
