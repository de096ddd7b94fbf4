variant: Expanded Damage Control
game: battlestations
why: Repairs should take several actions, so that the crew must choose between mending and their own jobs.
credits: A house rule of 2013, built on suggestions by Jeff Siadek and Neil Sorenson.

options:
  breach_difficulty: {add: true, value: 8}
labels:
  breach_difficulty: Athletics difficulty at a breach

campaign:
  dry-dock:
    add: true
    name: Destroyed modules
    tracks: module
    levels: destroyed
    noted_in: dry_dock
    text: working again after dry dock, but not to be upgraded this turn
  requisition:
    add: true
    name: Eliminated modules
    tracks: module
    levels: eliminated
    becomes: removed
    unless_in: requisitioned
    resets: [size, hull_size]

tables:
  damage:
    rows:
      five: {step: {module: 2}}
      six: {step: {module: 3}}

tracks:
  module:
    levels:
      breached:
        add: true
        colour: red
        icon: breach
        values: {repair: -3, breach: true}
        text: |
          Does not work
          Move one square a phase
          No life support: EVA, or take vacuum damage
          At the breach, those inside pass Athletics {{ breach_difficulty }} (Luck allowed) or become spacewalkers
      destroyed:
        add: true
        colour: maroon
        icon: burst
        values: {repairable: false, breach: true}
        words: {unrepaired: dry dock}
        text: |
          Does not work
          Move one square a phase
          No life support: EVA, or take vacuum damage
          If newly breached, those inside pass Athletics {{ breach_difficulty }} (Luck allowed) or become spacewalkers
          No repair during a mission. Dry dock has it ready for the next, with no upgrade that turn
        brief: |
          {{ describes tracks.module.levels.breached.text }}As breached
          No repair in a mission; ready for the next, with no upgrade that turn
      eliminated:
        add: true
        colour: black
        icon: gone
        final: true
        removes: true
        values: {repairable: false, breach: true}
        text: |
          The module is gone
          Those inside roll as for losing a fighter, and become spacewalkers
          Requisition another within one campaign turn, or step down to a size that the ship legally fills

sheet:
  blank:
    eliminated_parts: {add: true, value: 0}
    dry_dock: {add: true, value: "[]"}
  blocks:
    dry-dock:
      add: true
      after: crew
      type: lines
      in: side
      title: In dry dock
      note: no upgrade
      count: max(2, len(dry_dock) + 1)
      rows: module in dry_dock
      text: "{{ module }}"
    requisition:
      add: true
      after: dry-dock
      type: lines
      in: side
      title: To requisition
      count: max(2, eliminated_parts + 1)
      rows: module in given.layout if eliminated_parts and module not in layout
      text: "{{ module.name }} at {{ module.row }},{{ module.column }}"
    awaiting:
      add: true
      after: notes
      type: text
      style: panel
      when: eliminated_parts > 0
      text: >-
        **Awaiting a requisition:** {{ join([lower(module.name) + ' at ' + text(module.row) + ',' + text(module.column)
        for module in given.layout if eliminated_parts and module not in layout], '; ') }}.

cards:
  character:
    blocks:
      chances:
        tiles:
          breach:
            add: true
            after: repair
            when: any(level.breach for level in tracks.module.levels)
            label: Hold on
            colour: sky
            value: "{{ percent(chance(rolls.skill_check, character.athletics - breach_difficulty)) }}"
            note: "{{ needs(rolls.skill_check, character.athletics - breach_difficulty) }}"

rulings:
  one-athletics-roll:
    add: true
    text: >-
      The Athletics roll is made once, on passing from below breached to breached or destroyed. A jump to
      eliminated uses only that level's roll.
  follow-the-table:
    for_players: false
    add: true
    text: >-
      The house rule's closing notes mention other thresholds and two added levels. They disagree with its
      own table, and we follow the table.
  eliminated-gap:
    for_players: false
    add: true
    text: >-
      An eliminated module prints as a labelled gap, and is listed as awaiting a requisition. The ship keeps
      its size, hull track and power tracks, since it shrinks only after a campaign turn with no replacement.
      {{ describes values.built_modules, values.filled_size, values.size, values.hull_size else }}
      A check that fails only through the loss is a warning on the sheet.
