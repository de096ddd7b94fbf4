name: Siege
tracks:
  earthwork: {overflow: wall, levels: {bank: {boxes: 2}}}
  wall:
    levels:
      cracked: {boxes: 2, colour: yellow}
      crumbling: {colour: orange, modifiers: {aim: 1}}
      breached: {colour: red, final: true}
modifiers: {aim: {}}
rolls:
  shot: {die: 6, target: 5}

odds:
  hit:
    type: chance
    name: Chance to hit
    heading: Bonus
    roll: shot
    each: bonus in range(3)
    modifier: bonus
    leaves_out: Weather.
  wall:
    type: levels
    name: The wall after each day, under {{ guns }} guns
    heading: Day
    settings: {guns: 3, steps: 4}
    track: wall
    steps: steps
    attempt: &day {times: guns, roll: shot, modifier: modifiers.aim, onto: earthwork}
    leaves_out: Repairs by night.
  days:
    type: mean
    name: Mean days to a breach
    label: Days
    settings: {guns: 3}
    track: wall
    attempt: *day
    until: level.final
    leaves_out: Repairs by night.
