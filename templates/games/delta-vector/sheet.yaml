sheet:
  sizes: [quarter, half, page]
  column_width: 88
  spread: false
  blocks:
    header:
      type: header
      picture: not image  # A ship's own picture has a block to itself.
      subtitle: "{{ join([ship_class, side, player], '  ·  ') }}"
    stats:
      type: tiles
      tiles:
        defence: {label: "Defence {{ describes stats.defence.name }}", value: "{{ defence }}", note: "Defence cost {{ describes stats.defence.name else Cost }} {{ defence_cost }}"}
        thrust: {label: "Thrust {{ describes stats.thrust.name }}", value: '{{ thrust }}"'}
        crew: {label: "Crew {{ describes stats.crew.name }}", value: "d{{ crew.die }}", note: "{{ crew }}"}
        size:
          label: Size {{ describes stats.size.name }}
          value: "{{ size }}"
          note: "{{ 'Enemy range ' + signed(size.enemy_range) if size.enemy_range else '' }}"
        cq_range: {when: cq_range, label: "CQ range {{ describes stats.cq_range.name }}", value: '{{ cq_range }}"'}
    salvo:
      type: tiles
      style: bands
      title: "{{ tables.salvo.name }}"
      note: highest band only {{ describes rulings.salvo else }}
      tiles:
        band:
          each: row in tables.salvo.rows for result in [after(tracks.hull.states.start, row)]
          colour: "{{ row.colour }}"
          value: "{{ row.range }}"
          label: "{{ row.label }}"
          note: "{{ join([lower(result.text) if result.final else row.action, row.brief]) }}"
    hull:
      type: track
      track: hull
      title: Hull
      note: "only the last cross applies{{ '; size is included' if size.enemy_range else '' }} {{ describes modifiers.enemy_range.base else only the last cross applies }}"
    criticals:
      type: track
      track: [systems, mobility]
      style: lines
      title: Critical hits
      note: >-
        {{ tables.critical.dice }}
        {{ 'at each ' + icon('burst') + ', or ' if unique([level.roll for track in tracks for level in track.levels
        if level.roll]) == [tables.critical] else '' }}on a {{ join([lower(row.name) for row in tables.salvo.rows if row.key == 'light']) }}
        hit with an exact roll {{ describes rulings.exact-roll else see the house rules }}
      caption: "{{ track.rolled }}"
    other_criticals:  # The results that the tracks above do not show, which house rules may add.
      each: >-
        table in tables if table.key == 'critical' for row in table.rows
        if row.effects or row.roll or len(row.tracks) != 1 or row.tracks[0] not in ['systems', 'mobility']
        or crossed_after(tracks[row.tracks[0]], 0, row) != 1
      type: text
      style: small
      text: "**Critical {{ row.range }}:** {{ row.result or 'nothing' }}{{ ' Δ' if row.changed else '' }}"
    other_rolls:  # Where house rules send a level to another table, each burst says which.
      each: track in tracks for level in track.levels if level.roll
      when: any(other.roll and other.roll != tables.critical for each in tracks for other in each.levels)
      type: text
      style: small
      text: >-
        [[burst]] **{{ level.name }}:** roll on {{ level.roll.label }}{{ '' if level.roll == tables.critical else ', '
        + level.roll.dice + ': ' + join([row.range + ' ' + (row.result or 'nothing') for row in level.roll.rows], '; ') }}
    overflows:
      each: track in tracks if track.overflow
      type: text
      style: small
      text: "**{{ track.label }}:** further hits go to {{ join(track.overflow) }}"
    patching:
      type: text
      optional: true
      when: any(track.patches for track in tracks)
      text: >-
        **Patched:** a repair fills a circle, and you read one box back. New damage rubs out the patch as
        its first box, and rolls that box's [[burst]] again.
    lower: {type: row}
    arms: {type: column, in: lower}
    weapons:
      type: table
      in: arms
      title: Weapons
      rows: weapon in weapons
      columns:
        name:
          icon: "{{ weapon.icon }}"
          text: "{{ weapon.label }}{{ '' if lower(weapon.name) == lower(weapon.type_name) else ' (' + lower(weapon.type_name) + ')' }}"
        ammo: {heading: ammo, boxes: weapon.ammo}
        dice: {heading: dice, text: "{{ weapon.dice }}", style: strong, align: right}
        halved: {heading: "halved {{ describes parts.weapon.values.halved, parts.weapon.types.*.values.halved else impaired }}", text: "{{ weapon.halved }}", style: muted, align: right}
    stores:
      type: table
      in: arms
      title: Stores
      rows: store in stores
      columns:
        name: {text: "{{ store.name }}"}
        boxes: {boxes: store.count}
    repair_roll:
      type: text
      style: heading
      in: arms
      text: "Repair: {{ rolls.repair.dice }}d{{ rolls.repair.die }}, need {{ needs(rolls.repair) }}"
    repair:
      type: tiles
      style: figures
      in: arms
      tiles:
        penalty:
          each: penalty in range(0, 25) if penalty == 0 or chance(rolls.repair, 1 - penalty)
          label: "{{ signed(-penalty) }}"
          note: "{{ percent(chance(rolls.repair, -penalty)) }}"
    shaken:
      type: arcs
      each: row in tables.salvo.rows if row.key == 'shaken'
      in: lower
      width: 26
      title: "{{ row.name }}"
      note: range {{ signed(shaken_range) }} {{ describes tables.salvo.rows.shaken.text else }}
      icon: helm
      picture: true
      arcs: {count: 6, labels: "['F', 'FS', 'AS', 'A', 'AP', 'FP']"}
    notes: {type: text, style: panel, text: "{{ notes }}"}
    image: {type: image, height: 22, optional: true}
    log: {type: lines, title: Notes}

strip:
  across: 2
  blocks:
    header: {type: header, style: line, subtitle: "{{ join([ship_class, side], '  ·  ') }}"}
    salvo:
      type: tiles
      style: figures
      tiles:
        band:
          each: row in tables.salvo.rows
          colour: "{{ row.colour }}"
          label: "{{ row.label }}"
          value: "{{ row.range }}"
    tracks: {type: track, track: [hull, systems, mobility], style: compact}
