rulings:
  one-counter: {text: "A successful repair removes one counter. {{ describes tracks.module.repair }}"}
  counters-stop: {text: "Counters on a module stop at {{ tracks.module.boxes }}. {{ describes tracks.module.overflow }}"}
  personal-six:
    text: >-
      {{ join(['When a personal weapon damages a module, ' + results + '.'
      for results in [join(unique([row.result for row in tables.personal.rows]), ' or ')] if results]) }}
  lane-direction: {text: A shot runs along its lane from the side of the ship that it came from.}
  failed-hull-check: {text: "A ship that fails its hull check is lost. {{ describes tracks.hull.levels.lost.text, tracks.hull.levels.lost.final }}"}
  current-level: {text: "Only the current level's effects apply, so repair penalties never add up."}
  size-rounds-down:
    text: >-
      A ship has the largest size that its modules fill, so the count rounds down.
      {{ describes values.filled_size, values.size, values.built_modules }}
      Pods add to that. {{ describes values.filled_size, values.size, values.pods, values.pod_size else }}
  pods:
    text: >-
      A pod takes a cell like a module, so it must join the ship and can block a lane.
      {{ describes parts.module.types.cargo_pod, parts.module.types.missile_pod else }}
  colours:
    text: >-
      Modules are coloured by station: combat red, engineering blue, piloting yellow, science green and
      general grey. {{ describes parts.module.types.*.colour else }} Which station a rarer module belongs to is our reading.
  fitted-cargo:
    text: >-
      A cargo bay fitted with life support adds no capacity, since no figure for it is known.
      {{ describes parts.module.types.life_support_cargo_bay.values, parts.module.values.crew, values.life_support else }}
  repair-check:
    standing: fan
    text: >-
      A repair is an Engineering check, {{ rolls.repair.roll }} + skill against {{ rolls.repair.target }}.
      {{ rolls.repair.conditions }}
  modules:
    standing: fan
    text: The modules, their placement, the hit lanes and the hull track follow fans' tools and wikis.
  characters:
    standing: fan
    for_players: false
    text: >-
      A character's hit points are their species' base + Athletics + rank. {{ describes parts.character.fields.hit_points.default else }}
      Their Luck for a mission is rank + {{ luck_above_rank }}. {{ describes parts.character.fields.luck.default else }}
      The usual formulas for hit points and Luck come from the second edition, so a stated figure wins.
  profession: {standing: fan, text: A profession rerolls one die in its own skill.}
  luck: {standing: fan, text: Each point of Luck rerolls one die.}
  vacuum:
    standing: fan
    text: >-
      Without life support or a working EVA pack, a character rolls Athletics against {{ vacuum_difficulty }} at
      the end of each round, or takes 1d6.
