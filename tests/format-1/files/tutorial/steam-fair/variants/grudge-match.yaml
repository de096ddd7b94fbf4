variant: Grudge match
why: Thicker plates, and boilers that can burst.
options:
  plates_per_ton: 0.5
tracks:
  firebox:
    levels:
      burst: {add: true, after: gushing, colour: black, final: true, text: Out of the contest}
examples:
  two-crunches: {name: Two crunches only dent an engine of 8 tons, ends: dented}
