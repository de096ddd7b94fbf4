# yaml-language-server: $schema=schemas/variant.json
# Your changes to Battlestations. Until you make one, the core rules apply.
# To use an example, remove the # and the space after it from each of its lines.
# `aidgen rules house-rules.yaml` shows what you changed, and `aidgen odds fleet.yaml` what it does.
variant: House rules
game: battlestations

# Say why, for the other players.
# why: A new crew needs a gentler first mission.

# To start from a ready-made variant, and change that.
# builds_on: expanded-damage

# The simplest change sets an option. `aidgen rules battlestations` lists them all.
# options:
#   repair_difficulty: 9
#   crew_per_life_support: 5

# Any other part of the rules can change too. Here a graze hurts the crew less.
# tables:
#   damage:
#     rows:
#       graze:
#         words: {occupants: 1d3}

# A new entry needs `add: true`. This one is a module, which layouts can then use as GA.
# parts:
#   module:
#     types:
#       galley: {add: true, code: GA, colour: grey, icon: flame}

# The word null removes an entry. Here an upgraded hyperdrive draws no warning.
# checks:
#   hyperdrive-upgrade: null
