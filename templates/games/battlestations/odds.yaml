odds:
  module:
    type: levels
    name: A module after each damage die
    heading: Dice
    settings: {steps: 3}
    track: module
    steps: steps
    attempt: {table: damage}
    leaves_out: Repairs between hits, personal weapons, and which lane a shot takes. Every die reaches this module.
  repair:
    type: chance
    name: One repair attempt at Engineering {{ skill }}
    heading: Module is
    settings: {skill: 3}
    roll: repair
    each: level in tracks.module.levels if level.repairable
    label: "{{ level.name }}"
    modifier: skill + level.repair
    leaves_out: Luck, assistance and equipment. Levels that cannot be repaired in a mission have no line.
  attempts:
    type: mean
    name: Mean attempts at Engineering {{ skill }} to get a module working, once one die has damaged it
    settings: {skill: 3}
    label: After one die
    track: module
    given: damage
    attempt: &repair
      roll: repair
      modifier: skill + level.repair
      possible: level.repairable
      repairs: true
    until: crossed == 0
    leaves_out: Luck, assistance, equipment, and fresh damage while the work goes on.
  attempts-by-level:
    type: mean
    name: Mean attempts at Engineering {{ skill }} to get a module working, from each level
    heading: Module is
    settings: {skill: 3}
    each: first in tracks.module.levels
    label: "{{ first.name }}"
    track: module
    start: first.first
    attempt: *repair
    until: crossed == 0
    leaves_out: Luck, assistance, equipment, dry dock, and fresh damage while the work goes on.
  hull-check:
    type: chance
    name: Chance that the hull holds
    heading: Hull check
    roll: hull_check
    each: level in tracks.hull.levels if level.check
    label: "{{ level.name }}"
    modifier: -level.check
    leaves_out: Luck and any rerolls.
  cannon-on-hull:
    type: attack
    name: Hull after each round of cannon fire from {{ attacker.name }}
    heading: Round
    settings: &shot {range: 4, speed: 4, skill: 3, guns: 3, shields: 0, facing: "'fore'", steps: 3}
    choices: &allowed
      facing: "['fore', 'aft', 'port', 'starboard']"
      guns: range(most_power + 1)
      shields: range(most_power + 1)
    values:
      <<: &cannons
        cannons: >-
          0 if level_at(attacker.tracks.hull, attacker.now.hull).final
          else len([part for part in attacker.layout if part.type == 'cannon' and not part.damage])
        lanes: "'column' if facing in ['fore', 'aft'] else 'row'"
      filled: "[part[lanes] for part in layout]"
    note: &firing >-
      It has {{ plural(cannons, 'working cannon') }}. A shot needs
      {{ needs(attacker.rolls.cannon_shot, skill - range - speed) }} on {{ attacker.rolls.cannon_shot.roll }}, and strikes from
      {{ facing }} with {{ plural(guns, 'die', 'dice') }}.
    track: hull
    steps: steps
    attempt:
      <<: &shots {times: cannons, roll: attacker.cannon_shot, modifier: skill - range - speed}
      steps:
        lane: &lane {amount: "dice(2, 6)"}
        struck: {amount: "len([each for each in filled if each == lane])"}
        # Each point of shields adds a die, and takes away the highest.
        points:
          when: struck
          amount: kept(guns + shields, tables.damage.die, struck, shields) + max(0, guns - struck)
        hurt: {amount: points > 0}
        hull: {amount: points, onto: hull}
        check:
          when: hurt and level.check
          amount: 0 if passes(target.rolls.hull_check, 1, -level.check) else tracks.hull.boxes
          onto: hull
    leaves_out: >-
      Missiles, fusion cannons and the other weapons; upgrades, Luck, OOC, hull stabilizers and repairs. Every
      cannon bears and is crewed, and Guns power is made good before each shot. Hull checks are made.
  cannon-on-modules:
    type: attack
    name: Each module after {{ plural(steps, 'round') }} of cannon fire from {{ attacker.name }}
    heading: Module
    settings: *shot
    choices: *allowed
    values:
      <<: *cannons
      counters: part.damage
      own_lane: part[lanes]
      along: "'row' if lanes == 'column' else 'column'"
      ahead: >-
        len([other for other in layout if other[lanes] == own_lane
        and (other[along] < part[along] if facing in ['fore', 'port'] else other[along] > part[along])])
    note: *firing
    each: part in layout
    label: >-
      {{ part.name }} {{ part.row }},{{ part.column }}
      {{ '(' + lower(level_at(tracks.module, part.damage).name) + ')' if part.damage else '' }}
    track: module
    start: counters
    steps: steps
    attempt:
      <<: *shots
      steps:
        lane: *lane
        struck: {amount: "lane == own_lane and ahead < guns"}
        die: {when: struck, amount: "kept(guns + shields, tables.damage.die, 1, shields + ahead)"}
        module: {amount: die, table: damage, result: die}
    leaves_out: >-
      Other weapons, upgrades, Luck, OOC, repairs and the loss of the ship. Every cannon bears and is crewed. A
      module that this fire removes still takes its die in later shots.

examples:
  two-fours: {name: Two dice of 4 slag a module, track: module, then: [damage 4, damage 4], ends: slagged}
  graze: {name: A die of 3 leaves a module working, track: module, then: [damage 3], ends: start}
  one-counter: {name: "Slagged, then repaired, is broken", track: module, start: slagged, then: [repair], ends: broken}
