name: Full Thrust
about: Fleet battles between ships that you design, with the human technology of the Fleet Books.
credits: >-
  Full Thrust is by Jon Tuffley (Ground Zero Games). The figures here are as the fan library ftLibShip gives
  them, and were not checked against a rulebook.
include: [damage.yaml, sheet.yaml, picture.yaml, cards.yaml, tokens.yaml, odds.yaml, rulings.yaml, imports.yaml]

options:
  least_mass: 5
  most_mass: 300
  least_hull_percent: 10
  points_per_box: 2
  drive_percent: 5
  ftl_percent: 10
  drive_points_per_mass: 2
  screen_percent: 5
  least_screen_mass: 3
  points_per_mass: 3
  mass_per_crew: 20
  mass_per_civilian_crew: 50
  first_threshold: 6
  second_threshold: 5
  third_threshold: 4
  extra_row_bonus: 1
  repair_target: 6
  most_parties: 3
  beam_rerolls: true

labels:
  least_hull_percent: Least hull, as a percentage of mass
  points_per_box: Points for a hull or armour box
  drive_percent: Drive's percentage of mass for each thrust
  ftl_percent: FTL drive's percentage of mass
  drive_points_per_mass: Points for each mass of drive
  screen_percent: Screen's percentage of mass
  points_per_mass: Points for each mass of most parts
  mass_per_crew: Mass for each crew factor
  mass_per_civilian_crew: Mass for each civilian crew factor
  first_threshold: Roll that loses a system after row 1
  second_threshold: Roll that loses a system after row 2
  third_threshold: Roll that loses a system after row 3
  extra_row_bonus: Added to a threshold roll for each extra row
  repair_target: Roll that one party needs for a repair
  most_parties: Most parties on one repair
  beam_rerolls: A beam die of 6 adds a die that passes screens and armour
  beam_damage: Damage from a beam die
  beam_band: Inches for each die that a beam loses
  torpedo_needs: Roll that a pulse torpedo needs, by range
  submunition_dice: Beam dice of a submunition pack, by range
  salvo_reach: Range of a salvo
  salvo_missiles: Faces of the die for missiles that lock on
  point_defence_kills: Kills from a point defence die
  full_group: Fighters in a group
  arc_order: Arcs, clockwise from the bow
  ftl_mass: FTL mass
  crew: Crew factors

stats:
  mass: {type: number, min: 1, max: 2000}
  hull: {type: number, min: 1, max: 2000, aliases: [hull boxes]}
  armour: {type: number, min: 0, max: 2000, default: 0, aliases: [armor]}
  thrust: {type: number, min: 0, max: 20, optional: true}  # A ship that gives none has no drive.
  ftl: {type: switch, name: FTL, aliases: [ftl drive]}
  civilian: {type: switch}
  systems: {type: list, of: system, track: part}
  weapons: {type: list, of: weapon, track: part}
  points: {type: number, min: 0, optional: true}  # Only compared with the total that is worked out.

