# Hints for the studio's form.
form:
  later: [civilian, hull_rows, stealth, streamlining, regenerating_armour, outer_armour, advanced_drive,
          advanced_ftl, tow, flawed, orientation, points, cpv]
  help:
    points: Only to check against the total that is worked out.
    cpv: Only to check against the total that is worked out.
    tow: The mass that its FTL drive can tow.
  parts:
    system:
      costs: &costs [mass, points]
      ring: {arcs: &arcs [F, FS, AS, A, AP, FP], covers: covered, set_by: [arcs, facing]}
    weapon:
      costs: *costs
      ring: {arcs: *arcs, covers: covered, set_by: [arcs, left_arc]}
    gunboat: {costs: [points]}
