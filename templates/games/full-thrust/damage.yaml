tracks:
  # The innermost layer. In each layer, the regenerating boxes come last.
  armour: &layer
    overflow: hull
    shape: round
    start: Whole
    values: {layer: 1}
    marks:
      regenerating:
        when: layer <= len(regenerating_boxes) and regenerating_boxes[layer - 1]
        boxes: range(layer_boxes[layer - 1] - regenerating_boxes[layer - 1] + 1, layer_boxes[layer - 1] + 1)
        icon: medical
    levels:
      holed: {boxes: armour + regenerating_armour, colour: grey}
  hull:
    start: Unhurt
    # The roll that loses a system once the row is full. A ship's last row brings no check.
    values: {lost_on: 0}
    marks:
      crew: {icon: star, boxes: "[min(star * boxes_per_star, hull) for star in range(1, crew + 1)]"}
    levels:
      row_1: {boxes: "row_boxes[0]", colour: yellow, values: {lost_on: first_threshold}}
      row_2: {boxes: "row_boxes[1]", colour: orange, values: {lost_on: second_threshold}}
      row_3: {boxes: "row_boxes[2]", colour: red, values: {lost_on: third_threshold}}
      row_4: {boxes: "row_boxes[3]", colour: black, values: {lost_on: fourth_threshold}}
      row_5: {boxes: "row_boxes[4]", colour: black, values: {lost_on: fifth_threshold}}
      row_6: {boxes: "row_boxes[5]", colour: black}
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
        icon: engine-out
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
  # The layers outside that one, from the outermost in, which is how a hit on `layer` passes through them.
  layer:
    <<: *layer
    each: number in reversed(range(2, len(layer_boxes) + 1))
    key: number
    name: Armour layer {{ number }}
    overflow: armour
    values: {layer: number}
    levels: {holed: {boxes: "layer_boxes[number - 1]", colour: grey}}
  bridge:
    start: Working
    levels:
      lost:
        boxes: &core_box 1 if core_systems else 0
        text: Out of control for d{{ core.bridge.die }} turns, or for good on a {{ core.bridge.die }}
  life_support:
    start: Working
    levels:
      lost: {boxes: *core_box, text: "Fails in d{{ core.life_support.die }} turns"}
  power_core:
    start: Working
    levels:
      lost:
        boxes: *core_box
        text: Explodes on {{ core.power_core.explodes_on }}+ on a d{{ core.power_core.die }} at the end of each turn
