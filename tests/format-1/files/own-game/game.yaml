# yaml-language-server: $schema=schemas/game.json
# A small working game, to turn into your own. Change something, then run `aidgen build fleet.yaml`.
# The tutorial (docs/own-game.md) grows it step by step, and docs/reference.md lists every key.
name: Steam Fair
about: Traction engines batter each other on the village green.

# Named numbers. Any formula can use them, and a house rule can set them.
options:
  plates_per_ton: 0.5

# What a fleet file says about each model. Whatever yours are, aidgen calls them ships.
stats:
  tons: {type: number, min: 4, max: 20}
  speed: {type: number, min: 1, max: 8, default: 4}

# Formulas over the stats.
values:
  plates: ceil(tons * plates_per_ton)

# Damage, from the least to the worst.
tracks:
  plating:
    levels:
      scuffed: {boxes: plates, colour: yellow, text: Only paint}
      dented: {boxes: plates, colour: orange, text: Half speed}
      wrecked: {colour: black, final: true, text: Out of the contest}

# The four aids. In their wording, {{ }} holds a formula.
sheet:
  blocks:
    header: {type: header, subtitle: "{{ join([ship_class, side], '  ·  ') }}"}
    stats:
      type: tiles
      tiles:
        tons: {label: Tons, value: "{{ tons }}"}
        speed: {label: Speed, value: '{{ speed }}"'}
    plating: {type: track, track: plating, title: Plating}
    notes: {type: text, style: panel, text: "{{ notes }}"}
    log: {type: lines, title: Notes}

strip:
  blocks:
    header: {type: header, style: line}
    plating: {type: track, track: plating, style: compact}

cards:
  damage:
    count: len(seats)
    kicker: Reference
    title: Plating
    icon: hull
    blocks:
      levels:
        type: table
        rows: level in tracks.plating.levels
        columns:
          name: {text: "{{ level.label }}", colour: "{{ level.colour }}"}
          effect: {text: "{{ level.summary }}"}

tokens:
  damage:
    each: level in tracks.plating.levels
    count: len(ships)
    label: "{{ level.label }}"
    colour: "{{ level.colour }}"
    icon: hull
