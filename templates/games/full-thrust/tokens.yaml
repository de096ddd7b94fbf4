tokens:
  threshold:
    each: level in tracks.hull.levels if level.lost_on and level.number < most_rows
    count: on_table
    enough_for: on_table
    flip: true
    label: "{{ level.label }}"
    colour: "{{ level.colour }}"
    icon: broken
    pips: level.number
  drive:
    each: level in tracks.drive.levels
    count: ceil(on_table / 2)
    enough_for: on_table
    flip: true
    shape: square
    label: "{{ level.label }}"
    colour: green
    icon: "{{ level.icon }}"
    pips: level.number
  party:
    count: most_parties * len(seats)
    size: 15.9
    label: Party
    colour: sky
    icon: spanner
  salvo:
    each: ship in ships
    count: len([part for part in ship.weapons if part.type in ['salvo_rack', 'salvo_launcher']])
    label: Salvo
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
    icon: missile
  fighters:
    each: ship in ships for group in range(1, ship.fighter_groups + 1)
    shape: square
    label: Group {{ group }}
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
    icon: fighter
  tag:
    each: ship in ships
    style: counter
    shape: hex
    size: 32
    picture_of: ship
    label: "{{ ship.name }}"
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
