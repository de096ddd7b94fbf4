name: Battlestations
about: A starship's crew at their stations, module by module. First and revised editions.
credits: >-
  Battlestations is by Jeff and Jason Siadek (Gorilla Games). The modules, lanes and tracks here are as
  fans' tools and wikis give them, and were not checked against a rulebook.
include: [sheet.yaml, cards.yaml, tokens.yaml, rulings.yaml, odds.yaml, campaign.yaml, imports.yaml]

options:
  repair_difficulty: 11
  modules_per_size: 3
  base_size: 2
  pods_per_size: 2
  crew_per_life_support: 4
  crew_per_upgraded_life_support: 5
  most_power: 10
  top_speed: 11
  most_out_of_control: 6
  luck_above_rank: 5
  dying_below_zero: 6
  vacuum_difficulty: 11

data:
  peoples:  # Each species' base hit points, and the number that it takes to hit one.
    human: {hit_points: 4, target: 8, icon: figure}
    canosian: {hit_points: 6, target: 7, icon: figure-pyramid}
    silicoid: {hit_points: 8, target: 7, icon: figure-rock}
    tentac: {hit_points: 5, target: 9, icon: figure-tentacles}
    xeloxian: {hit_points: 4, target: 8, icon: figure-orb}
    zoallan: {hit_points: 3, target: 9, icon: figure-insect}
    whistler: {hit_points: 7, target: 6, icon: figure-cloud}
    fungaloid: {hit_points: 9, target: 9, icon: figure-mushroom}

labels:
  repair_difficulty: Difficulty of a repair
  modules_per_size: Modules for each step of size
  base_size: Size before modules are counted
  pods_per_size: Pods for each step of size
  most_power: Highest power on any ship
  most_out_of_control: Highest OOC
  luck_above_rank: Luck above a character's rank
  dying_below_zero: Hit points below 0 at which a character is dying
  vacuum_difficulty: Athletics difficulty without life support
  peoples: Species
  modules: Modules
  built_modules: Modules before any was eliminated
  pod_size: Size that the pods add
  filled_size: Size that the modules and pods fill
  eliminated_parts: Modules and pods eliminated
  life_support: Life support
  any_facing: Ignores facing
  breach: Open to space
  unrepaired: Mended by

stats:
  registry: {type: text, optional: true, aliases: [species]}
  hull:
    type: choice
    default: standard
    choices: {standard: {}, auxiliary: {}}
  crew: {type: number, min: 0, max: 200, optional: true}
  size: {type: number, min: 1, max: 60, optional: true}
  hull_size: {type: number, min: 1, max: 60, optional: true}
  layout: {type: grid, of: module, track: module, lanes: [4, 10]}
  characters: {type: list, of: character}
  # These two are for `expanded-damage`. They are here so that a fleet which has them opens under the core rules too.
  dry_dock: {type: words}       # What was mended in dry dock since the last mission.
  requisitioned: {type: words}  # For `aidgen next`: "7,5", a module's name or code, or all.

