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
  flawed-mass:
    at: flawed
    require: not flawed or mass >= least_flawed_mass
    message: a flawed design needs a mass of {{ least_flawed_mass }} or more, and its mass is {{ mass }}
    hint: make it larger, or leave out `flawed`
  ftl-drive:
    at: ftl
    require: ftl or not (advanced_ftl or tow)
    message: "{{ 'it tows ' + text(tow) + ' mass' if tow else 'it has `advanced_ftl`' }}, but has no FTL drive"
    hint: "add `ftl: true`"
  tow-steps:
    at: tow
    require: tow % tow_per_mass == 0
    message: it tows {{ tow }} mass, and a tug's capacity is a multiple of {{ tow_per_mass }}
    hint: write {{ ceil(tow / tow_per_mass) * tow_per_mass }}

  # Only the first of these three that a ship breaks is reported.
  hired-parties:
    at: systems
    require: hired_parties <= crew + passenger_berths
    message: >-
      it hires {{ plural(hired_parties, 'damage control party', 'damage control parties') }}, and has room for
      {{ crew + passenger_berths }}
    hint: add a passenger bay, or hire fewer
  hired-marines:
    at: systems
    require: hired_marines <= crew + troop_berths or hired_parties > crew + passenger_berths
    message: it hires {{ plural(hired_marines, 'marine party', 'marine parties') }}, and has room for {{ crew + troop_berths }}
    hint: add a troop bay, or hire fewer
  hired-crew:
    at: systems
    require: >-
      hired_parties + hired_marines <= crew + passenger_berths + troop_berths
      or hired_parties > crew + passenger_berths or hired_marines > crew + troop_berths
    message: >-
      it hires {{ hired_parties + hired_marines }} parties of marines and damage control, and has room for
      {{ crew + passenger_berths + troop_berths }}
    hint: add a passenger or troop bay, or hire fewer

  spinal-mass:
    at: weapons
    require: sum(part.mass for part in weapons if part.spinal) <= spinal_mass_per_mount * large_mounts
    message: >-
      its spinal mounts have a mass of {{ sum(part.mass for part in weapons if part.spinal) }}, and a ship of
      mass {{ mass }} may have {{ spinal_mass_per_mount * large_mounts }}
    hint: each {{ mass_per_mount }} mass, or part of it, allows {{ spinal_mass_per_mount }}
  turret-count:
    at: systems
    require: len(turret_masses) <= large_mounts
    message: it has {{ plural(len(turret_masses), 'turret') }}, and a ship of mass {{ mass }} may have {{ large_mounts }}
    hint: &one_each each {{ mass_per_mount }} mass, or part of it, allows one
  plasma-bolt-count:
    at: weapons
    when: "'plasma_bolt' in aboard"
    require: len([part for part in weapons if part.type == 'plasma_bolt']) <= large_mounts
    message: >-
      it has {{ plural(len([part for part in weapons if part.type == 'plasma_bolt']), 'plasma bolt launcher') }}, and a
      ship of mass {{ mass }} may have {{ large_mounts }}
    hint: *one_each
  weapon-turret:
    at: weapons
    require: len(turret_turns) == len(turret_masses) + 1
    message: a weapon is in turret {{ len(turret_turns) - 1 }}, which the ship does not have
    hint: add a turret under `systems`; a weapon's `turret` counts them from 1

  beam-arcs:
    at: weapons
    each: part in weapons if part.type == 'beam' and part.rating == 2 and part.arcs not in [3, 6]
    require: part.abeam
    severity: warning
    message: a class 2 beam covers three arcs or six, not {{ part.arcs }}, unless it is a broadside from FS or AP
    hint: it is priced as the next one up
  weapon-arcs:
    at: weapons
    each: part in weapons if part.arcs not in part.mounts
    require: part.arcs in part.mounts
    severity: warning
    message: "{{ part.name }} is not made with {{ plural(part.arcs, 'arc') }}"
    hint: give it {{ join(part.mounts, ' or ') }}
  broadside:
    at: weapons
    each: part in weapons if part.broadside or (orientation != 'alpha' and part.type in ['beam', 'gatling', 'particle_beam'] and part.abeam)
    require: part.abeam and orientation == 'alpha'
    message: >-
      {{ part.name }} cannot be a broadside {{ 'on a ship of orientation ' + lower(orientation) if part.abeam else 'as it is given' }}
    hint: >-
      {{ 'give it three arcs' if part.abeam else 'a broadside covers two arcs, from FS or AP, and a beam must be class 2' }}

  launcher-magazine:
    at: weapons
    each: part in weapons if part.type in ['salvo_launcher', 'boarding_torpedo_launcher']
    require: >-
      part.magazine == 0 if part.unfed else 1 <= part.magazine <= (magazines if part.type == 'salvo_launcher'
      else len([store for store in systems if store.type == 'boarding_torpedo_magazine']))
    message: >-
      a {{ lower(part.name) }} {{ 'is unfed, yet names a magazine' if part.unfed
      else 'draws on a magazine that the ship does not have' }}
    hint: add a magazine under `systems`; a launcher's `magazine` counts those of its own kind from 1
  fighter-hangar:
    at: weapons
    each: part in (weapons if fighter_groups else []) if part.type == 'fighters'
    require: fighter_groups <= hangars and (part.hangar is null or 1 <= part.hangar <= hangars)
    message: >-
      a fighter group has no hangar of its own: {{ 'the one that it names is not there' if fighter_groups <= hangars
      else 'the ship has ' + plural(fighter_groups, 'group') + ' and ' + plural(hangars, 'hangar') }}
    hint: add a hangar under `systems` for each group; a group's `hangar` counts them from 1
  shared-hangar:
    at: weapons
    each: hangar in unique([part.hangar for part in weapons if part.type == 'fighters' and part.hangar] if fighter_groups else [])
    require: len([part for part in weapons if part.type == 'fighters' and part.hangar == hangar]) == 1
    message: more than one fighter group is in hangar {{ hangar }}
    hint: give each group its own `hangar`, or leave `hangar` out

  squadron-size:
    at: weapons
    each: &each_squadron part in (weapons if 'gunboats' in aboard else []) if part.type == 'gunboats'
    require: 1 <= len(part.boats) <= most_gunboats
    message: a squadron has {{ plural(len(part.boats), 'gunboat') }}, and may have from 1 to {{ most_gunboats }}
    hint: list them as in `gunboats rack 1 [4 beam, 2 missile]`
  ftl-on-rack:
    at: weapons
    each: *each_squadron
    require: not part.ftl or part.rack is null
    message: a squadron of FTL gunboats is on a rack
    hint: leave out its `rack`, or its `ftl`
  squadron-rack:
    at: weapons
    each: *each_squadron
    require: part.ftl or part.rack is not null
    message: a gunboat squadron has neither FTL nor a rack
    hint: give it a `rack`, which counts the ship's gunboat racks from 1
  unknown-rack:
    at: weapons
    each: *each_squadron
    require: part.rack is null or 1 <= part.rack <= len([rack for rack in systems if rack.type == 'gunboat_rack'])
    message: a gunboat squadron is on a rack that the ship does not have
    hint: add a gunboat rack under `systems`; a squadron's `rack` counts them from 1
  shared-rack:
    at: weapons
    each: rack in unique([part.rack for part in weapons if part.type == 'gunboats' and part.rack] if 'gunboats' in aboard else [])
    require: len([part for part in weapons if part.type == 'gunboats' and part.rack == rack]) == 1
    message: more than one gunboat squadron is on rack {{ rack }}
    hint: give each squadron its own `rack`

  # A stated total may leave out the fighters, as the Fleet Books and older builders do.
  stated-points:
    at: points
    when: given.points is not null
    require: >-
      given.points == points or given.points
      == ceil(price_share * (mass + fittings_points - sum(part.points for part in weapons if part.type == 'fighters')))
    severity: warning
    message: its points are given as {{ given.points }}, but its parts make {{ points }}
    hint: the total that is worked out is used
  stated-cpv:
    at: cpv
    when: given.cpv is not null
    require: >-
      given.cpv == cpv
      or given.cpv == ceil(price_share * (full_cpv - sum(part.cpv for part in weapons if part.type == 'fighters')))
    severity: warning
    message: its CPV is given as {{ given.cpv }}, but its parts make {{ cpv }}
    hint: the total that is worked out is used