parts:
  system:
    values:
      mass: 1
      points: points_per_mass * mass
    words: {detail: ""}
    types:
      fire_control: {icon: crosshair, aliases: [firecon, fcs, fire controls], values: {points: 4}}
      area_defence:
        name: Area-defence fire control
        icon: radar
        aliases: [adfc, area defense, area-defense fire control]
        values: {mass: 2, points: 8}
      screen:
        icon: screen
        aliases: [screens]
        values: {mass: "max(least_screen_mass, round(ship.mass * screen_percent / 100))"}
      magazine:
        icon: magazine
        aliases: [magazines]
        fields:
          capacity: {type: number, min: 1, max: 150, aliases: [salvoes, salvos]}
        values: {mass: 2 * capacity}
      hangar: {icon: hangar, aliases: [hangars], values: {mass: 9}}
      bay:
        icon: crate
        aliases: [bays]
        fields:
          capacity: {type: number, min: 1, max: 8000}
          holds:
            type: choice
            default: cargo
            choices:
              cargo: {values: {mass: 1}}
              boat: {aliases: [boats], values: {mass: 1.5}}
              passenger: {aliases: [passengers], values: {mass: 0.25}}
        name: "{{ holds }} bay"
        values: {mass: ceil(capacity * holds.mass), points: 0}
        words: {detail: "capacity {{ capacity }}"}

  weapon:
    values:
      mass: 1
      points: points_per_mass * mass
      arcs: 0      # How many arcs it covers, where it has any of its own.
      left_arc: false
      # The arcs are counted clockwise from F, which is 0. Unless a ship says, they centre on the bow.
      first_arc: left_arc.index if left_arc else (6 - (arcs - 1) // 2) % 6
      covered: "[(first_arc + step) % 6 for step in range(arcs)]"
    words: {detail: ""}
    types:
      beam:
        name: Beam {{ rating }}
        icon: beam
        aliases: [beams]
        fields:
          rating: {type: number, name: Class, min: 1, max: 4}
          arcs: &arcs
            type: number
            min: 1
            max: 6
            aliases: [arc]
            needs_name: true  # Or `salvo rack 2` would be one rack, where two may be meant.
            default: 6 if rating == 1 else 3 if rating == 2 else 1
          left_arc: &left_arc
            type: choice
            optional: true
            aliases: [from]
            choices:
              F: {values: {index: 0}}
              FS: {values: {index: 1}}
              AS: {values: {index: 2}}
              A: {values: {index: 3}}
              AP: {values: {index: 4}}
              FP: {values: {index: 5}}
        values:
          mass: >-
            1 if rating == 1 else (2 if arcs <= 3 else 3) if rating == 2
            else 3 + arcs if rating == 3 else 6 + 2 * arcs
      pulse_torpedo:
        icon: torpedo
        aliases: [torpedo, torpedoes, pulse torpedoes]
        fields: {arcs: {<<: *arcs, default: 1}, left_arc: *left_arc}
        values: {mass: 3 + arcs}
      point_defence: {icon: turret, aliases: [pds, point defense]}
      submunition:
        name: Submunition pack
        icon: grapeshot
        aliases: [submunitions, submunition packs]
        fields: &three_arcs {arcs: {<<: *arcs, default: 3}, left_arc: *left_arc}
      salvo_rack: {icon: missile, aliases: [smr, salvo racks], fields: *three_arcs, values: {mass: 4}}
      salvo_launcher:
        icon: launcher
        aliases: [sml, salvo launchers]
        fields:
          <<: *three_arcs
          # Which of the ship's magazines feeds it.
          magazine: {type: number, min: 0, default: 1, needs_name: true}
        values: {mass: 3}
        words: {detail: "magazine {{ magazine }}"}
      fighters:
        name: Fighter group
        icon: fighter
        aliases: [fighter groups]
        fields:
          # Which of the ship's hangars it lives in.
          hangar: {type: number, min: 0, optional: true, needs_name: true}
          strength: {type: number, min: 1, max: 24, optional: true, needs_name: true}  # Boxes for its fighters.
        values: {mass: 0, points: 18}
        words: {detail: "{{ 'hangar ' + text(hangar) if hangar else '' }}"}

values:
  thrust: given.thrust or 0
  drive_mass: 0 if given.thrust is null else max(1, round(mass * thrust * drive_percent / 100))
  ftl_mass: max(1, round(mass * ftl_percent / 100)) if ftl else 0
  mass_used: >-
    hull + armour + drive_mass + ftl_mass
    + sum(part.mass for part in systems) + sum(part.mass for part in weapons)
  points: >-
    mass + points_per_box * (hull + armour) + drive_points_per_mass * (drive_mass + ftl_mass)
    + sum(part.points for part in systems) + sum(part.points for part in weapons)
  crew: ceil(mass / (mass_per_civilian_crew if civilian else mass_per_crew))
  boxes_per_star: ceil(hull / crew)
  last_stars: max(0, crew - (hull - 1) // boxes_per_star)
  halved_thrust: thrust // 2
  drive_boxes: min(thrust, 2)
  magazines: len([part for part in systems if part.type == 'magazine'])
  hangars: len([part for part in systems if part.type == 'hangar'])
  fighter_groups: len([part for part in weapons if part.type == 'fighters'])
  spare_boxes: 0  # For parts written in by hand. A blank sheet has some.

fleet_values:
  on_table: min(len(ships), 12)

cost: points

budgets:
  mass:
    limit: mass
    used: mass_used
    check: overweight
    items:
      hull: {amount: hull}
      armour: {amount: armour}
      drive: {amount: drive_mass}
      ftl: {label: FTL, amount: ftl_mass}
      systems: {each: part in systems, label: "{{ part.name }}", amount: part.mass}
      weapons: {each: part in weapons, label: "{{ part.name }}", amount: part.mass}

roster:
  mass: {}
  thrust: {}
  crew: {}
  points: {total: true}

checks:
  mass-range:
    at: mass
    require: least_mass <= mass <= most_mass
    message: its mass is {{ mass }}, and a ship's is from {{ least_mass }} to {{ most_mass }}
  hull-strength:
    at: hull
    require: 100 * hull >= least_hull_percent * mass
    message: its hull of {{ hull }} is under {{ least_hull_percent }}% of its mass
    hint: it needs at least {{ plural(ceil(mass * least_hull_percent / 100), 'hull box', 'hull boxes') }}
  overweight:
    at: mass
    require: mass_used <= mass
    message: its parts have a mass of {{ mass_used }}, and the ship only {{ mass }}
    hint: take out {{ mass_used - mass }} mass of parts, or make the ship larger
  beam-arcs:
    at: weapons
    each: part in weapons if part.type == 'beam' and part.rating == 2
    require: part.arcs in [3, 6]
    severity: warning
    message: a class 2 beam covers three arcs or six, not {{ part.arcs }}
    hint: it is priced as the next one up
  launcher-magazine:
    at: weapons
    each: part in weapons if part.type == 'salvo_launcher'
    require: 1 <= part.magazine <= magazines
    message: a salvo launcher draws on a magazine that the ship does not have
    hint: add a magazine under `systems`; a launcher's `magazine` counts them from 1
  fighter-hangar:
    at: weapons
    each: part in weapons if part.type == 'fighters'
    require: fighter_groups <= hangars and (part.hangar is null or 1 <= part.hangar <= hangars)
    message: a fighter group has no hangar of its own
    hint: add a hangar under `systems` for each group; a group's `hangar` counts them from 1
  shared-hangar:
    at: weapons
    each: hangar in unique([part.hangar for part in weapons if part.type == 'fighters' and part.hangar])
    require: len([part for part in weapons if part.type == 'fighters' and part.hangar == hangar]) == 1
    message: more than one fighter group is in hangar {{ hangar }}
    hint: give each group its own `hangar`, or leave `hangar` out
  stated-points:
    at: points
    when: given.points is not null
    require: given.points == points
    severity: warning
    message: its points are given as {{ given.points }}, but its parts make {{ points }}
    hint: the total that is worked out is used
