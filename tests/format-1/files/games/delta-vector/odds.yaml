odds:
  salvoes:
    type: levels
    name: Hull after each salvo of {{ plural(dice, 'die', 'dice') }} at range {{ range }}"
    heading: Salvo
    settings: {dice: 4, range: 6, steps: 3}
    track: hull
    steps: steps
    attempt:
      times: dice
      roll: shot
      modifier: -(range + modifiers.enemy_range)
      table: salvo
    leaves_out: >-
      Shaken markers, critical hits, repairs and the attacker's own penalties. The ship's size and its hull's
      range modifier do apply, from one salvo to the next.
  repair:
    type: chance
    name: Chance of a repair
    heading: Modifier
    roll: repair
    each: penalty in range(0, max(1, rolls.repair.die - rolls.repair.target + 2))
    label: "{{ signed(-penalty) }}"
    modifier: -penalty
    leaves_out: The ship's present damage. Add up its penalties for the turn, and read that line.

examples:
  two-lights: {name: "Light, then light, is heavy", track: hull, then: [light, light], ends: heavy}
  light-then-heavy: {name: "Light, then heavy, is crippled", track: hull, then: [light, heavy], ends: crippled}
  heavy-then-light: {name: "Heavy, then light, is crippled", track: hull, then: [heavy, light], ends: crippled}
  two-heavies: {name: "Heavy, then heavy, is destroyed", track: hull, then: [heavy, heavy], ends: destroyed}
  last-straw: {name: "Crippled, then light, is destroyed", track: hull, start: crippled, then: [light], ends: destroyed}
  patch-lost:
    name: Crippled, repaired, then light, is crippled
    track: hull
    start: crippled
    then: [repair, light]
    ends: crippled
  one-level:
    name: Crippled, repaired twice, is still heavy
    track: hull
    start: crippled
    then: [repair, repair]
    ends: heavy
