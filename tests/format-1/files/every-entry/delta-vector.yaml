# Names every entry that the game had, and changes none.
variant: Every entry
game: delta-vector
options: {heavy_multiple: '2', destroyed_multiple: '3', crew_target: '4', repair_ties_succeed: 'false', shaken_range: '-1',
  shaken_repair: '-1', priced_defence: '8'}
labels: {heavy_multiple: Multiple of Defence for a heavy hit, destroyed_multiple: Multiple of Defence that destroys
    a ship, crew_target: Roll that a CQ die passes on, repair_ties_succeed: A tied repair roll succeeds, shaken_range: Enemy
    range for each shaken marker, shaken_repair: Repair modifier for each new shaken marker, priced_defence: Highest
    Defence with a published price, defence_cost: Defence cost, halved_thrust: Halved thrust, halved_cq_range: Halved
    CQ range}
stats:
  defence: {}
  thrust: {}
  crew:
    choices:
      green:
        values: {die: '6'}
      regular:
        values: {die: '8'}
      veteran:
        values: {die: '10'}
      elite:
        values: {die: '12'}
  size:
    choices:
      small:
        values: {enemy_range: '1'}
      medium:
        values: {enemy_range: '0'}
      large:
        values: {enemy_range: '-1'}
  cq_range: {}
  weapons: {}
  stores: {}
parts:
  weapon:
    fields:
      dice: {}
      ammo: {}
      name: {}
    values: {halved: ceil(dice / 2)}
    types:
      beam: {}
      kinetic: {}
      grapeshot: {}
      missiles: {}
      mines: {}
  store:
    fields:
      name: {}
      count: {}
values: {defence_cost: defence ** 2, halved_thrust: ceil(thrust / 2), halved_cq_range: ceil(cq_range / 2) if cq_range
    else null}
fleet_values: {on_table: 'min(len(ships), 24)'}
checks:
  defence-priced: {}
modifiers:
  enemy_range: {}
  own_rolls: {}
tracks:
  hull:
    levels:
      light: {}
      heavy: {}
      crippled: {}
      destroyed: {}
  systems:
    levels:
      impaired: {}
      silenced: {}
  mobility:
    levels:
      slowed: {}
      adrift: {}
tables:
  salvo:
    rows:
      shaken: {}
      light: {}
      heavy: {}
      destroyed: {}
  critical:
    rows:
      systems: {}
      mobility: {}
rolls:
  shot: {}
  repair: {}
sheet:
  blocks:
    header: {}
    stats:
      tiles:
        defence: {}
        thrust: {}
        crew: {}
        size: {}
        cq_range: {}
    salvo:
      tiles:
        band: {}
    hull: {}
    criticals: {}
    patching: {}
    lower: {}
    arms: {}
    weapons:
      columns:
        name: {}
        ammo: {}
        dice: {}
        halved: {}
    stores:
      columns:
        name: {}
        boxes: {}
    repair:
      tiles:
        penalty: {}
    shaken: {}
    notes: {}
    image: {}
    log: {}
strip:
  blocks:
    header: {}
    salvo:
      tiles:
        band: {}
    tracks: {}
cards:
  critical:
    blocks:
      icon: {}
      name: {}
      effects: {}
  hit:
    blocks:
      steps: {}
  salvo:
    blocks:
      bands:
        columns:
          result: {}
          rule: {}
      shaken: {}
  sums:
    blocks:
      sums:
        columns:
          now: {}
          hit: {}
      levels:
        columns:
          name: {}
          effects: {}
  criticals:
    blocks:
      causes: {}
      table:
        columns:
          faces: {}
          action: {}
      after: {}
  repair:
    blocks:
      roll: {}
      benefits: {}
  patching:
    blocks:
      how: {}
tokens:
  hull: {}
  critical: {}
  shaken: {}
  tag: {}
rulings:
  any-order: {}
  critical-per-box: {}
  exact-roll: {}
  shaken-is-not-damage: {}
  half-defence: {}
  shaken-stacks: {}
  second-systems-hit: {}
  third-critical: {}
  halves-round-up: {}
  tied-repair: {}
  salvo: {}
  levels-replace: {}
  no-power: {}
  one-repair: {}
  six-arcs: {}
  cq-range: {}
  stores: {}
  damage-per-hit: {}
odds:
  salvoes:
    settings: {dice: '4', range: '6', steps: '3'}
  repair: {}
examples:
  two-lights: {}
  light-then-heavy: {}
  heavy-then-light: {}
  two-heavies: {}
  last-straw: {}
  patch-lost: {}
  one-level: {}
