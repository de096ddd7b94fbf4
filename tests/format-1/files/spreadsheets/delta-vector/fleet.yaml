# yaml-language-server: $schema=schemas/fleet.json
# A fleet for Delta Vector. Print it with `aidgen build fleet.yaml`.
# Its ships are a row each in ships.csv.
game: delta-vector
title: My fleet
variants: [house-rules.yaml]

print:
  paper: a4

ships: ships.csv
