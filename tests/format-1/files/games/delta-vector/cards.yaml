cards:
  critical:
    each: track in tracks if track.rolled and track.key != 'hull' for level in track.levels
    count: ceil(on_table / 2)
    flip: track.key
    kicker: Critical hit
    corner: "{{ tables.critical.dice }} {{ track.rolled }}"
    title: "{{ track.name }}"
    colour: "{{ level.colour }}"
    icon: burst
    pips: level.number
    blocks:
      icon: {type: image, icon: "{{ level.icon }}", height: 17, optional: true}
      name: {type: text, style: heading, align: centre, text: "{{ level.label }}"}
      effects: {type: text, style: bullets, text: "{{ level.text }}"}
    foot: >-
      {{ 'It cannot be repaired.' if track.patches == 0
      else 'A repair takes it back a level.' if track.patches is null
      else 'A repair clears it, unless this track has been worse.' if level.number == 1
      else 'Repairs take it back ' + plural(track.patches, 'level') + ' at most.' }}
      {{ 'Further hits do nothing, unless it is patched.' if level.number == len(track.levels) else '' }}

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
          Take the range in inches{{ ' ' + signed(rolls.shot.target) if rolls.shot.target else '' }}, and add the target's **enemy range** figure: its hull level's or, if it is unhurt, its size's. Add any shaken markers. A minus makes it easier to hit.
          Roll a d{{ rolls.shot.die }} for each weapon die, with your **own rolls** modifiers. Each that reaches the range hits, for 1 damage. {{ '' if not rolls.shot.always_fails else 'A natural 1 misses.' if rolls.shot.always_fails == 1 else 'A natural ' + text(rolls.shot.always_fails) + ' or less misses.' }}
          Find one ship's total among the target's **salvo bands**. Only the highest applies.
          Cross the hull boxes. Roll a **critical** for each [[burst]] crossed, and one for a light salvo with an exact roll.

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
        when: any(row.key == 'shaken' for row in tables.salvo.rows)
        title: Shaken
        text: >-
          Each marker is enemy range {{ signed(shaken_range) }} through its arc, on top of the hull's. It is
          not damage. At the end of each turn, remove one marker of your choice for free.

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
        note: only the current one applies
        rows: level in tracks.hull.levels if not level.final
        columns:
          name: {text: "{{ level.label }}", colour: "{{ level.colour }}"}
          effects: {text: "{{ level.summary }}"}
    foot: A ship's own sheet adds its size to the enemy range.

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
        title: Roll a {{ tables.critical.dice }}
        text: |
          for each hull box with a [[burst]] that you cross: {{ join([lower(level.name) for level in tracks.hull.levels if level.roll], ' and ') }}
          once more if the salvo was **light** and some die equalled its to-hit number
      table:
        type: table
        ruled: true
        rows: row in tables.critical.rows
        columns:
          faces: {text: "{{ row.range }}", style: strong}
          action: {text: "{{ row.action }}"}
      after:
        type: text
        text: Take that level's card. A hit on a full track does nothing, unless it is patched. Own-roll penalties add to the hull's.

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
          {{ 'Once a turn, roll the repair dice that your sheet gives.' if rolls.repair.changed else 'Once a turn, roll a CQ die for each point of Defence. Each passes on ' + text(crew_target) + '+.' }}
          Own-roll penalties apply, and {{ signed(shaken_repair) }} for each shaken marker gained this turn.
          {{ 'With as many passes as the sheet needs' if rolls.repair.changed else 'If passes outnumber failures' }}{{ ' (a tie succeeds)' if repair_ties_succeed else '' }}, pick **one**:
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
          New damage rubs out a patch before it crosses a new box. If the patched box has a [[burst]], roll its critical again.
          Then the track may be patched anew.
