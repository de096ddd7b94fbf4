# A convention game for one crew of five, against a cordon that the game master runs. The ships and the story are our own.
# `aidgen build` prints its sheets, tracks, cards and tokens, and `aidgen handout` a pack for each seat.
game: battlestations
title: Quarantine at Marrow Station
variants: [expanded-damage]    # A house rule with five levels of module damage. Δ marks what it changes.

scenario:
  event: Saturday, 19:00, table 6
  # Everyone reads the briefing and the set-up. Both are Markdown.
  briefing: |
    Marrow Station has been sealed for a month, and its doctor has just called for help on an open channel.
    The **Relief** mission means to bring her out. The **Cordon** has orders that nobody leaves.

    The game lasts **six rounds**. The doctor can be teleported from the station like any other passenger.
  setup: |
    - Put the station at the centre of the map. It does not move or fire.
    - The Kindly Light enters from one edge, at speed 4. Each player puts their standee in any module.
    - The Cordon ships start within 3 hexes of the station, at speed 1.
  # A side's orders go only to its own players, and a player's only to that player, even aboard one ship.
  sides:
    Relief:
      objective: Take the doctor aboard, and warp out with her.
      secret: There is no plague. The doctor has proof, and a copy of it is as good as she is.
    Cordon:
      objective: Let no ship warp out with anyone from the station.
      secret: You may fire only on a ship that has fired, or that has used a teleporter.
  players:
    Seat 1: {objective: Never let the ship go out of control.}
    Seat 2:
      objective: Finish with every module working.
      secret: The ship is borrowed, in your name. You lose if any of her modules is eliminated.
    Seat 3: {objective: Get a copy of the doctor's records.}
    Seat 4:
      objective: See that the Cordon fires first.
      secret: The Night Porter's captain was your sergeant, and will listen to you once.
    Seat 5: {secret: Your brother is on the station. You also win if he gets away.}

# A layout is the ship from above, bow at the top, with a . for each gap. A + upgrades a module.
# Ships of a class start from its stats, and can replace any of them.
classes:
  Cutter:
    registry: Human
    crew: 4
    layout: |
      MB  HE  CA
      HY  LS  SC
      EN  TE  EN

ships:
  - name: Kindly Light
    class: Hospital ship       # With no entry under `classes`, a class is only a label.
    side: Relief
    registry: Human
    layout: |
      .   HE  .
      SB  LS  SC
      TE  HS  HY
      CA  LS  CB
      EN  .   EN+
    notes: Has a berth ready for the doctor.
    record: {Missions: 2}
    dry_dock: ["Cannon at 8,6"]
    # Each character gets a card and a standee, and each `player` a pack. A skill that is left out is 0.
    characters:
      - {name: Wren, player: Seat 1, species: human, profession: pilot, rank: 2,
         athletics: 1, combat: 1, engineering: 1, piloting: 4}
      - {name: Basalt, player: Seat 2, species: silicoid, profession: engineer,
         athletics: 2, combat: 1, engineering: 4}
      - {name: Quill, player: Seat 3, species: tentac, profession: scientist,
         athletics: 1, engineering: 2, piloting: 1, science: 3, notes: Carries a medical kit.}
      - {name: Sergeant Tuck, player: Seat 4, species: xeloxian, profession: marine,
         athletics: 3, combat: 3, engineering: 1}
      - {name: Morel, player: Seat 5, species: fungaloid, profession: engineer,
         athletics: 1, combat: 2, engineering: 3, science: 1}

  # Ships with no player share one pack, under their side's name.
  - name: Letter of the Law
    class: Picket
    side: Cordon
    registry: Human
    crew: 5
    layout: |
      .   .   HE  .   .
      CA+ SC  LS+ TR  CA
      .   MB  HY  TE  .
      .   EN  DC  EN  .
    gm_notes: Her captain knows that there is no plague, and breaks off if shown the proof.

  - name: Night Porter
    class: Cutter
    side: Cordon
    damage:                    # Printed ready marked. A module goes by its row and column lanes.
      hull: 7
      layout: {"6,6": slagged, "8,8": broken}
    characters:
      - {name: Captain Thrip, species: zoallan, profession: marine, rank: 3, athletics: 2, combat: 4, piloting: 2}
