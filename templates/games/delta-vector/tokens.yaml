tokens:
  hull:
    each: level in tracks.hull.levels if not level.final
    count: on_table
    enough_for: on_table
    flip: true
    style: chip
    size: 39
    label: "{{ level.label }}"
    colour: "{{ level.colour }}"
    pips: level.number
    text: |
      {{ level.text }}
      {{ join([size.name + ': range ' + signed(size.enemy_range) for size in choices.size if size.enemy_range], '\n') }} {{ describes modifiers.enemy_range.base else }}
  critical:
    each: track in tracks if track.rolled and track.key != 'hull' for level in track.levels
    count: ceil(on_table / 2)
    enough_for: on_table
    flip: track.key
    shape: square
    label: "{{ track.label }}"
    colour: "{{ level.colour }}"
    icon: "{{ level.icon }}"
    value: "{{ level.number }}"
  shaken:
    each: row in tables.salvo.rows if row.key == 'shaken'
    count: 2 * on_table
    enough_for: on_table
    label: "{{ row.label }}"
    colour: "{{ row.colour }}"
    icon: "{{ row.icon }}"
  tag:
    each: ship in ships
    style: counter
    shape: hex
    size: 32
    picture_of: ship
    label: "{{ ship.name }}"
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