parts:
  module:
    fields:
      upgraded: {type: switch, mark: +}
    values:
      crew: 0
      fires: false
      pod: false  # A pod takes a cell, but does not count as a module.
    types:
      helm: {code: HE, colour: yellow, icon: helm}
      engine: {code: EN, colour: blue, icon: engine}
      life_support:
        code: LS
        colour: grey
        icon: air
        values: {crew: crew_per_upgraded_life_support if upgraded else crew_per_life_support}
      hyperdrive: {code: HY, colour: green, icon: jump}
      science: {code: SC, name: Science bay, colour: green, icon: atom}
      cannon: {code: CA, colour: red, icon: cannon, values: {fires: true}}
      missile_bay: {code: MB, colour: red, icon: missile, values: {fires: true}}
      fusion_cannon: {code: FC, colour: red, icon: fusion, values: {fires: true}}
      hull_stabilizer: {code: HS, colour: blue, icon: brace, aliases: [hull stabiliser]}
      cargo_bay: {code: CB, colour: grey, icon: crate}
      teleporter: {code: TE, colour: green, icon: teleport}
      tractor: {code: TR, colour: blue, icon: magnet}
      mine_layer: {code: ML, colour: red, icon: mine}
      fighter_bay: {code: FB, colour: yellow, icon: fighter}
      gravity_lance: {code: GL, colour: red, icon: lance}
      cloaking_device: {code: CD, colour: green, icon: cloak}
      damage_control: {code: DC, colour: blue, icon: spanner}
      sick_bay: {code: SB, colour: green, icon: medical}
      tractor_cargo_bay: {code: CT, name: Cargo + tractor, colour: grey, icon: crate}
      stabilizer_cargo_bay: {code: CS, name: Cargo + stabilizer, colour: grey, icon: crate}
      life_support_cargo_bay: {code: CL, name: Cargo + life support, colour: grey, icon: crate}
      bot_cargo_bay: {code: CO, name: Cargo + bot, colour: grey, icon: crate}
      cargo_pod: {code: CP, colour: grey, icon: crate, values: {pod: true}}
      missile_pod: {code: MP, colour: red, icon: missile, values: {pod: true}}
  character:
    fields:
      name: {type: text}
      species: {type: text, optional: true}  # One that is not under `peoples` is only a label.
      profession:
        type: choice
        optional: true
        choices:
          marine: {words: {skill: Combat, colour: red}}
          engineer: {words: {skill: Engineering, colour: blue}}
          pilot: {words: {skill: Piloting, colour: yellow}}
          scientist: {words: {skill: Science, colour: green}}
      rank: {type: number, min: 1, max: 50, default: 1, needs_name: true}
      athletics: {type: number, min: 0, max: 50, default: 0, needs_name: true}
      combat: {type: number, min: 0, max: 50, default: 0, needs_name: true}
      engineering: {type: number, min: 0, max: 50, default: 0, needs_name: true}
      piloting: {type: number, min: 0, max: 50, default: 0, needs_name: true}
      science: {type: number, min: 0, max: 50, default: 0, needs_name: true}
      hit_points:
        type: number
        aliases: [hp]
        min: 1
        max: 120
        needs_name: true
        default: peoples[lower(species)].hit_points + athletics + rank if lower(species) in keys(peoples) else null
      luck: {type: number, min: 0, max: 120, default: rank + luck_above_rank, needs_name: true}
      notes: {type: text, optional: true}
    values:
      target: peoples[lower(species)].target if lower(species) in keys(peoples) else null
    words:
      figure: "{{ peoples[lower(species)].icon if lower(species) in keys(peoples) else 'figure-unknown' }}"
      station: "{{ profession.colour if profession else 'grey' }}"
      role: >-
        {{ join([peoples[lower(species)].name if lower(species) in keys(peoples) else species,
        lower(profession)], ' ') }}

values:
  crew: (len(characters) or null) if given.crew is null else given.crew
  modules: len([module for module in layout if not module.pod])
  # `given.layout` still holds what damage has eliminated, so a loss leaves the size as it was.
  pods: len([part for part in given.layout if part.pod])
  built_modules: len(given.layout) - pods
  pod_size: ceil(pods / pods_per_size)
  filled_size: built_modules // modules_per_size + base_size + pod_size
  size: given.size or filled_size
  hull_size: given.hull_size or max(1, size - pod_size)
  eliminated_parts: len(given.layout) - len(layout)
  life_support: sum(module.crew for module in layout)
  any_facing: lower(registry) == 'tentac'

fleet_values:
  on_table: min(len(ships), 6)

budgets:
  life_support: {when: crew, limit: life_support, used: crew, check: life-support}

picture:  # As it was built, so that damage never changes it.
  size: (size - 3) / 6
  guns: len([module for module in given.layout if module.fires])
  engines: len([module for module in given.layout if module.type == 'engine'])

form:
  later: [size, hull_size, dry_dock, requisitioned]
  help:
    hull: A base, freighter or skiff is auxiliary, and may go without some modules.
    crew: Leave it empty to count the characters.
    size: Leave it empty to count the modules.
  parts:
    character: {players: true}

roster:
  size: {total: true}
  modules: {total: true}
  life_support: {total: true}
  crew: {}

