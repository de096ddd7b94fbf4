variant: Battered hulls
game: delta-vector
why: Ships should limp for a turn or two before they die.

options:
  destroyed_multiple: 4

tracks:
  hull:
    levels:
      battered:
        add: true
        after: light
        colour: sky
        text: Trails debris
        modifiers: {enemy_range: -1, own_rolls: -1}

examples:
  two-lights: {name: "Light, then light, is battered", ends: battered}
  light-then-heavy: {name: "Light, then heavy, is heavy", ends: heavy}
  two-heavies: {name: "Heavy, then heavy, is crippled", ends: crippled}
  heavy-then-light: null
