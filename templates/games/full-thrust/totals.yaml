values:
  # Hull and armour.
  row_boxes: "[(hull + hull_rows - 1 - row) // hull_rows if row < hull_rows else 0 for row in range(6)]"
  layer_boxes: "[armour + regenerating_armour] + [layer.boxes + layer.regenerating for layer in outer_armour]"
  regenerating_boxes: "[regenerating_armour] + [layer.regenerating for layer in outer_armour]"
  armour_boxes: sum(layer_boxes)
  streamlining_mass: max(1, round(mass * streamlining.percent / 100)) if streamlining.percent else 0
  hull_points: >-
    round(hull * points_per_box * row_price[hull_rows - 3])
    + points_per_box * sum((index + 1) * layer_boxes[index] for index in range(len(layer_boxes)))
    + regenerating_points * sum(regenerating_boxes) + stealth_points * stealth * (hull + armour_boxes)

  # Drives.
  thrust: given.thrust or 0
  halved_thrust: thrust // 2
  turning_thrust: thrust if advanced_drive else floor(thrust * turning_share)
  drive_boxes: min(thrust, 2)
  drive_mass: max(1, round(mass * thrust * drive_percent / 100)) if thrust else 0
  ftl_mass: max(1, round(mass * ftl_percent / 100)) + ceil(tow / tow_per_mass) if ftl else 0
  drive_points: >-
    drive_mass * (advanced_drive_points_per_mass if advanced_drive else drive_points_per_mass)
    + ftl_mass * (advanced_drive_points_per_mass if advanced_ftl else drive_points_per_mass)

  # Crew.
  crew: ceil(mass / (mass_per_civilian_crew if civilian else mass_per_crew))
  boxes_per_star: ceil(hull / crew)
  last_stars: max(0, crew - (hull - 1) // boxes_per_star)
  hired_parties: len([part for part in systems if part.type == 'damage_control']) if 'damage_control' in aboard else 0
  # A house rule that takes the stars off the hull takes their parties too.
  repair_parties: hired_parties + (crew if any(cell.icon for cell in tracks.hull.cells) else 0)
  makes_repairs: tracks.part.patches != 0 and repair_parties > 0
  hired_marines: len([part for part in systems if part.type == 'marines']) if 'marines' in aboard else 0
  passenger_berths: sum(part.capacity for part in systems if part.type == 'bay' and part.holds == 'passenger') if 'bay' in aboard else 0
  troop_berths: sum(part.capacity for part in systems if part.type == 'bay' and part.holds == 'troop') if 'bay' in aboard else 0

  # What is aboard.
  aboard: unique([part.type for part in systems] + [part.type for part in weapons])
  magazines: len([part for part in systems if part.type == 'magazine']) if 'magazine' in aboard else 0
  hangars: len([part for part in systems if part.type == 'hangar']) if 'hangar' in aboard else 0
  fighter_groups: len([part for part in weapons if part.type == 'fighters']) if 'fighters' in aboard else 0
  large_mounts: ceil(mass / mass_per_mount)
  spare_boxes: 0  # For parts written in by hand. A blank sheet has some.

  # Parts whose mass or points depend on other parts.
  turret_masses: >-
    [ceil(sum(part.mass for part in weapons if part.turret == index + 1) / carried)
    for index in range(len([part for part in systems if part.type == 'turret']))
    for carried in [[part.carries for part in systems if part.type == 'turret'][index]]] if 'turret' in aboard else []
  # How many arcs clockwise a weapon is turned: `turret_turns[part.turret or 0]`.
  turret_turns: >-
    [0] + [part.turn for part in systems if part.type == 'turret']
    + [0 for step in range(max([0] + [part.turret for part in weapons if part.turret]) - len(turret_masses))]
  hangar_masses: >-
    [min(part.mass, part.small_mass) if 'launch_tube' in aboard else part.mass
    for part in systems if part.type == 'hangar'] if hangars else []
  hangar_points: >-
    sum(part.points * (min(1, part.small_mass / part.mass) if 'launch_tube' in aboard and part.mass else 1)
    for part in systems if part.type == 'hangar') if hangars else 0
  phaser_surcharge: >-
    sum(part.aimed_points - part.points for part in weapons if part.type == 'phaser')
    if 'phaser' in aboard and any(part.advanced for part in systems if part.type == 'fire_control') else 0

  # Totals.
  mass_used: >-
    hull + armour_boxes + streamlining_mass + drive_mass + ftl_mass + sum(turret_masses) + sum(hangar_masses)
    + sum(part.mass for part in systems if part.type != 'hangar') + sum(part.mass for part in weapons)
  fittings_points: >-
    hull_points + drive_points + points_per_mass * sum(turret_masses) + hangar_points + phaser_surcharge
    + sum(part.points for part in systems if part.type != 'hangar') + sum(part.points for part in weapons)
  price_share: flawed_percent / 100 if flawed and mass >= least_flawed_mass else 1
  points: ceil(price_share * (mass + fittings_points)) if flawed else mass + fittings_points
  carrying_mass: >-
    sum(hangar_masses) + sum(part.mass for part in systems if part.type in ['bay', 'launch_tube'])
  # Hangars and launch tubes count their mass in place of their points, and small craft their own `cpv`.
  full_cpv: >-
    max(1, round((mass - carrying_mass) ** 2 / cpv_divisor)) + fittings_points + sum(hangar_masses) - hangar_points
    + (sum(part.mass - part.points for part in systems if part.type == 'launch_tube') if 'launch_tube' in aboard else 0)
    + (sum(part.cpv - part.points for part in weapons if part.small_craft) if fighter_groups or 'gunboats' in aboard else 0)
  cpv: ceil(price_share * full_cpv) if flawed else full_cpv

  # For the sheet.
  is_escort: mass <= escort_mass
  rolls_beam_dice: spare_boxes or any(len(part.bands) for part in weapons if part.type in beam_dice_weapons)
  ranges_in_rulebook: >-
    unique([part.name + ' (' + part.detail + ')' for part in weapons if part.range_in_rulebook]
    + ([part.name + ' (' + part.detail + ')' for part in systems if part.type == 'magazine' and not part.load.flight]
    if 'salvo_launcher' in aboard else []))
  # How far every salvo in the magazines flies, of those whose range is known. 0 if none is.
  launcher_reach: >-
    min([part.load.flight for part in systems if part.type == 'magazine' and part.load.flight] or [0])
    if magazines else salvo_reach
  shot_bands: >-
    [band for part in weapons if part.type not in beam_dice_weapons
    for band in ([launcher_reach] if part.type == 'salvo_launcher' else part.bands) if band]
  bands_aboard: unique(shot_bands + [band for part in weapons if part.type in beam_dice_weapons for band in part.bands])
  range_bands: >-
    [band for place in range(len(bands_aboard)) for band in bands_aboard
    if len([other for other in bands_aboard if other < band]) == place]

fleet_values:
  on_table: min(len(ships), 12)
  # With any rows that a house rule adds or removes.
  most_rows: max([4] + [ship.hull_rows for ship in ships]) + len(tracks.hull.levels) - 6
  any_repairs: any(ship.makes_repairs for ship in ships)
  in_play: unique([kind for ship in ships for kind in ship.aboard])

cost: points

budgets:
  mass:
    limit: mass
    used: mass_used
    check: overweight
    items:
      hull: {amount: hull}
      armour: {amount: armour_boxes}
      streamlining: {when: streamlining_mass, amount: streamlining_mass}
      drive: {amount: drive_mass}
      ftl: {label: FTL, amount: ftl_mass}
      systems: {each: "part in systems if part.type not in ['hangar', 'turret']", label: "{{ part.name }}", amount: part.mass}
      hangars: {each: amount in hangar_masses, label: Hangar, amount: amount}
      turrets: {each: amount in turret_masses, label: Turret, amount: amount}
      weapons: {each: part in weapons, label: "{{ part.name }}", amount: part.mass}

roster:
  mass: {}
  thrust: {}
  crew: {}
  points: {total: true}
