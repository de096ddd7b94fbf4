# yaml-language-server: $schema=schemas/variant.json
# Your changes to Delta Vector. Until you make one, the core rules apply.
# To use an example, remove the # and the space after it from each of its lines.
# `aidgen rules house-rules.yaml` shows what you changed, and `aidgen odds fleet.yaml` what it does.
variant: House rules
game: delta-vector

# Say why, for the other players.
# why: Big ships should last longer.

# The simplest change sets an option. `aidgen rules delta-vector` lists them all.
# options:
#   destroyed_multiple: 4
#   repair_ties_succeed: true

# Any other part of the rules can change too. Here a crippled ship rolls worse.
# tracks:
#   hull:
#     levels:
#       crippled:
#         modifiers: {enemy_range: -2, own_rolls: -2}

# A new entry needs `add: true`. This one limits what a ship may carry.
# checks:
#   weapon-limit:
#     add: true
#     at: weapons
#     require: sum(weapon.dice for weapon in weapons) <= 2 * defence
#     message: it has more than {{ 2 * defence }} weapon dice

# The word null removes an entry. Here the sheet loses its lines for notes.
# sheet:
#   blocks:
#     log: null
