# Ranges are in inches. Where a range is a key, it is the far end of its band.
data:
  arc_order: [F, FS, AS, A, AP, FP]
  row_price: [1.5, 1, 0.75, 0.5]  # For three rows to six.
  stealth_rows: [[], [2], [1, 3]]  # For stealth 0 to 2.
  turning_share: 0.5
  core:
    bridge: {die: 6}       # Turns out of control. The highest face is for good.
    life_support: {die: 6} # Turns until it fails.
    power_core: {die: 6, explodes_on: 5}

  beam_band: 12
  beam_damage:
    no_screen: {4: 1, 5: 1, 6: 2}
    level_1_screen: {4: 0, 5: 1, 6: 2}
    level_2_screen: {4: 0, 5: 1, 6: 1}
  shroud_level: 2
  submunition_dice: {6: 3, 12: 2, 18: 1}
  pulser_fire:
    short: {dice: 6, reach: 12}
    medium: {dice: 2, reach: 24}
    long: {dice: 1, reach: 36}

  torpedo_needs: {6: 2, 12: 3, 18: 4, 24: 5, 30: 6}
  k_gun_fire: {per_layer: 1, never_doubles: 6}
  mkp_fire: {reach: 12, hits: {4: 1, 5: 1, 6: 2}, damage: 4, to_armour: 1}
  plasma_bolt_fire: {reach: 30, radius: 6, die: 6, every: 2}
  salvo_reach: 24
  extended_salvo_reach: 36
  salvo_radius: 6
  salvo_missiles: 6

  point_defence_kills: {4: 1, 5: 1, 6: 2}
  area_defence_reach: 6
  scattergun_die: 6
  full_group: 6
  craft: {endurance: 6, move: 24, reach: 6}

  # For the sheet.
  escort_mass: 44  # A ship of up to this mass has its rules in brief.
  least_sheet: {0: "", 100: half, 220: page}  # From each mass upwards.
  clock_ahead: [2, 1.7, 1, 0, -1, -1.7, -2, -1.7, -1, 0, 1, 1.7]  # How far each hour of a clock faces the bow.
  beam_weapons: [beam, pulser, submunition]
  beam_dice_weapons: [beam, pulser, submunition, fighters]
  numbered_systems: [turret, magazine, boarding_torpedo_magazine, hangar, gunboat_rack]
  advanced_systems: [fire_control, area_defence, sensors, screen]
  core_symbols: {bridge: helm, life_support: air, power_core: atom}
