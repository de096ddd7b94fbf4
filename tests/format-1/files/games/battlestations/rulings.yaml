rulings:
  one-counter: {text: A successful repair removes one counter.}
  counters-stop: {text: "Counters on a module stop at {{ tracks.module.boxes }}."}
  personal-six:
    text: >-
      When a personal weapon damages a module,
      {{ join(unique([row.action for row in tables.personal.rows]), ' or ') }}.
  lane-direction: {text: A shot runs along its lane from the side of the ship that it came from.}
  failed-hull-check: {text: A ship that fails its hull check is lost.}
  current-level: {text: "Only the current level's effects apply, so repair penalties never add up."}
  size-rounds-down:
    text: >-
      A ship has the largest size that its modules fill, so the count rounds down. Published ships all have
      a multiple of three.
  colours:
    text: >-
      Modules are coloured by station: combat red, engineering blue, piloting yellow, science green and
      general grey. Which station a rarer module belongs to is our reading.
  fitted-cargo:
    text: A cargo bay fitted with life support adds no capacity, since no figure for it is known.
  repair-check:
    standing: fan
    text: A repair is an Engineering check, 2d6 + skill against {{ repair_difficulty }}.
  modules:
    standing: fan
    text: The modules, their placement, the hit lanes and the hull track follow fans' tools and wikis.
