imports:
  ftlibship:
    name: ftLibShip
    format: json
    ships: [ships, .]
    signs: [hull.points, hull.rows]
    fleet_name: name
    keys:
      name: {to: name, blank: {name: Unnamed ship}}
      class: {to: class}
      notes: {to: notes}
      mass: {to: mass}
      points: {to: points}
      civilian: {to: civilian}
      hull.points: {to: hull}
      hull.rows: {only: 4, means: a hull of other than four rows}
      hull.stealth: {only: 0, means: a stealth hull}
      hull.streamlining: {only: none, means: streamlining}
      armour.0.0: {to: armour}
      armour.0.1: {only: [], means: regenerating armour}
      armour.1: {only: [], means: layered armour}
      orientation: {only: alpha, means: arcs turned by half an arc}
      flawed: {only: [], means: a flawed design}
      invaders: {only: [], means: boarders}
      # None of these bears on points or play.
      cpv: {}
      uuid: {}
      hashseed: {}
      silhouette: {}
      $schema: {}
    parts: [systems, weapons, ordnance, extras, fighters]
    id_key: id
    part_keys:
      advanced: {only: [], means: advanced systems}
      modifier: {only: none, means: special missiles}
    types:
      drive:
        keys: {thrust: {to: thrust}}
      ftl:
        set: {ftl: true}
      screen:
        type: screen
        keys:
          area: {only: [], means: area screens}
          level: {only: 1, means: several levels in one screen}
      fireControl: {type: fire_control}
      adfc: {type: area_defence}
      magazine:
        type: magazine
        keys: {capacity: {to: capacity}}
      hangar:
        type: hangar
        keys:
          isRack: {only: [], means: fighter racks}
          critRules: {only: [], means: critical hits on hangars}
      bay:
        type: bay
        keys:
          type: {to: holds, only: [cargo, boat, passenger], means: this kind of bay}
          capacity: {to: capacity}
      pds:
        type: point_defence
        keys: {numArcs: {only: 6, means: point defence with blind arcs}, leftArc: {}}
      beam:
        type: beam
        keys:
          class: {to: rating}
          numArcs: {to: arcs}
          leftArc: {to: left_arc}
      torpedoPulse: {type: pulse_torpedo, keys: &arcs {numArcs: {to: arcs}, leftArc: {to: left_arc}}}
      submunition: {type: submunition, keys: *arcs}
      salvo: {type: salvo_rack, keys: *arcs}
      salvoLauncher:
        type: salvo_launcher
        keys:
          <<: *arcs
          magazine: {to: magazine, refers_to: magazine}
      fighters:
        type: fighters
        keys:
          type: {only: standard, means: this type of fighter}
          mods: {only: [], means: modified fighters}
          skill: {only: standard, means: aces and turkeys}
          hangar: {to: hangar, refers_to: hangar}
