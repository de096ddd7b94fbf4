cards:
  critical:
    each: track in [tracks.systems, tracks.mobility] for level in track.levels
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
      {{ 'A repair takes it back to the level before, and no further.' if level.number > track.patches
      else 'A repair clears it, unless this track has been worse.' }}
      {{ 'Further hits here do nothing.' if level.number == len(track.levels) else '' }}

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
          Take the range in inches and add the target's **enemy range** modifiers. A minus makes it easier to hit.
          Roll a d{{ rolls.shot.die }} for each weapon die, with your **own rolls** modifiers. Each that reaches the range hits, for 1 damage. A natural {{ rolls.shot.always_fails }} misses.
          Find one ship's total among the target's **salvo bands**. Only the highest applies.
          Cross the hull boxes, and roll a **critical** for each [[burst]] crossed.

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
        rows: row in tables.salvo.rows
        columns:
          result: {text: "{{ row.label }}", colour: "{{ row.colour }}"}
          rule: {text: "**{{ row.rule }}:** {{ row.text or row.action }}"}
      shaken:
        type: text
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
        rows: level in tracks.hull.states if not level.final
        columns:
          now: {heading: ship is, text: "{{ level.label }}", style: strong}
          hit:
            each: row in tables.salvo.rows if 'hull' in row.tracks and not after(tracks.hull.states.start, row).final
            heading: + {{ lower(row.name) }}
            text: "{{ after(level, row) }}"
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
        text: Take that level's card. A hit on a full track does nothing. Own-roll penalties add to the hull's.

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
          Once a turn, roll a CQ die for each point of Defence. Each passes on {{ crew_target }}+, after own-roll penalties and {{ signed(shaken_repair) }} for each shaken marker gained this turn.
          If passes {{ 'equal or outnumber' if repair_ties_succeed else 'outnumber' }} failures, pick **one**:
      benefits:
        type: text
        style: bullets
        text: |
          Patch the hull
          Patch systems or mobility
          Resupply: refill every store and all ammunition
    foot: Engineers leave their posts to do it.

  patching:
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
          Crosses stay: they show the worst that a track has been. To repair it, fill its **patched** circle.
          While it is patched, read the box before the last cross.
          A track comes back only {{ plural(tracks.hull.patches, 'level') }} from its worst.
          New damage rubs out the patch as its first box. If that box has a [[burst]], roll its critical again.
          Then the track may be patched anew.
