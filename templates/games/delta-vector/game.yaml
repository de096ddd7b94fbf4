name: Delta Vector
about: Fleet actions with vector movement and very little record keeping.
credits: >-
  Delta Vector is a free game by the author of the Delta Vector blog. The damage rules are those of the
  post "Damage & Repairs" (13 April 2012); ship stats and shooting come from the posts of April and May 2012.
include: [sheet.yaml, cards.yaml, tokens.yaml, rulings.yaml, odds.yaml, campaign.yaml]

options:
  heavy_multiple: 2
  destroyed_multiple: 3
  crew_target: 4
  repair_ties_succeed: false
  shaken_range: -1
  shaken_repair: -1
  priced_defence: 8

labels:
  heavy_multiple: Multiple of Defence for a heavy hit
  destroyed_multiple: Multiple of Defence that destroys a ship
  crew_target: Roll that a CQ die passes on
  repair_ties_succeed: A tied repair roll succeeds
  shaken_range: Enemy range for each shaken marker
  shaken_repair: Repair modifier for each new shaken marker
  priced_defence: Highest Defence with a published price
  defence_cost: Defence cost
  halved_thrust: Thrust when slowed
  halved_cq_range: CQ range when impaired
  halved: Weapon dice when impaired

stats:
  defence: {type: number, min: 1, max: 200, aliases: [defense]}
  thrust: {type: number, min: 0, units: ['"', ”, ″, "''", in, inch, inches]}
  crew:
    type: choice
    default: regular
    aliases: [crew quality, quality]
    choices:
      green: {values: {die: 6}}
      regular: {values: {die: 8}}
      veteran: {values: {die: 10}}
      elite: {values: {die: 12}}
  size:
    type: choice
    default: medium
    choices:
      small: {values: {enemy_range: 1}}
      medium: {values: {enemy_range: 0}}
      large: {values: {enemy_range: -1}}
  cq_range: {type: number, name: CQ range, min: 1, optional: true, units: ['"', ”, ″, "''", in, inch, inches]}
  weapons: {type: list, of: weapon, aliases: [armament]}
  stores: {type: list, of: store}

parts:
  weapon:
    fields:
      dice: {type: number, min: 1, max: 200}
      # A second number on a gun may be meant as a count.
      ammo: {type: number, min: 1, max: 2000, optional: true, needs_name: true, bare_on: [missiles, mines]}
      name: {type: text, optional: true}
    values:
      halved: ceil(dice / 2)
    types:
      beam: {icon: beam, aliases: [beams]}
      kinetic: {icon: kinetic}
      grapeshot: {icon: grapeshot}
      missiles: {icon: missile, aliases: [missile]}
      mines: {icon: mine, aliases: [mine]}
  store:
    fields:
      name: {type: text}
      count: {type: number, min: 1, max: 2000}

values:
  defence_cost: defence ** 2
  halved_thrust: ceil(thrust / 2)
  halved_cq_range: ceil(cq_range / 2) if cq_range else null

fleet_values:
  on_table: min(len(ships), 24)

cost: defence_cost

picture:
  size: (defence - 1) / 6
  guns: sum(ceil(weapon.dice / 2) for weapon in weapons)
  engines: thrust

roster:
  defence: {}
  thrust: {}
  cq_range: {}
  defence_cost: {total: true}

checks:
  defence-priced:
    at: defence
    require: defence <= priced_defence
    severity: warning
    message: Defence {{ defence }} is above {{ priced_defence }}, the highest that the author prices
    hint: it still prints; agree its cost with the other players

modifiers:
  enemy_range: {base: size.enemy_range, shown_on: hull}
  own_rolls: {}

tracks:
  hull:
    start: Unhurt
    repair: {levels_from_worst: 1}
    levels:
      light: {colour: yellow, modifiers: {enemy_range: -1}}
      heavy: {colour: orange, modifiers: {enemy_range: -2, own_rolls: -1}, roll: critical}
      crippled: {colour: red, modifiers: {enemy_range: -2, own_rolls: -1}, roll: critical}
      destroyed: {colour: black, final: true, text: Remove the ship}
  systems:
    colour: yellow
    icon: crosshair
    start: Working
    repair: {levels_from_worst: 1}
    values: {able_to_shoot: true, on_halved_dice: false}
    levels:
      impaired:
        name: Weapons impaired
        text: |
          Half the weapon dice, rounded up {{ describes parts.weapon.values.halved, parts.weapon.types.*.values.halved }}
          Half the CQ range, rounded up {{ describes values.halved_cq_range }}
          Cannot react by attacking
        brief: |
          Halved dice {{ describes parts.weapon.values.halved, parts.weapon.types.*.values.halved else Impaired dice }}
          No attack reactions
          {{ 'CQ range ' + text(halved_cq_range) + '"' if cq_range else '' }}
          {{ '' if cq_range else 'Half CQ range' }} {{ describes values.halved_cq_range else }}
        values: {on_halved_dice: true}
        modifiers: {own_rolls: -1}
      silenced:
        name: Weapons silenced
        colour: red
        icon: no-fire
        text: |
          Cannot shoot
          Half the CQ range, rounded up {{ describes values.halved_cq_range }}
          Cannot react by attacking
        brief: |
          Cannot shoot
          No attack reactions
          {{ 'CQ range ' + text(halved_cq_range) + '"' if cq_range else '' }}
          {{ '' if cq_range else 'Half CQ range' }} {{ describes values.halved_cq_range else }}
        values: {able_to_shoot: false}
        modifiers: {own_rolls: -2}
  mobility:
    colour: yellow
    icon: engine
    start: Working
    repair: {levels_from_worst: 1}
    levels:
      slowed:
        text: Half thrust, rounded up {{ describes values.halved_thrust }}
        brief: Thrust {{ halved_thrust }}"
      adrift:
        name: Without power
        colour: red
        icon: engine-out
        text: |
          No thrust: the ship drifts
          It may still shoot
        brief: No thrust; drifts, may shoot

tables:
  salvo:
    name: Damage from one salvo
    rows:
      shaken: {above: defence / 2, colour: sky, icon: shaken, text: mark the arc that the fire came through, brief: mark the arc}
      light: {from: defence, colour: yellow, step: {hull: 1}}
      heavy: {from: heavy_multiple * defence, colour: orange, step: {hull: 2}}
      destroyed: {from: destroyed_multiple * defence, colour: black, step: {hull: destroyed}}
  critical:
    name: Critical hit
    die: 10
    rows:
      systems: {faces: odd, step: {systems: 1}}
      mobility: {faces: even, step: {mobility: 1}}

rolls:
  # The range is the target, so a shot's modifier is minus the range.
  shot: {die: 10, target: 0, always_fails: 1}
  repair:
    dice: defence
    die: crew.die
    target: crew_target
    need: ceil(defence / 2) if repair_ties_succeed else floor(defence / 2) + 1
