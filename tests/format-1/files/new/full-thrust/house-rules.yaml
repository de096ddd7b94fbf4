# yaml-language-server: $schema=schemas/variant.json
# Your changes to Full Thrust. Until you make one, the core rules apply.
# To use an example, remove the # and the space after it from each of its lines.
# `aidgen rules house-rules.yaml` shows what you changed, and `aidgen odds fleet.yaml` what it does.
variant: House rules
game: full-thrust

# Say why, for the other players.
# why: Damaged ships should stay in the fight.

# The simplest change sets an option. `aidgen rules full-thrust` lists them all.
# options:
#   third_threshold: 5
#   repair_target: 5

# Any other part of the rules can change too. Here fire control costs more.
# parts:
#   system:
#     types:
#       fire_control:
#         values: {points: 6}

# A new entry needs `add: true`. This one limits a ship's armour.
# checks:
#   armour-limit:
#     add: true
#     at: armour
#     require: armour <= hull
#     message: it has more armour than hull

# The word null removes an entry. Here the sheet loses its lines for notes.
# sheet:
#   blocks:
#     log: null
