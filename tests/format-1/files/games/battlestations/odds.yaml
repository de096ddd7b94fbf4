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

examples:
  two-fours: {name: Two dice of 4 slag a module, track: module, then: [damage 4, damage 4], ends: slagged}
  graze: {name: A die of 3 leaves a module working, track: module, then: [damage 3], ends: start}
  one-counter: {name: "Slagged, then repaired, is broken", track: module, start: slagged, then: [repair], ends: broken}
