tokens:
  hull:
    each: level in tracks.hull.levels if not level.final
    count: on_table
    flip: true
    style: chip
    size: 39
    label: "{{ level.label }}"
    colour: "{{ level.colour }}"
    pips: level.number
    text: |
      {{ level.text }}
      Size adds to range
  critical:
    each: track in tracks if track.rolled and track.key != 'hull' for level in track.levels
    count: ceil(on_table / 2)
    flip: track.key
    shape: square
    label: "{{ track.label }}"
    colour: "{{ level.colour }}"
    icon: "{{ level.icon }}"
    value: "{{ level.number }}"
  shaken:
    each: row in tables.salvo.rows if row.key == 'shaken'
    count: 2 * on_table
    label: "{{ row.label }}"
    colour: "{{ row.colour }}"
    icon: "{{ row.icon }}"
  tag:
    each: ship in ships
    shape: hex
    label: "{{ ship.name }}"
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