checks:
  required-module:
    at: layout
    each: >-
      needed in ['helm', 'engine', 'life_support', 'hyperdrive', 'science']
    require: needed in [module.type for module in layout]
    severity: warning if hull == 'auxiliary' else error
    message: it has no {{ 'life support' if needed == 'life_support' else needed }} module
    hint: "add one; a base, freighter or skiff may go without, as `hull: auxiliary`"
  helm-facing:
    at: layout
    each: module in layout if module.type == 'helm' and not any_facing
    require: clear(layout, module, 'up')
    severity: warning if hull == 'auxiliary' else error
    message: the helm at {{ module.row }},{{ module.column }} has no clear lane forward
    hint: no module may stand above it in its column
  engine-facing:
    at: layout
    each: module in layout if module.type == 'engine' and not any_facing
    require: clear(layout, module, 'down')
    severity: warning if hull == 'auxiliary' else error
    message: the engine at {{ module.row }},{{ module.column }} has no clear lane aft
    hint: no module may stand below it in its column
  weapon-lane:
    at: layout
    each: module in layout if module.fires
    require: clear(layout, module)
    severity: warning if hull == 'auxiliary' else error
    message: the {{ lower(module.name) }} at {{ module.row }},{{ module.column }} has no clear lane on any side
    hint: move it to the end of its row or its column
  stabilizer-surrounded:
    at: layout
    each: module in layout if module.type == 'hull_stabilizer'
    require: neighbours(layout, module) == 4
    message: the hull stabilizer at {{ module.row }},{{ module.column }} lacks a neighbour on some side
    hint: it needs a module on all four sides
  connected:
    at: layout
    require: groups(layout) <= 1
    message: its modules are in {{ groups(layout) }} separate groups
    hint: every module must join the rest side to side; corners do not count
  hyperdrive-upgrade:
    at: layout
    each: module in layout if module.type == 'hyperdrive'
    require: not module.upgraded
    severity: warning
    message: the hyperdrive at {{ module.row }},{{ module.column }} is upgraded
    hint: only some registries have that upgrade
  stated-size:
    at: size
    # Ship Creator rounds the count of modules up.
    require: size == filled_size or (size == filled_size + 1 and built_modules % modules_per_size > 0)
    severity: warning
    message: >-
      its size is given as {{ size }}, but {{ plural(built_modules, 'module') }}{{ ' and its pods' if pod_size
      else '' }} make size {{ filled_size }}
    hint: the given size is used; leave it out to use the count
  life-support:
    at: crew
    when: crew
    require: crew <= life_support
    severity: warning
    message: it has {{ crew }} crew and life support for {{ life_support }}
    hint: add or upgrade a life support module
  crew-count:
    at: crew
    when: characters
    require: crew >= len(characters)
    severity: warning
    message: its crew is given as {{ crew }}, but it has {{ plural(len(characters), 'character') }}
    hint: the given crew is used; leave it out to use the count
  hit-points:
    at: characters
    each: character in characters
    require: character.hit_points is not null
    message: >-
      {{ character.name }} has no hit points, since {{ 'the rules have no species called ' + character.species
      if character.species else 'no species is given' }}
    hint: "give `hit_points`, or a `species` from {{ join(keys(peoples)) }}"
  character-names:
    at: characters
    each: called in unique([character.name for character in characters])
    require: len([other for other in characters if lower(other.name) == lower(called)]) == 1
    message: more than one of its characters is called {{ called }}
    hint: give each a name of their own, since their cards and their damage go by it

tracks:
  module:
    name: Module damage
    start: Working
    unit: [counter, counters]
    verb: add
    values:
      repair: 0          # The modifier to a repair check.
      repairable: true
      breach: false      # Whether those inside can end up in space.
    words:
      unrepaired: never  # What stands in place of the check, where there is none.
    levels:
      broken: {colour: yellow, icon: broken, text: Does not work}
      slagged:
        colour: orange
        icon: flame
        values: {repair: -3}
        text: |
          Does not work
          Moving in it costs double
  hull:
    values: {check: 0}
    levels:
      free: {name: No check, boxes: 4 * hull_size}
      check:
        each: target in range(3, 13)
        name: "{{ check + rolls.hull_check.target }}+"
        boxes: 2 * hull_size
        values: {check: target}
      lost: {boxes: 0, final: true, text: The ship is lost}
  helm: {to: "min(hull_size, most_power)"}
  guns: {to: "min(hull_size, most_power)"}
  shields: {to: "min(hull_size, most_power)"}
  ooc: {name: OOC, to: most_out_of_control}
  speed: {to: top_speed}
  wounds:
    # `when` only keeps a ship that has failed a check above from failing here as well.
    each: character in characters
    when: character.hit_points and len([other for other in characters if other.name == character.name]) == 1
    key: character.name
    start: Unhurt
    figures: "{{ character.hit_points - box }}"
    levels:
      wounded: {boxes: character.hit_points - 1}
      unconscious: {boxes: dying_below_zero, colour: orange}
      dying: {colour: maroon}
  luck:
    each: character in characters
    when: character.luck and len([other for other in characters if other.name == character.name]) == 1
    key: character.name
    boxes: character.luck
    shape: round

tables:
  damage:
    name: Ship weapon hit
    die: 6
    words: {occupants: 2d6}
    rows:
      graze: {faces: 1-3, words: {occupants: 1d6}}
      four: {faces: 4, step: {module: 1}}
      five: {faces: 5, step: {module: 1}}
      six: {faces: 6, step: {module: 1}}
  personal:
    name: Personal weapons
    die: 6
    rows:
      harmless: {faces: 1-5}
      six: {faces: 6, step: {module: 1}}

rolls:
  repair: {dice: 2, die: 6, target: repair_difficulty}
  # The difficulty is the target, so the modifier is the skill less that.
  skill_check: {dice: 2, die: 6, target: 0}
  # The level's check is the target, so the modifier is minus the check.
  hull_check: {dice: 2, die: 6, target: 0}
  # A Combat check. The range plus the target's speed is the target, so the modifier is skill less those.
  cannon_shot: {dice: 2, die: 6, target: 0}
