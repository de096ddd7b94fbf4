tracks:
  armour:
    overflow: hull
    start: Whole
    levels:
      holed: {boxes: armour, colour: grey}
  hull:
    start: Unhurt
    # The roll that loses a system once the row is full. The last row has none.
    values: {lost_on: 0}
    marks:
      crew: {icon: star, boxes: "[min(star * boxes_per_star, hull) for star in range(1, crew + 1)]"}
    levels:
      row_1: {boxes: (hull + 3) // 4, colour: yellow, values: {lost_on: first_threshold}}
      row_2: {boxes: (hull + 2) // 4, colour: orange, values: {lost_on: second_threshold}}
      row_3: {boxes: (hull + 1) // 4, colour: red, values: {lost_on: third_threshold}}
      row_4: {boxes: hull // 4, colour: black}
  drive:
    start: Working
    icon: engine
    levels:
      halved:
        name: Half thrust
        boxes: 1 if drive_boxes > 1 else 0
        text: Half thrust, rounded down
        brief: Thrust {{ halved_thrust }}
      out:
        name: Drive out
        boxes: 1 if drive_boxes else 0
        text: No thrust
  ftl:
    name: FTL drive
    start: Working
    levels: {lost: {boxes: 1 if ftl else 0}}
  part:
    name: System
    start: Working
    levels: {lost: {}}

rolls:
  # Success loses the system. The row's number is the target, so the modifier is minus that number.
  threshold: {name: Threshold check, die: 6, target: 0}
  # Each party after the first adds 1.
  repair: {die: 6, target: repair_target}
