sheet:
  sizes: [sixth, quarter, half, page]
  smallest: "{{ look_up(least_sheet, mass) }}"
  blank:
    hull: 120
    hull_rows: 4
    armour: 30
    regenerating_armour: 0
    outer_armour: "[]"
    stealth: 0
    drive_boxes: 2
    ftl: true
    advanced_ftl: false
    last_stars: 0
    systems: "[]"
    weapons: "[]"
    aboard: "[]"
    range_bands: "[]"
    ranges_in_rulebook: "[]"
    layer_boxes: "[armour]"
    magazines: 0
    hangars: 0
    fighter_groups: 0
    hired_parties: 0
    repair_parties: most_parties
    spare_boxes: 20
    is_escort: false
  blocks:
    top: {type: row}
    header:
      type: header
      in: top
      picture: is_escort or not image  # A larger ship's own picture has a block to itself.
      subtitle: >-
        {{ join(unique([ship_class, 'Civilian' if civilian else '', side, player,
        'mass ' + text(mass) if is_escort else '', plural(points, 'point') if is_escort else '']), ' · ') }}
    stats:
      type: tiles
      in: top
      when: not is_escort
      width: 84
      tiles:
        mass: {label: "Mass {{ describes stats.mass.name }}", value: "{{ mass }}"}
        points: {label: Points, value: "{{ points }}"}
        cpv: {label: CPV, value: "{{ cpv }}"}
        thrust: {label: "Thrust {{ describes stats.thrust.name }}", value: "{{ thrust }}"}
        crew: {label: Crew, value: "{{ crew }}", note: "[[star]] {{ describes tracks.hull.marks.crew.icon else }}"}
    display: {type: row}

    # The ship, from bow to stern.
    ship: {type: diagram, in: display, grows: true, engines: "ceil(thrust / 2)"}
    weapons:
      type: tiles
      in: ship
      style: symbols
      tiles:
        weapon: &weapon
          # `ahead` and `abeam` are how far its arcs, taken together, face the bow and starboard.
          each: >-
            part in weapons if not part.small_craft for turn in [turret_turns[part.turret or 0]]
            for hour in [2 * turn + orientation.turn // 30]
            for ahead in [sum(clock_ahead[(2 * arc + hour) % 12] for arc in part.covered)]
            for abeam in [sum(clock_ahead[(2 * arc + hour + 9) % 12] for arc in part.covered)]
          when: part.spinal or ahead > abs(abeam) or (part.arcs and not ahead and not abeam)
          icon: "{{ '' if part.type == 'beam' else part.symbol }}"
          value: "{{ part.figure }}"
          # Only what tells it from the others of its name.
          label: >-
            {{ join(['turret ' + text(part.turret) if part.turret else '',
            part.detail if part.detail and part.type != 'pulser' and ((part.type == 'salvo_launcher' and (magazines > 1 or not part.magazine))
            or any(other.name == part.name and other.detail != part.detail for other in weapons)) else '']) }}
          track: part
          crossed: part.damage
          arcs: {count: 6 if part.arcs else 0, "on": "[(arc + turn) % 6 for arc in part.covered]"}
          symbol:
            shape: round
            place: "{{ 'left' if abeam < 0 else 'right' if abeam > 0 else 'centre' }}"
            turn: orientation.turn
    spare_weapons:
      type: tiles
      in: ship
      style: symbols
      tiles: {spare: {each: box in range(spare_boxes), track: part, arcs: {count: 6}}}
    systems:
      type: tiles
      in: ship
      style: symbols
      tiles:
        broadside: {<<: *weapon, when: abeam and abs(abeam) >= abs(ahead)}
        defence: {<<: *weapon, when: not part.arcs and not part.spinal}
        system:
          each: part in systems if part.type not in numbered_systems
          icon: "{{ part.symbol }}"
          value: >-
            {{ '' if part.type == 'bay' else part.figure }}{{ '+' if part.type in advanced_systems and part.advanced else '' }}
          label: "{{ part.figure if part.type == 'bay' else '' }}"
          track: part
          crossed: part.damage
        # Weapons and small craft name these by number.
        numbered:
          each: >-
            kind in numbered_systems if kind in aboard for total in [len([one for one in systems if one.type == kind])]
            for index in range(total) for part in [[one for one in systems if one.type == kind][index]]
          icon: "{{ part.symbol }}"
          value: "{{ index + 1 if total > 1 else '' }}"
          track: part
          crossed: part.damage
          arcs: {count: 6 if part.covered else 0, "on": part.covered}
          symbol: {turn: orientation.turn}
    spare_systems:
      type: tiles
      in: ship
      style: symbols
      tiles: {spare: {each: box in range(spare_boxes), track: part}}
    stores:
      type: tiles
      in: ship
      style: symbols
      tiles:
        salvoes:
          each: >-
            kind in unique([one.type for one in systems if one.stores])
            for total in [len([one for one in systems if one.type == kind])]
            for index in range(total) for part in [[one for one in systems if one.type == kind][index]] if part.stores
          icon: "{{ part.symbol }}"
          label: "{{ join([index + 1 if total > 1 else '', part.detail], ' ') or 'Ammunition' }}"
          boxes: part.stores
          crossed: part.spent
        fighters:
          each: &groups >-
            kind in unique([one.type for one in weapons if one.small_craft])
            for index in range(len([one for one in weapons if one.type == kind]))
            for part in [[one for one in weapons if one.type == kind][index]]
          icon: "{{ part.symbol }}"
          label: &group "{{ 'Squadron' if kind == 'gunboats' else 'Group' }} {{ index + 1 }}"
          boxes: part.boxes or 1
          crossed: (part.boxes or 1) if part.damage or not part.boxes else 0
    spare_stores:
      type: tiles
      in: ship
      style: symbols
      tiles: {spare: {each: box in range(spare_boxes // 5), label: "Magazine or group {{ name }}", boxes: 6}}
    plating:
      type: column
      in: ship
      title: >-
        {{ '' if is_escort else 'Armour, from the top' if len(layer_boxes) > 1 else 'Armour, lost first' }}
        {{ describes tracks.armour.overflow else }}
    layers:
      each: number in reversed(range(2, len(layer_boxes) + 1))
      type: track
      in: plating
      track: layer[number]
      style: badges
      label: "{{ number }}"
    armour:
      type: track
      in: plating
      track: armour
      style: badges
      label: "{{ track.layer if len(layer_boxes) > 1 else '' }}"
    hull:
      type: track
      in: ship
      track: hull
      style: badges
      title: "{{ '' if is_escort else 'Hull' }}"
      note: "{{ 'strike out spare boxes and draw in the stars' if spare_boxes else '' }}"
      label: >-
        {{ icon('burst') if level.last == track.boxes
        else needs(rolls.threshold, -level.lost_on) if level.lost_on else '' }}
      caption: &row_caption >-
        {{ join([text(last_stars) + icon('star') if level.last == track.boxes and last_stars > 2 else '',
        icon('cloak') if level.number in stealth_rows[stealth] else ''], ' ') }}
    aft_weapons:
      type: tiles
      in: ship
      style: symbols
      tiles:
        weapon: {<<: *weapon, when: -ahead > abs(abeam)}
    stern: {type: row, in: ship}
    core:
      type: tiles
      in: stern
      title: "{{ '' if is_escort else 'Core' }}"
      style: symbols
      tiles:
        bridge: {when: tracks.bridge.boxes, track: bridge, icon: "{{ core_symbols.bridge }}", colour: black}
        life_support: {when: tracks.life_support.boxes, track: life_support, icon: "{{ core_symbols.life_support }}", colour: black}
        power_core: {when: tracks.power_core.boxes, track: power_core, icon: "{{ core_symbols.power_core }}", colour: black}
    drives:
      type: tiles
      in: stern
      title: "{{ '' if is_escort else 'Thrust, FTL' if ftl and drive_boxes else 'Thrust' if drive_boxes else 'FTL' }}"
      style: symbols
      tiles:
        # Each box shows the thrust that the ship has until it is crossed.
        drive:
          each: level in tracks.drive.levels if level.boxes
          value: "{{ thrust if level.first == 1 else halved_thrust if level.last == 2 else '' }}"
          track: drive
          level: level.number
          crossed: damage.drive.now
          symbol: {shape: pointed}
        ftl:
          when: ftl
          icon: jump
          value: "{{ '+' if advanced_ftl else '' }}"
          track: ftl
          crossed: damage.ftl.now

    # Beside it, the rules for just what it carries.
    beside: {type: column, in: display}
    beam_fire: {type: row, in: beside}
    beams:
      type: table
      in: beam_fire
      title: Beam dice
      ruled: true
      rows: >-
        kind in unique([one.name + one.figure for one in weapons if one.type in beam_weapons])
        for part in [[one for one in weapons if one.name + one.figure == kind][0]]
      columns:
        weapon: {text: "{{ part.name if part.type == 'beam' else icon(part.symbol) + ' ' + join([part.name, part.figure], ' ') }}"}
        band: &band
          each: band in range_bands if any(band in one.bands for one in weapons if one.type in beam_weapons)
          heading: '{{ band }}"'
          text: >-
            {{ ([needs(rolls.torpedo_shot, -part.shots[index]) if part.to_hit else part.shots[index]
            for index in range(len(part.bands))
            if (launcher_reach if part.type == 'salvo_launcher' else part.bands[index]) >= band] + ['–'])[0] }}
          style: strong
          align: centre
    beam_die:
      type: table
      in: beam_fire
      when: rolls_beam_dice and not is_escort
      title: Each die does
      ruled: true
      rows: screen in keys(beam_damage)
      columns:
        screen:  # In words, so that a variant that renames screens reaches them.
          text: >-
            {{ 'No screen' if screen == 'no_screen' else 'Level 1 screen' if screen == 'level_1_screen'
            else 'Level 2 screen' if screen == 'level_2_screen' else beam_damage[screen].name }}
        face:
          each: face in keys(beam_damage.no_screen)
          heading: "{{ icon('die-' + text(face)) if 1 <= face <= 6 else face }}"
          text: "{{ beam_damage[screen][face] or '–' }}"
          style: strong
          align: centre
    rerolls:
      type: text
      in: beside
      style: small
      when: rolls_beam_dice
      text: >-
        {{ join([('Rolls of ' + join(keys(beam_damage[screen]), '/') + ' do ' if screen == 'no_screen' else 'screen ' + text(level) + ': ')
        + join([text(beam_damage[screen][face]) for face in keys(beam_damage[screen])], '/')
        for level in range(len(beam_damage)) for screen in [keys(beam_damage)[level]]], '; ') + '.' if is_escort else '' }}
        {{ 'A 6 adds a die that passes screens and armour.' if beam_rerolls else '' }}
        {{ describes tables.beam_reroll, tables.beam_die else }}
    shots:
      type: table
      in: beside
      title: At each range
      ruled: true
      rows: >-
        kind in unique([one.name + join(one.bands) for one in weapons if one.bands and one.type not in beam_dice_weapons
        and (one.type != 'salvo_launcher' or launcher_reach)])
        for part in [[one for one in weapons if one.name + join(one.bands) == kind][0]]
      columns:
        weapon:
          icon: "{{ part.symbol }}"
          text: "{{ part.figure if is_escort else join([part.name, '' if part.type == 'salvo_launcher' else part.detail]) }}"
        band:
          <<: *band
          each: band in range_bands if band in shot_bands
    effects:
      type: text
      in: beside
      style: small
      each: >-
        kind in unique([one.name + one.effect for one in weapons if one.effect
        and (one.effect != 'Beam dice' or one.once or not one.repairable)])
        for part in [[one for one in weapons if one.name + one.effect == kind][0]]
      text: >-
        {{ icon(part.symbol) }} **{{ part.name }}.**
        {{ join([(rolls.torpedo_shot.roll + ' to hit, ' if part.to_hit else '') + part.effect,
        'One shot' if part.once else '', 'No repair' if not part.repairable and makes_repairs else '',
        'Extended range is ' + text(extended_salvo_reach) + '"' if part.type == 'salvo_launcher'
        and launcher_reach < extended_salvo_reach and any(one.load == 'extended_range' for one in systems if one.type == 'magazine') else ''], '. ') }}.
    warheads:
      type: text
      in: beside
      style: small
      when: any(kind in aboard for kind in ['pulse_torpedo', 'salvo_rack', 'salvo_launcher'])
      text: >-
        A torpedo's hit does **d6** past screens{{ ", as does a salvo missile's"
        if 'salvo_rack' in aboard or 'salvo_launcher' in aboard else '' }}; armour takes half, rounded up. {{ describes tables.warhead }}
    unranged:
      type: text
      in: beside
      style: small
      when: ranges_in_rulebook
      text: "**Range in the rulebook:** {{ ranges_in_rulebook }}"
    unlisted:
      type: text
      in: beside
      style: small
      when: any(not part.effect for part in weapons)
      text: >-
        **Dice in the rulebook:** {{ join(unique([icon(part.symbol) + '\xa0' + part.name
        + (' (' + more + ')' if more else '') for part in weapons if not part.effect
        for more in [join(['' if part.small_craft else part.detail, 'one shot' if part.once else '',
        'no repair' if not part.repairable and makes_repairs else ''], '; ')]])) }}
    craft:
      type: table
      in: beside
      title: Small craft
      note: "{{ 'fighters move ' + text(craft.move) + '\" and attack within ' + text(craft.reach) + '\"' if fighter_groups else '' }}"
      rows: *groups
      columns:
        group: {icon: "{{ part.symbol }}", text: "{{ index + 1 }}", style: strong}
        kind:
          text: >-
            {{ join([join([text(len([boat for boat in part.boats if boat.name == fit])) + ' × ' + fit
            for fit in unique([boat.name for boat in part.boats])]) if kind == 'gunboats' else part.name, part.detail], '; ') }}
        endurance: {heading: endurance, boxes: "part.endurance if kind == 'gunboats' else craft.endurance"}
    aftermath: {type: row, in: beside}
    thresholds:
      type: text
      in: aftermath
      style: small
      when: not is_escort
      title: When a row ends
      text: >-
        Roll {{ rolls.threshold.roll }} for each system: {{ lower(tracks.part.states[1].name) }} on the row's number.
        {{ describes rulings.what-rolls else }}
        For several rows, roll once on the last, {{ signed(extra_row_bonus) }} for each extra. {{ describes rulings.several-rows }}
    repair:
      type: tiles
      in: aftermath
      style: figures
      when: makes_repairs and not is_escort
      title: Repair
      note: a party for each [[star]] {{ describes tracks.hull.marks.crew.icon, rulings.parties else }}
      tiles:
        parties:
          each: parties in range(1, min(most_parties, repair_parties) + 1)
          label: "{{ plural(parties, 'party', 'parties') }}"
          value: "{{ needs(rolls.repair, parties - 1) }}"
    core_effects:
      type: text
      in: beside
      style: small
      when: tracks.bridge.boxes + tracks.life_support.boxes + tracks.power_core.boxes and not is_escort
      text: >-
        **Core systems roll at {{ signed(core_modifier) }}.**
        {{ join([icon(core_symbols[track.key]) + '\xa0' + track.name + ': ' + lower(level.summary)
        for track in [tracks.bridge, tracks.life_support, tracks.power_core] for level in track.levels if level.boxes], ' ') }}
    in_brief:
      type: text
      in: beside
      style: small
      when: is_escort
      optional: true
      text: >-
        {{ 'Round armour goes first.' if armour_boxes else '' }} {{ describes tracks.armour.overflow, tracks.armour.shape else }}
        **Row ends:** {{ rolls.threshold.roll }} for each system, {{ lower(tracks.part.states[1].name) }} on the badge;
        {{ 'core ' + signed(core_modifier) + ', ' if tracks.power_core.boxes else '' }}{{ signed(extra_row_bonus) }} for each extra row. {{ describes rulings.what-rolls, rulings.several-rows else }}
        **Repair** with {{ join([extra + 1 for extra in range(min(most_parties, repair_parties))], '/') }} [[star]] on
        {{ join([needs(rolls.repair, extra) for extra in range(min(most_parties, repair_parties))], '/') }}.
        {{ describes tracks.part.repair, tracks.hull.marks.crew.icon, rulings.parties else }}
    key:
      type: text
      in: beside
      when: not spare_boxes
      title: "{{ '' if is_escort else 'Key' }}"
      style: small
      text: >-
        {{ join(unique([icon(part.symbol) + ('+' if part.type in advanced_systems and part.advanced else '') + '\xa0' + part.name
        + (' (' + more + ')' if more else '') for part in systems
        for more in [join(['' if part.stores or part.type == 'bay' else part.detail,
        '' if is_escort else 'one target each' if part.type == 'fire_control'
        else 'covers one ship within ' + text(area_defence_reach) + '"' if part.type == 'area_defence'
        else 'a turn of level ' + text(shroud_level) + ' screens against energy weapons, and no firing' if part.type == 'shroud'
        else 'screens add their levels' if part.type == 'screen' and len([one for one in systems if one.type == 'screen']) > 1
        else 'level 1' if part.type == 'screen' and part.level == 1
        else 'one more party' if part.type == 'damage_control' else '',
        'no repair' if not part.repairable and makes_repairs else ''], '; ')]])
        + [icon('jump') + ('+\xa0Advanced FTL' if advanced_ftl else '\xa0FTL') + (' (tows ' + text(tow) + ')' if tow else '') if ftl else '']
        + [icon(core_symbols[track.key]) + '\xa0' + track.name for track in [tracks.bridge, tracks.life_support, tracks.power_core]
        if is_escort and track.boxes]
        + ['' if is_escort else icon('burst') + '\xa0Destroyed', icon('medical') + '\xa0Regenerates' if any(regenerating_boxes) else '',
        icon('cloak') + '\xa0Stealth hull ' + text(stealth) if stealth else '',
        text(streamlining) + ' streamlining' if streamlining.percent else '', 'Flawed design' if flawed else '']) }}
        {{ '· Drive failures: ' + join([lower(level.label) for level in tracks.drive.levels if level.boxes], ', then ')
        if drive_boxes and not is_escort else '' }}
        {{ '· Boxes of a system: ' + join([level.label for level in tracks.part.levels], ', then ') if tracks.part.boxes > 1 else '' }}
    orders:
      type: log
      in: beside
      title: "{{ '' if is_escort else 'Orders' }}"
      note: "{{ '' if is_escort or spare_boxes or not thrust else 'up to ' + text(turning_thrust) + ' thrust on turning' }}"
      heading: Turn
      count: 4 if is_escort else 8
      entries: {order: Order, speed: Speed}
    notes: {type: text, style: panel, in: beside, text: "{{ notes }}"}
    image: {type: image, in: beside, height: 22, when: not is_escort}
    log: {type: lines, in: beside, title: Notes}

strip:
  across: 2
  blocks:
    header: {type: header, style: line, subtitle: "{{ join([ship_class, side], '  ·  ') }}"}
    armour:
      type: track
      track: [layer, armour]
      style: rows
      title: Armour
      note: lost before the hull {{ describes tracks.armour.overflow else }}
      label: "{{ '' }}"
    hull:
      type: track
      track: hull
      style: rows
      title: Hull
      note: at a row's end, roll {{ rolls.threshold.roll }} for each system
      caption: *row_caption
      label: >-
        {{ 'Destroyed' if level.last == track.boxes
        else 'Systems ' + lower(tracks.part.states[1].name) + ' on ' + needs(rolls.threshold, -level.lost_on) if level.lost_on else '' }}
    drives:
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
