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
          Cross **armour** boxes first. {{ describes tracks.armour.overflow }}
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
    when: tracks.part.patches != 0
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
    foot: Parties do not mend armour or hull. {{ describes tracks.armour.repair, tracks.hull.repair, rulings.repairs else }}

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
          number: {text: "{{ level.number }}", colour: green, align: centre}
          effect: {text: "{{ level.summary }}"}
    foot: A drive of thrust 1 is out at its first failure. {{ describes values.drive_boxes, tracks.drive.levels.*.boxes else }}
