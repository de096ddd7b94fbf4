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
    colour: "{{ 'yellow' if level.number == 1 else 'red' }}"
    icon: "{{ level.icon }}"
    pips: level.number
  party:
    when: any_repairs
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
    icon: salvo-rack
  ordnance:
    each: >-
      ship in ships for part in ship.weapons
      if part.type in ['heavy_missile', 'antimatter_missile', 'rocket_pod', 'boarding_torpedo_launcher', 'plasma_bolt']
    label: >-
      {{ 'Bolt ' + part.figure if part.type == 'plasma_bolt' else 'Rockets' if part.type == 'rocket_pod'
      else 'Boarders' if part.type == 'boarding_torpedo_launcher' else 'AMT' if part.type == 'antimatter_missile' else 'Missile' }}
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
    icon: "{{ part.icon }}"
  mine:
    each: ship in ships if 'mine_layer' in ship.aboard
    count: sum(part.stores - part.spent for part in ship.systems if part.type == 'mine_layer')
    size: 15.9
    label: Mine
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
    icon: mine
  fighters:
    each: ship in ships for group in range(1, ship.fighter_groups + 1)
    shape: square
    label: Group {{ group }}
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
    icon: fighter
  gunboats:
    each: ship in ships for squadron in range(1, len([part for part in ship.weapons if part.type == 'gunboats']) + 1)
    shape: square
    label: Boats {{ squadron }}
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
    icon: gunboat
  tag:
    each: ship in ships
    style: counter
    shape: hex
    size: 32
    picture_of: ship
    label: "{{ ship.name }}"
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
