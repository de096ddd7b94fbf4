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
        name: Half thrust {{ describes values.halved_thrust else Less thrust }}
        boxes: 1 if drive_boxes > 1 else 0
        text: Half thrust, rounded down {{ describes values.halved_thrust }}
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

# Ranges are in inches. Where a range is a key, it is the far end of its band.
data:
  beam_band: 12
  beam_damage:
    no_screen: {4: 1, 5: 1, 6: 2}
    level_1_screen: {4: 0, 5: 1, 6: 2}
    level_2_screen: {4: 0, 5: 1, 6: 1}
  torpedo_needs: {6: 2, 12: 3, 18: 4, 24: 5, 30: 6}
  submunition_dice: {6: 3, 12: 2, 18: 1}
  salvo_reach: 24
  salvo_missiles: 6
  point_defence_kills: {4: 1, 5: 1, 6: 2}
  full_group: 6
  arc_order: [F, FS, AS, A, AP, FP]

tables:
  beam_die:
    die: 6
    takes: {screen: the target's screen}
    rows:
      miss: {faces: 1-3}
      four: {faces: 4, step: {armour: "beam_damage[screen][4]"}}
      five: {faces: 5, step: {armour: "beam_damage[screen][5]"}}
      six: &six {name: Six alone, when: not beam_rerolls, faces: 6, step: {armour: "beam_damage[screen][6]"}}
      six_and_reroll: {<<: *six, name: Six and a reroll, when: beam_rerolls, roll: beam_reroll}
  beam_reroll:
    die: 6
    rows:
      miss: {faces: 1-3}
      four: {faces: 4, step: {hull: "beam_damage.no_screen[4]"}}
      five: {faces: 5, step: {hull: "beam_damage.no_screen[5]"}}
      six: {faces: 6, step: {hull: "beam_damage.no_screen[6]"}, roll: beam_reroll}
  warhead:
    name: Torpedo or missile hit
    die: 6
    rows:
      hit:
        each: face in range(1, 7)
        faces: face
        step: {armour: ceil(face / 2), hull: face // 2}

rolls:
  # The roll for the range is the target, so the modifier is minus that.
  torpedo_shot: {name: Pulse torpedo shot, die: 6, target: 0}
  # Success loses the system. The row's number is the target, so the modifier is minus that number.
  threshold: {name: Threshold check, die: 6, target: 0}
  # Each party after the first adds 1.
  repair: {die: 6, target: repair_target}
