cards:
  threshold:
    each: level in tracks.hull.levels if level.lost_on and level.number < most_rows
    count: len(seats)
    kicker: Threshold check
    title: End of {{ lower(level.name) }}
    colour: "{{ level.colour }}"
    icon: burst
    pips: level.number
    blocks:
      icon: {type: image, icon: broken, height: 15, optional: true}
      number:
        type: text
        style: heading
        align: centre
        text: >-
          {{ tracks.part.states[1].name }} on {{ needs(rolls.threshold, -level.lost_on) }}
      how: {type: text, align: centre, text: "Roll {{ rolls.threshold.roll }} for each working system. {{ describes rulings.what-rolls }}"}
      rows:
        type: table
        ruled: true
        rows: extra in range(level.number)
        columns:
          rows: {heading: this attack ended, text: "{{ plural(extra + 1, 'row') }}"}
          bonus: {heading: roll, text: "{{ signed(extra * extra_row_bonus) }}", style: strong, align: right}
          chance:
            heading: lost
            text: "{{ percent(chance(rolls.threshold, extra * extra_row_bonus - level.lost_on)) }}"
            align: right
    foot: An attack brings one check at most. {{ describes rulings.several-rows }}

  damage:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Taking damage
    icon: hull
    blocks:
      steps:
        type: text
        style: steps
        text: |
          Cross **armour** boxes first, from the outermost layer in. {{ describes tracks.armour.overflow, tracks.layer.overflow }}
          Cross **hull** boxes from the top left, a row at a time.
          If that ended a row, make one **threshold check** at the last such row's number, with {{ signed(extra_row_bonus) }} on the roll for each extra row. {{ describes rulings.several-rows }}
          When its last hull box is crossed, the ship is **destroyed**. {{ describes rulings.last-box, tracks.hull.overflow }}
      rows:
        type: tiles
        style: bands
        title: A system is {{ lower(tracks.part.states[1].name) }} on
        tiles:
          row:
            each: level in tracks.hull.levels if level.lost_on and level.number < most_rows
            colour: "{{ level.colour }}"
            value: "{{ needs(rolls.threshold, -level.lost_on) }}"
            label: "{{ level.label }}"

  repair:
    when: any_repairs
    reference: true
    count: len(seats)
    kicker: Reference
    title: Damage control
    icon: spanner
    blocks:
      how:
        type: text
        style: bullets
        text: |
          Each [[star]] in a hull box that is not crossed is one **party**. {{ describes tracks.hull.marks.crew.icon, rulings.parties }}
          Put up to {{ plural(most_parties, 'party', 'parties') }} on a lost system, and roll {{ rolls.repair.roll }} for it.
          If it is repaired, rub out its cross. {{ describes tracks.part.repair, tracks.drive.repair, rulings.repairs }}
      odds:
        type: table
        ruled: true
        rows: parties in range(1, most_parties + 1)
        columns:
          parties: {text: "{{ plural(parties, 'party', 'parties') }}"}
          need: {heading: need, text: "{{ needs(rolls.repair, parties - 1) }}", style: strong, align: right}
          chance: {heading: chance, text: "{{ percent(chance(rolls.repair, parties - 1)) }}", align: right}
    foot: >-
      Parties do not mend armour or hull. {{ describes tracks.armour.repair, tracks.hull.repair, rulings.repairs else }}
      Nor do they mend magazines, salvo racks, missiles, hangars or hired parties.
      {{ describes parts.system.types.magazine.values.repairable, parts.weapon.types.salvo_rack.values.repairable,
      parts.weapon.types.heavy_missile.values.repairable, parts.weapon.types.antimatter_missile.values.repairable,
      parts.system.types.hangar.values.repairable, parts.system.types.damage_control.values.repairable,
      parts.system.types.marines.values.repairable, parts.system.types.boarding_torpedo_magazine.values.repairable,
      rulings.repairs else Nor do they mend what a sheet marks "no repair". }}

  arcs:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Arcs and drive
    icon: helm
    blocks:
      arcs:
        type: arcs
        icon: helm
        arcs: {count: 6, labels: "['F', 'FS', 'AS', 'A', 'AP', 'FP']"}
      key: {type: text, style: small, align: centre, text: "Fore, aft, port and starboard. A weapon bears on its filled arcs."}
      drive:
        type: table
        title: Drive failures
        rows: level in tracks.drive.levels
        columns:
          number: {text: "{{ level.number }}", colour: "{{ 'yellow' if level.number == 1 else 'red' }}", align: centre}
          effect: {text: "{{ level.summary }}"}
    foot: A drive of thrust 1 is out at its first failure. {{ describes values.drive_boxes, tracks.drive.levels.*.boxes else }}

  orders:
    <<: &reference {reference: true, count: len(seats), kicker: Reference}
    title: Orders
    icon: helm
    blocks:
      how:
        type: text
        style: bullets
        text: |
          Each turn, write an **order** and the ship's new **speed**.
          The order is a change of speed and a turn to port or starboard, such as +2, S1. {{ describes values.turning_thrust }}
          Up to {{ percent(turning_share) }} of the thrust may go on turning, or all of it with an advanced drive. {{ describes values.turning_thrust }}
          Each working [[crosshair]] **fire control** engages one target.

  core:
    <<: *reference
    when: tracks.bridge.boxes + tracks.life_support.boxes + tracks.power_core.boxes
    title: Core systems
    icon: atom
    blocks:
      how:
        type: text
        text: They roll in each threshold check, with **{{ signed(core_modifier) }}** on the die. {{ 'They can be repaired.' if any_repairs else '' }} {{ describes tracks.bridge.repair, tracks.life_support.repair, tracks.power_core.repair else }}
      effects:
        type: table
        ruled: true
        rows: track in [tracks.bridge, tracks.life_support, tracks.power_core] for level in track.levels if level.boxes
        columns:
          system: {text: "{{ track.name }}", style: strong}
          effect: {text: "{{ level.summary }}"}

  # A firing card is printed only if some ship has a use for it.
  beams:
    <<: &firing {<<: *reference, kicker: Firing}
    when: any(kind in in_play for kind in ['beam', 'pulser', 'submunition', 'fighters'])
    title: Beam dice
    icon: beam
    blocks:
      dice:
        type: text
        when: "'beam' in in_play"
        text: >-
          A beam rolls its **class** in dice to {{ beam_band }}", and one fewer for each further {{ beam_band }}".
          {{ describes parts.weapon.types.beam.values.shots, parts.weapon.types.beam.values.bands }}
      damage:
        type: table
        title: Damage from each die
        ruled: true
        rows: level in range(len(beam_damage))
        columns:
          screen: {heading: screens, text: "{{ 'Level ' + text(level) if level else 'None' }}"}
          face:
            each: face in keys(beam_damage.no_screen)
            heading: "{{ icon('die-' + text(face)) }}"
            text: "{{ beam_damage[keys(beam_damage)[level]][face] }}"
            style: strong
            align: centre
      rerolls:
        type: text
        when: beam_rerolls
        text: >-
          Each [[die-6]] adds a die, again and again, that passes screens and armour.
          {{ describes tables.beam_die.rows.six_and_reroll, tables.beam_reroll }}

  short_range:
    <<: *firing
    when: "'submunition' in in_play or 'pulser' in in_play"
    title: "{{ 'Pulsers' if 'submunition' not in in_play else 'Submunitions' if 'pulser' not in in_play else 'Packs and pulsers' }}"
    icon: grapeshot
    blocks:
      packs:
        type: table
        when: "'submunition' in in_play"
        title: Submunition pack
        ruled: true
        rows: band in keys(submunition_dice)
        columns:
          range: {text: 'To {{ band }}"'}
          dice: {text: "{{ plural(submunition_dice[band], 'beam die', 'beam dice') }}", style: strong, align: right}
      once:
        type: text
        when: "'submunition' in in_play"
        text: A pack ignores screens. It fires once. {{ describes parts.weapon.types.submunition.values.once else }}
      pulsers:
        type: table
        when: "'pulser' in in_play"
        title: Pulser
        ruled: true
        rows: setting in pulser_fire
        columns:
          range: {text: 'Set {{ setting.key }}, to {{ setting.reach }}"'}
          dice: {text: "{{ plural(setting.dice, 'beam die', 'beam dice') }}", style: strong, align: right}

  torpedoes:
    <<: *firing
    when: "'pulse_torpedo' in in_play"
    title: Pulse torpedoes
    icon: torpedo
    blocks:
      needs: &to_hit
        type: table
        ruled: true
        rows: band in keys(torpedo_needs)
        columns:
          range: {heading: range, text: 'To {{ band }}"'}
          need: {heading: "{{ rolls.torpedo_shot.roll }} hits on", text: "{{ needs(rolls.torpedo_shot, -torpedo_needs[band]) }}", style: strong, align: right}
          chance: {heading: chance, text: "{{ percent(chance(rolls.torpedo_shot, -torpedo_needs[band])) }}", align: right}
      damage:
        type: text
        text: >-
          A hit does **d6** and ignores screens. {{ describes tables.warhead }}
          Armour takes half, rounded up, and the hull the rest. {{ describes tables.warhead else }}

  k_guns:
    <<: *firing
    when: "'k_gun' in in_play"
    title: K-guns
    icon: k-gun
    blocks:
      needs: *to_hit
      damage:
        type: text
        text: >-
          A hit does its **class**. Roll again: its class or less, but never a {{ k_gun_fire.never_doubles }},
          doubles that. Each armour layer takes {{ k_gun_fire.per_layer }}, and the hull the rest.

  heavy_shots:
    <<: *firing
    when: any(kind in in_play for kind in ['mkp', 'plasma_bolt', 'shroud'])
    title: Alien weapons
    icon: plasma-bolt
    blocks:
      mkp:
        type: text
        when: "'mkp' in in_play"
        text: >-
          **MKP.** Roll a die, to {{ mkp_fire.reach }}". It fires once. {{ describes parts.weapon.types.mkp.values.once else }}
          Each hit does {{ mkp_fire.damage }}, of which armour takes {{ mkp_fire.to_armour }}. {{ describes tables.mkp_die }}
      faces:
        type: table
        when: "'mkp' in in_play"
        ruled: true
        rows: face in keys(mkp_fire.hits)
        columns:
          face: {text: "{{ icon('die-' + text(face)) }}"}
          hits: {text: "{{ plural(mkp_fire.hits[face], 'hit') }}", style: strong, align: right}
      bolt:
        type: text
        when: "'plasma_bolt' in in_play"
        text: >-
          **Plasma bolt.** Once in {{ plural(plasma_bolt_fire.every, 'turn') }}, to {{ plasma_bolt_fire.reach }}".
          Ships within {{ plasma_bolt_fire.radius }}" of it take d{{ plasma_bolt_fire.die }} for each class.
      shroud:
        type: text
        when: "'shroud' in in_play"
        text: >-
          **Shroud.** For a turn, the ship has level {{ shroud_level }} screens against energy weapons, and cannot fire.

  salvoes:
    <<: *firing
    when: "'salvo_rack' in in_play or 'salvo_launcher' in in_play"
    title: Salvoes
    icon: salvo-rack
    blocks:
      how:
        type: text
        style: steps
        text: |
          Aim the salvo within {{ salvo_reach }}", or {{ extended_salvo_reach }}" if it is extended range. It attacks a ship within {{ salvo_radius }}".
          **d{{ salvo_missiles }}** missiles lock on. Take off the defences' kills.
          Each does **d6** and ignores screens. {{ describes tables.warhead }} Armour takes half of each, rounded up. {{ describes tables.warhead else }}
    foot: >-
      A rack fires once. {{ describes parts.weapon.types.salvo_rack.values.once else }}
      A launcher spends a salvo from its magazine.

  defences:
    <<: *firing
    when: >-
      any(kind in in_play for kind in ['fighters', 'point_defence', 'scattergun', 'salvo_rack', 'salvo_launcher'])
    title: "{{ 'Fighters and defence' if 'fighters' in in_play else 'Point defence' }}"
    icon: turret
    blocks:
      fighters:
        type: text
        when: "'fighters' in in_play"
        text: >-
          **Fighters** have endurance {{ craft.endurance }} and move {{ craft.move }}". Within {{ craft.reach }}", each
          standard one rolls a beam die.
      kills:
        type: text
        text: "**Point defence** rolls a die against fighters or missiles. A [[die-6]] rolls again."
      faces:
        type: table
        ruled: true
        rows: face in keys(point_defence_kills)
        columns:
          face: {text: "{{ icon('die-' + text(face)) }}"}
          kills: {text: "{{ plural(point_defence_kills[face], 'kill') }}", style: strong, align: right}
      area:
        type: text
        when: "'area_defence' in in_play"
        text: With **area defence**, it covers one ship within {{ area_defence_reach }}".
      scattergun:
        type: text
        when: "'scattergun' in in_play"
        text: >-
          A **scattergun** kills d{{ scattergun_die }}.
          It fires once. {{ describes parts.weapon.types.scattergun.values.once else }}
