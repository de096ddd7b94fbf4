odds:
  hull:
    type: levels
    name: The hull row reached after each attack that does {{ dice }}d{{ die }} damage
    heading: Attack
    settings: {dice: 2, die: 6, steps: 4}
    track: hull
    steps: steps
    full: Destroyed
    attempt: {amount: dice, amount_die: die, onto: layer}
    leaves_out: Weapons, range and screens. The dice stand for whatever damage gets through, and are not a rule.
  threshold:
    type: chance
    name: Chance that a threshold check loses a system
    heading: One attack ends
    roll: threshold
    settings: {rows: 4}
    each: level in tracks.hull.levels if level.lost_on and level.number < rows for extra in range(level.number)
    label: "{{ 'Rows ' + text(level.number - extra) + ' to ' + text(level.number) if extra else level.name }}"
    modifier: extra * extra_row_bonus - level.lost_on
    leaves_out: Whether the same attack destroys the ship.
  core-threshold:
    type: chance
    name: Chance that a threshold check loses a core system
    heading: End of
    when: core_systems
    settings: {rows: 4}
    roll: threshold
    each: level in tracks.hull.levels if level.lost_on and level.number < rows
    label: "{{ level.name }}"
    modifier: core_modifier - level.lost_on
    leaves_out: Attacks that end several rows.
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
  torpedo:
    type: chance
    name: Chance that a pulse torpedo or a K-gun hits
    heading: Range
    roll: torpedo_shot
    each: band in keys(torpedo_needs)
    label: To {{ band }}"
    modifier: -torpedo_needs[band]
    leaves_out: Those of long or short range, whose dice are in the rulebook.

  own-fire:
    type: attack
    name: The hull row reached after each turn of fire from {{ attacker.name }}, at {{ range }}" in arc {{ arc }}
    heading: Turn
    settings: {range: 12, arc: "'F'", steps: 3, shroud: 0}
    choices: {arc: arc_order, shroud: &off_or_on "[0, 1]"}
    values:
      <<: &defences
        screen: >-
          keys(beam_damage)[min(len(beam_damage) - 1, max(sum(part.level for part in systems
          if part.type == 'screen' and not part.damage),
          shroud_level if shroud and any(part.type == 'shroud' and not part.damage for part in systems) else 0))]
        defences: len([part for part in weapons if part.type == 'point_defence' and not part.damage])
        scatterguns: len([part for part in weapons if part.type == 'scattergun' and not part.damage])
      scatterguns_reload: any(not part.once for part in weapons if part.type == 'scattergun')
      destroyed: attacker.now.hull >= attacker.hull
      aimed: any(part.type == 'fire_control' and not part.damage for part in attacker.systems)
      # Each magazine's salvoes and their range. The first entries are for a launcher that has no magazine.
      stores: "[0] + [0 if part.damage else part.capacity - part.spent for part in attacker.systems if part.type == 'magazine']"
      reaches: "[salvo_reach] + [part.load.flight for part in attacker.systems if part.type == 'magazine']"
      unknown: >-
        [part for part in attacker.weapons if not part.damage and (not part.effect or part.range_in_rulebook
        or part.type == 'salvo_launcher' and part.magazine < len(reaches) and not reaches[part.magazine])]
      guns: "[part for part in attacker.weapons if part.arcs and not part.damage and part not in unknown]"
      bearing: >-
        [part for part in guns if aimed and not destroyed
        and arc in [arc_order[(index + attacker.turret_turns[part.turret or 0]) % 6] for index in part.covered]
        and (part.magazine < len(stores) and stores[part.magazine] and range <= reaches[part.magazine]
        if part.type == 'salvo_launcher' else range <= max([0] + part.bands))]
      idle: "[part for part in guns if part not in bearing] if bearing else []"
      # Each of these is for the first turn, and then for the later ones, when what fires once is spent.
      beam_dice: >-
        [sum(max(0, part.rating + 1 - max(1, ceil(range / beam_band)))
        for part in bearing if part.type == 'beam' and not (later and part.once)) for later in [0, 1]]
      pulser_dice: >-
        [sum(max(setting.dice for setting in pulser_fire if setting.reach in part.bands and range <= setting.reach)
        for part in bearing if part.type == 'pulser' and not (later and part.once)) for later in [0, 1]]
      torpedoes: >-
        [sum(1 for part in bearing if part.type == 'pulse_torpedo' and not (later and part.once)) for later in [0, 1]]
      penetrators: "[sum(1 for part in bearing if part.type == 'mkp' and not (later and part.once)) for later in [0, 1]]"
      bolt_dice: >-
        [sum(part.rating for part in bearing if part.type == 'plasma_bolt' and not (later and part.once)) for later in [0, 1]]
      pack_dice: >-
        [sum(up_to(submunition_dice, range) or 0
        for part in bearing if part.type == 'submunition' and not (later and part.once)) for later in [0, 1]]
      racks: "[sum(1 for part in bearing if part.type == 'salvo_rack' and not (later and part.once)) for later in [0, 1]]"
      k_guns: "[part for part in bearing if part.type == 'k_gun']"
      # For each magazine, how many of those launchers it feeds.
      launchers: >-
        [len([part for part in bearing if part.type == 'salvo_launcher' and part.magazine == index])
        for index in range(len(stores))]
    note: >-
      It fires {{ join([plural(beam_dice[0], 'beam die', 'beam dice') + ('' if beam_dice[1] else ' (once)') if beam_dice[0] else '',
      plural(pulser_dice[0], 'pulser die', 'pulser dice') + ('' if pulser_dice[1] else ' (once)') if pulser_dice[0] else '',
      plural(torpedoes[0], 'pulse torpedo', 'pulse torpedoes') + ('' if torpedoes[1] else ' (once)') if torpedoes[0] else '',
      plural(len(k_guns), 'K-gun') + (' (once)' if all(part.once for part in k_guns) else '') if k_guns else '',
      plural(penetrators[0], 'MKP') + ('' if penetrators[1] else ' (once)') if penetrators[0] else '',
      plural(bolt_dice[0], 'plasma bolt die', 'plasma bolt dice')
      + (' (once in ' + plural(plasma_bolt_fire.every, 'turn') + ')' if bolt_dice[1] else ' (once)') if bolt_dice[0] else '',
      plural(pack_dice[0], 'submunition die', 'submunition dice') + ('' if pack_dice[1] else ' (once)') if pack_dice[0] else '',
      plural(racks[0], 'salvo rack') + ('' if racks[1] else ' (once)') if racks[0] else '',
      plural(sum(launchers), 'salvo launcher') + ' (while salvoes last)' if any(launchers) else ''])
      or ('nothing: it is destroyed' if destroyed else 'nothing: it has no working fire control' if not aimed
      else 'nothing that has dice here' if unknown and not guns else 'nothing: no weapon of its bears at this range')
      }}.{{ ' Out of arc, range or ammunition: ' + join(unique([part.name for part in idle])) + '.' if idle else ''
      }}{{ ' Left out, since their dice are in the rulebook: ' + join(unique([part.name
      + (' (' + part.detail + ')' if part.detail and not part.small_craft else '') for part in unknown])) + '.'
      if unknown else '' }}
    track: hull
    steps: steps
    full: Destroyed
    attempt:
      each: later in [min(1, step_number - 1)]
      steps:
        beams: {times: "beam_dice[later] + pulser_dice[later]", table: beam_die, with: {screen: screen}}
        packs: {times: "pack_dice[later]", table: beam_die, with: {screen: "'no_screen'"}}
        torpedo_hits:
          when: torpedoes[later]
          times: torpedoes[later]
          roll: torpedo_shot
          modifier: &to_hit -up_to(torpedo_needs, range)
          table: warhead
        slugs:
          each: gun in k_guns if not (later and gun.once) for rating in [gun.rating]
          roll: torpedo_shot
          modifier: *to_hit
          steps:
            force: {amount: "rating * (2 if dice(1, 6) <= min(rating, k_gun_fire.never_doubles - 1) else 1)"}
            # What each layer can take of it, from the outermost in.
            room:
              amount: >-
                [min(k_gun_fire.per_layer, track.boxes - now[track.key]) for track in tracks.layer]
                + [min(k_gun_fire.per_layer, tracks.armour.boxes - now.armour)]
            outer:
              each: index in range(len(room) - 1)
              amount: min(room[index], force - sum(room[before] for before in range(index)))
              onto: layer[len(room) - index]
            innermost: {amount: "min(room[len(room) - 1], force - sum(room) + room[len(room) - 1])", onto: armour}
            through: {amount: force - sum(room), onto: hull}
        penetrator_hits: {times: "penetrators[later]", table: mkp_die}
        bolts:
          when: bolt_dice[later] and (step_number - 1) % plasma_bolt_fire.every == 0
          amount: bolt_dice[later]
          amount_die: plasma_bolt_fire.die
          onto: layer
        salvoes:
          amount: >-
            racks[later]
            + sum(max(0, min(launchers[index], stores[index] - launchers[index] * (step_number - 1)))
            for index in range(len(stores)))
        missiles:
          each: salvo in range(salvoes)
          steps:
            kills:
              times: (defences + salvo) // salvoes
              amount: >-
                sum(point_defence_kills[face] for face in exploding(6, salvo_missiles) if face in point_defence_kills)
            scattered:
              when: not later or scatterguns_reload
              times: (scatterguns + salvoes - 1 - salvo) // salvoes
              amount: dice(1, scattergun_die)
            locked_on: {amount: "dice(1, salvo_missiles) - kills - scattered"}
            hits: {amount: locked_on, table: warhead}
    leaves_out: >-
      Threshold checks, repairs, return fire, fighters and other ships' area defence. Every salvo and plasma bolt finds
      its target, whose point defence and scatterguns are shared evenly among the salvoes. A pulser with no range
      is set to the best one. The target's other defences count for nothing, and every screen as a plain one.
  own-fighters:
    type: attack
    name: The hull row reached after one attack by the fighters of {{ attacker.name }}
    heading: Attack
    when: groups
    settings: {shroud: 0}
    choices: {shroud: *off_or_on}
    values:
      <<: *defences
      groups: >-
        [part.boxes - part.spent for part in attacker.weapons
        if part.type == 'fighters' and part.effect and part.boxes > part.spent and not part.damage]
      unknown: unique([part.name for part in attacker.weapons if part.small_craft and not part.effect and not part.damage])
    note: >-
      It has {{ plural(sum(groups), 'fighter') }} in {{ plural(len(groups), 'group')
      }}.{{ ' Left out, since their dice are in the rulebook: ' + join(unknown) + '.' if unknown else '' }}
    track: hull
    full: Destroyed
    attempt:
      each: group in range(len(groups))
      steps:
        kills:
          times: (defences + group) // len(groups)
          amount: >-
            sum(point_defence_kills[face] for face in exploding(6, groups[group]) if face in point_defence_kills)
        scattered: {times: "(scatterguns + len(groups) - 1 - group) // len(groups)", amount: "dice(1, scattergun_die)"}
        survivors: {amount: "groups[group] - kills - scattered"}
        beams: {amount: survivors, table: beam_die, with: {screen: screen}}
    leaves_out: >-
      Threshold checks, enemy fighters, other ships' area defence, and the fighters' skill and modifications. Every
      group is launched and in range, and the target's point defence and scatterguns are shared evenly among them.
