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
      Shaken markers, {{ 'the exact-roll critical' if 'critical' in tracks.hull.fed_by else 'critical hits' }},
      repairs and the attacker's own penalties. The ship's size and its hull's range modifier do apply, from
      one salvo to the next.
      {{ 'So do criticals that damage the hull.' if 'critical' in tracks.hull.fed_by else '' }}
  repair:
    type: chance
    name: Chance of a repair
    heading: Modifier
    roll: repair
    each: penalty in range(0, 25) if penalty == 0 or chance(rolls.repair, 1 - penalty)
    label: "{{ signed(-penalty) }}"
    modifier: -penalty
    leaves_out: The ship's present damage. Add up its penalties for the turn, and read that line.
  own-salvoes:
    type: attack
    name: Hull after each salvo from {{ attacker.name }} at range {{ range }}"
    heading: Salvo
    settings: {range: 6, steps: 3}
    values:
      state: level_at(attacker.tracks.systems, attacker.now.systems)
      destroyed: level_at(attacker.tracks.hull, attacker.now.hull).final
      firing: attacker.weapons if state.able_to_shoot and not destroyed else []
      own_rolls: attacker.modifiers.own_rolls
    note: >-
      It fires {{ join([lower(weapon.name) + ' ('
      + plural(weapon.halved if state.on_halved_dice else weapon.dice, 'die', 'dice')
      + (', for ' + plural(weapon.ammo, 'salvo', 'salvoes') if weapon.ammo else '') + ')' for weapon in firing])
      or 'nothing' }}{{ ', at ' + signed(own_rolls) + ' for its damage' if firing and own_rolls else '' }}.
    track: hull
    steps: steps
    attempt:
      steps:
        hits:
          each: weapon in firing if not weapon.ammo or step_number <= weapon.ammo
          times: weapon.halved if state.on_halved_dice else weapon.dice
          roll: attacker.shot
          modifier: own_rolls - (range + target.modifiers.enemy_range)
        salvo: {amount: hits, table: salvo}
    leaves_out: >-
      Shaken markers, the exact-roll critical, repairs and return fire. Every weapon bears, and each salvo
      spends one of its ammunition. The target's size and its hull's range modifier do apply, from one salvo
      to the next.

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
