# A convention game for five players. The ships and the story are our own.
# `aidgen build` prints its sheets, tracks, cards and tokens, and `aidgen handout` a pack for each seat.
game: game.yaml
title: The lamp at Tern Shoal

scenario:
  event: Saturday, 10:00, table 3
  picture: example-table.png   # In or under this file's folder.
  # Everyone reads the briefing and the set-up. Both are Markdown.
  briefing: |
    The beacon at Tern Shoal has been dark for nine days, and no grain ship will cross the drift without it.
    The **Wardens** have sent a tender to light it. The **Free Salvors** got there first, and say that a dark
    beacon is a wreck like any other.

    The game lasts **eight turns**. The beacon is lit once the tender has spent a whole turn within 3" of it.
  setup: |
    - The table is 6 ft by 4 ft, with the beacon at its centre. Rocks block line of fire.
    - The Wardens start within 12" of the west edge.
    - The Salvors start within 12" of the east edge.
  # A side's orders go only to its own players, and a player's only to that player.
  sides:
    Wardens:
      objective: Light the beacon, and keep the Candlemas alive until the end.
      secret: The Steadfast Anne carries a spare lamp. She can light the beacon if the tender is lost.
    Salvors:
      objective: Keep the beacon dark, and leave the Candlemas without power so that she can be taken.
      secret: Your buyer wants the tender whole. If she is destroyed, the best that you can do is a draw.
  players:
    Seat 1: {objective: Cripple the Widow's Portion.}
    Seat 2: {objective: Bring both pickets home.}
    Seat 3:
      briefing: You have tended this beacon for twenty years, and have never been shot at.
      objective: Finish with no worse than light damage.
    Seat 4:
      briefing: The Widow's Portion struck a mine on the way in. Her sheet shows the damage.
      secret: You put the beacon out yourself. Your partner does not know.
    Seat 5: {objective: Be the one who stops the tender's engines.}

# Ships of a class start from its stats, and can replace any of them.
classes:
  Picket:
    defence: 2
    thrust: 5
    size: small
    weapons: [{type: grapeshot, dice: 2}]
  Wrecker:
    defence: 3
    thrust: 4
    weapons: [{type: kinetic, dice: 2}, {type: missiles, dice: 2, ammo: 3}]

ships:
  - name: Steadfast Anne
    class: Cruiser             # With no entry under `classes`, a class is only a label.
    side: Wardens
    player: Seat 1
    defence: 5
    thrust: 3                  # In inches.
    crew: veteran
    size: large
    weapons:
      - {type: beam, dice: 4}
      - {type: grapeshot, dice: 1}

  - {name: Dunlin, class: Picket, side: Wardens, player: Seat 2, count: 2}   # Dunlin 1 and Dunlin 2.

  - name: Candlemas
    class: Beacon tender
    side: Wardens
    player: Seat 3
    defence: 4
    thrust: 2
    crew: green
    weapons: [{type: mines, dice: 2, ammo: 4}]
    notes: Lights the beacon from within 3".

  - name: Widow's Portion
    class: Salvage monitor
    side: Salvors
    player: Seat 4
    defence: 6
    thrust: 2
    crew: elite
    size: large
    weapons: [{type: kinetic, dice: 5}]
    stores: [{name: Drones, count: 4}]
    damage: {hull: light}      # Printed ready marked.

  - {name: Finders Keepers, class: Wrecker, side: Salvors, player: Seat 5, crew: veteran}
  - {name: Odd Lot, class: Wrecker, side: Salvors, player: Seat 5}
  - {name: Tin Opener, class: Picket, side: Salvors, player: Seat 4}
