# Ships for Battlestations. Print them with `aidgen build fleet.yaml`.
# A line that starts with # does nothing. To use an example, remove the # and the space after it.
game: battlestations
title: First mission

# Your own changes go in house-rules.yaml. For five levels of damage, add expanded-damage before it.
variants: [house-rules.yaml]

print:
  paper: a4
  # Black line only, to save ink.
  # theme: ink-saver
  # Backs on the cards and tokens, for a two-sided printer.
  # backs: long-edge

# A layout is the ship from above, bow at the top, with a . for each gap. A + upgrades a module.
# Every ship needs HE helm, EN engine, LS life support, HY hyperdrive and SC science bay.
# Weapons are CA cannon, MB missile bay, FC fusion cannon, GL gravity lance and ML mine layer.
# Others are CB cargo bay, CD cloaking device, DC damage control, FB fighter bay,
# HS hull stabilizer, SB sick bay, TE teleporter and TR tractor.
# Pods are CP cargo pod and MP missile pod.
ships:
  - name: Borrowed Time
    class: Scout
    side: Heroes
    registry: Human
    crew: 4
    layout: |
      .   HE  .
      CA  LS  MB
      SC  TE  HY
      EN  .   EN+
    # The row and column lanes of the top left cell. Without them, the ship is centred.
    # origin: [5, 6]
    # Damage from an earlier mission is printed ready marked. A module goes by its row and column.
    # damage:
    #   hull: 5
    #   layout: {"6,6": broken}
    # Each character gets a card and a standee, and each player a pack.
    # characters:
    #   - {name: Wren, player: Seat 1, species: human, profession: pilot, athletics: 1, piloting: 4}
    # A campaign's own columns. After a game, `aidgen next fleet.yaml` writes the next one's fleet.
    # record: {Kills: 1}
    # notes: The port cannon sticks in the cold.

  - name: Toll Collector
    class: Cutter
    side: Pirates
    crew: 4
    layout: |
      CA  HE  CA
      SC  LS  HY
      EN  TR  EN
    # Several alike, numbered.
    # count: 2

  # A base, freighter or skiff may go without some modules. Name the checks that it need not pass.
  # - name: Waystation
  #   side: Pirates
  #   hull: auxiliary
  #   waive: [required-module]
  #   layout: |
  #     CA  LS  CB
  #     .   SC  .
