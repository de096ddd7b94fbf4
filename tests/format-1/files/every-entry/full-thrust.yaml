# Names every entry that the game had, and changes none.
variant: Every entry
game: full-thrust
options: {least_mass: '5', most_mass: '300', least_hull_percent: '10', points_per_box: '2', drive_percent: '5',
  ftl_percent: '10', drive_points_per_mass: '2', screen_percent: '5', least_screen_mass: '3', points_per_mass: '3',
  mass_per_crew: '20', mass_per_civilian_crew: '50', first_threshold: '6', second_threshold: '5', third_threshold: '4',
  extra_row_bonus: '1', repair_target: '6', most_parties: '3'}
labels: {least_hull_percent: 'Least hull, as a percentage of mass', points_per_box: Points for a hull or armour
    box, drive_percent: Drive's percentage of mass for each thrust, ftl_percent: FTL drive's percentage of mass,
  drive_points_per_mass: Points for each mass of drive, screen_percent: Screen's percentage of mass, points_per_mass: Points
    for each mass of most parts, mass_per_crew: Mass for each crew factor, mass_per_civilian_crew: Mass for each
    civilian crew factor, first_threshold: Roll that loses a system after row 1, second_threshold: Roll that loses
    a system after row 2, third_threshold: Roll that loses a system after row 3, extra_row_bonus: Added to a threshold
    roll for each extra row, repair_target: Roll that one party needs for a repair, most_parties: Most parties on
    one repair, ftl_mass: FTL mass, crew: Crew factors}
stats:
  mass: {}
  hull: {}
  armour: {}
  thrust: {}
  ftl: {}
  civilian: {}
  systems: {}
  weapons: {}
  points: {}
