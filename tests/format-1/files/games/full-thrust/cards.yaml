cards:
  threshold:
    each: level in tracks.hull.levels if level.lost_on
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
        text: Lost on {{ level.lost_on }}{{ '+' if level.lost_on < rolls.threshold.die else '' }}
      how: {type: text, align: centre, text: "Roll a d{{ rolls.threshold.die }} for each working system."}
      rows:
        type: table
        ruled: true
        rows: extra in range(level.number)
        columns:
          rows: {heading: this attack ended, text: "{{ plural(extra + 1, 'row') }}"}
          bonus: {heading: die, text: "{{ signed(extra * extra_row_bonus) }}", style: strong, align: right}
          chance:
            heading: lost
            text: "{{ percent(chance(rolls.threshold, extra * extra_row_bonus - level.lost_on)) }}"
            align: right
    foot: An attack brings one check at most.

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
          Cross **armour** boxes first.
          Cross **hull** boxes from the top left, a row at a time.
          If that ended a row, make one **threshold check** at the last such row's number, with {{ signed(extra_row_bonus) }} on the die for each extra row.
          When its last hull box is crossed, the ship is **destroyed**.
      rows:
        type: tiles
        style: bands
        title: A system is lost on
        tiles:
          row:
            each: level in tracks.hull.levels if level.lost_on
            colour: "{{ level.colour }}"
            value: "{{ level.lost_on }}{{ '+' if level.lost_on < rolls.threshold.die else '' }}"
            label: "{{ level.label }}"

  repair:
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
          Each [[star]] in a hull box that is not crossed is one **party**.
          Put up to {{ plural(most_parties, 'party', 'parties') }} on a lost system, and roll one d{{ rolls.repair.die }} for it.
          If it is repaired, rub out its cross.
      odds:
        type: table
        ruled: true
        rows: parties in range(1, most_parties + 1) for need in [rolls.repair.target + 1 - parties]
        columns:
          parties: {text: "{{ plural(parties, 'party', 'parties') }}"}
          need: {heading: need, text: "{{ need }}{{ '+' if need < rolls.repair.die else '' }}", style: strong, align: right}
          chance: {heading: chance, text: "{{ percent(chance(rolls.repair, parties - 1)) }}", align: right}
    foot: Parties do not mend armour or hull.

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
    foot: A drive of thrust 1 is out at its first failure.
