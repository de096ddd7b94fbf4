odds:
  hull:
    type: levels
    name: The hull row reached after each attack that does {{ dice }}d{{ die }} damage
    heading: Attack
    settings: {dice: 2, die: 6, steps: 4}
    track: hull
    steps: steps
    full: Destroyed
    attempt: {amount: dice, amount_die: die, onto: layer_5}
    leaves_out: Weapons, range and screens. The dice stand for whatever damage gets through, and are not a rule.
  threshold:
    type: chance
    name: Chance that a threshold check loses a system
    heading: One attack ends
    roll: threshold
    each: level in tracks.hull.levels if level.lost_on for extra in range(level.number)
    label: "{{ 'Rows ' + text(level.number - extra) + ' to ' + text(level.number) if extra else level.name }}"
    modifier: extra * extra_row_bonus - level.lost_on
    leaves_out: Whether the same attack destroys the ship.
  repair:
    type: chance
    name: Chance of a repair
    heading: Parties
    roll: repair
    each: parties in range(1, most_parties + 1)
    modifier: parties - 1
    leaves_out: How many parties the ship has left.
  attempts:
    type: mean
    name: Mean rolls to repair a lost system
    heading: Parties
    each: parties in range(1, most_parties + 1)
    track: part
    start: 1
    attempt: {roll: repair, modifier: parties - 1, repairs: true}
    until: crossed == 0
    leaves_out: Parties that are lost while the work goes on.
  own-fire:
    type: attack
    name: The hull row reached after each turn of fire from {{ attacker.name }}, at {{ range }}" in arc {{ arc }}
    heading: Turn
    settings: {range: 12, arc: "'F'", steps: 3}
    choices: {arc: arc_order}
    values:
      <<: &defences
        screen: >-
          keys(beam_damage)[min(len(beam_damage) - 1,
          len([part for part in systems if part.type == 'screen' and not part.damage]))]
        defences: len([part for part in weapons if part.type == 'point_defence' and not part.damage])
      destroyed: attacker.now.hull >= attacker.hull
      aimed: any(part.type == 'fire_control' and not part.damage for part in attacker.systems)
      bearing: >-
        [part for part in attacker.weapons if aimed and not destroyed and not part.damage
        and arc in [arc_order[index] for index in part.covered]]
      beam_dice: >-
        sum(max(0, part.rating + 1 - max(1, ceil(range / beam_band))) for part in bearing if part.type == 'beam')
      torpedoes: len([part for part in bearing if part.type == 'pulse_torpedo' and up_to(torpedo_needs, range)])
      pack_dice: sum(up_to(submunition_dice, range) or 0 for part in bearing if part.type == 'submunition')
      racks: len([part for part in bearing if part.type == 'salvo_rack' and range <= salvo_reach])
      stores: "[0 if part.damage else part.capacity for part in attacker.systems if part.type == 'magazine']"
      # For each magazine, how many of those launchers it feeds.
      launchers: >-
        [len([part for part in bearing if part.type == 'salvo_launcher' and part.magazine == index + 1])
        if range <= salvo_reach and stores[index] else 0 for index in range(len(stores))]
    note: >-
      It fires {{ join([plural(beam_dice, 'beam die', 'beam dice') if beam_dice else '',
      plural(torpedoes, 'pulse torpedo', 'pulse torpedoes') if torpedoes else '',
      plural(pack_dice, 'submunition die', 'submunition dice') + ' (once)' if pack_dice else '',
      plural(racks, 'salvo rack') + ' (once)' if racks else '',
      plural(sum(launchers), 'salvo launcher') + ' (while salvoes last)' if any(launchers) else ''])
      or ('nothing: it is destroyed' if destroyed else 'nothing: no weapon of its bears at this range' if aimed
      else 'nothing: it has no working fire control') }}.
    track: hull
    steps: steps
    full: Destroyed
    attempt:
      steps:
        beams: {times: beam_dice, table: beam_die, with: {screen: screen}}
        packs: {when: step_number == 1, times: pack_dice, table: beam_die, with: {screen: "'no_screen'"}}
        torpedo_hits:
          when: torpedoes
          times: torpedoes
          roll: torpedo_shot
          modifier: -up_to(torpedo_needs, range)
          table: warhead
        salvoes:
          amount: >-
            (racks if step_number == 1 else 0)
            + sum(max(0, min(launchers[index], stores[index] - launchers[index] * (step_number - 1)))
            for index in range(len(stores)))
        missiles:
          each: salvo in range(salvoes)
          steps:
            kills:
              times: (defences + salvo) // salvoes
              amount: >-
                sum(point_defence_kills[face] for face in exploding(6, salvo_missiles) if face in point_defence_kills)
            locked_on: {amount: "dice(1, salvo_missiles) - kills"}
            hits: {amount: locked_on, table: warhead}
    leaves_out: >-
      Threshold checks, repairs, return fire, fighters and other ships' area defence. Every salvo finds its
      target, whose point defence is shared evenly among them.
  own-fighters:
    type: attack
    name: The hull row reached after one attack by the fighters of {{ attacker.name }}
    heading: Attack
    when: groups
    values:
      <<: *defences
      groups: "[part.strength or full_group for part in attacker.weapons if part.type == 'fighters' and not part.damage]"
    note: It has {{ plural(sum(groups), 'fighter') }} in {{ plural(len(groups), 'group') }}.
    track: hull
    full: Destroyed
    attempt:
      each: group in range(len(groups))
      steps:
        kills:
          times: (defences + group) // len(groups)
          amount: >-
            sum(point_defence_kills[face] for face in exploding(6, groups[group]) if face in point_defence_kills)
        survivors: {amount: "groups[group] - kills"}
        beams: {amount: survivors, table: beam_die, with: {screen: screen}}
    leaves_out: >-
      Threshold checks, enemy fighters and other ships' area defence. Every group is launched and in range,
      and the target's point defence is shared evenly among them.
