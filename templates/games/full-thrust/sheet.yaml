sheet:
  sizes: [quarter, half, page]
  blank:
    hull: 120
    armour: 30
    drive_boxes: 2
    ftl: true
    last_stars: 0
    systems: "[]"
    weapons: "[]"
    magazines: 0
    hangars: 0
    fighter_groups: 0
    spare_boxes: 20
  blocks:
    top: {type: row}
    header:
      type: header
      in: top
      subtitle: "{{ join(unique([ship_class, 'Civilian' if civilian else '', side, player]), '  ·  ') }}"
    stats:
      type: tiles
      in: top
      width: 84
      tiles:
        mass: {label: "Mass {{ describes stats.mass.name }}", value: "{{ mass }}"}
        points: {label: Points, value: "{{ points }}"}
        thrust: {label: "Thrust {{ describes stats.thrust.name }}", value: "{{ thrust }}"}
        crew: {label: Crew, value: "{{ crew }}", note: "[[star]] {{ describes tracks.hull.marks.crew.icon else }}"}
    armour: &armour
      type: track
      track: armour
      style: rows
      title: Armour
      note: lost before the hull {{ describes tracks.armour.overflow else }}
      label: "{{ '' }}"
    hull: &hull
      type: track
      track: hull
      style: rows
      title: Hull
      note: >-
        {{ 'strike out spare boxes and draw in the stars · ' if spare_boxes else '' }}at a row's end,
        roll {{ rolls.threshold.roll }} for each system
      caption: "{{ text(last_stars) + icon('star') if level.last == track.boxes and last_stars > 2 else '' }}"
      label: >-
        {{ 'Destroyed' if level.last == track.boxes
        else 'Systems ' + lower(tracks.part.states[1].name) + ' on ' + needs(rolls.threshold, -level.lost_on) if level.lost_on else '' }}
    drives: &drives
      type: tiles
      style: items
      least_width: 27
      title: Drives
      tiles:
        drive:
          each: level in tracks.drive.levels if level.boxes
          label: "{{ level.label }}"
          note: "{{ lower(level.brief) }}"
          icon: "{{ level.icon }}"
          track: drive
          level: level.number
          crossed: damage.drive.now
        ftl:
          when: ftl
          label: "{{ tracks.ftl.label }}"
          icon: jump
          track: ftl
          crossed: damage.ftl.now
    weapons:
      type: tiles
      style: items
      least_width: 27
      title: Weapons
      note: arcs have the bow at the top
      tiles:
        weapon:
          each: part in weapons if part.type != 'fighters'
          label: "{{ part.name }}"
          note: "{{ part.detail }}"
          icon: "{{ part.icon }}"
          track: part
          crossed: part.damage
          arcs: {count: 6 if part.arcs else 0, "on": part.covered}
    systems:
      type: tiles
      style: items
      least_width: 27
      title: Systems
      tiles:
        system:
          each: part in systems if part.type not in ['magazine', 'hangar']
          label: "{{ part.name }}"
          note: "{{ part.detail }}"
          icon: "{{ part.icon }}"
          track: part
          crossed: part.damage
        # Launchers and fighter groups name these by number.
        numbered:
          each: >-
            kind in ['magazine', 'hangar'] for index in range(magazines if kind == 'magazine' else hangars)
            for part in [[one for one in systems if one.type == kind][index]]
          label: "{{ part.name }} {{ index + 1 }}"
          icon: "{{ part.icon }}"
          track: part
          crossed: part.damage
    spare_weapons:
      type: tiles
      style: items
      least_width: 42
      title: Weapons
      note: shade each one's arcs, with the bow at the top
      tiles: {spare: {each: box in range(spare_boxes), track: part, arcs: {count: 6}}}
    spare_systems:
      type: tiles
      style: items
      least_width: 42
      title: Systems
      tiles: {spare: {each: box in range(spare_boxes), track: part}}
    spare_stores:
      type: tiles
      style: parts
      least_width: 42
      title: Salvoes and fighters
      tiles: {spare: {each: box in range(spare_boxes // 5), label: "Magazine or group {{ name }}", boxes: 6}}
    stores:
      type: tiles
      style: parts
      least_width: 27
      title: "{{ 'Salvoes and fighters' if magazines and fighter_groups else 'Salvoes' if magazines else 'Fighters' }}"
      tiles:
        salvoes:
          each: index in range(magazines) for part in [[one for one in systems if one.type == 'magazine'][index]]
          label: "**{{ part.name }} {{ index + 1 }}**"
          icon: "{{ part.icon }}"
          boxes: part.capacity
        fighters:
          each: index in range(fighter_groups) for part in [[one for one in weapons if one.type == 'fighters'][index]]
          label: "**Group {{ index + 1 }}** {{ part.detail }}"
          icon: "{{ part.icon }}"
          boxes: part.strength or 1
          crossed: (part.strength or 1) * part.damage
    repair:
      type: tiles
      style: figures
      optional: true
      when: tracks.part.patches != 0
      title: Repair
      note: each [[star]] not crossed is one party {{ describes tracks.hull.marks.crew.icon, rulings.parties else }}
      tiles:
        parties:
          each: parties in range(1, most_parties + 1)
          label: "{{ plural(parties, 'party', 'parties') }}"
          value: "{{ needs(rolls.repair, parties - 1) }}"
    notes: {type: text, style: panel, text: "{{ notes }}"}
    image: {type: image, height: 22}
    log: {type: lines, title: Notes}

strip:
  across: 2
  blocks:
    header: {type: header, style: line, subtitle: "{{ join([ship_class, side], '  ·  ') }}"}
    armour: *armour
    hull: *hull
    drives: *drives
