# A convention game for four crews. The ships and the story are our own.
# `aidgen build` prints its sheets, tracks, cards and tokens, and `aidgen handout` a pack for each seat.
game: game.yaml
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
    - The Relief ships enter together from one edge, at speed 4.
    - The Cordon ships start within 3 hexes of the station, at speed 1.
  # A side's orders go only to its own players, and a player's only to that player.
  sides:
    Relief:
      objective: Take the doctor aboard, and warp out with her.
      secret: There is no plague. The doctor has proof, and a copy of it is as good as she is.
    Cordon:
      objective: Let no ship warp out with anyone from the station.
      secret: You may fire only on a ship that has fired, or that has used a teleporter.
  players:
    Seat 1: {objective: Finish with your sick bay working.}
    Seat 2:
      objective: Draw the first shot.
      secret: Your ship is borrowed. You lose if any of her modules is eliminated.
    Seat 3: {objective: Take a Relief captain alive.}
    Seat 4:
      briefing: The Night Porter is overdue for dry dock. Her sheet shows the damage.
      secret: Your brother is on the station. You also win if he gets away.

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
    player: Seat 1
    registry: Human
    crew: 6
    layout: |
      .   HE  .
      SB  LS  SC
      TE  HS  HY
      CA  LS  CB
      EN  .   EN+
    notes: Has a berth ready for the doctor.

  - {name: Plausible Excuse, class: Cutter, side: Relief, player: Seat 2}

  - name: Letter of the Law
    class: Picket
    side: Cordon
    player: Seat 3
    registry: Human
    crew: 5
    layout: |
      .   .   HE  .   .
      CA+ SC  LS+ TR  CA
      .   MB  HY  TE  .
      .   EN  DC  EN  .

  - name: Night Porter
    class: Cutter
    side: Cordon
    player: Seat 4
    damage:                    # Printed ready marked. A module goes by its row and column lanes.
      hull: 7
      layout: {"6,6": slagged, "8,8": broken}
