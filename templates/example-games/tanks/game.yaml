# Armour grids that are damaged by column, and a damage track of figures. docs/reference.md lists every key.
name: Iron Fen
about: Tanks dig through each other's armour, a column at a time.

options: {columns: 8}
data:
  # `at` is a place on tank.svg: left, top, width and height, in percent.
  faces:
    front: {at: [31, 1, 38, 30], thinner: 0}
    left: {at: [0, 36, 34, 40], thinner: 1}
    right: {at: [66, 36, 34, 40], thinner: 1}
    rear: {at: [31, 80, 38, 19], thinner: 3}

stats:
  armour: {type: number, min: 4, max: 6, default: 5}
  hull: {type: number, min: 6, max: 18, default: 12}
  speed: {type: number, min: 3, max: 9, default: 6}
  guns: {type: list, of: gun}
parts:
  gun:
    # A hit crosses `depth` boxes in its column, and `splash` in each column beside that.
    values: {depth: 1, splash: 0, reach: 12, shots: 0, tons: 2}
    types:
      cannon: {icon: cannon, values: {depth: 4, splash: 1, reach: 30, tons: 8}}
      spike: {icon: kinetic, values: {depth: 7, reach: 18, shots: 4, tons: 6}}
      rocket: {icon: missile, values: {depth: 3, splash: 3, reach: 24, shots: 3, tons: 4}}
      repeater: {icon: turret, values: {depth: 2}}

values:
  points: 5 * armour + 2 * hull + 3 * speed + sum(2 * gun.tons for gun in guns)
cost: points
budgets:
  tons:
    limit: 4 * hull
    items:
      armour: {amount: 4 * armour}
      engine: {amount: speed}
      guns: {each: gun in guns, label: "{{ gun.name }}", amount: gun.tons}

tracks:
  plate:
    each: face in faces for column in range(1, columns + 1)
    key: "[face.key, column]"
    boxes: armour - face.thinner
    overflow: hull
    marks: {last: {boxes: armour - face.thinner, colour: grey}}
  hull:
    figures: "{{ ceil(speed * (hull - box + 1) / hull) }}"
    start: Sound
    levels:
      holed: {boxes: hull // 3, colour: yellow}
      shaken: {boxes: (hull + 1) // 3, colour: orange, text: fires one gun}
      burning: {boxes: (hull + 2) // 3, colour: red, text: cannot fire}
      wrecked: {colour: black, final: true}

rolls:
  aim: {dice: 2, die: 6, target: 7}

odds:
  pounding:
    type: levels
    name: The hull after each hit, {{ depth }} deep, on the {{ side }}
    settings: {depth: 4, side: "'rear'"}
    track: hull
    steps: 4
    attempt: {amount: depth, onto: "plate[side][dice(1, columns)]"}
    leaves_out: Splash.
  volley:
    type: attack
    name: The hull after each volley on the {{ side }}
    settings: {side: "'rear'"}
    track: hull
    steps: 2
    attempt:
      each: gun in attacker.guns
      roll: attacker.aim
      steps:
        column: {amount: "dice(1, columns)"}
        hit: {amount: gun.depth, onto: "plate[side][column]"}
        before: {when: column > 1, amount: gun.splash, onto: "plate[side][column - 1]"}
        after: {when: column < columns, amount: gun.splash, onto: "plate[side][column + 1]"}
    leaves_out: Reach, and guns that have no shots left.

sheet:
  sizes: [half, page]
  blank: {armour: 6, hull: 18}
  blocks:
    both: {type: row}
    side: {type: column, in: both}
    header: {type: header, in: side, subtitle: "{{ join([ship_class, side], ' · ') }}"}
    stats:
      type: tiles
      in: side
      tiles:
        speed: {label: Speed, value: '{{ speed }}"'}
        aim: {label: Hits on, value: "{{ needs(rolls.aim) }}", note: "{{ rolls.aim.roll }}"}
        points: {label: Points, value: "{{ points }}"}
    guns:
      type: table
      in: side
      title: Guns
      ruled: true
      rows: gun in guns
      columns:
        name: {icon: "{{ gun.icon }}", text: "{{ gun.name }}", style: strong}
        shots: {boxes: gun.shots}
        reach: {heading: reach, text: '{{ gun.reach }}"', align: centre}
        depth: {heading: depth, text: "{{ gun.depth }}", style: strong, align: centre}
        splash: {heading: splash, text: "{{ gun.splash or '–' }}", align: centre}
    hull: {type: track, in: side, track: hull, style: rows, caption: "{{ level.brief }}",
           title: Hull, note: the first clear box is its speed}
    hit:
      type: text
      in: side
      title: When it is hit
      style: steps
      text: |
        Roll a **d{{ columns }}** for the column, on the face that is hit.
        Cross the gun's **depth** down that column, and its **splash** down each column beside it.
        What passes the grey box goes to the **hull**.
    log: {type: lines, in: side, title: Log}
    tank: {type: diagram, in: both, picture: tank.svg, height: 122, width: 118}
    plates: {type: track, in: tank, each: face in faces, at: face.at, title: "{{ face }}",
             track: "plate[face]", style: columns}
