sheet:
  sizes: [page]
  blank: {hull_size: 10}
  blocks:
    top: {type: row}
    header:
      type: header
      in: top
      style: large
      subtitle: >-
        {{ join([ship_class, registry and registry + ' registry', 'Auxiliary' if hull == 'auxiliary' else '',
        side, player], '  ·  ') }}
    stats:
      type: tiles
      in: top
      width: 84
      tiles:
        size: {label: "Size {{ describes stats.size.name }}", value: "{{ size }}"}
        modules: {label: Modules, value: "{{ modules }}"}
        life_support: {label: Life support, value: "{{ life_support }}"}
        crew: {when: crew is not null, label: "Crew {{ describes stats.crew.name }}", value: "{{ crew }}"}
    notes: {type: text, style: panel, text: "{{ notes }}"}
    middle: {type: row}
    map: {type: column, in: middle}
    modules:
      type: grid
      in: map
      grid: layout
      hull: true
      title: Modules
      note: bow at the top · 2d6 picks the lane · one die a module, highest first
      caption: "{{ 'upgraded' if part.upgraded else '' }}"
    log: {type: lines, in: map, title: Notes}
    side: {type: column, in: middle, width: 46}
    power:
      type: track
      in: side
      track: [helm, guns, shields, ooc, speed]
      title: Power and helm
      note: clip or cube
    markers:
      type: text
      in: side
      style: small
      text: |
        **{{ tracks.ooc.name }}** is out of control: take it off movement, and off every action but steadying the ship. {{ describes tracks.ooc.name else }}
        [[hourglass]] **Used** marks a module that was worked this round: clear them all as the round ends. {{ describes tokens.used.label, tokens.used.icon else }}
    crew:
      type: lines
      in: side
      title: Crew
      count: crew or min(life_support, 8)
      rows: character in characters
      text: "**{{ character.name }}** {{ join([lower(character.profession), character.player], ' · ') }}"
    image: {type: image, in: side, height: 30}
    tables: {type: row, optional: true}
    dice: {type: column, in: tables, width: 54}
    hits:
      type: table
      in: dice
      title: "{{ tables.damage.name }}"
      ruled: true
      rows: row in tables.damage.rows
      columns:
        die: {text: "{{ row.dice }}"}
        occupants: {heading: crew take, text: "{{ row.occupants }}", align: centre, style: strong}
        module: {heading: module, text: "{{ row.result or '–' }}{{ ' Δ' if row.changed else '' }}", style: strong}
    personal:
      type: text
      in: dice
      style: small
      when: any(row.result for row in tables.personal.rows)
      text: >-
        **{{ tables.personal.label }}** aimed at a module, or missing inside one:
        {{ join([row.dice + ' ' + row.result for row in tables.personal.rows if row.result], '; ') }}.
    levels:
      type: table
      in: tables
      title: "{{ tracks.module.name }}"
      note: "repair: {{ rolls.repair.roll }} + Engineering removes one counter {{ describes rulings.one-counter, tracks.module.repair else see the house rules for repairs }}"
      rows: level in tracks.module.levels
      columns:
        counters: {text: "{{ level.first }}", colour: "{{ level.colour }}", align: centre}
        name: {text: "{{ level.label }}", style: strong}
        repair:
          text: "{{ text(rolls.repair.target - level.repair) + '+' if level.repairable else level.unrepaired }}"
          style: strong
        effects: {text: "{{ sentences(level.brief) }}"}
    overflows:
      each: track in tracks if track.overflow
      type: text
      style: small
      text: "**{{ track.label }}:** what it has no room for goes to {{ join(track.overflow) }}"
    hull:
      type: track
      track: hull
      style: groups
      title: Hull
      note: >-
        size {{ hull_size }} · after a hit, roll {{ rolls.hull_check.roll }} for the
        number under the last cross · fail, or pass the last box, and
        {{ lower(tracks.hull.states[-1].text) }}
      caption: "{{ percent(chance(rolls.hull_check, -level.check)) + ' holds' if level.check else '' }}"

strip:
  across: 1
  blocks:
    header: {type: header, style: line, subtitle: "{{ join([ship_class, 'size ' + text(size), side, 'modules are at row,column, and + is upgraded'], '  ·  ') }}"}
    modules:
      type: tiles
      style: parts
      tiles:
        module:
          each: module in layout
          label: "**{{ module.name }}{{ '+' if module.upgraded else '' }}** {{ module.row }},{{ module.column }}"
          icon: "{{ module.icon }}"
          track: module
          crossed: module.damage
    hull:
      type: track
      track: hull
      style: groups
      title: Hull
      note: after a hit, roll {{ rolls.hull_check.roll }} for the number under the last cross
    characters:
      type: table
      ruled: true
      rows: character in characters
      columns:
        name: {heading: Character, text: "{{ character.name }}", style: strong}
        wounds: {heading: "Hit points {{ describes parts.character.fields.hit_points.name }}", track: "wounds[character.name]"}
        luck: {heading: Luck, track: "luck[character.name]"}
