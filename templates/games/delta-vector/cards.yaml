cards:
  critical:
    each: track in tracks if track.rolled and track.key != 'hull' for level in track.levels
    count: ceil(on_table / 2)
    enough_for: on_table
    flip: track.key
    kicker: Critical hit
    corner: "{{ tables.critical.dice }} {{ track.rolled }}"
    title: "{{ level.label }}"
    colour: "{{ level.colour }}"
    icon: burst
    pips: level.number
    blocks:
      icon: {type: image, icon: "{{ level.icon }}", height: 20, optional: true}
      name: {type: text, style: heading, align: centre, text: "{{ track.name }} hit {{ level.number }}"}
      effects: {type: text, style: bullets, text: "{{ level.text }}"}
    foot: >-
      {{ 'It cannot be repaired.' if track.patches == 0
      else 'A repair takes it back a level.' if track.patches is null
      else 'A repair clears it, unless this track has been worse.' if level.number == 1
      else 'Repairs take it back ' + plural(track.patches, 'level') + ' at most.' }}
      {{ '' if level.number < len(track.levels)
      else 'Further hits go to ' + join(track.overflow) + '.' if track.overflow
      else 'Further hits do nothing, unless it is patched.' }}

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
          Take the range in inches{{ ' ' + signed(rolls.shot.target) if rolls.shot.target else '' }}, and add the target's **enemy range** figure: its hull level's or, if it is unhurt, its size's. {{ describes modifiers.enemy_range.base else Take the range, and add the **enemy range** figure on the target's sheet. }} Each {{ lower(tables.salvo.rows.shaken.name) }} marker on the arc fired through is {{ signed(shaken_range) }}. {{ describes tables.salvo.rows.shaken.text else }} A minus makes it easier to hit.
          Roll {{ rolls.shot.roll }} for each weapon die, with your **own rolls** modifiers. Each that reaches the range hits. {{ describes rolls.shot.need }} A hit is 1 damage. {{ describes rulings.damage-per-hit }} {{ '' if not rolls.shot.always_fails else 'A natural 1 misses.' if rolls.shot.always_fails == 1 else 'A natural ' + text(rolls.shot.always_fails) + ' or less misses.' }}
          Find one ship's total among the target's **salvo bands**. Only the highest applies. {{ describes rulings.salvo }}
          Cross the hull boxes. Roll a **critical** for each [[burst]] crossed, and one for a {{ join([lower(row.name) for row in tables.salvo.rows if row.key == 'light']) }} salvo with an exact roll. {{ describes tracks.*.levels.*.roll, tracks.*.roll, rulings.exact-roll else Make any rolls that the target's sheet calls for. }}

  salvo:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Salvo damage
    icon: beam
    blocks:
      bands:
        type: table
        ruled: true
        rows: row in tables.salvo.rows for result in [after(tracks.hull.states.start, row)]
        columns:
          result: {text: "{{ row.label }}", colour: "{{ row.colour }}"}
          rule: {text: "**{{ row.rule }}:** {{ join([lower(result.text) if result.final else row.action, row.text]) }}"}
      shaken:
        type: text
        each: row in tables.salvo.rows if row.key == 'shaken'
        title: "{{ row.name }}"
        text: >-
          Each marker is enemy range {{ signed(shaken_range) }} through its arc, on top of the hull's.
          {{ describes tables.salvo.rows.shaken.text else }} It is not damage. {{ describes tables.salvo.rows.shaken.step, rulings.shaken-is-not-damage else }}
          At the end of each turn, remove one marker of your choice for free. {{ describes rulings.one-repair else }}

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
        rows: crossed in range(tracks.hull.boxes) for level in [level_at(tracks.hull, crossed)] if not level.final
        columns:
          now:
            heading: ship is
            text: "{{ level.label }}{{ ', box ' + text(crossed) if level.boxes > 1 else '' }}"
            style: strong
          hit:
            each: row in tables.salvo.rows if 'hull' in row.tracks and not after(tracks.hull.states.start, row).final
            heading: + {{ lower(row.name) }}
            text: "{{ level_at(tracks.hull, crossed_after(tracks.hull, crossed, row)) }}"
      levels:
        type: table
        title: Hull levels
        note: only the current one applies {{ describes rulings.levels-replace else }}
        rows: level in tracks.hull.levels if not level.final
        columns:
          name: {text: "{{ level.label }}", colour: "{{ level.colour }}"}
          effects: {text: "{{ level.summary }}"}
    foot: A ship's own sheet includes its size in the enemy range. {{ describes modifiers.enemy_range.base else }}

  criticals:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Critical hits
    icon: burst
    blocks:
      causes:
        type: text
        style: bullets
        title: Roll {{ tables.critical.dice }}
        text: |
          {{ join(['for each hull box with a ' + icon('burst') + ' that you cross: ' + names for names in [join([lower(level.name) for level in tracks.hull.levels if level.roll == tables.critical], ' and ')] if names]) }}
          once more if the salvo was **{{ join([lower(row.name) for row in tables.salvo.rows if row.key == 'light']) }}** and some die equalled its to-hit number {{ describes rulings.exact-roll }}
      table:
        type: table
        ruled: true
        rows: row in tables.critical.rows
        columns:
          faces: {text: "{{ row.range }}", style: strong}
          action: {text: "{{ row.result or 'nothing' }}{{ ' Δ' if row.changed else '' }}"}
      after:
        type: text
        text: >-
          Take that level's card. A hit on a full track does nothing, unless it is patched.
          {{ describes tracks.systems.overflow, tracks.mobility.overflow, rulings.third-critical }}
          Own-roll penalties add to the hull's. {{ describes rulings.second-systems-hit else }}

  repair:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Repair
    icon: spanner
    blocks:
      roll:
        type: text
        text: |
          Try once a turn. {{ describes rulings.one-repair }} Roll a CQ die for each point of Defence. {{ describes rolls.repair.dice, rolls.repair.die, stats.defence.name else Roll the repair dice that your sheet gives. }}
          Each passes on {{ crew_target }}+, and passes must {{ 'match or outnumber' if repair_ties_succeed else 'outnumber' }} failures. {{ describes rolls.repair.target, rolls.repair.need, rolls.repair.always_fails else Your sheet says what they need. }}
          Own-roll penalties apply, and {{ signed(shaken_repair) }} for each {{ lower(tables.salvo.rows.shaken.name) }} marker gained this turn. {{ describes tables.salvo.rows.shaken.text, rulings.shaken-stacks else Own-roll penalties apply. }}
          On a success, pick **one**:
      benefits:
        type: text
        style: bullets
        text: |
          {{ join([('Patch ' if track.patches else 'Rub out a cross on ') + lower(track.name) for track in tracks if track.boxes and track.patches != 0], '\n') }}
          Resupply: refill every store and all ammunition
    foot: Engineers leave their posts to do it.

  patching:
    when: any(track.patches for track in tracks)
    reference: true
    count: len(seats)
    kicker: Reference
    title: Patched tracks
    icon: spanner
    blocks:
      how:
        type: text
        style: bullets
        text: |
          Crosses stay: they show the worst that a track has been. To repair it, fill a **patched** circle.
          For each filled circle, read one box back from the last cross.
          {{ 'A track comes back only ' + plural(tracks.hull.patches, 'level') + ' from its worst.' if len(unique([track.patches for track in tracks if track.boxes])) == 1 else 'With no circle left to fill, a track comes back no further.' }}
          New damage rubs out a patch before it crosses a new box. If the patched box has a [[burst]], roll its critical again. {{ describes rulings.critical-per-box else }}
          Then the track may be patched anew.
