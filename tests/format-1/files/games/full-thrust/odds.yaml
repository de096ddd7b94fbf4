odds:
  hull:
    type: levels
    name: The hull row reached after each attack that does {{ dice }}d{{ die }} damage
    heading: Attack
    settings: {dice: 2, die: 6, steps: 4}
    track: hull
    steps: steps
    full: Destroyed
    attempt: {amount: dice, amount_die: die, onto: armour}
    leaves_out: Weapons, range and screens. The dice stand for whatever damage gets through, and are not a rule.
  threshold:
    type: chance
    name: Chance that a threshold check loses a system
    heading: One attack ends
    roll: threshold
    each: level in tracks.hull.levels if level.lost_on for extra in range(level.number)
    label: "{{ 'Rows ' + text(level.number - extra) + ' to ' + text(level.number) if extra else level.name }}"
    modifier: extra * extra_row_bonus - level.lost_on
    leaves_out: Whether the same attack destroys the ship.
  repair:
    type: chance
    name: Chance of a repair
    heading: Parties
    roll: repair
    each: parties in range(1, most_parties + 1)
    modifier: parties - 1
    leaves_out: How many parties the ship has left.
  attempts:
    type: mean
    name: Mean rolls to repair a lost system
    heading: Parties
    each: parties in range(1, most_parties + 1)
    track: part
    start: 1
    attempt: {roll: repair, modifier: parties - 1, repairs: true}
    until: crossed == 0
    leaves_out: Parties that are lost while the work goes on.

examples:
  fifteen-boxes:
    name: A hull of 15 has rows of 4, 4, 4 and 3
    ship: {mass: 50, hull: 15}
    require: "[row.boxes for row in tracks.hull.levels] == [4, 4, 4, 3]"
  two-boxes:
    name: A hull of 2 has rows of 1, 1, 0 and 0
    ship: {mass: 10, hull: 2}
    require: "[row.boxes for row in tracks.hull.levels] == [1, 1, 0, 0]"
  armour-first:
    name: Five damage on 3 armour crosses two hull boxes
    ship: {mass: 50, hull: 15, armour: 3}
    track: hull
    then: [armour 5]
    ends: 2
  second-failure:
    name: A second failure ends the drive
    ship: {mass: 50, hull: 15, thrust: 4}
    track: drive
    then: [drive 1, drive 1]
    ends: out
  weak-drive:
    name: A drive of thrust 1 fails at once
    ship: {mass: 50, hull: 15, thrust: 1}
    track: drive
    then: [drive 1]
    ends: out
