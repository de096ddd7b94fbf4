# yaml-language-server: $schema=schemas/game.json
# A small working game, to turn into your own. Change something, then run `aidgen build fleet.yaml`.
# The tutorial (docs/own-game.md) grows it step by step, and docs/reference.md lists every key.
name: Steam Fair
about: Traction engines batter each other on the village green.

options:
  plates_per_ton: 0.25
  tons_per_fitting: 3
  purse: 60
  stoking: 3
  mend_target: 8

stats:
  tons: {type: number, min: 4, max: 20, aliases: [weight]}
  speed: {type: number, min: 1, max: 8, default: 4, units: ['"', in]}
  boiler:
    type: choice
    default: stout
    choices:
      kettle: {values: {die: 6, pressure: 4, price: 0}}
      stout: {values: {die: 8, pressure: 6, price: 3}}
      monster: {values: {die: 10, pressure: 8, price: 7}}
  fittings: {type: list, of: fitting}
values:
  plates: ceil(tons * plates_per_ton)
  bulk: ceil(tons / 6)
  mounts: tons // tons_per_fitting
  guineas: tons + speed + boiler.price + sum(fitting.price for fitting in fittings)
tracks:
  plating:
    start: Gleaming
    levels:
      scuffed: {boxes: plates, colour: yellow, text: Only paint}
      dented: {boxes: plates, colour: orange, modifiers: {rolls: -1}, roll: mishap}
      buckled:
        boxes: plates
        colour: red
        text: Half speed, rounded up
        brief: Speed {{ ceil(speed / 2) }}"
        modifiers: {rolls: -1}
        roll: mishap
      wrecked: {colour: black, final: true, text: Out of the contest}
  firebox:
    colour: pink
    icon: flame
    levels:
      leaking: {text: Gains 1 less pressure a turn}
      gushing: {text: Gains no pressure, modifiers: {rolls: -1}}
  steering:
    colour: green
    icon: helm
    levels:
      stiff: {text: One turn a move}
      jammed: {text: Cannot turn}
  pressure: {to: boiler.pressure}

sheet:
  sizes: [quarter, half, page]
  blank: {plates: 5}
  blocks:
    header: {type: header, subtitle: "{{ join([ship_class, side, player], '  ·  ') }}"}
    stats:
      type: tiles
      tiles:
        tons: {label: Tons, value: "{{ tons }}"}
        speed: {label: Speed, value: '{{ speed }}"'}
        boiler: {label: Boiler, value: "d{{ boiler.die }}", note: "{{ boiler }}"}
        guineas: {label: Guineas, value: "{{ guineas }}"}
    blow:
      type: tiles
      style: bands
      title: "{{ tables.blow.name }}"
      tiles:
        band:
          each: row in tables.blow.rows
          colour: "{{ row.colour }}"
          value: "{{ row.range }}"
          label: "{{ row.label }}"
          note: "{{ row.action }}"
    plating: {type: track, track: plating, title: Plating, note: "roll a mishap on reaching a [[burst]]"}
    mishaps: {type: track, track: [firebox, steering], style: lines, title: Mishaps}
    fittings:
      type: table
      title: Fittings
      note: each die hits on {{ rolls.strike.target }}+ ({{ percent(chance(rolls.strike)) }})
      rows: fitting in fittings
      columns:
        name: {icon: "{{ fitting.icon }}", text: "{{ fitting.name }}"}
        trick: {text: "{{ fitting.trick }}", style: muted}
        shots: {heading: shots, boxes: fitting.shots}
        reach: {heading: reach, text: '{{ fitting.reach }}"', align: right}
        dice: {heading: dice, text: "{{ fitting.dice }}", style: strong, align: right}
    pressure: {type: track, track: pressure}
    notes: {type: text, style: panel, text: "{{ notes }}"}
    log: {type: lines, title: Notes}

strip:
  blocks:
    header: {type: header, style: line, subtitle: "{{ side }}"}
    tracks: {type: track, track: [plating, firebox, steering], style: compact}