parts:
  system:
    values: {mass: '1', points: points_per_mass * mass}
    words: {detail: ''}
    types:
      fire_control:
        values: {points: '4'}
      area_defence:
        values: {mass: '2', points: '8'}
      screen:
        values: {mass: 'max(least_screen_mass, round(ship.mass * screen_percent / 100))'}
      magazine:
        fields:
          capacity: {}
        values: {mass: 2 * capacity}
      hangar:
        values: {mass: '9'}
      bay:
        fields:
          capacity: {}
          holds:
            choices:
              cargo:
                values: {mass: '1'}
              boat:
                values: {mass: '1.5'}
              passenger:
                values: {mass: '0.25'}
        values: {mass: ceil(capacity * holds.mass), points: '0'}
        words: {detail: 'capacity {{ capacity }}'}
  weapon:
    values: {mass: '1', points: points_per_mass * mass, arcs: '0', left_arc: 'false', first_arc: left_arc.index
        if left_arc else (6 - (arcs - 1) // 2) % 6, covered: '[(first_arc + step) % 6 for step in range(arcs)]'}
    words: {detail: ''}
    types:
      beam:
        fields:
          rating: {}
          arcs: {}
          left_arc:
            choices:
              F:
                values: {index: '0'}
              FS:
                values: {index: '1'}
              AS:
                values: {index: '2'}
              A:
                values: {index: '3'}
              AP:
                values: {index: '4'}
              FP:
                values: {index: '5'}
        values: {mass: 1 if rating == 1 else (2 if arcs <= 3 else 3) if rating == 2 else 3 + arcs if rating == 3
            else 6 + 2 * arcs}
      pulse_torpedo:
        fields:
          arcs: {}
          left_arc:
            choices:
              F:
                values: {index: '0'}
              FS:
                values: {index: '1'}
              AS:
                values: {index: '2'}
              A:
                values: {index: '3'}
              AP:
                values: {index: '4'}
              FP:
                values: {index: '5'}
        values: {mass: 3 + arcs}
      point_defence: {}
      submunition:
        fields:
          arcs: {}
          left_arc:
            choices:
              F:
                values: {index: '0'}
              FS:
                values: {index: '1'}
              AS:
                values: {index: '2'}
              A:
                values: {index: '3'}
              AP:
                values: {index: '4'}
              FP:
                values: {index: '5'}
      salvo_rack:
        fields:
          arcs: {}
          left_arc:
            choices:
              F:
                values: {index: '0'}
              FS:
                values: {index: '1'}
              AS:
                values: {index: '2'}
              A:
                values: {index: '3'}
              AP:
                values: {index: '4'}
              FP:
                values: {index: '5'}
        values: {mass: '4'}
      salvo_launcher:
        fields:
          arcs: {}
          left_arc:
            choices:
              F:
                values: {index: '0'}
              FS:
                values: {index: '1'}
              AS:
                values: {index: '2'}
              A:
                values: {index: '3'}
              AP:
                values: {index: '4'}
              FP:
                values: {index: '5'}
          magazine: {}
        values: {mass: '3'}
        words: {detail: 'magazine {{ magazine }}'}
      fighters:
        fields:
          hangar: {}
          strength: {}
        values: {mass: '0', points: '18'}
        words: {detail: '{{ ''hangar '' + text(hangar) if hangar else '''' }}'}
values: {thrust: given.thrust or 0, drive_mass: '0 if given.thrust is null else max(1, round(mass * thrust * drive_percent
    / 100))', ftl_mass: 'max(1, round(mass * ftl_percent / 100)) if ftl else 0', mass_used: hull + armour + drive_mass
    + ftl_mass + sum(part.mass for part in systems) + sum(part.mass for part in weapons), points: mass + points_per_box
    * (hull + armour) + drive_points_per_mass * (drive_mass + ftl_mass) + sum(part.points for part in systems) +
    sum(part.points for part in weapons), crew: ceil(mass / (mass_per_civilian_crew if civilian else mass_per_crew)),
  boxes_per_star: ceil(hull / crew), last_stars: 'max(0, crew - (hull - 1) // boxes_per_star)', halved_thrust: thrust
    // 2, drive_boxes: 'min(thrust, 2)', magazines: 'len([part for part in systems if part.type == ''magazine''])',
  hangars: 'len([part for part in systems if part.type == ''hangar''])', fighter_groups: 'len([part for part in
    weapons if part.type == ''fighters''])', spare_boxes: '0'}
fleet_values: {on_table: 'min(len(ships), 12)'}
checks:
  mass-range: {}
  hull-strength: {}
  overweight: {}
  beam-arcs: {}
  launcher-magazine: {}
  fighter-hangar: {}
  stated-points: {}
tracks:
  armour:
    levels:
      holed: {}
  hull:
    values: {lost_on: '0'}
    marks:
      crew: {}
    levels:
      row_1:
        values: {lost_on: first_threshold}
      row_2:
        values: {lost_on: second_threshold}
      row_3:
        values: {lost_on: third_threshold}
      row_4: {}
  drive:
    levels:
      halved: {}
      out: {}
  ftl:
    levels:
      lost: {}
  part:
    levels:
      lost: {}
rolls:
  threshold: {}
  repair: {}
sheet:
  blank: {hull: '120', armour: '30', drive_boxes: '2', ftl: 'true', last_stars: '0', systems: '[]', weapons: '[]',
    magazines: '0', hangars: '0', fighter_groups: '0', spare_boxes: '20'}
  blocks:
    top: {}
    header: {}
    stats:
      tiles:
        mass: {}
        points: {}
        thrust: {}
        crew: {}
    armour: {}
    hull: {}
    drives:
      tiles:
        drive: {}
        ftl: {}
    weapons:
      tiles:
        weapon: {}
    systems:
      tiles:
        system: {}
        numbered: {}
    spare_weapons:
      tiles:
        spare: {}
    spare_systems:
      tiles:
        spare: {}
    spare_stores:
      tiles:
        spare: {}
    stores:
      tiles:
        salvoes: {}
        fighters: {}
    repair:
      tiles:
        parties: {}
    notes: {}
    image: {}
    log: {}
strip:
  blocks:
    header: {}
    armour: {}
    hull: {}
    drives:
      tiles:
        drive: {}
        ftl: {}
cards:
  threshold:
    blocks:
      icon: {}
      number: {}
      how: {}
      rows:
        columns:
          rows: {}
          bonus: {}
          chance: {}
  damage:
    blocks:
      steps: {}
      rows:
        tiles:
          row: {}
  repair:
    blocks:
      how: {}
      odds:
        columns:
          parties: {}
          need: {}
          chance: {}
  arcs:
    blocks:
      arcs: {}
      key: {}
      drive:
        columns:
          number: {}
          effect: {}
tokens:
  threshold: {}
  drive: {}
  party: {}
  salvo: {}
  fighters: {}
  tag: {}
odds:
  hull:
    settings: {dice: '2', die: '6', steps: '4'}
  threshold: {}
  repair: {}
  attempts: {}
examples:
  fifteen-boxes: {}
  two-boxes: {}
  armour-first: {}
  second-failure: {}
  weak-drive: {}
rulings:
  rows: {}
  several-rows: {}
  stars: {}
  rounding: {}
  last-box: {}
  halved-thrust: {}
  what-rolls: {}
  parties: {}
  repairs: {}
  default-arcs: {}
imports:
  ftlibship:
    keys:
      name:
        blank: {name: Unnamed ship}
      class: {}
      notes: {}
      mass: {}
      points: {}
      civilian: {}
      hull.points: {}
      hull.rows: {}
      hull.stealth: {}
      hull.streamlining: {}
      armour.0.0: {}
      armour.0.1: {}
      armour.1: {}
      orientation: {}
      flawed: {}
      invaders: {}
      cpv: {}
      uuid: {}
      hashseed: {}
      silhouette: {}
      $schema: {}
    part_keys:
      advanced: {}
      modifier: {}
    types:
      drive:
        keys:
          thrust: {}
      ftl:
        set: {ftl: 'true'}
      screen:
        keys:
          area: {}
          level: {}
      fireControl: {}
      adfc: {}
      magazine:
        keys:
          capacity: {}
      hangar:
        keys:
          isRack: {}
          critRules: {}
      bay:
        keys:
          type: {}
          capacity: {}
      pds:
        keys:
          numArcs: {}
          leftArc: {}
      beam:
        keys:
          class: {}
          numArcs: {}
          leftArc: {}
      torpedoPulse:
        keys:
          numArcs: {}
          leftArc: {}
      submunition:
        keys:
          numArcs: {}
          leftArc: {}
      salvo:
        keys:
          numArcs: {}
          leftArc: {}
      salvoLauncher:
        keys:
          numArcs: {}
          leftArc: {}
          magazine: {}
      fighters:
        keys:
          type: {}
          mods: {}
          skill: {}
          hangar: {}
