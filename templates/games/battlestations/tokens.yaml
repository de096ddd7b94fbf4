tokens:
  damage:
    each: level in tracks.module.levels
    count: (6 if level.number == 1 else 3) * on_table
    enough_for: on_table
    flip: true
    shape: square
    label: "{{ level.label }}"
    colour: "{{ level.colour }}"
    icon: "{{ level.icon }}"
    value: "{{ level.first }}"
  used:
    count: 6 * on_table
    enough_for: on_table
    size: 15.9
    label: Used
    colour: grey
    icon: hourglass
  spacewalker:
    when: any(level.breach for level in tracks.module.levels)
    count: 6
    label: Spacewalker
    colour: sky
    icon: spacewalker
  tag:
    each: ship in ships
    style: counter
    shape: hex
    size: 32
    picture_of: ship
    label: "{{ ship.name }}"
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
  character:
    over: ship
    each: character in characters
    style: standee
    size: 18
    height: 26
    label: "{{ character.name }}"
    value: "{{ tag }}"
    icon: "{{ character.figure }}"
    colour: "{{ character.station }}"
