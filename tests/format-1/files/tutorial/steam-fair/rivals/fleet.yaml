# yaml-language-server: $schema=schemas/fleet.json
# A fleet for Steam Fair. Print it with `aidgen build fleet.yaml`.
# Its ships are a row each in ships.csv.
game: ..
title: My fleet
variants: [house-rules.yaml]

print:
  paper: a4

ships: ships.csv
