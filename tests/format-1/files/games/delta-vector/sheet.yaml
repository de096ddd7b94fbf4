sheet:
  sizes: [quarter, half, page]
  column_width: 88
  blocks:
    header:
      type: header
      subtitle: "{{ join([ship_class, side, player], '  ·  ') }}"
    stats:
      type: tiles
      tiles:
        defence: {label: Defence, value: "{{ defence }}", note: "Defence cost {{ defence_cost }}"}
        thrust: {label: Thrust, value: '{{ thrust }}"'}
        crew: {label: Crew, value: "d{{ crew.die }}", note: "{{ crew }}"}
        size:
          label: Size
          value: "{{ size }}"
          note: "{{ 'Enemy range ' + signed(size.enemy_range) if size.enemy_range else '' }}"
        cq_range: {when: cq_range, label: CQ range, value: '{{ cq_range }}"'}
    salvo:
      type: tiles
      style: bands
      title: "{{ tables.salvo.name }}"
      note: highest band only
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
      note: "only the last cross applies{{ '; size is included' if size.enemy_range else '' }}"
    criticals:
      type: track
      track: [systems, mobility]
      style: lines
      title: Critical hits
      note: "{{ tables.critical.dice }} at each [[burst]], or on a light hit with an exact roll"
      caption: "{{ track.rolled }}"
    patching:
      type: text
      style: small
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
          text: "{{ weapon.label }}{{ '' if lower(weapon.name) == weapon.type else ' (' + weapon.type + ')' }}"
        ammo: {heading: ammo, boxes: weapon.ammo}
        dice: {heading: dice, text: "{{ weapon.dice }}", style: strong, align: right}
        halved: {heading: halved, text: "{{ weapon.halved }}", style: muted, align: right}
    stores:
      type: table
      in: arms
      title: Stores
      rows: store in stores
      columns:
        name: {text: "{{ store.name }}"}
        boxes: {boxes: store.count}
    repair:
      type: tiles
      style: figures
      in: arms
      title: Repair
      note: "{{ rolls.repair.dice }}d{{ rolls.repair.die }}, need {{ rolls.repair.need }} at {{ rolls.repair.target }}+"
      tiles:
        penalty:
          each: penalty in range(0, rolls.repair.die - rolls.repair.target + 2)
          label: "{{ signed(-penalty) }}"
          value: "{{ percent(chance(rolls.repair, -penalty)) }}"
    shaken:
      type: arcs
      when: any(row.key == 'shaken' for row in tables.salvo.rows)
      in: lower
      width: 25
      title: Shaken
      note: range {{ signed(shaken_range) }}
      icon: helm
      arcs: {count: 6}
    notes: {type: text, style: panel, text: "{{ notes }}"}
    image: {type: image, height: 22}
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
