cards:
  character:
    over: ship
    each: character in characters
    kicker: "{{ character.role or 'Crew' }}"
    corner: "{{ character.player }}"
    title: "{{ character.name }}"
    colour: "{{ character.station }}"
    icon: "{{ character.figure }}"
    blocks:
      skills:
        type: table
        rows: who in [character]
        columns:  # In the colours of the modules where each is used.
          athletics: {heading: Athletics, text: "{{ who.athletics }}", colour: grey, align: centre}
          combat: {heading: Combat, text: "{{ who.combat }}", colour: red, align: centre}
          engineering: {heading: Engineering, text: "{{ who.engineering }}", colour: blue, align: centre}
          piloting: {heading: Piloting, text: "{{ who.piloting }}", colour: yellow, align: centre}
          science: {heading: Science, text: "{{ who.science }}", colour: green, align: centre}
      wounds:
        type: track
        track: "wounds[character.name]"
        style: compact
        label: ""
        title: Hit points {{ character.hit_points }}
        note: >-
          {{ join([lower(level.name) + ' at ' + text(character.hit_points - level.first)
          for track in tracks if track.key == 'wounds_' + character.name for level in track.levels if level.number > 1]) }}
      luck:
        type: track
        track: "luck[character.name]"
        style: compact
        label: ""
        title: Luck {{ character.luck }}
        note: each rerolls one die {{ describes rulings.luck else }}
      chances:
        type: tiles
        style: figures
        title: Repair or save
        note: before rerolls
        tiles:
          repair:
            each: level in tracks.module.levels if level.repairable
            label: "{{ level.name }}"
            colour: "{{ level.colour }}"
            value: "{{ percent(chance(rolls.repair, character.engineering + level.repair)) }}"
            note: >-
              {{ needs(rolls.repair, character.engineering + level.repair)
              if chance(rolls.repair, character.engineering + level.repair) else '–' }}
          vacuum:
            label: No air
            colour: grey
            value: "{{ percent(chance(rolls.skill_check, character.athletics - vacuum_difficulty)) }}"
            note: "{{ needs(rolls.skill_check, character.athletics - vacuum_difficulty) }}"
      notes: {type: text, style: small, text: "{{ character.notes }}"}
    foot: >-
      **{{ tag }} {{ name }}.** Rank {{ character.rank }}.
      {{ 'Target ' + text(character.target) + '.' if character.target else '' }}
      {{ 'Rerolls one die in ' + character.profession.skill + '.' if character.profession else '' }} {{ describes rulings.profession else }}

  level:
    each: level in tracks.module.levels
    count: len(seats)
    flip: true
    kicker: Module damage
    corner: "{{ plural(level.first, 'counter') }}"
    title: "{{ level.label }}"
    colour: "{{ level.colour }}"
    icon: "{{ level.icon }}"
    pips: level.number
    blocks:
      icon: {type: image, icon: "{{ level.icon }}", height: 20, optional: true}
      effects: {type: text, style: bullets, text: "{{ level.text }}"}
    foot: >-
      **Repair:** {{ rolls.repair.roll + ' + Engineering against '
      + text(rolls.repair.target - level.repair) + ' removes one counter' if level.repairable
      else level.unrepaired }}. {{ describes rulings.one-counter, tracks.module.repair }}
      {{ rolls.repair.conditions if level.repairable else '' }}

  hit:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Resolving a hit
    icon: crosshair
    blocks:
      steps:
        type: text
        style: steps
        text: |
          Roll 2d6 for the **lane**: a column from fore or aft, a row from the side. An empty lane is a miss.
          Roll the damage dice. Deal them, highest first, one to each module along the lane, from the attacker's side. {{ describes rulings.lane-direction }}
          Read each die on the **{{ lower(tables.damage.name) }}** table, for the module and those inside.
          The **hull** takes the sum of the dice, plus 1 for each die left over.
          If the last crossed box has a number, make that **hull check** on {{ rolls.hull_check.roll }}. Fail, or pass the last box, and the ship is lost. {{ describes tracks.hull.levels.lost.text, tracks.hull.levels.lost.final, tracks.hull.overflow, rulings.failed-hull-check }} {{ rolls.hull_check.conditions }}

  damage:
    reference: true
    count: len(seats)
    kicker: Reference
    title: "{{ tables.damage.name }}"
    icon: cannon
    blocks:
      table:
        type: table
        ruled: true
        rows: row in tables.damage.rows
        columns:
          die: {heading: die, text: "{{ row.dice }}"}
          occupants: {heading: crew take, text: "{{ row.occupants }}", align: centre, style: strong}
          module: {heading: module, text: "{{ row.result or '–' }}{{ ' Δ' if row.changed else '' }}"}
      note:
        type: text
        text: Each module along the lane takes one die. Everyone inside it takes the crew damage.

  sums:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Damage adds up
    icon: hull
    blocks:
      sums:
        type: table
        ruled: true
        rows: now in range(tracks.module.boxes) for level in [level_at(tracks.module, now)] if not level.final
        columns:
          now: {heading: module is, text: "{{ now }} {{ level.name }}", style: strong}
          die:
            each: row in tables.damage.rows if row.tracks
            heading: "{{ row.dice }}"
            text: "{{ crossed_after(tracks.module, now, row) }}"
            colour: "{{ level_at(tracks.module, crossed_after(tracks.module, now, row)).colour }}"
            align: centre
      key:
        type: text
        text: >-
          Counters after the die:
          {{ join([text(level.first) + ' ' + lower(level.name) for level in tracks.module.levels]) }}.
    foot: >-
      Only the current level's effects apply. {{ describes rulings.current-level }}
      Counters stop at {{ tracks.module.boxes }}. {{ describes tracks.module.overflow, rulings.counters-stop }}

  repair:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Repair
    icon: spanner
    blocks:
      how:
        type: text
        text: >-
          Roll {{ rolls.repair.roll }} + Engineering against {{ rolls.repair.target }},
          with the level's modifier. A success removes one counter. {{ describes rulings.one-counter, tracks.module.repair }}
          The module works when it has none. {{ describes tracks.module.levels.broken.text, tracks.module.levels.slagged.text else }}
          {{ rolls.repair.conditions }}
      chances:
        type: table
        ruled: true
        rows: skill in range(1, 7)
        columns:
          skill: {heading: skill, text: "{{ skill }}", style: strong}
          level:
            each: modifier in unique([level.repair for level in tracks.module.levels if level.repairable])
            heading: >-
              {{ join([lower(level.name) for level in tracks.module.levels
              if level.repairable and level.repair == modifier]) }} ({{ signed(modifier) }})
            text: "{{ percent(chance(rolls.repair, skill + modifier)) }}"
            align: centre

  personal:
    when: any(row.result for row in tables.personal.rows)
    reference: true
    count: len(seats)
    kicker: Reference
    title: "{{ tables.personal.name }}"
    icon: kinetic
    blocks:
      cases:
        type: text
        style: bullets
        title: A module is at risk when
        text: |
          the weapon is aimed at it, or
          a shot misses its target inside it
      table:
        type: table
        ruled: true
        rows: row in tables.personal.rows
        columns:
          die: {heading: damage die, text: "{{ row.dice }}"}
          module: {heading: module, text: "{{ row.result or 'unharmed' }}{{ ' Δ' if row.changed else '' }}"}

  characters:
    when: any(len(ship.characters) for ship in ships)
    reference: true
    count: len(seats)
    kicker: Reference
    title: Characters
    icon: figure
    blocks:
      rules:
        type: text
        style: bullets
        text: |
          A **check** is {{ rolls.skill_check.roll }} plus a skill, against a difficulty. {{ rolls.skill_check.conditions }} Your card gives what the dice must show.
          A **profession** rerolls one die in its own skill. {{ describes rulings.profession }}
          Each point of **Luck** rerolls one die. {{ describes rulings.luck }}
          Cross a box for each point of damage. At 0 you are **unconscious**, and at {{ -dying_below_zero }} **dying**. {{ describes tracks.wounds.levels }}
          With **no air** and no working EVA pack, pass Athletics {{ vacuum_difficulty }} at the end of each round, or take 1d6. {{ describes rulings.vacuum }}
