examples:
  fifteen-boxes:
    name: A hull of 15 has rows of 4, 4, 4 and 3
    ship: {mass: 50, hull: 15}
    require: "[row.boxes for row in tracks.hull.levels if row.number <= hull_rows] == [4, 4, 4, 3]"
  two-boxes:
    name: A hull of 2 has rows of 1, 1, 0 and 0
    ship: {mass: 10, hull: 2}
    require: "[row.boxes for row in tracks.hull.levels if row.number <= hull_rows] == [1, 1, 0, 0]"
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
