# Damage to armour starts at `layer`, the outer layers, and passes on to `armour` and then the hull.
tables:
  beam_die:
    die: 6
    takes: {screen: the target's screen}
    rows:
      miss: {faces: 1-3}
      four: {faces: 4, step: {layer: "beam_damage[screen][4]"}}
      five: {faces: 5, step: {layer: "beam_damage[screen][5]"}}
      six: &six {name: Six alone, when: not beam_rerolls, faces: 6, step: {layer: "beam_damage[screen][6]"}}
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
        step: {layer: ceil(face / 2), hull: face // 2}
  mkp_die:
    name: MKP die
    die: 6
    rows:
      miss: {each: "face in range(1, 7) if face not in mkp_fire.hits", faces: face}
      hit:
        each: face in keys(mkp_fire.hits)
        faces: face
        step:
          layer: mkp_fire.hits[face] * mkp_fire.to_armour
          hull: mkp_fire.hits[face] * (mkp_fire.damage - mkp_fire.to_armour)

rolls:
  # The roll for the range is the target, so the modifier is minus that.
  torpedo_shot: {name: Pulse torpedo shot, die: 6, target: 0}
  # Success loses the system. The row's number is the target, so the modifier is minus that number.
  threshold: {name: Threshold check, die: 6, target: 0}
  # Each party after the first adds 1.
  repair: {die: 6, target: repair_target}
