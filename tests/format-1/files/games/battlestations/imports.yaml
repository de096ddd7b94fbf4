imports:
  ship-creator:
    name: Battlestations Ship Creator
    format: xml
    ships: [Ships.Ship, Ship]
    unknown: warning  # Files that were edited by hand have stray attributes.
    keys:
      name: {to: name, blank: {name: Unnamed ship}}
      species: {to: registry, blank: {hull: auxiliary}}
      size: {to: size}
      damageSize: {to: hull_size}
      Notes: {to: notes, join: true}
      Notes.Note: {to: notes, join: true}
      Notes.Note.text: {to: notes, join: true}
    parts: [Modules.Module]
    part_keys:
      location: {to: cell}
      row: {to: row}
      col: {to: column}
      rotation: {to: rotation}
      upgraded: {to: upgraded, translate: {T: true, F: false}}
    types:
      helm: {type: helm}
      engine: {type: engine}
      life_support: {type: life_support}
      hyperdrive: {type: hyperdrive}
      science: {type: science}
      cannon: {type: cannon}
      missile_bay: {type: missile_bay}
      fusion_cannon: {type: fusion_cannon}
      hull_stabilizer: {type: hull_stabilizer}
      cargo_bay: {type: cargo_bay}
      teleporter: {type: teleporter}
      tractor: {type: tractor}
      mine_layer: {type: mine_layer}
      fighter_bay: {type: fighter_bay}
      gravity_lance: {type: gravity_lance}
      cloaking_device: {type: cloaking_device}
      damage_control: {type: damage_control}
      sick_bay: {type: sick_bay}
      tractor_cargo_bay: {type: tractor_cargo_bay}
      std_cargo_bay_one: {type: stabilizer_cargo_bay}
      std_cargo_bay_two: {type: life_support_cargo_bay}
      bot_cargo_bay: {type: bot_cargo_bay}
