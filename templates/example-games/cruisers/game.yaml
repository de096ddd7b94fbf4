# Shields by facing, and compartments whose boxes are the ship's systems. docs/reference.md lists every key.
name: Lantern Gap
about: Cruisers circle each other, looking for a shield that is down.

data:
  # `at` is a place on cruiser.svg: left, top, width and height, in percent. `hits` is what a d6 strikes.
  facings:
    bow: {at: [30, 0, 40, 11], extra: 2, hits: [prow, prow, prow, prow, port, starboard]}
    starboard_bow: {at: [79, 8, 21, 19], extra: 1, hits: [prow, prow, prow, starboard, starboard, stern]}
    starboard_aft: {at: [79, 73, 21, 19], extra: 0, hits: [prow, starboard, starboard, stern, stern, stern]}
    aft: {at: [30, 89, 40, 11], extra: -1, hits: [port, starboard, stern, stern, stern, stern]}
    port_aft: {at: [0, 73, 21, 19], extra: 0, hits: [prow, port, port, stern, stern, stern]}
    port_bow: {at: [0, 8, 21, 19], extra: 1, hits: [prow, prow, prow, port, port, stern]}
  bays:
    prow: {at: [40, 23, 20, 19], fixed: [Sensors, Bridge]}
    port: {at: [21, 45, 20, 19], fixed: [Thruster]}
    starboard: {at: [59, 45, 20, 19], fixed: [Thruster]}
    stern: {at: [40, 61, 20, 19], fixed: [Drive, Reactor]}

stats:
  shields: {type: number, min: 2, max: 8, default: 4}
  keel: {type: number, min: 4, max: 12, default: 8}
  weapons: {type: list, of: weapon}
parts:
  weapon:
    fields: {bay: {type: choice, default: prow, choices: {prow: {}, port: {}, starboard: {}, stern: {}}}}
    values: {dice: 2, reach: 12, power: 1}
    types:
      beam: {icon: beam}
      lance: {icon: lance, values: {dice: 3, reach: 24, power: 3}}
      torpedo: {icon: torpedo, values: {dice: 4, reach: 6, power: 2}}

values:
  points: 6 * shields + 2 * keel + sum(5 * weapon.dice for weapon in weapons)
cost: points
budgets: {mounts: {limit: keel // 2, used: len(weapons)}}
checks:
  room:
    each: bay in bays
    require: len(bay.fixed) + len([weapon for weapon in weapons if weapon.bay == bay.key]) <= 4
    message: the {{ bay.key }} compartment holds only four systems

tracks:
  shield: {each: facing in facings, key: facing, name: "{{ facing }}", boxes: shields + facing.extra,
           shape: round, colour: sky}
  compartment:
    each: bay in bays
    key: bay
    name: "{{ bay }}"
    values: {systems: "[weapon.name for weapon in weapons if weapon.bay == bay.key] + [s for s in bay.fixed]"}
    boxes: 4
    across: 1
    figures: "{{ systems[box - 1] if box <= len(systems) else 'Hold' }}"
    overflow: keel
  keel: {boxes: keel, across: 3, marks: {last: {boxes: keel, icon: burst, colour: red}}}
  power:
    to: 9
    marks:
      dim: {boxes: "[0, 1]", colour: grey, text: No turning}
      hot: {boxes: "[7, 8]", colour: yellow, text: Mend a shield box}
      surge: {boxes: 9, colour: red, text: "Mend two; cross a keel box"}

rolls:
  fire: {die: 6, target: 4}
tables:
  location:
    die: 6
    takes: {side: the facing}
    rows:
      face: {each: "n in range(1, 7)", faces: n, step: {"compartment[facings[side].hits[n - 1]]": 1}}

odds:
  raked:
    type: levels
    name: The keel after each {{ hits }} hits through a fallen {{ facing }} shield
    settings: {hits: 3, facing: "'aft'"}
    track: keel
    steps: 3
    attempt: {amount: hits, table: location, with: {side: facing}}
    full: Broken
    leaves_out: Shields that are mended.
  broadside:
    type: attack
    name: The keel after each turn of fire on the {{ facing }} shield
    settings: {facing: "'aft'"}
    track: keel
    steps: 3
    attempt:
      times: sum(weapon.dice for weapon in attacker.weapons)
      roll: attacker.fire
      steps:
        inward: {when: "now.shield[facing] == tracks.shield[facing].boxes",
                 table: location, with: {side: facing}}
        soaked: {onto: "shield[facing]"}
    full: Broken
    leaves_out: Reach, power, mended shields, and weapons that the attacker has lost.

sheet:
  sizes: [half, page]
  blank: {shields: 6, keel: 12}
  blocks:
    both: {type: row}
    side: {type: column, in: both}
    header: {type: header, in: side, subtitle: "{{ join([ship_class, side], ' · ') }} · {{ points }} points"}
    weapons:
      type: table
      in: side
      title: Weapons
      note: each die hits on {{ needs(rolls.fire) }}
      rows: weapon in weapons
      columns:
        name: {icon: "{{ weapon.icon }}", text: "{{ weapon.name }}", style: strong}
        bay: {text: "{{ weapon.bay }}", style: muted}
        reach: {heading: reach, text: '{{ weapon.reach }}"', align: centre}
        power: {heading: power, text: "{{ weapon.power }}", align: centre}
        dice: {heading: dice, text: "{{ weapon.dice }}", style: strong, align: centre}
    location:
      type: table
      in: side
      title: A hit on a fallen shield
      note: top box first; past the last, the keel
      ruled: true
      rows: facing in facings
      columns:
        name: {text: "{{ facing }}", style: strong}
        bay:
          each: bay in bays
          heading: "{{ bay.key }}"
          text: "{{ join([icon('die-' + text(n + 1)) for n in range(6) if facing.hits[n] == bay.key], '') }}"
    power: {type: track, in: side, track: power, title: Power, note: left over at the turn's end}
    log: {type: lines, in: side, title: Log}
    ship: {type: diagram, in: both, picture: cruiser.svg, width: 105}
    shields: {type: track, in: ship, each: facing in facings, at: facing.at, track: "shield[facing]"}
    bays: {type: track, in: ship, each: bay in bays, at: bay.at, track: "compartment[bay]"}
    keel: {type: track, in: ship, at: [41, 42, 18, 19], track: keel}
