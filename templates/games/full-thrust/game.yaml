name: Full Thrust
about: Fleet battles between ships that you design, with human and alien technology.
credits: >-
  Full Thrust is by Jon Tuffley (Ground Zero Games). The figures here are as the fan library ftLibShip gives
  them, and were not checked against a rulebook.
include:
  - parts.yaml
  - totals.yaml
  - checks.yaml
  - figures.yaml
  - damage.yaml
  - dice.yaml
  - sheet.yaml
  - picture.yaml
  - cards.yaml
  - tokens.yaml
  - odds.yaml
  - campaign.yaml
  - examples.yaml
  - rulings.yaml
  - imports.yaml
  - form.yaml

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
  fourth_threshold: 3
  fifth_threshold: 2
  extra_row_bonus: 1
  repair_target: 6
  most_parties: 3
  beam_rerolls: true
  core_systems: true
  core_modifier: -1
  regenerating_points: 2
  stealth_points: 2
  tow_per_mass: 5
  advanced_drive_points_per_mass: 3
  cpv_divisor: 100
  least_flawed_mass: 60
  flawed_percent: 80
  mass_per_mount: 50
  spinal_mass_per_mount: 16
  most_gunboats: 6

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
  fourth_threshold: Roll that loses a system after row 4
  fifth_threshold: Roll that loses a system after row 5
  extra_row_bonus: Added to a threshold roll for each extra row
  repair_target: Roll that one party needs for a repair
  most_parties: Most parties on one repair
  beam_rerolls: A beam die of 6 adds a die that passes screens and armour
  core_systems: Core systems roll in threshold checks
  core_modifier: Added to a core system's threshold roll
  regenerating_points: Extra points for a regenerating armour box
  stealth_points: Points for each level of stealth on a hull or armour box
  tow_per_mass: Mass towed for each extra mass of FTL drive
  advanced_drive_points_per_mass: Points for each mass of advanced drive
  cpv_divisor: Divides the squared mass in the CPV
  least_flawed_mass: Least mass of a flawed design
  flawed_percent: Flawed design's percentage of the price
  mass_per_mount: Mass for each turret, plasma bolt launcher or share of spinal mounts
  spinal_mass_per_mount: Mass of spinal mounts in each share
  most_gunboats: Most gunboats in a squadron
  row_price: Multiplies the points of a hull box, by the hull's rows
  stealth_rows: Hull rows whose end is marked, by level of stealth
  beam_damage: Damage from a beam die
  beam_band: Inches for each die that a beam loses
  torpedo_needs: Roll that a pulse torpedo needs, by range
  submunition_dice: Beam dice of a submunition pack, by range
  salvo_reach: Range of a salvo
  salvo_missiles: Faces of the die for missiles that lock on
  point_defence_kills: Kills from a point defence die
  extended_salvo_reach: Range of an extended-range salvo
  salvo_radius: Inches within which a salvo attacks
  area_defence_reach: Range of area defence
  scattergun_die: Faces of the die for a scattergun's kills
  pulser_fire: Beam dice and range of a pulser
  mkp_fire: Range, hits and damage of an MKP
  k_gun_fire: Points that each armour layer takes from a K-gun, and the roll that never doubles
  plasma_bolt_fire: Range, radius, die and turns between shots of a plasma bolt
  shroud_level: Level of screens that a shroud gives
  full_group: Fighters in a group
  craft: Endurance, move and range of fighters
  core: Core systems, and the dice of their failures
  turning_share: Share of the thrust that may go on turning
  arc_order: Arcs, clockwise from the bow
  layer: Armour layer
  ftl_mass: FTL mass
  cpv: CPV
  crew: Crew factors

stats:
  mass: {type: number, min: 1, max: 2000}
  hull: {type: number, min: 1, max: 2000, aliases: [hull boxes]}
  armour: {type: number, min: 0, max: 2000, default: 0, aliases: [armor]}  # Plain boxes of the innermost layer.
  thrust: {type: number, min: 0, max: 60, optional: true}  # A ship that gives none has no drive.
  ftl: {type: switch, name: FTL, aliases: [ftl drive]}
  civilian: {type: switch}
  systems: {type: list, of: system, track: part}
  weapons: {type: list, of: weapon, track: part}
  points: {type: number, min: 0, optional: true}  # Only compared with the total that is worked out.
  cpv: {type: number, name: CPV, min: 0, optional: true}  # Likewise.
  hull_rows: {type: number, min: 3, max: 6, default: 4, aliases: [rows]}
  stealth: {type: number, min: 0, max: 2, default: 0, aliases: [stealth hull]}
  streamlining:
    type: choice
    default: none
    choices:
      none: {values: {percent: 0}}
      partial: {values: {percent: 5}}
      full: {values: {percent: 10}}
  regenerating_armour: {type: number, min: 0, max: 2000, default: 0, aliases: [regenerating armor]}
  outer_armour: {type: list, of: layer, aliases: [outer armor]}  # From the second layer outwards.
  advanced_drive: {type: switch}
  advanced_ftl: {type: switch, name: Advanced FTL}
  tow: {type: number, min: 0, max: 10000, default: 0, aliases: [tug, transfer mass]}
  flawed: {type: switch}
  orientation: {type: choice, default: alpha, choices: {alpha: {values: {turn: 0}}, beta: {values: {turn: 30}}}}