cards:
  mishap:
    each: track in [tracks.firebox, tracks.steering] for level in track.levels
    count: spares
    flip: track.key
    kicker: Mishap
    corner: "{{ tables.mishap.dice }} {{ track.rolled }}"
    title: "{{ track.name }}"
    colour: "{{ level.colour }}"
    icon: burst
    pips: level.number
    blocks:
      icon: {type: image, icon: "{{ level.icon }}", height: 24}
      name: {type: text, style: heading, align: centre, text: "{{ level.label }}"}
      effects: {type: text, style: bullets, text: "{{ level.text }}"}
      mend:
        type: text
        style: panel
        when: not level.final
        text: >-
          **Mend** one level on {{ rolls.mend.target }}+ with
          {{ rolls.mend.dice }}d{{ rolls.mend.die }} ({{ percent(chance(rolls.mend)) }}).
  turn:
    reference: true
    count: len(seats)
    kicker: Reference
    title: A turn
    icon: hourglass
    blocks:
      steps:
        type: text
        style: steps
        text: |
          **Stoke.** Gain {{ stoking }} pressure, or 1 if soaked. Then dry off.
          **Drive.** Spend 1 pressure to move up to your speed, with two turns of up to 90°.
          **Strike.** Spend 1 for each fitting in reach. Roll its dice, which hit on {{ rolls.strike.target }}+, and find the hits on the target's sheet.
          **Mend**, if you did not strike.
    foot: The last side running takes the cup.
  damage:
    reference: true
    count: len(seats)
    kicker: Reference
    title: Damage
    icon: hull
    blocks:
      plating:
        type: table
        title: Plating
        rows: level in tracks.plating.levels
        columns:
          name: {text: "{{ level.label }}", colour: "{{ level.colour }}"}
          effect: {text: "{{ level.summary }}"}
      mishaps:
        type: table
        title: Mishaps
        ruled: true
        rows: row in tables.mishap.rows
        columns:
          faces: {text: "{{ row.dice }}"}
          result: {text: "{{ row.text or row.action }}"}

tokens:
  plating:
    each: level in tracks.plating.levels if level.number > 1
    count: len(ships)
    size: 25
    label: "{{ level.label }}"
    colour: "{{ level.colour }}"
    icon: hull
  soaked:
    count: len([fitting for ship in ships for fitting in ship.fittings if fitting.type == 'hose'])
    label: Soaked
    colour: sky
    icon: air
  tag:
    each: ship in ships
    shape: hex
    label: "{{ ship.name }}"
    value: "{{ ship.tag }}"
    colour: "{{ ship.side_colour }}"
labels:
  purse: Guineas that a side may spend
  stoking: Pressure gained each turn
  mend_target: Roll that mends a boiler

parts:
  fitting:
    fields:
      dice: {type: number, min: 1, max: 6, default: 2}
    values: {reach: 1, shots: 0, price: 2 * dice}
    words: {trick: ""}
    types:
      ram:
        icon: lance
        words: {trick: +1 die at full speed}
      hose:
        name: Scalding hose
        icon: air
        values: {reach: 6}
        words: {trick: Target is soaked}
      mortar:
        name: Turnip mortar
        icon: cannon
        values: {reach: 18, shots: 4, price: 3 * dice}
        words: {trick: Fires over hedges}

checks:
  mounts:
    at: fittings
    require: len(fittings) <= mounts
    message: it has {{ plural(len(fittings), 'fitting') }}, and room for {{ mounts }}
    hint: each needs {{ tons_per_fitting }} tons
  top-heavy:
    at: boiler
    when: boiler == 'monster'
    require: tons >= 10
    severity: warning
    message: a monster boiler may tip it over
  purse:
    over: fleet
    each: side in sides
    require: sum(ship.guineas for ship in side.ships) <= purse
    message: "{{ side.name }} spend {{ sum(ship.guineas for ship in side.ships) }} guineas of {{ purse }}"
modifiers:
  rolls: {name: Own rolls}

tables:
  blow:
    name: Hits in one blow
    rows:
      clang: {from: 1, colour: yellow, step: {plating: 1}}
      crunch: {from: bulk + 1, colour: orange, step: {plating: 3}}
      smash: {from: 2 * bulk + 1, colour: red, step: {plating: 5}}
  mishap:
    die: 6
    rows:
      fright: {faces: 1-2, text: Only a fright}
      firebox: {faces: 3-4, step: {firebox: 1}}
      steering: {faces: 5-6, step: {steering: 1}}

rolls:
  strike: {die: boiler.die, target: 4, always_fails: 1}
  mend: {dice: 2, die: 6, target: mend_target}
fleet_values:
  spares: ceil(len(ships) / 4)

odds:
  blows:
    type: levels
    name: Plating after each blow of {{ plural(dice, 'die', 'dice') }} from an equal boiler
    heading: Blow
    settings: {dice: 3, steps: 4}
    track: plating
    steps: steps
    attempt: {times: dice, roll: strike, table: blow}
    leaves_out: Mishaps, and the attacker's own penalties.
  mending:
    type: chance
    name: Chance to mend
    heading: Own rolls
    roll: mend
    each: penalty in range(0, 3)
    label: "{{ signed(-penalty) }}"
    modifier: -penalty

examples:
  two-crunches:
    name: Two crunches buckle an engine of 8 tons
    ship: {tons: 8}
    track: plating
    then: [crunch, crunch]
    ends: buckled
  mending:
    name: A mend works 5 times in 12
    require: chance(rolls.mend) == 5/12

rulings:
  ramming:
    text: A ram may strike an engine that it already touches, but gets no extra die.
