# yaml-language-server: $schema=schemas/variant.json
# Your changes to the rules. `aidgen rules house-rules.yaml` shows what they do.
variant: House rules
game: ..

# These are the game's options. Remove the # from `options` and from any that you change.
# options:
#   plates_per_ton: 0.25  # Plates per ton
#   tons_per_fitting: 3  # Tons per fitting
#   purse: 60  # Guineas that a side may spend
#   stoking: 3  # Pressure gained each turn
#   mend_target: 8  # Roll that mends a boiler
