# Names every entry that the game had, and changes none.
variant: Every entry
game: battlestations
builds_on: expanded-damage
options: {repair_difficulty: '11', modules_per_size: '3', base_size: '2', crew_per_life_support: '4', crew_per_upgraded_life_support: '5',
  top_speed: '11', most_out_of_control: '6', breach_difficulty: '8'}
labels: {repair_difficulty: Difficulty of a repair, modules_per_size: Modules for each step of size, base_size: Size
    before modules are counted, most_out_of_control: Highest OOC, modules: Modules, filled_size: Size that the modules
    fill, life_support: Life support, any_facing: Ignores facing, breach: Open to space, unrepaired: Mended by,
  breach_difficulty: Athletics difficulty at a breach}
stats:
  registry: {}
  hull:
    choices:
      standard: {}
      auxiliary: {}
  crew: {}
  size: {}
  hull_size: {}
  layout: {}
parts:
  module:
    fields:
      upgraded: {}
    values: {crew: '0', fires: 'false'}
    types:
      helm: {}
      engine: {}
      life_support:
        values: {crew: crew_per_upgraded_life_support if upgraded else crew_per_life_support}
      hyperdrive: {}
      science: {}
      cannon:
        values: {fires: 'true'}
      missile_bay:
        values: {fires: 'true'}
      fusion_cannon:
        values: {fires: 'true'}
      hull_stabilizer: {}
      cargo_bay: {}
      teleporter: {}
      tractor: {}
      mine_layer: {}
      fighter_bay: {}
      gravity_lance: {}
      cloaking_device: {}
      damage_control: {}
      sick_bay: {}
      tractor_cargo_bay: {}
      stabilizer_cargo_bay: {}
      life_support_cargo_bay: {}
      bot_cargo_bay: {}
values: {modules: len(layout), filled_size: modules // modules_per_size + base_size, size: given.size or filled_size,
  hull_size: given.hull_size or size, life_support: sum(module.crew for module in layout), any_facing: lower(registry)
    == 'tentac'}
fleet_values: {on_table: 'min(len(ships), 6)'}
checks:
  required-module: {}
  helm-facing: {}
  engine-facing: {}
  weapon-lane: {}
  stabilizer-surrounded: {}
  connected: {}
  hyperdrive-upgrade: {}
  stated-size: {}
  life-support: {}
tracks:
  module:
    values: {repair: '0', repairable: 'true', breach: 'false'}
    words: {unrepaired: never}
    levels:
      broken: {}
      slagged:
        values: {repair: '-3'}
      breached:
        values: {repair: '-3', breach: 'true'}
      destroyed:
        values: {repairable: 'false', breach: 'true'}
        words: {unrepaired: dry dock}
      eliminated:
        values: {repairable: 'false', breach: 'true'}
  hull:
    values: {check: '0'}
    levels:
      free: {}
      check:
        values: {check: target}
      lost: {}
  helm: {}
  guns: {}
  shields: {}
  ooc: {}
  speed: {}
tables:
  damage:
    words: {occupants: 2d6}
    rows:
      graze:
        words: {occupants: 1d6}
      four: {}
      five: {}
      six: {}
  personal:
    rows:
      harmless: {}
      six: {}
rolls:
  repair: {}
  hull_check: {}
sheet:
  blank: {hull_size: '9'}
  blocks:
    top: {}
    header: {}
    stats:
      tiles:
        size: {}
        modules: {}
        life_support: {}
        crew: {}
    notes: {}
    middle: {}
    map: {}
    modules: {}
    log: {}
    side: {}
    power: {}
    crew: {}
    dry-dock: {}
    requisition: {}
    image: {}
    tables: {}
    dice: {}
    hits:
      columns:
        die: {}
        occupants: {}
        module: {}
    personal: {}
    levels:
      columns:
        counters: {}
        name: {}
        repair: {}
        effects: {}
    hull: {}
strip:
  blocks:
    header: {}
    modules:
      tiles:
        module: {}
    hull: {}
cards:
  level:
    blocks:
      icon: {}
      effects: {}
  hit:
    blocks:
      steps: {}
  damage:
    blocks:
      table:
        columns:
          die: {}
          occupants: {}
          module: {}
      note: {}
  sums:
    blocks:
      sums:
        columns:
          now: {}
          die: {}
      key: {}
  repair:
    blocks:
      how: {}
      chances:
        columns:
          skill: {}
          level: {}
  personal:
    blocks:
      cases: {}
      table:
        columns:
          die: {}
          module: {}
tokens:
  damage: {}
  used: {}
  spacewalker: {}
  tag: {}
rulings:
  one-counter: {}
  counters-stop: {}
  personal-six: {}
  lane-direction: {}
  failed-hull-check: {}
  current-level: {}
  size-rounds-down: {}
  colours: {}
  fitted-cargo: {}
  repair-check: {}
  modules: {}
  one-athletics-roll: {}
  follow-the-table: {}
  eliminated-gap: {}
odds:
  module:
    settings: {steps: '3'}
  repair:
    settings: {skill: '3'}
  attempts:
    settings: {skill: '3'}
  attempts-by-level:
    settings: {skill: '3'}
  hull-check: {}
examples:
  two-fours: {}
  graze: {}
  one-counter: {}
imports:
  ship-creator:
    keys:
      name:
        blank: {name: Unnamed ship}
      species:
        blank: {hull: auxiliary}
      size: {}
      damageSize: {}
      Notes: {}
      Notes.Note: {}
      Notes.Note.text: {}
    part_keys:
      location: {}
      row: {}
      col: {}
      rotation: {}
      upgraded:
        translate: {T: 'true', F: 'false'}
    types:
      helm: {}
      engine: {}
      life_support: {}
      hyperdrive: {}
      science: {}
      cannon: {}
      missile_bay: {}
      fusion_cannon: {}
      hull_stabilizer: {}
      cargo_bay: {}
      teleporter: {}
      tractor: {}
      mine_layer: {}
      fighter_bay: {}
      gravity_lance: {}
      cloaking_device: {}
      damage_control: {}
      sick_bay: {}
      tractor_cargo_bay: {}
      std_cargo_bay_one: {}
      std_cargo_bay_two: {}
      bot_cargo_bay: {}
