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
    tons: 12
    speed: 3

  - name: Little Nell
    class: Tractor
    side: Showmen
    tons: 6
    # notes: Last year's champion.
